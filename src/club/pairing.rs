//! Quick pairing: a rated game for two, under classic rules.

use super::{Club, Error, GameRequest, SeatRequest};
use crate::game::{Clock, Person, PlayerId};
use crate::live::Snapshot;
use crate::rating::{Pool, Rating};
use crate::rules::RuleSet;
use crate::store::WaitingTable;
use crate::system_time::now;

/// The tables that would do: the player's own first, and then by how near the host's rating is.
fn ranked(mut tables: Vec<WaitingTable>, player: &PlayerId, rating: f64) -> Vec<WaitingTable> {
    tables.retain(|table| table.seats == 2 && table.wants_rating && table.rules.parse() == Ok(RuleSet::Classic));
    let gap = |table: &WaitingTable| (table.host_rating.unwrap_or(Rating::NEW.rating) - rating).abs() as u32;
    tables.sort_by_key(|table| (table.host != *player, gap(table)));
    tables
}

impl Club {
    /// Seats `person` with someone who is there waiting for this clock. Otherwise they wait at a new table, if `may_open` lets them.
    pub async fn pair<E: From<Error>>(
        &self,
        person: Person,
        clock: Clock,
        may_open: impl FnOnce() -> Result<(), E>,
    ) -> Result<Snapshot, E> {
        let _turn = self.pairing.lock().await;
        for table in self.store.hosted_tables(&person.id).await.map_err(Error::from)? {
            self.games.walk_away(&table, person.id.clone());
        }
        if let Some(joined) = self.join_nearest(&person, clock).await? {
            return Ok(joined);
        }
        may_open()?;
        let mut seats = vec![SeatRequest::Me, SeatRequest::Open];
        fastrand::shuffle(&mut seats);
        Ok(self.set_table(person, &GameRequest { clock: Some(clock), public: true, ..GameRequest::new(seats) }).await?)
    }

    async fn join_nearest(&self, person: &Person, clock: Clock) -> Result<Option<Snapshot>, Error> {
        let own = self.store.pool_rating(&person.id, Pool::People, now()).await?;
        for table in ranked(self.store.waiting_tables(clock, Pool::People).await?, &person.id, own.rating.rating) {
            if let Ok(joined) = self.games.join_host(&table.id, person.clone()).await {
                return Ok(Some(joined));
            }
        }
        Ok(None)
    }
}
