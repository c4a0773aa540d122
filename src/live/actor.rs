//! One game's actor. Its order is always: decide, store, apply, broadcast.

use super::Games;
use super::audience::Audience;
use super::message::{Message, ids};
use super::request::{Done, Reply, Request};
use crate::game::{
    Action, Clock, Context, Departure, Event, Game, MINUTE, PlayerId, Refusal, SECOND, Status, Timestamp,
};
use crate::metrics::METRICS;
use crate::rating::Level;
use crate::rules::{Hole, Seat};
use crate::store::Change;
use crate::system_time::now;
use crate::think::{Job, Task, Ticket};
use crate::words::{Cause, Language};
use crate::{engine, fault, secret};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::mpsc;

/// With nobody connected and nothing to do for this long, the actor leaves memory.
const IDLE: i64 = 30 * SECOND;
/// The pause before the computer's move or a timeout is tried again.
const RETRY: i64 = SECOND;
const BETWEEN_PHRASES: i64 = 2 * SECOND;
/// A public table closes this long after the last of its players counts as gone.
const DESERTED: i64 = MINUTE;

/// An engine job for the current position: the computer's move, or a hint that these callers wait for.
struct Thinking {
    ticket: Ticket,
    hint_for: Vec<Reply>,
}

pub struct Actor {
    games: Games,
    game: Arc<Game>,
    audience: Audience,
    thinking: Option<Thinking>,
    /// The store may not know that this game is in memory.
    is_stored_asleep: bool,
    /// A write has failed, so the store has to be asked what is true before the next.
    is_in_doubt: bool,
    retry_at: Timestamp,
    active_at: Timestamp,
    presence_at: Option<Timestamp>,
    said_at: [Timestamp; 6],
}

impl Actor {
    pub fn new(games: Games, game: Arc<Game>, is_new: bool) -> Self {
        Self {
            games,
            is_stored_asleep: !is_new,
            is_in_doubt: !is_new && game.settings.clock.is_some(),
            game,
            audience: Audience::new(now()),
            thinking: None,
            retry_at: 0,
            active_at: now(),
            presence_at: None,
            said_at: [0; 6],
        }
    }

    /// Serves the game until it has been idle for a while. Its work is boxed, as most actors are waiting most of the time.
    pub async fn run(&mut self, mailbox: &mut mpsc::UnboundedReceiver<Box<Request>>) {
        loop {
            if self.audience.releases_at().is_some_and(|at| at <= now()) {
                self.audience.release();
            }
            self.start_thinking();
            let pause = Duration::from_millis((self.alarm() - now()).clamp(0, MINUTE) as u64);
            tokio::select! {
                Some(request) = mailbox.recv() => Box::pin(self.handle(*request)).await,
                answer = answer(&mut self.thinking) => Box::pin(self.take_answer(answer)).await,
                () = tokio::time::sleep(pause) => {
                    Box::pin(self.catch_up()).await;
                    self.tell_presence();
                    if self.sleeps_at().is_some_and(|at| at <= now()) && Box::pin(self.fall_asleep()).await {
                        return;
                    }
                }
            }
        }
    }

    async fn handle(&mut self, request: Request) {
        self.catch_up().await;
        self.active_at = now();
        match request {
            Request::Subscribe { socket, player, outbox } => {
                let seats = self.game.seats_of(player.as_ref());
                self.audience.add(&self.game, socket, player, outbox);
                self.audience.tell(socket, &Message::state(&self.game, &seats, Language::ENGLISH, now()));
                self.presence_changed();
            }
            Request::Unsubscribe(socket) => {
                self.audience.remove(&self.game, socket, now());
                self.presence_changed();
            }
            Request::Act { player, action, lag, received, reply } => {
                let seats = self.game.seats_of(player.as_ref());
                self.audience.saw(&seats, now());
                match (self.act(&seats, &action, lag).await, action, reply) {
                    (Ok(()), Action::Hint, reply) => self.think(Level::FULL_STRENGTH).hint_for.push(reply),
                    (Ok(()), Action::Sync, Reply::Socket(socket)) => {
                        self.audience.tell(socket, &Message::state(&self.game, &seats, Language::ENGLISH, now()));
                    }
                    (Ok(()), Action::Move { .. }, reply) => {
                        METRICS.move_seconds.observe(received.elapsed().as_secs_f64());
                        self.reply(reply, Ok(None));
                    }
                    (done, _, reply) => self.reply(reply, done.map(|()| None)),
                }
            }
            Request::Join { person, invite, reply } => {
                let player = person.id.clone();
                let done = match self.game.join(person, invite.as_deref()) {
                    Ok(events) => self.commit(events).await,
                    Err(refusal) => Err(refusal),
                };
                self.audience.saw(&self.game.seats_of(Some(&player)), now());
                self.reply(reply, done.map(|()| None));
            }
            Request::Relay { watching, wants_state, outbox, reply } => {
                let (before, state) = (
                    self.audience.len(),
                    wants_state.then(|| Message::state(&self.game, &[], Language::ENGLISH, now())),
                );
                self.audience.relay(&self.game, watching, state, outbox);
                if wants_state || self.audience.len() != before {
                    self.presence_changed();
                }
                self.reply(reply, Ok(None));
            }
            Request::Refresh(player) => Box::pin(self.refresh(&player)).await,
        }
    }

