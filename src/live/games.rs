//! The registry of the games in memory.

mod opening;
mod saving;
mod waking;

use super::audience::Listener;
use super::awake::Awake;
use super::changes::Changes;
use super::connection;
use super::feed;
use super::request::{Done, Reply, Request};
use super::{
    Snapshot,
    computer::Computer,
    subscription::{Subscriber, Subscription},
    uptime::UptimeClock,
};
use crate::game::{
    Action, Deed, Game, GameBrief, GameId, GameResult, Look, Newcomer, PlayerId, Refusal, Uptime,
};
use crate::rules::Seat;
use crate::store::{self, Store};
use crate::think::Thinkers;
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};

/// A channel sets aside room for 32 requests, so they are boxed.
pub(super) type Mailbox = mpsc::UnboundedSender<Box<Request>>;
type Mailboxes = HashMap<GameId, Mailbox>;

#[derive(Debug)]
pub enum Failed {
    NoSuchGame,
    Refused(Refusal),
}

/// The actors all run on the runtime that made their registry.
#[derive(Clone)]
pub struct Games {
    pub changes: Changes,
    pub(super) awake: Awake,
    pub(super) store: Store,
    thinkers: Thinkers,
    /// Makes the computer repeat itself.
    seed: Option<u64>,
    /// Whether any game or player is shown to someone who has no link to it.
    pub is_listing: bool,
    uptime: UptimeClock,
    mailboxes: Arc<Mutex<Mailboxes>>,
    runtime: Handle,
}

impl Games {
    pub async fn new(
        store: Store,
        thinkers: Thinkers,
        seed: Option<u64>,
        is_listing: bool,
    ) -> store::Result<Self> {
        let uptime = UptimeClock::resume(store.last_beat().await?);
        let (changes, awake, mailboxes) = Default::default();
        Ok(Self {
            changes,
            awake,
            store,
            thinkers,
            seed,
            is_listing,
            uptime,
            mailboxes,
            runtime: Handle::current(),
        })
    }

    /// The time that games run by.
    pub fn now(&self) -> Uptime {
        self.uptime.now()
    }

    /// Keeps that time going, for as long as the disk can be written.
    pub async fn beat(&self) -> store::Result<()> {
        self.store.beat(self.now()).await?;
        self.uptime.beat();
        Ok(())
    }

    /// What a game's computers play by.
    pub fn seed_of(&self, id: &GameId) -> u64 {
        self.seed.unwrap_or_else(|| id.seed())
    }

    pub(super) fn computer(&self, id: &GameId) -> Computer {
        Computer::new(self.thinkers.clone(), self.seed_of(id))
    }

    /// Carries out a device's deeds, unless the game is no longer as it was `read`.
    pub async fn carry_on(
        &self,
        read: &Arc<Game>,
        deeds: Vec<Deed>,
        is_confirmed: bool,
    ) -> Result<Snapshot, Failed> {
        let request = |reply| Request::CarryOn {
            read: Arc::clone(read),
            deeds,
            is_confirmed,
            reply,
        };
        Ok(self.ask(&read.id, request).await?.snapshot)
    }

    pub async fn act(
        &self,
        id: &GameId,
        player: Option<PlayerId>,
        action: Action,
    ) -> Result<Done, Failed> {
        self.ask(id, |reply| Request::Act {
            player,
            action,
            lag: 0,
            received: Instant::now(),
            reply,
        })
        .await
    }

    pub async fn join(
        &self,
        id: &GameId,
        newcomer: Newcomer,
        invite: Option<String>,
    ) -> Result<Snapshot, Failed> {
        Ok(self
            .ask(id, |reply| Request::Join {
                newcomer,
                invite,
                needs_host: false,
                reply,
            })
            .await?
            .snapshot)
    }

    /// The same at a public table, but only while its host is there.
    pub async fn join_host(&self, id: &GameId, newcomer: Newcomer) -> Result<Snapshot, Failed> {
        Ok(self
            .ask(id, |reply| Request::Join {
                newcomer,
                invite: None,
                needs_host: true,
                reply,
            })
            .await?
            .snapshot)
    }

    pub async fn change_look(
        &self,
        id: &GameId,
        player: PlayerId,
        seat: Seat,
        look: Look,
    ) -> Result<Snapshot, Failed> {
        Ok(self
            .ask(id, |reply| Request::Look {
                player,
                seat,
                look,
                reply,
            })
            .await?
            .snapshot)
    }

    pub async fn decide(&self, id: &GameId, result: GameResult) -> Result<(), Failed> {
        self.ask(id, |reply| Request::Decide { result, reply })
            .await
            .map(drop)
    }

    pub async fn applaud(&self, id: &GameId, unheard_by: Vec<PlayerId>) -> Result<(), Failed> {
        self.ask(id, |reply| Request::Applaud { unheard_by, reply })
            .await
            .map(drop)
    }

