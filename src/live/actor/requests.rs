//! How an actor answers each request.

use super::Actor;
use crate::game::{
    Action, Context, Deed, Event, Game, Look, Newcomer, PlayerId, Refusal, Uptime, Whereabouts,
};
use crate::live::audience::SocketId;
use crate::live::request::{Done, Reply, Request};
use crate::metrics::METRICS;
use crate::protocol::{Cause, Message};
use crate::rules::Seat;
use crate::{engine, secret};

impl Actor {
    /// Whoever makes a request is looking until it is answered.
    pub(super) async fn handle(&mut self, request: Request) {
        self.attendance.caller = request.caller().cloned();
        self.catch_up().await;
        if !matches!(
            request,
            Request::Refresh(_) | Request::Reload(_) | Request::Peek(_)
        ) {
            self.active_at = self.now();
        }
        if !self.is_deleted {
            self.answer(request).await;
        }
        if let Some(caller) = self.attendance.caller.take() {
            let now = self.now();
            self.attendance
                .last_known
                .call(&self.game.seats_of(Some(&caller)), now);
        }
    }

    async fn answer(&mut self, request: Request) {
        match request {
            Request::Subscribe { socket, listener } => {
                if listener.is_hidden {
                    self.attendance
                        .last_known
                        .open_hidden(&self.game.seats_of(listener.player.as_ref()));
                    self.catch_up().await;
                } else {
                    self.saw_page(listener.player.as_ref(), self.now());
                }
                self.audience.add(&self.game, socket, listener);
                self.audience.tell(socket, &self.snapshot(), Message::state);
                self.presence_changed();
            }
            Request::Leave {
                socket,
                player,
                silence,
            } => {
                if !self.audience.set_hidden(socket, true) {
                    self.saw_page(player.as_ref(), self.now() - silence.as_millis() as i64);
                }
                self.audience.remove(socket);
                self.presence_changed();
                self.catch_up().await;
            }
            Request::WalkAway(player) => {
                let unseen = Whereabouts::Unseen(self.now());
                self.attendance
                    .last_known
                    .set(&self.game.seats_of(Some(&player)), unseen);
            }
            Request::Act {
                player,
                action,
                lag,
                received,
                reply,
            } => {
                let is_hidden = matches!(action, Action::Sync { hidden: true });
                match reply {
                    Reply::Socket(socket) => self.set_hidden(socket, player.as_ref(), is_hidden),
                    Reply::Caller(_) if is_hidden => self.saw_page(player.as_ref(), self.now()),
                    Reply::Caller(_) => {}
                }
                let done = self
                    .act(&self.game.seats_of(player.as_ref()), &action, lag)
                    .await;
                if done.is_ok() && matches!(action, Action::Move { .. }) {
                    METRICS
                        .move_seconds
                        .observe(received.elapsed().as_secs_f64());
                }
                match (done, action, reply) {
                    (Ok(()), Action::Hint { .. }, reply) => self.computer.hint(&self.game, reply),
                    (Ok(()), Action::Sync { .. }, Reply::Socket(socket)) => {
                        self.audience.tell(socket, &self.snapshot(), Message::state)
                    }
                    (done, _, reply) => self.reply(reply, done),
                }
            }
            Request::Join {
                newcomer,
                invite,
                needs_host,
                reply,
            } => {
                let done = self.join(newcomer, invite.as_deref(), needs_host).await;
                self.reply(reply, done);
            }
            Request::Look {
                player,
                seat,
                look,
                reply,
            } => {
                let done = self.change_look(&player, seat, look).await;
                self.reply(reply, done);
            }
            Request::Decide { result, reply } => {
                let decide = |actor: &Self| actor.game.decide_for_organiser(result);
                let done = Box::pin(self.carry_out(decide)).await;
                self.reply(reply, done);
            }
            Request::CarryOn {
                read,
                deeds,
                is_confirmed,
                reply,
            } => {
                let done = Box::pin(self.carry_on(&read, &deeds, is_confirmed)).await;
                self.reply(reply, done);
            }
            Request::Relay {
                watching,
                wants_state,
                outbox,
                reply,
            } => {
                let before = self.audience.len();
                self.audience
                    .relay(&self.snapshot(), watching, wants_state, outbox);
                if wants_state || self.audience.len() != before {
                    self.presence_changed();
                }
                self.reply(reply, Ok(()));
            }
            Request::Applaud { unheard_by, reply } => {
                self.applaud(&unheard_by);
                self.reply(reply, Ok(()));
            }
            Request::Peek(reply) => self.reply(reply, Ok(())),
            Request::Refresh(player) => {
                if self.audience.dismiss(&player) {
                    self.saw_page(Some(&player), self.now());
                }
                self.reload_for(&player).await;
            }
            Request::Reload(player) => self.reload_for(&player).await,
        }
    }