    async fn act(&mut self, seats: &[Seat], action: &Action, lag: i64) -> Result<(), Refusal> {
        let gone =
            if matches!(action, Action::Claim { .. }) { self.audience.gone(&self.game, now()) } else { Vec::new() };
        let events = self.game.act(
            seats,
            action,
            &Context { now: now(), lag, gone: &gone, engine_version: engine::VERSION, new_id: secret::game_id },
        )?;
        if let (&Action::Say { phrase }, Some(seat)) = (action, seats.first().map(|seat| seat.index())) {
            if now() < self.said_at[seat] + BETWEEN_PHRASES {
                return Err(Refusal::PhraseTooSoon);
            }
            self.said_at[seat] = now();
            self.audience.broadcast(&self.game, |_| Message::Said {
                seat,
                phrase,
                text: Language::ENGLISH.tell(&phrase),
            });
        }
        self.commit(events).await
    }

    fn reply(&mut self, reply: Reply, result: Result<Option<Vec<Hole>>, Refusal>) {
        match (reply, result) {
            (Reply::Caller(caller), result) => {
                drop(caller.send(result.map(|hint| Done { game: Arc::clone(&self.game), hint })))
            }
            (Reply::Socket(socket), Ok(Some(hint))) => self.audience.tell(socket, &Message::Hint { path: ids(&hint) }),
            (Reply::Socket(socket), Err(refusal)) => {
                self.audience.tell(socket, &Message::error(refusal.code(), &Cause::of(&refusal), Language::ENGLISH))
            }
            (Reply::Socket(_), Ok(None)) => {}
        }
    }

    /// Stores the events, and only then makes them true and tells everyone.
    async fn commit(&mut self, events: Vec<Event>) -> Result<(), Refusal> {
        if events.is_empty() {
            return Ok(());
        }
        if self.is_in_doubt {
            return Err(Refusal::Unavailable);
        }
        let (at, mut after) = (now(), Game::clone(&self.game));
        events.iter().try_for_each(|event| after.apply(event, at)).expect("a game accepts the events that it decided");
        let is_move = matches!(events[..], [Event::Moved { .. }]);
        let is_talk = matches!(events[..], [Event::Offered { .. } | Event::Declined]);
        let change = Change { before: Some(Arc::clone(&self.game)), after, events, at, wakes: self.is_stored_asleep };
        let after = self.games.store.commit(change).await.map_err(|error| self.failed(&error))?;
        self.is_stored_asleep = false;
        fault::maybe_panic("game");

        let before = self.replace(after);
        let game = Arc::clone(&self.game);
        if is_move && before.play().playing().count() == game.play().playing().count() {
            for turn in before.play().turns().len()..game.play().turns().len() {
                self.audience.broadcast(&game, |seats| Message::moved(&game, &game.play().turns()[turn..], seats, at));
            }
        } else if !is_talk {
            self.tell_state();
        }
        if before.offer() != game.offer() {
            self.audience.broadcast(&game, |_| Message::Offer { offer: game.offer() });
        }
        if let Some(rematch) = game.rematch().filter(|_| before.rematch().is_none()) {
            self.games.wake(rematch);
        }
        Ok(())
    }

