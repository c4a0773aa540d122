//! Opening a game: for the form, the API, pairing, playing again and an import.

use super::{Result, Site};
use crate::game::{Date, Event, GameRequest, Newcomer, PlayerId, Table};
use crate::live::{Failed, Snapshot};
use crate::record::Imported;
use crate::{engine, secret, system_time};

impl Site {
    pub(super) async fn open_game(
        &self,
        table: Table,
        date: Option<Date>,
        events: Vec<Event>,
    ) -> Result<Snapshot> {
        let date = date.unwrap_or_else(system_time::now);
        let game = self.games.new_game(secret::game_id(), table, date)?;
        Ok(self.games.open(game, events).await?)
    }

    pub async fn set_table(&self, host: Newcomer, request: &GameRequest) -> Result<Snapshot> {
        let table = request.table(&host, engine::VERSION)?;
        if request.position.is_some() {
            self.games
                .check_not_in_play(&[table.settings.start], Some(&host.person.id))
                .await
                .map_err(Failed::Refused)?;
        }
        self.open_game(table, None, Vec::new()).await
    }

    /// It goes into the history of the `owner`, if it has one.
    pub async fn import(
        &self,
        owner: Option<&PlayerId>,
        Imported {
            table,
            events,
            date,
        }: Imported,
    ) -> Result<Snapshot> {
        let _alone = self.importing.lock().await;
        let copy = self.open_game(table, date, events).await?;
        if let Some(owner) = owner {
            self.store
                .note_import(owner, &copy.game.id, system_time::now())
                .await?;
        }
        Ok(copy)
    }
}
