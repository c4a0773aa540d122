//! Signing up and in. An account is a guest who has chosen a name and a password.

pub mod name;
mod refusal;

pub use refusal::Refusal;

use crate::game::PlayerId;
use crate::secret;
use crate::store::{self, Credentials, Store};
use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

/// A hash takes 19 MiB and a core for some tens of milliseconds, so only this many run at once.
static HASHING: Semaphore = Semaphore::const_new(2);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", crate::words::Cause::of(.0))]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] store::Error),
}

const NO_ACCOUNT: Error = Error::Refused(Refusal::NoAccount);
const TAKEN: Error = Error::Refused(Refusal::NameTaken);

async fn off_the_async_threads<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let turn = HASHING.acquire().await;
    let task = tokio::task::spawn_blocking(move || (work(), drop(turn)).0);
    task.await.expect("hashing does not panic")
}

async fn hash(password: &str) -> Result<String, Error> {
    let password: String = password.nfkc().collect();
    if !(8..=200).contains(&password.chars().count()) {
        return Err(Error::Refused(Refusal::PasswordLength));
    }
    let hash = off_the_async_threads(move || {
        Argon2::default().hash_password(password.as_bytes()).map(|hash| hash.to_string())
    });
    Ok(hash.await.expect("the default parameters are valid"))
}

/// In groups of four, to be copied by hand.
fn recovery_code() -> String {
    [(); 5].map(|()| secret::text(4).to_uppercase()).join("-")
}

fn as_stored(code: &str) -> String {
    code.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_uppercase()
}

async fn credentials(store: &Store, name: &str) -> Result<Credentials, Error> {
    store.credentials(&name::key(name)).await?.ok_or(NO_ACCOUNT)
}

/// A name and a password that are fit for a new account.
pub struct Application {
    name: String,
    hash: String,
}

impl Application {
    pub async fn new(store: &Store, name: &str, password: &str) -> Result<Self, Error> {
        let name = name::checked(name).map_err(Error::Refused)?;
        match store.credentials(&name::key(&name)).await? {
            Some(_) => Err(TAKEN),
            None => Ok(Self { name, hash: hash(password).await? }),
        }
    }

    /// Turns `guest` into the account, and returns its recovery code.
    pub async fn grant(self, store: &Store, guest: &PlayerId) -> Result<String, Error> {
        let code = recovery_code();
        let is_free = store.sign_up(guest, &self.name, &name::key(&self.name), &self.hash, &as_stored(&code)).await?;
        is_free.then_some(code).ok_or(TAKEN)
    }
}

pub async fn verify(store: &Store, name: &str, password: &str) -> Result<PlayerId, Error> {
    let (Credentials { id, password: hash, .. }, password) =
        (credentials(store, name).await?, password.nfkc().collect::<String>());
    let matches = move || {
        PasswordHash::new(&hash).is_ok_and(|hash| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
    };
    off_the_async_threads(matches).await.then_some(id).ok_or(Error::Refused(Refusal::WrongPassword))
}

pub async fn change_password(store: &Store, name: &str, old: &str, new: &str) -> Result<(), Error> {
    let player = verify(store, name, old).await?;
    Ok(store.set_password(&player, &hash(new).await?, None).await?)
}

/// Spends a recovery code on a new password. Returns the account and its next code.
pub async fn recover(store: &Store, name: &str, code: &str, password: &str) -> Result<(PlayerId, String), Error> {
    let account = credentials(store, name).await?;
    if account.recovery != Some(secret::hash(&as_stored(code))) {
        return Err(Error::Refused(Refusal::WrongRecoveryCode));
    }
    Ok((account.id.clone(), renew(store, &account.id, password).await?))
}

/// The operator's way in for someone who has lost both. Returns a new password and recovery code.
pub async fn reset_password(store: &Store, name: &str) -> Result<(String, String), Error> {
    let password = secret::text(14);
    let code = renew(store, &credentials(store, name).await?.id, &password).await?;
    Ok((password, code))
}

async fn renew(store: &Store, player: &PlayerId, password: &str) -> Result<String, Error> {
    let code = recovery_code();
    store.set_password(player, &hash(password).await?, Some(&as_stored(&code))).await?;
    Ok(code)
}