    /// Swaps the game for a later one, and drops any thinking about a position that is gone.
    fn replace(&mut self, game: Game) -> Arc<Game> {
        let before = std::mem::replace(&mut self.game, Arc::new(game));
        if before.seq() != self.game.seq() {
            let hint_for = self.thinking.take().into_iter().flat_map(|thinking| thinking.hint_for);
            hint_for.for_each(|reply| self.reply(reply, Err(Refusal::Stale)));
        }
        before
    }

    fn tell_state(&mut self) {
        self.audience.reseat(&self.game);
        self.audience.broadcast(&self.game, |seats| Message::state(&self.game, seats, Language::ENGLISH, now()));
        self.presence_changed();
    }

    fn failed(&mut self, error: &crate::store::Error) -> Refusal {
        tracing::error!(%error, "a game could not reach the database");
        (self.is_in_doubt, self.retry_at) = (true, now() + RETRY);
        Refusal::Unavailable
    }

    async fn refresh(&mut self, player: &PlayerId) {
        self.audience.dismiss(player);
        self.is_in_doubt |= self.game.players().contains(&player);
        self.catch_up().await;
    }

    /// Does what time has made due. No clock runs out before any outage has been given back to it.
    /// A failure leaves the actor in doubt, and so it is tried again.
    async fn catch_up(&mut self) {
        if (self.is_in_doubt || self.game.expire(now()).is_some()) && Box::pin(self.recover()).await.is_err() {
            return;
        }
        let cancelled = || Event::Left { seat: self.game.settings.host.index(), cause: Departure::Abandoned };
        let deserted = self.deserted_at().filter(|&at| at <= now()).map(|_| cancelled());
        let _ = self.commit(self.game.expire(now()).or(deserted).into_iter().collect()).await;
    }

    async fn recover(&mut self) -> Result<(), Refusal> {
        let store = self.games.store.clone();
        let stored = store.game(&self.game.id).await.map_err(|error| self.failed(&error))?;
        if let Some(game) = stored.filter(|game| *game != *self.game) {
            self.replace(game);
            self.tell_state();
        }
        self.is_in_doubt = false;
        if self.game.settings.clock.is_none() || self.game.status() != Status::Playing {
            return Ok(());
        }
        let length = store.downtime(self.game.touched_at(), now()).await.map_err(|error| self.failed(&error))?;
        self.commit((length > 0).then_some(Event::Paused { length }).into_iter().collect()).await
    }

    fn computer_to_move(&self) -> Option<Level> {
        self.game.holder(self.game.to_move()?).level()
    }

    fn start_thinking(&mut self) {
        if let Some(level) = self.computer_to_move().filter(|_| self.retry_at <= now()) {
            self.think(level);
        }
    }

    fn think(&mut self, level: Level) -> &mut Thinking {
        let (game, games) = (&self.game, &self.games);
        self.thinking.get_or_insert_with(|| {
            let job =
                Job::new(game.play(), Task::Move { level, seed: games.seed.unwrap_or_else(|| fastrand::u64(..)) });
            let owner = game.players().first().map_or("", |player| &player.0);
            Thinking { ticket: games.thinkers.submit(owner, job), hint_for: Vec::new() }
        })
    }

    /// The engine's reply is checked like anyone's move. If it fails in any way, it is asked again.
    async fn take_answer(&mut self, answer: Option<[Hole; 2]>) {
        let Some(Thinking { hint_for, .. }) = self.thinking.take() else { return };
        let position = *self.game.play().position();
        let path = answer.and_then(|ends| position.check(&ends).ok()).map(|legal| legal.path().to_vec());
        hint_for.into_iter().for_each(|reply| self.reply(reply, path.clone().map(Some).ok_or(Refusal::Unavailable)));
        if self.computer_to_move().is_some() {
            let action = Action::Move { seq: self.game.seq(), path: ids(&path.unwrap_or_default()) };
            if self.act(&[position.turn()], &action, 0).await.is_err() {
                self.retry_at = now() + RETRY;
            }
            self.active_at = now();
        }
    }

    /// The more there are to tell, the longer changes are gathered first.
    fn presence_changed(&mut self) {
        let soon = now() + 100 + self.audience.len().min(10_000) as i64;
        self.presence_at = Some(self.presence_at.map_or(soon, |at| at.min(soon)));
    }

