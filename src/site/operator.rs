//! What the site's operator can do to its players and its database, whether or not a server runs.

use super::{Result, accounts, name};
use crate::game::PlayerId;
use crate::store::{self, Backups, Player, Report, Store};
use crate::{secret, skeleton, system_time};
use std::path::{Path, PathBuf};

pub struct Operator {
    store: Store,
}

/// What the operator is shown of a player.
pub struct PlayerFile {
    pub unfinished_games: usize,
    pub nicknames: Vec<String>,
    pub reports: Vec<Report>,
    /// On their name or on a study of theirs.
    pub has_open_reports: bool,
}

pub struct NewCredentials {
    pub password: String,
    pub recovery_code: String,
}

impl Operator {
    pub async fn open(database: &Path) -> Result<Self, String> {
        let store = Store::open_beside_server(database).await;
        let store = store.map_err(|cause| cause.about(database))?;
        Ok(Self { store })
    }

    pub(super) fn of(store: Store) -> Self {
        Self { store }
    }

    /// The secret of a new link that makes an account an owner.
    pub async fn add_owner_link(&self) -> Result<String> {
        Ok(self.store.add_owner_link().await?)
    }

    /// Tells whether they were one.
    pub async fn remove_owner(&self, player: &PlayerId) -> Result<bool> {
        Ok(self.store.remove_owner(player).await?)
    }

    /// The one whom `find` gives, or else those who go by something like it.
    pub async fn search(&self, text: &str) -> Result<Vec<Player>> {
        const MOST_FOUND: u32 = 30;
        match self.find(text).await? {
            Some(player) => Ok(vec![player]),
            None => Ok(self.store.players_called(text, MOST_FOUND).await?),
        }
    }

    pub async fn close(self) {
        self.store.close().await;
    }

    /// Copies a database as it is, without upgrading it.
    pub async fn back_up(database: &Path, copy: &Path) -> Result<(), String> {
        let copied = store::backup(database, copy).await;
        copied.map_err(|cause| cause.to_string())
    }

    /// The newest first.
    pub fn backups(database: &Path) -> Vec<PathBuf> {
        let all = Backups::of(database).all().into_iter();
        all.map(|backup| backup.path).collect()
    }

    /// Returns where the database that it replaced is kept.
    pub async fn restore(database: &Path, backup: &Path) -> Result<Option<PathBuf>, String> {
        let restored = Backups::of(database).restore(backup).await;
        restored.map_err(|cause| cause.to_string())
    }

    /// The player with this id, or else the account with this name. The id comes first, as anyone
    /// could take another's for their name.
    pub async fn find(&self, who: &str) -> Result<Option<Player>> {
        if let Some(player) = self.store.player(&PlayerId(who.into())).await? {
            return Ok(Some(player));
        }
        let Some(account) = self.store.credentials(&skeleton::key(who)).await? else {
            return Ok(None);
        };
        Ok(self.store.player(&account.id).await?)
    }

    /// The players with open reports and how many, the most reported first.
    pub async fn reported(&self) -> Result<Vec<(Player, u32)>> {
        let mut reported = Vec::new();
        for (id, reports) in self.store.reported().await? {
            let player = self.store.player(&PlayerId(id)).await?;
            reported.extend(player.map(|player| (player, reports)));
        }
        Ok(reported)
    }

    /// Each as its id, its owner's and its number of reports, the most reported first.
    pub async fn reported_studies(&self) -> Result<Vec<(String, PlayerId, u32)>> {
        Ok(self.store.reported_studies().await?)
    }

    /// Tells whether there was such a study.
    pub async fn remove_study(&self, id: &str) -> Result<bool> {
        Ok(self.store.delete_study(id).await?)
    }

    pub async fn file_of(&self, player: &PlayerId) -> Result<PlayerFile> {
        let reports = self.store.reports(player).await?;
        let studies = self.reported_studies().await?;
        Ok(PlayerFile {
            unfinished_games: self.store.unfinished_ids(player).await?.len(),
            nicknames: self.store.nicknames(player).await?,
            has_open_reports: reports.iter().any(|report| report.is_open)
                || studies.iter().any(|(_, author, _)| author == player),
            reports,
        })
    }

    /// Returns the name as it will be shown.
    pub async fn rename(&self, player: &PlayerId, name: &str) -> Result<String> {
        let name = name::free(&self.store, name, Some(player)).await?;
        self.store.rename(player, &name).await?;
        Ok(name.shown)
    }

    pub async fn set_suspension(&self, player: &PlayerId, is_suspended: bool) -> Result<()> {
        Ok(self.store.set_suspension(player, is_suspended).await?)
    }

    pub async fn remove(&self, player: &PlayerId) -> Result<()> {
        Ok(self.store.delete_player(player, system_time::now()).await?)
    }

    /// The way in for someone who has lost both their password and their recovery code.
    pub async fn reset_password(&self, name: &str) -> Result<NewCredentials> {
        let password = secret::text(14);
        let account = accounts::credentials(&self.store, name).await?;
        let recovery_code = accounts::renew(&self.store, &account, &password).await?;
        self.store.note_changed(&account.id).await?;
        Ok(NewCredentials {
            password,
            recovery_code,
        })
    }
}
