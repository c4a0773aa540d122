//! Starting rounds. A round is paired in one transaction, and its games are then opened a few at a
//! time, so that nobody's move waits for them all. Whatever a crash leaves undone is still due.

use super::{Board, Tournament};
use crate::game::{
    GameId, GameResult, Holder, Origin, PlayerId, SECOND, Settings, Table, TournamentId, setup,
};
use crate::pairing::{Format, Pairing, Phase};
use crate::rules::Seating;
use crate::site::{Error, Refusal, Result, Site};
use crate::store::{Member, StoredPairing};
use crate::{chores, secret, system_time};
use futures_util::future::try_join_all;
use std::time::Duration;

const OPENING_AT_ONCE: usize = 10;
/// Before a round that follows by itself, so that everyone sees the standings.
const BETWEEN_ROUNDS: i64 = 20 * SECOND;
const BETWEEN_LOOKS: Duration = Duration::from_millis(500);

impl Site {
    /// Starts the round with this `number`, unless it has been started. Tells whether it did.
    pub async fn start_round(
        &self,
        tournament: &Tournament,
        organiser: &PlayerId,
        number: usize,
    ) -> Result<bool> {
        tournament.club.check_organiser(organiser)?;
        let _turn = self.rounds.lock().await;
        let tournament = self.with_games_open(&tournament.id).await?;
        let next = tournament.rounds.len() + 1;
        match tournament.phase {
            _ if (1..next).contains(&number) => Ok(false),
            Phase::Over => Err(Refusal::TournamentOver.into()),
            Phase::Playing => Err(Refusal::RoundUnfinished.into()),
            _ if number != next => Err(Refusal::WrongRound { number: next }.into()),
            _ => self.start_next_round(&tournament).await.map(|()| true),
        }
    }

    async fn start_next_round(&self, tournament: &Tournament) -> Result<()> {
        let mut entrants = tournament.entrants();
        if entrants.len() < 2 {
            return Err(Refusal::TooFewEntrants.into());
        }
        // By lot, and the same in each of its rounds.
        entrants.sort_by_cached_key(|&index| {
            secret::hash(&format!(
                "{} {}",
                tournament.id,
                tournament.member(index).id
            ))
        });
        let format = tournament.terms.format;
        let rounds = (format == Format::Swiss).then(|| format.usual_rounds(entrants.len()) as u32);
        let history = tournament.history();
        let played = tournament.rounds.len();
        let pair = move || format.pair(&entrants, &history, played);
        let round = chores::run(&tournament.club.id.0, pair)
            .await
            .ok_or(Refusal::NoRoundLeft)?;
        let stored = |pairing: Pairing| StoredPairing {
            round: played + 1,
            first: tournament.member(pairing.first).id.clone(),
            second: pairing
                .second
                .map(|second| tournament.member(second).id.clone()),
            game: pairing.second.map(|_| secret::game_id()),
            result: pairing.result,
            is_unopened: pairing.second.is_some(),
        };
        let pairings: Vec<StoredPairing> = round.into_iter().map(stored).collect();
        self.store
            .add_round(&tournament.id, &pairings, rounds, self.games.now())
            .await?;
        self.with_games_open(&tournament.id).await.map(drop)
    }

    /// Reads a tournament, after opening any games that it lacks. The caller holds the lock.
    pub(super) async fn with_games_open(&self, id: &TournamentId) -> Result<Tournament> {
        let tournament = self.read_tournament(id).await?;
        let unopened: Vec<&Board> = tournament.unopened().collect();
        if unopened.is_empty() {
            return Ok(tournament);
        }
        for boards in unopened.chunks(OPENING_AT_ONCE) {
            try_join_all(
                boards
                    .iter()
                    .map(|board| self.open_board(&tournament, board)),
            )
            .await?;
        }
        self.tell_club(&tournament.club.id);
        self.read_tournament(id).await
    }

    /// Someone who has left since they were paired forfeits, and there is no game.
    async fn open_board(&self, tournament: &Tournament, board: &Board) -> Result<()> {
        let (Some(id), Some(second)) = (&board.game, board.pairing.second) else {
            return Ok(());
        };
        let members = [board.pairing.first, second].map(|index| tournament.member(index));
        let result = match (
            self.holder_of(members[0]).await?,
            self.holder_of(members[1]).await?,
        ) {
            (Some(first), Some(second)) => {
                return self
                    .open_game_of(tournament, id, members, vec![first, second])
                    .await;
            }
            (Some(_), None) => GameResult::First,
            (None, Some(_)) => GameResult::Second,
            (None, None) => GameResult::Neither,
        };
        Ok(self.store.set_result(id, result, self.games.now()).await?)
    }

    async fn holder_of(&self, member: &Member) -> Result<Option<Holder>> {
        let Some(id) = member.player.as_ref().filter(|_| !member.has_left) else {
            return Ok(None);
        };
        let player = self.store.player(id).await?;
        Ok(player.map(|player| Holder::Person(player.newcomer().person)))
    }

    async fn open_game_of(
        &self,
        tournament: &Tournament,
        id: &GameId,
        members: [&Member; 2],
        holders: Vec<Holder>,
    ) -> Result<()> {
        let terms = tournament.terms;
        let settings = Settings {
            clock: terms.clock,
            wants_rating: terms.is_rated,
            origin: Origin::Tournament,
            ..Settings::private(setup::start(Seating::Two, terms.variant)?)
        };
        let mut table = Table::new(settings, holders);
        for (look, member) in table.looks.iter_mut().zip(members) {
            look.nickname = member.name.clone();
        }
        let game = self.games.new_game(id.clone(), table, system_time::now())?;
        self.games.open_in_round(game).await?;
        Ok(())
    }

    /// Does what falls due in tournaments, for as long as the server runs. What fails stays due.
    pub async fn keep_running_tournaments(&self) {
        loop {
            for id in self.store.due_tournaments().await.unwrap_or_default() {
                if let Err(Error::Store(error)) = self.run_tournament(&id).await {
                    tracing::error!(%error, "a tournament could not go on");
                }
            }
            tokio::time::sleep(BETWEEN_LOOKS).await;
        }
    }

    async fn run_tournament(&self, id: &TournamentId) -> Result<()> {
        let _turn = self.rounds.lock().await;
        let tournament = self.with_games_open(id).await?;
        let follows_at = tournament.due_at.map(|since| since + BETWEEN_ROUNDS);
        let follows = tournament.terms.is_automatic && tournament.has_game_left();
        let is_everyone_in = tournament.entrants().len() == tournament.club.present().count();
        match tournament.phase {
            Phase::Over => self.end_tournament(&tournament).await,
            Phase::BetweenRounds if follows && follows_at > Some(self.games.now()) => Ok(()),
            Phase::BetweenRounds if follows => match self.start_next_round(&tournament).await {
                Err(Error::Refused(_)) if is_everyone_in => self.end_tournament(&tournament).await,
                Err(Error::Refused(_)) => Ok(self.store.let_rest(id, tournament.due_at).await?),
                started => started,
            },
            _ => Ok(self.store.let_rest(id, tournament.due_at).await?),
        }
    }

    pub(super) async fn end_tournament(&self, tournament: &Tournament) -> Result<()> {
        self.store.end_tournament(&tournament.id).await?;
        self.tell_club(&tournament.club.id);
        Ok(())
    }
}