    fn tell_presence(&mut self) {
        if self.presence_at.is_some_and(|at| at <= now()) {
            let game = &self.game;
            let presence = self.audience.presence(game, now()).text();
            self.audience.broadcast_text(presence);
            let is_timed =
                matches!(game.settings.clock, Some(Clock::Increment { .. })) && game.status() == Status::Playing;
            self.presence_at =
                self.audience.away(game).into_iter().map(|(_, at)| at).filter(|&at| is_timed && at > now()).min();
        }
    }

    /// When a public table will close because everyone at it has left, so that the lobby offers no empty rooms.
    fn deserted_at(&self) -> Option<Timestamp> {
        if !self.game.settings.public || self.game.status() != Status::Waiting {
            return None;
        }
        let away = self.audience.away(&self.game);
        let people = self.game.holders().filter(|(_, holder)| holder.player().is_some()).count();
        Some(away.iter().map(|&(_, gone_at)| gone_at).max().filter(|_| away.len() == people)? + DESERTED)
    }

    fn sleeps_at(&self) -> Option<Timestamp> {
        let is_due_soon = self.game.deadline().is_some_and(|at| at < now() + 10 * MINUTE);
        let is_busy = self.computer_to_move().is_some() || self.thinking.is_some() || self.deserted_at().is_some();
        (self.audience.len() == 0 && !is_due_soon && !is_busy).then_some(self.active_at + IDLE)
    }

    async fn fall_asleep(&mut self) -> bool {
        self.is_stored_asleep = true;
        let stored = self.games.store.set_due(&self.game.id, self.game.deadline()).await;
        self.active_at = now();
        stored.is_ok()
    }

    /// The next time that something needs doing unasked.
    fn alarm(&self) -> Timestamp {
        let retry = (self.is_in_doubt || self.computer_to_move().is_some() && self.thinking.is_none()).then_some(0);
        let writes =
            [self.game.deadline(), self.deserted_at(), retry].into_iter().flatten().map(|at| at.max(self.retry_at));
        writes
            .chain(self.presence_at)
            .chain(self.audience.releases_at())
            .chain(self.sleeps_at())
            .min()
            .unwrap_or(Timestamp::MAX)
    }
}

async fn answer(thinking: &mut Option<Thinking>) -> Option<[Hole; 2]> {
    match thinking {
        Some(thinking) => Some(thinking.ticket.answer().await?.first()?.ends),
        None => std::future::pending().await,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Holder, Settings};
    use crate::rules::{Position, RuleSet, Seating};
    use crate::{store::Store, think::Thinkers};
    use futures_util::StreamExt;

    #[tokio::test]
    async fn a_computer_whose_job_fails_or_answers_nonsense_is_asked_again() {
        let folder = tempfile::tempdir().unwrap();
        let (store, _lock) = Store::open_to_serve(&folder.path().join("test.db")).await.unwrap();
        let games = Games::new(store.clone(), Thinkers::start(1).unwrap(), Some(1));
        for failure in [None, Hole::new(60).map(|hole| [hole; 2])] {
            let settings = Settings::private(Position::start(Seating::Two, RuleSet::Classic));
            let holders = vec![Holder::computer(Level::DEFAULT, 1), Holder::Deleted];
            let after = Game::new(secret::game_id(), settings, holders, now()).unwrap();
            let game = store.commit(Change { before: None, after, events: Vec::new(), at: now(), wakes: true }).await;

            let mut actor = Actor::new(games.clone(), game.unwrap().into(), true);
            actor.start_thinking();
            actor.take_answer(failure).await;
            assert_eq!(actor.game.seq(), 0);

            let ((_sender, mut mailbox), (outbox, mut heard)) =
                (mpsc::unbounded_channel(), crate::live::connection::channel());
            actor.handle(Request::Subscribe { socket: 0, player: None, outbox }).await;
            let moved = async { while !heard.next().await.unwrap().contains(r#""type":"moved","seq":1"#) {} };
            tokio::select! {
                () = actor.run(&mut mailbox) => panic!("the actor gave up"),
                () = moved => {}
            }
        }
    }
}
