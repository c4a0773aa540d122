//! "Play again with them": a new table on a finished game's terms, and an invitation that finds the
//! others.

use super::{Error, Refusal, Result, Site, blocks};
use crate::game::{Game, GameId, Holder, Newcomer, PlayerId, Settings, Status, Table};
use crate::live::{Snapshot, Topic};
use crate::rules::{Position, Seating};
use crate::store::Invited;

/// As for a rematch everyone moves up a seat, but the other people's seats are open.
fn same_table(finished: &Game, host: &PlayerId) -> Table {
    let mut table = finished.table.moved_up();
    for (holder, look) in table.holders.iter_mut().zip(&mut table.looks) {
        if holder.is_player() && holder.player() != Some(host) {
            (*holder, look.nickname) = (Holder::Open, None);
        }
    }
    table.settings.host = table.seats_of(Some(host))[0];
    table.settings.public = false;
    table
}

/// Where everyone can watch, and in a club, someone who plays again goes by the same name as then.
fn as_seen_in(finished: &Table, newcomer: Newcomer) -> Newcomer {
    if !finished.settings.is_listed_by_choice() && !finished.settings.origin.is_in_club() {
        return newcomer;
    }
    let seats = finished.seats_of(Some(&newcomer.person.id));
    Newcomer {
        nickname: seats
            .first()
            .and_then(|&seat| finished.nickname(seat).cloned()),
        ..newcomer
    }
}

/// For two out of a larger party, with its clock and whatever of its rules two can have.
fn table_for_two(finished: &Game, host: Newcomer) -> Table {
    let host = as_seen_in(&finished.table, host);
    let old = &finished.table.settings;
    let mut variant = finished.table.variant();
    variant.teams = None;
    let start = Position::start_of(Seating::Two, variant)
        .expect("two can play any variant that has no teams");
    let settings = Settings {
        clock: old.clock,
        wants_rating: old.wants_rating,
        listed: old.is_listed_by_choice(),
        ..Settings::private(start)
    };
    let mut table = Table::new(settings, vec![Holder::Person(host.person), Holder::Open]);
    table.looks[0].nickname = host.nickname;
    table
}

fn is_everyone(finished: &Game, only: Option<&PlayerId>) -> bool {
    only.is_none() || finished.players().len() == 2
}

impl Site {
    /// Asks everyone else of a finished game, or `only` one of them. If one of them has asked
    /// first, `host` joins them.
    pub async fn play_again<E: From<Error>>(
        &self,
        id: &GameId,
        host: Newcomer,
        only: Option<&PlayerId>,
        may_open: impl FnOnce() -> Result<(), E>,
    ) -> Result<Snapshot, E> {
        let _turn = self.pairing.lock().await;
        if let Some(joined) = self.join_table_after(id, &host, only).await? {
            return Ok(joined);
        }
        may_open()?;
        Ok(self.invite_again(id, host, only).await?)
    }

    async fn join_table_after(
        &self,
        id: &GameId,
        newcomer: &Newcomer,
        with: Option<&PlayerId>,
    ) -> Result<Option<Snapshot>> {
        let player = &newcomer.person.id;
        let finished = self.games.game(id).await?;
        let seating = if is_everyone(&finished, with) {
            finished.seating()
        } else {
            Seating::Two
        };
        let Some(table) = self
            .store
            .table_after(id, [player, with.unwrap_or(player)], seating.count())
            .await?
        else {
            return Ok(None);
        };
        let game = self.games.game(&table).await?;
        if blocks::seats_any(&game.table, &self.store.kept_apart_from(player).await?) {
            return Ok(None);
        }
        if !game.seats_of(Some(player)).is_empty() {
            let declined = self
                .store
                .invited(&table)
                .await?
                .into_iter()
                .filter(|one| one.is_declined);
            self.invite(&table, id, declined.map(|one| one.id).collect())
                .await?;
        }
        let newcomer = self.with_own_seats(newcomer.clone(), &game).await?;
        Ok(self
            .games
            .join(&table, newcomer, game.table.settings.invite.clone())
            .await
            .ok())
    }

    /// Someone who is asked to play again gets the seats that follow theirs, and so brings whoever
    /// shared their screen.
    pub(super) async fn with_own_seats(
        &self,
        newcomer: Newcomer,
        waiting: &Game,
    ) -> Result<Newcomer> {
        if let nickname @ Some(_) = self
            .store
            .invited_as(&waiting.id, &newcomer.person.id)
            .await?
        {
            return Ok(Newcomer {
                nickname,
                ..newcomer
            });
        }
        let Some(id) = self
            .store
            .invited_after(&waiting.id, &newcomer.person.id)
            .await?
        else {
            return Ok(newcomer);
        };
        let table = self.games.peek(&id).await?.game.table.moved_up();
        let newcomer = as_seen_in(&table, newcomer);
        let seats = table
            .seats_of(Some(&newcomer.person.id))
            .into_iter()
            .filter(|_| table.seating() == waiting.seating());
        Ok(Newcomer {
            own_seats: seats
                .map(|seat| (seat, table.look(seat).nickname.clone()))
                .collect(),
            ..newcomer
        })
    }

    async fn invite(&self, table: &GameId, follows: &GameId, players: Vec<PlayerId>) -> Result<()> {
        self.store
            .invite(table, follows, &players, self.games.now())
            .await?;
        players
            .into_iter()
            .for_each(|player| self.games.changes.tell(&Topic::TurnsOf(player)));
        Ok(())
    }

    async fn invite_again(
        &self,
        id: &GameId,
        host: Newcomer,
        only: Option<&PlayerId>,
    ) -> Result<Snapshot> {
        let finished = self.games.game(id).await?;
        let own = host.person.id.clone();
        let apart = self.store.kept_apart_from(&own).await?;
        let is_wanted = |player: &&PlayerId| {
            **player != own && !apart.contains(player) && only.is_none_or(|only| only == *player)
        };
        let wanted: Vec<PlayerId> = finished
            .players()
            .into_iter()
            .filter(is_wanted)
            .cloned()
            .collect();
        if finished.status() != Status::Over
            || finished.seats_of(Some(&own)).is_empty()
            || wanted.is_empty()
        {
            return Err(Refusal::NobodyToInvite.into());
        }
        let table = if is_everyone(&finished, only) {
            same_table(&finished, &own)
        } else {
            table_for_two(&finished, host)
        };
        let opened = self.open_game(table, None, Vec::new()).await?;
        self.invite(&opened.game.id, id, wanted).await?;
        Ok(opened)
    }

    /// Who has been asked to a waiting table.
    pub async fn invited(&self, table: &GameId) -> Result<Vec<Invited>> {
        Ok(self.store.invited(table).await?)
    }

    /// Turns an invitation down, and tells those who wait at its table.
    pub async fn decline(&self, id: &GameId, player: &PlayerId) -> Result<()> {
        if self.store.decline(id, player).await? {
            let table = self.games.game(id).await?;
            table
                .players()
                .into_iter()
                .for_each(|seated| self.games.changes.tell(&Topic::TurnsOf(seated.clone())));
        }
        Ok(())
    }
}
