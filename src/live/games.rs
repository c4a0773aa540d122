//! The registry of the games in memory.

use super::actor::Actor;
use super::audience::SocketId;
use super::connection::{self, Connection};
use super::feed;
use super::request::{Done, Reply, Request};
use crate::game::{Action, Event, Game, GameId, Person, PlayerId, Refusal};
use crate::metrics::{Counted, METRICS};
use crate::store::{self, Change, Store};
use crate::system_time::now;
use crate::think::Thinkers;
use bytestring::ByteString;
use futures_util::{FutureExt, StreamExt};
use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};

/// A channel sets aside room for 32 requests, so they are boxed.
type Mailbox = mpsc::UnboundedSender<Box<Request>>;
type Mailboxes = HashMap<GameId, Mailbox>;

#[derive(Debug)]
pub enum Failed {
    NoSuchGame,
    Refused(Refusal),
}

/// The registry of actors. They all run on the runtime that made it.
#[derive(Clone)]
pub struct Games {
    pub(super) store: Store,
    pub(super) thinkers: Thinkers,
    /// Makes the computer repeat itself.
    pub(super) seed: Option<u64>,
    mailboxes: Arc<Mutex<Mailboxes>>,
    runtime: Handle,
}

impl Games {
    pub fn new(store: Store, thinkers: Thinkers, seed: Option<u64>) -> Self {
        Self { store, thinkers, seed, mailboxes: Arc::default(), runtime: Handle::current() }
    }

    /// Stores a new game, with any events that have made it what it is, and starts its actor.
    pub async fn create(&self, game: Game, events: Vec<Event>) -> store::Result<Game> {
        let games = self.clone();
        // In a task of its own, so that a caller who hangs up cannot leave a stored game without its actor.
        let task = self.runtime.spawn(async move {
            let change = Change { before: None, at: game.created_at, after: game, events, wakes: true };
            let game = games.store.commit(change).await?;
            games
                .mailboxes()
                .entry(game.id.clone())
                .or_insert_with(|| games.spawn(game.id.clone(), Some(game.clone())));
            Ok(game)
        });
        task.await.expect("storing a game does not panic")
    }

    pub async fn act(&self, id: &GameId, player: Option<PlayerId>, action: Action) -> Result<Done, Failed> {
        self.ask(id, |reply| Request::Act { player, action, lag: 0, received: Instant::now(), reply }).await
    }

    pub async fn join(&self, id: &GameId, person: Person, invite: Option<String>) -> Result<Done, Failed> {
        self.ask(id, |reply| Request::Join { person, invite, reply }).await
    }

    /// The game as it stands, with any deadline that has passed taken into account.
    pub async fn game(&self, id: &GameId) -> Result<Arc<Game>, Failed> {
        Ok(self.act(id, None, Action::Sync).await?.game)
    }

    pub fn subscribe(&self, id: GameId, player: Option<PlayerId>) -> Subscription {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let (socket, (outbox, messages)) = (NEXT.fetch_add(1, Ordering::Relaxed), connection::channel());
        let mailbox = self.send(&id, Request::Subscribe { socket, player: player.clone(), outbox });
        Subscription { socket, player, mailbox, messages }
    }

    /// Has a game post to `outbox` for as long as anyone is `watching` it through relays.
    pub async fn relay(
        &self,
        id: &GameId,
        watching: usize,
        wants_state: bool,
        outbox: mpsc::Sender<feed::Post>,
    ) -> Result<(), Failed> {
        self.ask(id, |reply| Request::Relay { watching, wants_state, outbox, reply }).await.map(drop)
    }

    /// Has every game in memory look at a player again, whose name or tokens have changed.
    pub fn refresh(&self, player: &PlayerId) {
        self.mailboxes().values().for_each(|mailbox| drop(mailbox.send(Request::Refresh(player.clone()).into())));
    }

