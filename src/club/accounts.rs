//! Guests, signing up and in, and leaving. An account is a guest who has chosen a name and a password.

use super::{Club, Refusal, Result, name, password};
use crate::game::{Name, PlayerId};
use crate::rating::Pool;
use crate::secret;
use crate::store::{AccountName, Credentials, Player, Store, Tokens};
use crate::system_time::now;

const MOST_API_TOKENS: usize = 20;
const LONGEST_TOKEN_LABEL: usize = 40;

/// A name and a password that are fit for a new account.
pub struct Application {
    name: AccountName,
    hash: String,
}

async fn credentials(store: &Store, name: &str) -> Result<Credentials> {
    Ok(store.credentials(&name::key(name)).await?.ok_or(Refusal::NoAccount)?)
}

/// Gives an account a new password and recovery code, and revokes all its tokens. Returns the code.
async fn renew(store: &Store, account: &Credentials, new_password: &str) -> Result<String> {
    let (hash, code) = (password::hash(new_password).await?, password::recovery_code());
    let is_renewed = store.set_credentials(account, &hash, &password::code_hash(&code), Some(Tokens::All)).await?;
    if is_renewed { Ok(code) } else { Err(Refusal::WrongRecoveryCode.into()) }
}

/// The operator's way in for someone who has lost both. Returns a new password and recovery code.
pub async fn reset_password(store: &Store, name: &str) -> Result<(String, String)> {
    let password = secret::text(14);
    let account = credentials(store, name).await?;
    let code = renew(store, &account, &password).await?;
    store.note_changed(&account.id).await?;
    Ok((password, code))
}

/// Opponents are rated against the player whom they sat down with, whatever becomes of that player.
async fn keep_ratings_in_seats(store: &Store, player: &PlayerId) -> Result<()> {
    for id in store.unfinished_ids(player).await? {
        let Some(table) = store.table(&id).await? else { continue };
        let own = store.pool_rating(player, table.pool(), now()).await?;
        store.keep_rating_in_seat(&id, player, own.rating).await?;
    }
    Ok(())
}

/// Their opponents keep the games without the name. The server then resigns those that are unfinished.
pub async fn forget_player(store: &Store, player: &PlayerId) -> Result<()> {
    keep_ratings_in_seats(store, player).await?;
    Ok(store.delete_player(player).await?)
}

impl Club {
    /// Returns the new guest and their token.
    pub async fn add_guest(&self) -> Result<(Player, String)> {
        Ok(self.store.add_guest(Name::generate, now()).await?)
    }

    pub async fn check_application(&self, name: &str, password: &str) -> Result<Application> {
        let name = name::free(&self.store, name, None).await?;
        Ok(Application { name, hash: password::hash(password).await? })
    }

    /// Turns `guest` into an account, and returns its recovery code.
    pub async fn sign_up(&self, guest: &PlayerId, Application { name, hash }: Application) -> Result<String> {
        let code = password::recovery_code();
        if !self.store.sign_up(guest, &name, &hash, &password::code_hash(&code)).await? {
            return Err(Refusal::NameTaken.into());
        }
        self.games.refresh(guest);
        Ok(code)
    }

    pub async fn verify(&self, name: &str, password: &str) -> Result<Credentials> {
        let account = credentials(&self.store, name).await?;
        if password::matches(password, account.password.clone()).await {
            Ok(account)
        } else {
            Err(Refusal::WrongPassword.into())
        }
    }

    /// Returns a token for a browser.
    pub async fn sign_in(&self, account: &PlayerId) -> Result<String> {
        self.check_not_suspended(account).await?;
        Ok(self.store.add_token(account, None, now()).await?)
    }

    async fn check_not_suspended(&self, account: &PlayerId) -> Result<()> {
        let is_suspended = self.store.player(account).await?.is_some_and(|player| player.is_suspended);
        if is_suspended { Err(Refusal::Suspended.into()) } else { Ok(()) }
    }

    /// Hands what a guest has done to an account, and their ratings too where the account has none in that pool.
    /// A game in which the two of them sat was not one person's, so it stays the guest's.
    pub async fn adopt(&self, guest: &PlayerId, account: &PlayerId) -> Result<()> {
        let mut unrated = Vec::new();
        for pool in Pool::OF_GAMES.into_iter().chain([Pool::Puzzles]) {
            if self.store.pool_rating(account, pool, now()).await?.games == 0 {
                unrated.push(pool);
            }
        }
        keep_ratings_in_seats(&self.store, guest).await?;
        let shared = self.store.shared_games(guest, account).await?;
        self.store.hand_over(guest, account, &unrated, &shared).await?;
        self.games.refresh(guest);
        Ok(())
    }

    /// It signs every browser out.
    pub async fn change_password(&self, account: &Credentials, new_password: &str) -> Result<()> {
        let hash = password::hash(new_password).await?;
        if !self.store.set_credentials(account, &hash, &account.recovery, Some(Tokens::Browsers)).await? {
            return Err(Refusal::WrongPassword.into());
        }
        self.games.refresh(&account.id);
        Ok(())
    }

    /// The old code stops working.
    pub async fn new_recovery_code(&self, account: &Credentials) -> Result<String> {
        let code = password::recovery_code();
        let is_set = self.store.set_credentials(account, &account.password, &password::code_hash(&code), None).await?;
        if is_set { Ok(code) } else { Err(Refusal::WrongPassword.into()) }
    }

    /// Spends a recovery code on a new password. Returns the account and its next code.
    pub async fn recover(&self, name: &str, code: &str, new_password: &str) -> Result<(PlayerId, String)> {
        let account = credentials(&self.store, name).await?;
        if account.recovery != password::code_hash(code) {
            return Err(Refusal::WrongRecoveryCode.into());
        }
        self.check_not_suspended(&account.id).await?;
        let next_code = renew(&self.store, &account, new_password).await?;
        self.games.refresh(&account.id);
        Ok((account.id, next_code))
    }

    pub async fn add_api_token(&self, account: &PlayerId, label: &str) -> Result<String> {
        if !(1..=LONGEST_TOKEN_LABEL).contains(&label.chars().count()) {
            return Err(Refusal::TokenLabelLength.into());
        }
        if self.store.api_tokens(account).await?.len() >= MOST_API_TOKENS {
            return Err(Refusal::TooManyTokens.into());
        }
        Ok(self.store.add_token(account, Some(label), now()).await?)
    }

    pub async fn revoke(&self, account: &PlayerId, tokens: Tokens) -> Result<()> {
        self.store.revoke(account, tokens).await?;
        self.games.refresh(account);
        Ok(())
    }

    /// Their unfinished games have all been resigned when it returns.
    pub async fn delete_account(&self, account: &PlayerId) -> Result<()> {
        let unfinished = self.store.unfinished_ids(account).await?;
        forget_player(&self.store, account).await?;
        self.games.refresh(account);
        for id in &unfinished {
            self.games.peek(id).await?;
        }
        Ok(())
    }
}
