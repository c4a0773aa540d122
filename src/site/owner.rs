//! What a site's owner sets and sees. To players they do what the operator's commands do.

use super::{Operator, Refusal, Result, Site, name};
use crate::game::{DAY, Date, MINUTE, PlayerId};
use crate::secret;
use crate::store::{self, Player, SiteSettings};
use crate::system_time::now;
use std::collections::HashSet;

const USUAL_NAME: &str = "Sternhalma";
const LONGEST_NAME: usize = 30;
const LONGEST_CONTACT: usize = 120;
/// A player is online for so long after a request or a move.
pub(super) const ONLINE_FOR: i64 = 5 * MINUTE;
const DAYS_COUNTED: i64 = 14;

impl SiteSettings {
    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or(USUAL_NAME)
    }
}

/// `None` for an empty one.
fn line_within(typed: &str, characters: usize) -> Result<Option<String>, Refusal> {
    let line = name::one_line(typed);
    if line.chars().count() > characters {
        return Err(Refusal::TextTooLong { characters });
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}

impl Site {
    pub fn settings(&self) -> SiteSettings {
        self.settings.borrow().clone()
    }

    pub fn is_by_invitation(&self) -> bool {
        self.settings.borrow().invitation.is_some()
    }

    /// The site's invitation stays the same for as long as it needs one.
    pub async fn change_settings(
        &self,
        name: &str,
        contact: &str,
        is_by_invitation: bool,
    ) -> Result<()> {
        let invitation = || {
            self.settings()
                .invitation
                .unwrap_or_else(|| secret::text(16))
        };
        let settings = SiteSettings {
            name: line_within(name, LONGEST_NAME)?,
            contact: line_within(contact, LONGEST_CONTACT)?,
            invitation: is_by_invitation.then(invitation),
        };
        self.keep_settings(settings).await
    }

    pub async fn renew_invitation(&self) -> Result<()> {
        let mut settings = self.settings();
        settings.invitation = settings.invitation.map(|_| secret::text(16));
        self.keep_settings(settings).await
    }

    async fn keep_settings(&self, settings: SiteSettings) -> Result<()> {
        self.store.set_site_settings(&settings).await?;
        self.settings.send_replace(settings);
        Ok(())
    }

    /// Whether a newcomer who shows this secret is invited: by the site's link, or an owner's.
    pub async fn is_welcome(&self, secret: &str) -> store::Result<bool> {
        Ok(self.settings().invitation.as_deref() == Some(secret)
            || self.is_owner_link(secret).await?)
    }

    /// The secret of a new link, unless the site has an owner.
    pub async fn first_owners_link(&self) -> store::Result<Option<String>> {
        match self.store.has_owner().await? {
            true => Ok(None),
            false => self.store.add_owner_link().await.map(Some),
        }
    }

    pub async fn is_owner_link(&self, token: &str) -> store::Result<bool> {
        self.store.is_owner_link(token).await
    }

    pub async fn is_owner(&self, player: &PlayerId) -> store::Result<bool> {
        self.store.is_owner(player).await
    }

    pub async fn is_browser_token(&self, token: &str) -> store::Result<bool> {
        self.store.is_browser_token(token).await
    }

    pub async fn make_owner(&self, token: &str, account: &Player) -> Result<()> {
        if !account.is_account || !self.store.make_owner(token, &account.id).await? {
            return Err(Refusal::NoSuchOwnerLink.into());
        }
        Ok(())
    }

    pub fn operator(&self) -> Operator {
        Operator::of(self.store.clone())
    }

    pub fn players_online(&self) -> usize {
        let since = self.games.now() - ONLINE_FOR;
        let mut online: HashSet<PlayerId> = self.seen().keys().cloned().collect();
        for game in self.games.all_in_memory() {
            let is_moving = |player: &&PlayerId| {
                game.errand_of(player)
                    .is_some_and(|errand| errand.moved_at > since)
            };
            online.extend(game.players().into_iter().filter(is_moving).cloned());
        }
        online.len()
    }

    /// For each of the last days in UTC, with today first.
    pub async fn games_by_day(&self) -> Result<Vec<(Date, u32)>> {
        let first = Date(now().0 / DAY * DAY) - (DAYS_COUNTED - 1) * DAY;
        let counts = self.store.games_by_day(first).await?;
        let count = |day: i64| {
            counts
                .iter()
                .find(|(one, _)| i64::from(*one) == day)
                .map_or(0, |(_, games)| *games)
        };
        Ok((0..DAYS_COUNTED)
            .rev()
            .map(|day| (first + day * DAY, count(day)))
            .collect())
    }
}