    /// Wakes the games that were in memory when the server last stopped.
    pub async fn wake_those_left_awake(&self) -> store::Result<()> {
        self.store.left_awake().await?.iter().for_each(|id| self.wake(id));
        Ok(())
    }

    /// Wakes the games that have a deadline within `ahead`.
    pub async fn wake_due(&self, ahead: Duration) -> store::Result<()> {
        let until = now() + ahead.as_millis() as i64;
        self.store.due_by(until).await?.iter().for_each(|id| self.wake(id));
        Ok(())
    }

    pub(super) fn wake(&self, id: &GameId) {
        self.mailboxes().entry(id.clone()).or_insert_with(|| self.spawn(id.clone(), None));
    }

    async fn ask(&self, id: &GameId, request: impl FnOnce(Reply) -> Request) -> Result<Done, Failed> {
        let (reply, answer) = oneshot::channel();
        self.send(id, request(Reply::Caller(reply)));
        match answer.await {
            Ok(done) => done.map_err(Failed::Refused),
            Err(_) if matches!(self.store.game(id).await, Ok(None)) => Err(Failed::NoSuchGame),
            Err(_) => Err(Failed::Refused(Refusal::Unavailable)),
        }
    }

    /// Sends under the lock, under which an actor also retires. So no request is lost, and no game has two actors.
    fn send(&self, id: &GameId, request: Request) -> Mailbox {
        let mut mailboxes = self.mailboxes();
        let mailbox = mailboxes.entry(id.clone()).or_insert_with(|| self.spawn(id.clone(), None));
        let _ = mailbox.send(request.into());
        mailbox.clone()
    }

    fn mailboxes(&self) -> MutexGuard<'_, Mailboxes> {
        self.mailboxes.lock().expect("nothing panics under the lock")
    }

    fn spawn(&self, id: GameId, new: Option<Game>) -> Mailbox {
        let (sender, mailbox) = mpsc::unbounded_channel();
        self.runtime.spawn(self.clone().supervise(id, new.map(Arc::new), mailbox));
        sender
    }

    async fn load(&self, id: &GameId) -> Option<Arc<Game>> {
        let game = self.store.game(id).await;
        game.inspect_err(|error| tracing::error!(%error, "a game could not be loaded")).ok()?.map(Arc::new)
    }

    /// Runs a game's actor, and after a panic a new one from the stored events.
    async fn supervise(
        self,
        id: GameId,
        mut new: Option<Arc<Game>>,
        mut mailbox: mpsc::UnboundedReceiver<Box<Request>>,
    ) {
        let _counted = Counted::new(&METRICS.games);
        loop {
            let is_new = new.is_some();
            let game = match new.take() {
                Some(game) => Some(game),
                None => Box::pin(self.load(&id)).await,
            };
            let Some(game) = game else {
                self.mailboxes().remove(&id);
                return;
            };
            let mut actor = Actor::new(self.clone(), game, is_new);
            if AssertUnwindSafe(actor.run(&mut mailbox)).catch_unwind().await.is_err() {
                METRICS.panics.inc();
                drop(actor);
                tokio::time::sleep(Duration::from_millis(250)).await;
                continue;
            }
            let mut mailboxes = self.mailboxes();
            if mailbox.is_empty() {
                mailboxes.remove(&id);
                return;
            }
        }
    }
}

/// One socket's connection to a game.
pub struct Subscription {
    socket: SocketId,
    player: Option<PlayerId>,
    mailbox: Mailbox,
    messages: connection::Inbox,
}

impl Connection for Subscription {
    async fn next(&mut self) -> Option<ByteString> {
        self.messages.next().await
    }

    fn act(&self, action: Action, lag: i64) -> Result<(), Refusal> {
        let (player, reply) = (self.player.clone(), Reply::Socket(self.socket));
        let request = Request::Act { player, action, lag, received: Instant::now(), reply };
        self.mailbox.send(request.into()).map_err(|_| Refusal::Unavailable)
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let _ = self.mailbox.send(Request::Unsubscribe(self.socket).into());
    }
}
