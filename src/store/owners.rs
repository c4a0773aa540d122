//! The site's owners, what they set, and the figures on their page.

use super::players::player_columns;
use super::{Player, Result, Store};
use crate::game::{Date, PlayerId};
use crate::secret;
use sqlx::FromRow;

/// Each start of a site without an owner adds one.
const LINKS_KEPT: u32 = 10;

#[derive(Clone, FromRow)]
pub struct SiteSettings {
    pub name: Option<String>,
    pub contact: Option<String>,
    /// The secret part of the link that lets newcomers in, if they need one.
    pub invitation: Option<String>,
}

impl Store {
    pub async fn has_owner(&self) -> Result<bool> {
        let select = sqlx::query_scalar("SELECT EXISTS (SELECT * FROM owners)");
        Ok(select.fetch_one(&self.readers).await?)
    }

    pub async fn is_owner(&self, player: &PlayerId) -> Result<bool> {
        let select = sqlx::query_scalar("SELECT EXISTS (SELECT * FROM owners WHERE player = ?)");
        Ok(select.bind(player).fetch_one(&self.readers).await?)
    }

    /// Whether it is a browser's, and not a personal API token.
    pub async fn is_browser_token(&self, token: &str) -> Result<bool> {
        let select = sqlx::query_scalar(
            "SELECT EXISTS (SELECT * FROM tokens WHERE hash = ? AND label IS NULL)",
        );
        Ok(select
            .bind(secret::hash(token))
            .fetch_one(&self.readers)
            .await?)
    }

    /// Returns its secret.
    pub async fn add_owner_link(&self) -> Result<String> {
        let token = secret::token();
        let insert = sqlx::query(
            "INSERT INTO owner_links (hash) VALUES (?1);
             DELETE FROM owner_links WHERE number <= (SELECT max(number) FROM owner_links) - ?2",
        );
        insert
            .bind(secret::hash(&token))
            .bind(LINKS_KEPT)
            .execute(&self.writer)
            .await?;
        Ok(token)
    }

    pub async fn is_owner_link(&self, token: &str) -> Result<bool> {
        let select = sqlx::query_scalar("SELECT EXISTS (SELECT * FROM owner_links WHERE hash = ?)");
        Ok(select
            .bind(secret::hash(token))
            .fetch_one(&self.readers)
            .await?)
    }

    /// Spends every link. Returns false if this is none of them.
    pub async fn make_owner(&self, token: &str, account: &PlayerId) -> Result<bool> {
        let mut transaction = self.begin().await?;
        let spend =
            sqlx::query("DELETE FROM owner_links WHERE ? IN (SELECT hash FROM owner_links)");
        if spend
            .bind(secret::hash(token))
            .execute(&mut *transaction)
            .await?
            .rows_affected()
            == 0
        {
            return Ok(false);
        }
        let insert = sqlx::query("INSERT OR IGNORE INTO owners VALUES (?)");
        insert.bind(account).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(true)
    }

    /// Tells whether they were one.
    pub async fn remove_owner(&self, player: &PlayerId) -> Result<bool> {
        let delete = sqlx::query("DELETE FROM owners WHERE player = ?");
        Ok(delete
            .bind(player)
            .execute(&self.writer)
            .await?
            .rows_affected()
            > 0)
    }

    pub async fn site_settings(&self) -> Result<SiteSettings> {
        Ok(sqlx::query_as("SELECT * FROM site")
            .fetch_one(&self.readers)
            .await?)
    }

    pub async fn set_site_settings(&self, settings: &SiteSettings) -> Result<()> {
        let update = sqlx::query("UPDATE site SET name = ?, contact = ?, invitation = ?");
        let update = update
            .bind(&settings.name)
            .bind(&settings.contact)
            .bind(&settings.invitation);
        update.execute(&self.writer).await?;
        Ok(())
    }

    /// How many games were opened on each day since then, by its number from that day.
    pub async fn games_by_day(&self, since: Date) -> Result<Vec<(u32, u32)>> {
        let select = sqlx::query_as(
            "SELECT (created_at - ?1) / 86400000 AS day, count(*) FROM games
             WHERE created_at >= ?1 AND origin != 'import' GROUP BY day",
        );
        Ok(select.bind(since).fetch_all(&self.readers).await?)
    }

    /// Those with this text in their name or their nickname, or as their name in a club.
    pub async fn players_called(&self, text: &str, most: u32) -> Result<Vec<Player>> {
        let select = sqlx::query_as(concat!(
            "SELECT ",
            player_columns!(),
            " FROM players WHERE instr(lower(concat_ws(' ', name, nickname, generated_name)), lower(?1))
                 OR id IN (SELECT player FROM members WHERE lower(members.name) = lower(?1))
             ORDER BY created_at DESC LIMIT ?2"
        ));
        Ok(select
            .bind(text)
            .bind(most)
            .fetch_all(&self.readers)
            .await?)
    }
}