    /// Tells a table that a player has gone to do something else.
    pub fn walk_away(&self, id: &GameId, player: PlayerId) {
        self.send(id, Request::WalkAway(player));
    }

    /// The game as it stands, with any deadline that has passed taken into account.
    pub async fn snapshot(
        &self,
        id: &GameId,
        player: Option<PlayerId>,
    ) -> Result<Snapshot, Failed> {
        Ok(self
            .act(id, player, Action::Sync { hidden: false })
            .await?
            .snapshot)
    }

    pub async fn game(&self, id: &GameId) -> Result<Arc<Game>, Failed> {
        Ok(self.snapshot(id, None).await?.game)
    }

    /// The same, without keeping it in memory.
    pub async fn peek(&self, id: &GameId) -> Result<Snapshot, Failed> {
        Ok(self.ask(id, Request::Peek).await?.snapshot)
    }

    pub fn in_memory(&self, id: &GameId) -> Option<Arc<Game>> {
        self.awake.get(id)
    }

    pub fn all_in_memory(&self) -> Vec<Arc<Game>> {
        self.awake.all()
    }

    /// The game as it last stood, without a wait if it is in memory.
    pub async fn current(&self, id: &GameId) -> Option<Arc<Game>> {
        match self.in_memory(id) {
            None => Some(self.peek(id).await.ok()?.game),
            awake => awake,
        }
    }

    /// A game as a list shows it. One that is being played answers from memory, and any other from
    /// the store.
    pub async fn brief(&self, id: &GameId) -> store::Result<Option<GameBrief>> {
        Ok(match self.store.brief(id).await? {
            None => self.current(id).await.map(|game| game.brief()),
            stored => stored,
        })
    }

    pub async fn briefs(&self, ids: &[GameId]) -> store::Result<Vec<GameBrief>> {
        let mut games = Vec::new();
        for id in ids {
            games.extend(self.brief(id).await?);
        }
        Ok(games)
    }

    pub fn subscribe(
        &self,
        id: GameId,
        Subscriber {
            player,
            suspended,
            language,
            is_hidden,
        }: Subscriber,
    ) -> Subscription {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let (socket, (outbox, messages)) =
            (NEXT.fetch_add(1, Ordering::Relaxed), connection::channel());
        let listener = Listener {
            player: player.clone(),
            suspended,
            language,
            outbox,
            is_hidden,
        };
        let mailbox = self.send(&id, Request::Subscribe { socket, listener });
        Subscription {
            socket,
            player,
            mailbox,
            messages,
            silence: Duration::ZERO,
        }
    }

    /// Has a game post to `outbox` for as long as anyone is `watching` it through relays.
    pub async fn relay(
        &self,
        id: &GameId,
        watching: usize,
        wants_state: bool,
        outbox: mpsc::Sender<feed::Post>,
    ) -> Result<(), Failed> {
        self.ask(id, |reply| Request::Relay {
            watching,
            wants_state,
            outbox,
            reply,
        })
        .await
        .map(drop)
    }

    /// Has every game in memory look at a player again, whose name or tokens have changed.
    pub fn refresh(&self, player: &PlayerId) {
        self.mailboxes()
            .values()
            .for_each(|mailbox| drop(mailbox.send(Request::Refresh(player.clone()).into())));
    }

    /// Has a player's games in memory read their circumstances again. Their sockets stay open.
    pub fn reload(&self, player: &PlayerId) {
        self.mailboxes()
            .values()
            .for_each(|mailbox| drop(mailbox.send(Request::Reload(player.clone()).into())));
    }

    async fn ask(
        &self,
        id: &GameId,
        request: impl FnOnce(Reply) -> Request,
    ) -> Result<Done, Failed> {
        let (reply, answer) = oneshot::channel();
        self.send(id, request(Reply::Caller(reply)));
        match answer.await {
            Ok(done) => done.map_err(Failed::Refused),
            Err(_) if matches!(self.store.game(id).await, Ok(None)) => Err(Failed::NoSuchGame),
            Err(_) => Err(Failed::Refused(Refusal::Unavailable)),
        }
    }

    /// Sends under the lock, under which an actor also retires. So no request is lost, and no game
    /// has two actors.
    fn send(&self, id: &GameId, request: Request) -> Mailbox {
        let mut mailboxes = self.mailboxes();
        let mailbox = mailboxes
            .entry(id.clone())
            .or_insert_with(|| self.spawn(id.clone(), None));
        let _ = mailbox.send(request.into());
        mailbox.clone()
    }

    fn mailboxes(&self) -> MutexGuard<'_, Mailboxes> {
        self.mailboxes
            .lock()
            .expect("nothing panics under the lock")
    }
}