    fn applaud(&mut self, unheard_by: &[PlayerId]) {
        if !self.phrases.is_new_applause(self.now()) {
            return;
        }
        let snapshot = self.snapshot();
        let hears = |seats: &[Seat]| {
            let mut players = seats
                .iter()
                .filter_map(|&seat| snapshot.game.holder(seat).player());
            players.all(|player| !unheard_by.contains(player))
        };
        self.audience
            .broadcast_to(&snapshot, hears, |_| Message::Applause);
    }

    /// Notes that a page of this player's was in view `at` that time.
    fn saw_page(&mut self, player: Option<&PlayerId>, at: Uptime) {
        self.attendance
            .last_known
            .leave(&self.game.seats_of(player), at);
    }

    fn set_hidden(&mut self, socket: SocketId, player: Option<&PlayerId>, is_hidden: bool) {
        let was_hidden = self.audience.set_hidden(socket, is_hidden);
        if !was_hidden || !is_hidden {
            self.saw_page(player, self.now());
        }
        if was_hidden != is_hidden {
            self.presence_changed();
        }
    }

    async fn join(
        &mut self,
        newcomer: Newcomer,
        invite: Option<&str>,
        needs_host: bool,
    ) -> Result<(), Refusal> {
        if needs_host
            && !self.attendance.is_in_reach(
                self.game.table.settings.host,
                &self.game,
                &self.audience,
                self.now(),
            )
        {
            return Err(Refusal::HostAway);
        }
        self.carry_out(|actor| actor.game.join(newcomer.clone(), invite))
            .await
    }

    async fn change_look(
        &mut self,
        player: &PlayerId,
        seat: Seat,
        look: Look,
    ) -> Result<(), Refusal> {
        self.carry_out(|actor| {
            actor
                .game
                .change_look(&actor.game.seats_of(Some(player)), seat, look.clone())
        })
        .await
    }

    /// Each deed is stored and told by itself, so spectators see the game catch up.
    async fn carry_on(
        &mut self,
        read: &Game,
        deeds: &[Deed],
        is_confirmed: bool,
    ) -> Result<(), Refusal> {
        if self.game.logged() != read.logged() {
            return Err(Refusal::Stale);
        }
        if !is_confirmed {
            self.commit(vec![Event::Unconfirmed]).await?;
        }
        for deed in deeds {
            self.carry_out(|actor| actor.game.decide_deed(deed)).await?;
        }
        Ok(())
    }

    fn decide(&self, seats: &[Seat], action: &Action, lag: i64) -> Result<Vec<Event>, Refusal> {
        let presence = &self.presence();
        let context = Context {
            now: self.now(),
            lag,
            presence,
            engine_version: engine::VERSION,
            new_id: secret::game_id,
        };
        self.game.act(seats, action, &context)
    }

    pub(super) async fn act(
        &mut self,
        seats: &[Seat],
        action: &Action,
        lag: i64,
    ) -> Result<(), Refusal> {
        if let (&Action::Say { phrase }, &[seat, ..]) = (action, seats) {
            self.phrases.admit(seat, self.now())?;
            let snapshot = self.snapshot();
            let hears = |listener: &[Seat]| snapshot.game.hears(listener, seat);
            self.audience
                .broadcast_to(&snapshot, hears, |_| Message::said(seat, phrase));
        }
        if matches!(action, Action::Hint { .. }) && self.game.may_be_a_copy() && !seats.is_empty() {
            Box::pin(
                self.games
                    .check_not_in_play(&[*self.game.play().position()], None),
            )
            .await?;
        }
        self.carry_out(|actor| actor.decide(seats, action, lag))
            .await
    }

    pub(super) fn reply(&mut self, reply: Reply, done: Result<(), Refusal>) {
        match (reply, done) {
            (Reply::Caller(caller), done) => {
                let _ = caller.send(done.map(|()| Done {
                    snapshot: self.snapshot(),
                    hint: None,
                }));
            }
            (Reply::Socket(socket), Err(refusal)) => {
                let cause = Cause::of(&refusal);
                self.audience.tell(socket, &self.snapshot(), |_| {
                    Message::error(refusal.code(), cause)
                });
            }
            (Reply::Socket(_), Ok(())) => {}
        }
    }
}
