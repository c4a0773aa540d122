//! Which player a browser is, and those that it has been.

use super::Visit;
use crate::secret;
use crate::site::{Credentials, Player};
use crate::web::{Refusal, Result, cookies};

/// What a browser shows in order to be known to an account. It is made from the password's hash,
/// which only the server has.
fn mark_of(account: &Credentials) -> String {
    hex::encode(&secret::hash(&format!("known {}", account.password))[..16])
}

impl Visit {
    pub(super) async fn identify(&mut self) -> Result<()> {
        if let Some(token) = self.bearer() {
            self.player = Some(
                self.site()
                    .bearer_of(&token)
                    .await?
                    .ok_or(Refusal::UnknownToken)?,
            );
            return Ok(());
        }
        if let Some(token) = self.cookie() {
            self.player = self.site().bearer_of(&token).await?;
            self.unknown_token
                .set(self.player.is_none().then_some(token));
        }
        if self.player.is_none() {
            self.return_to_earlier().await?;
        }
        if self.player.is_none() {
            self.return_to_guest().await?;
        }
        Ok(())
    }

    async fn return_to_earlier(&mut self) -> Result<()> {
        let mut tokens = cookies::list(&self.request, cookies::EARLIER);
        for index in 0..tokens.len() {
            self.player = self.site().bearer_of(&tokens[index]).await?;
            if self.player.is_some() {
                let token = tokens.remove(index);
                self.keep(cookies::EARLIER, tokens.join("."));
                self.set_cookie(token);
                break;
            }
        }
        Ok(())
    }

    /// A browser that was signed out from elsewhere is its guest's again too.
    async fn return_to_guest(&mut self) -> Result<()> {
        if let Some(guest) = self.guest_set_aside().await? {
            self.sign_out();
            self.player = Some(guest);
        }
        Ok(())
    }

    /// Any other scheme, such as Basic, is meant for a proxy.
    pub fn bearer(&self) -> Option<String> {
        let (scheme, token) = self
            .request
            .headers()
            .get("authorization")?
            .to_str()
            .ok()?
            .split_once(' ')?;
        scheme
            .eq_ignore_ascii_case("bearer")
            .then(|| token.trim().to_owned())
    }

    /// What the visitor is known by.
    pub fn token(&self) -> Option<String> {
        self.bearer().or_else(|| self.cookie())
    }

    pub fn cookie(&self) -> Option<String> {
        cookies::latest(&self.request, cookies::TOKEN)
    }

    /// A token that is unknown here is set aside, since it may be all that a guest has.
    pub(super) fn set_cookie(&self, token: String) {
        self.unknown_token
            .take()
            .into_iter()
            .for_each(|unknown| self.set_aside(unknown));
        self.keep(cookies::TOKEN, token);
    }

    fn set_aside(&self, token: String) {
        if secret::is_token(&token) {
            cookies::add_to_list(&self.request, cookies::EARLIER, token);
        }
    }

    /// Makes this browser an account's. Any guest who has played in it is set aside, and not lost.
    pub async fn sign_in(&mut self, account: &Credentials) -> Result<()> {
        let token = self.site().sign_in(account).await?;
        let guest = self
            .player
            .take()
            .filter(|player| !player.is_account && player.is_known());
        if let Some(guests_token) = guest.and(self.cookie()) {
            self.guest_token()
                .into_iter()
                .for_each(|other| self.set_aside(other));
            self.keep(cookies::GUEST, guests_token);
        }
        self.set_cookie(token);
        self.remove_sharer(&account.id.0);
        self.become_known_to(account);
        self.player = self.site().player(&account.id).await?;
        self.suspended = self.player.clone().filter(|player| player.is_suspended);
        Ok(())
    }

    /// Gives the browser back to the guest who was set aside, if there is one.
    pub fn sign_out(&mut self) {
        self.player
            .iter()
            .for_each(|account| self.shared.answers.forget(&account.id));
        let guest = self.guest_token();
        self.forget_guest();
        self.set_cookie(guest.unwrap_or_default());
        self.player = None;
        self.suspended = None;
    }

    pub fn become_known_to(&self, account: &Credentials) {
        cookies::add_to_list(&self.request, cookies::KNOWN, mark_of(account));
    }

    /// Whether this browser has been signed in to the account, since its password last changed.
    pub fn is_known_to(&self, account: &Credentials) -> bool {
        cookies::list(&self.request, cookies::KNOWN).contains(&mark_of(account))
    }

    pub(super) fn guest_token(&self) -> Option<String> {
        cookies::latest(&self.request, cookies::GUEST)
    }

    pub async fn guest_set_aside(&self) -> Result<Option<Player>> {
        let Some(token) = self.guest_token() else {
            return Ok(None);
        };
        Ok(self
            .site()
            .bearer_of(&token)
            .await?
            .filter(|player| !player.is_account))
    }

    pub fn forget_guest(&self) {
        if self.guest_token().is_some() {
            self.keep(cookies::GUEST, String::new());
        }
    }

    /// Remembers that the guest who was set aside is not the account that is signed in.
    pub async fn leave_guest(&self) -> Result<()> {
        if let Some(guest) = self.guest_set_aside().await? {
            cookies::add_to_list(&self.request, cookies::NOT_THEIRS, self.paired_with(&guest));
        }
        Ok(())
    }

    pub fn has_left(&self, guest: &Player) -> bool {
        cookies::list(&self.request, cookies::NOT_THEIRS).contains(&self.paired_with(guest))
    }

    fn paired_with(&self, guest: &Player) -> String {
        format!("{}-{}", self.who(), guest.id)
    }
}
