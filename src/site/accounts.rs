//! Guests, signing up and in, and leaving. An account is a guest who has chosen a name and a
//! password.

use super::{Refusal, Result, Site, name, password};
use crate::game::{Name, PlayerId};
use crate::live::Topic;
use crate::skeleton;
use crate::store::{AccountName, ApiToken, Credentials, Player, Store, Tokens};
use crate::system_time::now;

const MOST_API_TOKENS: u32 = 20;
const LONGEST_TOKEN_LABEL: usize = 40;

/// A name and a password that are fit for a new account.
pub struct Application {
    name: AccountName,
    hash: String,
}

pub(super) async fn credentials(store: &Store, name: &str) -> Result<Credentials> {
    Ok(store
        .credentials(&skeleton::key(name))
        .await?
        .ok_or(Refusal::NoAccount)?)
}

/// Gives an account a new password and recovery code, and revokes all its tokens. Returns the code.
pub(super) async fn renew(
    store: &Store,
    account: &Credentials,
    new_password: &str,
) -> Result<String> {
    let hash = password::hash(new_password).await?;
    let code = password::recovery_code();
    let is_renewed = store
        .set_credentials(
            account,
            &hash,
            &password::code_hash(&code),
            Some(Tokens::All),
        )
        .await?;
    if is_renewed {
        Ok(code)
    } else {
        Err(Refusal::WrongRecoveryCode.into())
    }
}

impl Site {
    /// Returns the new guest and their token.
    pub async fn add_guest(&self) -> Result<(Player, String)> {
        Ok(self.store.add_guest(Name::generate, now()).await?)
    }

    /// A `guest` whom the operator has named keeps that name.
    pub async fn check_application(
        &self,
        guest: Option<&Player>,
        name: &str,
        password: &str,
    ) -> Result<Application> {
        if guest
            .and_then(Player::given_name)
            .is_some_and(|given| skeleton::key(given) != skeleton::key(name))
        {
            return Err(Refusal::NameFixed.into());
        }
        let name = name::free(&self.store, name, None).await?;
        Ok(Application {
            name,
            hash: password::hash(password).await?,
        })
    }

    /// Turns `guest` into an account, and returns its recovery code.
    pub async fn sign_up(
        &self,
        guest: &PlayerId,
        Application { name, hash }: Application,
    ) -> Result<String> {
        let code = password::recovery_code();
        if !self
            .store
            .sign_up(guest, &name, &hash, &password::code_hash(&code))
            .await?
        {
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

    /// For someone who has just proved in another way that the account is theirs.
    pub async fn credentials(&self, name: &str) -> Result<Credentials> {
        credentials(&self.store, name).await
    }

    /// Returns a token for a browser.
    pub async fn sign_in(&self, account: &Credentials) -> Result<String> {
        Ok(self
            .store
            .add_browser_token(account, now())
            .await?
            .ok_or(Refusal::WrongPassword)?)
    }

    /// Hands what a guest has done to an account. Someone who has been handed over already stays
    /// so.
    pub async fn adopt(&self, guest: &PlayerId, account: &PlayerId) -> Result<()> {
        if !self.store.hand_over(guest, account, now()).await?
            && self.store.player(guest).await?.is_some()
        {
            return Err(Refusal::NotAdoptable.into());
        }
        self.games.refresh(guest);
        // It now has the guest's blocks.
        self.games.reload(account);
        self.games.changes.tell(&Topic::TurnsOf(account.clone()));
        self.games.changes.tell(&Topic::Lobby);
        self.tell_clubs_of(account).await?;
        Ok(())
    }

    /// It signs every browser out.
    pub async fn change_password(&self, account: &Credentials, new_password: &str) -> Result<()> {
        let hash = password::hash(new_password).await?;
        if !self
            .store
            .set_credentials(account, &hash, &account.recovery, Some(Tokens::Browsers))
            .await?
        {
            return Err(Refusal::WrongPassword.into());
        }
        self.games.refresh(&account.id);
        Ok(())
    }

    /// The old code stops working.
    pub async fn new_recovery_code(&self, account: &Credentials) -> Result<String> {
        let code = password::recovery_code();
        let is_set = self
            .store
            .set_credentials(
                account,
                &account.password,
                &password::code_hash(&code),
                None,
            )
            .await?;
        if is_set {
            Ok(code)
        } else {
            Err(Refusal::WrongPassword.into())
        }
    }

    /// Spends a recovery code on a new password. Returns the next code.
    pub async fn recover(&self, name: &str, code: &str, new_password: &str) -> Result<String> {
        let account = credentials(&self.store, name).await?;
        if account.recovery != password::code_hash(code) {
            return Err(Refusal::WrongRecoveryCode.into());
        }
        let next_code = renew(&self.store, &account, new_password).await?;
        self.games.refresh(&account.id);
        Ok(next_code)
    }

    pub async fn add_api_token(&self, account: &PlayerId, label: &str) -> Result<String> {
        if !(1..=LONGEST_TOKEN_LABEL).contains(&label.chars().count()) {
            return Err(Refusal::TokenLabelLength.into());
        }
        Ok(self
            .store
            .add_api_token(account, label, MOST_API_TOKENS, now())
            .await?
            .ok_or(Refusal::TooManyTokens)?)
    }

    pub async fn api_tokens(&self, account: &PlayerId) -> Result<Vec<ApiToken>> {
        Ok(self.store.api_tokens(account).await?)
    }

    /// The player has read that the operator has renamed them.
    pub async fn note_name_seen(&self, player: &PlayerId) -> Result<()> {
        Ok(self.store.note_name_seen(player).await?)
    }

    pub async fn has_unfinished_games(&self, player: &PlayerId) -> Result<bool> {
        Ok(!self.store.unfinished_ids(player).await?.is_empty())
    }

    pub async fn revoke(&self, account: &PlayerId, tokens: Tokens) -> Result<()> {
        self.store.revoke(account, tokens).await?;
        self.games.refresh(account);
        Ok(())
    }

    /// Their opponents keep the games without the name. Those that were unfinished have been
    /// resigned when it returns.
    pub async fn delete_player(&self, player: &PlayerId) -> Result<()> {
        let unfinished = self.store.unfinished_ids(player).await?;
        let clubs = self.store.clubs_of(player).await?;
        self.store.delete_player(player, now()).await?;
        clubs.iter().for_each(|club| self.tell_club(&club.id));
        self.games.refresh(player);
        for id in &unfinished {
            // Some have gone with them.
            let _ = self.games.peek(id).await;
        }
        Ok(())
    }
}
