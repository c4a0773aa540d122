//! Who is connected to one game. Nothing here waits for a socket.

use super::connection::Outbox;
use super::feed::{Feed, Kind, Post};
use super::message::{Message, indices};
use crate::game::{Game, MINUTE, PlayerId, Timestamp};
use crate::rules::Seat;
use crate::system_time::now;
use bytestring::ByteString;
use std::collections::HashMap;
use tokio::sync::mpsc;

const GONE_AFTER: i64 = MINUTE;

/// With more spectators than this, telling them all takes long enough for a player to notice.
const CROWD: usize = 200;
/// So the players get so many milliseconds' start.
const HEAD_START: i64 = 3;

pub type SocketId = u64;

struct Listener {
    player: Option<PlayerId>,
    outbox: Outbox,
}

pub struct Audience {
    /// Those who hold a seat, who hear first.
    seated: HashMap<SocketId, Listener>,
    watching: HashMap<SocketId, Listener>,
    /// What a crowd has yet to be told, and since when.
    held: Vec<(Timestamp, ByteString)>,
    /// Those who watch through relays.
    feed: Option<Feed>,
    /// When each seat's holder was last connected or heard from.
    seen_at: [Timestamp; 6],
}

impl Audience {
    pub fn new(now: Timestamp) -> Self {
        Self { seated: HashMap::new(), watching: HashMap::new(), held: Vec::new(), feed: None, seen_at: [now; 6] }
    }

    pub fn len(&self) -> usize {
        self.seated.len() + self.spectators()
    }

    fn spectators(&self) -> usize {
        self.watching.len() + self.feed.as_ref().map_or(0, |feed| feed.watching)
    }

    /// Notes how many watch through relays, and sends those `state`, or else a sign of life.
    pub fn relay(&mut self, game: &Game, watching: usize, state: Option<Message>, outbox: mpsc::Sender<Post>) {
        let feed = self.feed.get_or_insert_with(|| Feed::new(game.id.clone(), outbox));
        feed.watching = watching;
        match state {
            _ if watching == 0 => self.feed = None,
            Some(state) => feed.post(Kind::State, state.text()),
            None => feed.post(Kind::Beat, ByteString::new()),
        }
    }

    pub fn add(&mut self, game: &Game, socket: SocketId, player: Option<PlayerId>, outbox: Outbox) {
        self.release();
        let group = if game.seats_of(player.as_ref()).is_empty() { &mut self.watching } else { &mut self.seated };
        group.insert(socket, Listener { player, outbox });
    }

    pub fn remove(&mut self, game: &Game, socket: SocketId, now: Timestamp) {
        self.watching.remove(&socket);
        if let Some(listener) = self.seated.remove(&socket) {
            self.saw(&game.seats_of(listener.player.as_ref()), now);
        }
    }

    /// Closes a player's sockets, so that they have to say again who they are.
    pub fn dismiss(&mut self, player: &PlayerId) {
        for group in [&mut self.seated, &mut self.watching] {
            group.retain(|_, listener| listener.player.as_ref() != Some(player));
        }
    }

    /// Sorts everyone again after seats have changed hands.
    pub fn reseat(&mut self, game: &Game) {
        self.release();
        let everyone: Vec<_> = self.seated.drain().chain(self.watching.drain()).collect();
        everyone.into_iter().for_each(|(socket, listener)| self.add(game, socket, listener.player, listener.outbox));
    }

    pub fn saw(&mut self, seats: &[Seat], now: Timestamp) {
        seats.iter().for_each(|seat| self.seen_at[seat.index()] = now);
    }

    pub fn tell(&mut self, socket: SocketId, message: &Message) {
        self.release();
        for group in [&mut self.seated, &mut self.watching] {
            if group.get_mut(&socket).is_some_and(|listener| listener.outbox.try_send(message.text()).is_err()) {
                group.remove(&socket);
            }
        }
    }

    /// Tells everyone the message for the seats that they hold. All spectators share one copy.
    pub fn broadcast<'a>(&mut self, game: &Game, message: impl Fn(&[Seat]) -> Message<'a>) {
        self.seated.retain(|_, Listener { player, outbox }| {
            outbox.try_send(message(&game.seats_of(player.as_ref())).text()).is_ok()
        });
        if self.spectators() > 0 {
            self.tell_spectators(message(&[]).text());
        }
    }

    pub fn broadcast_text(&mut self, text: ByteString) {
        self.seated.retain(|_, listener| listener.outbox.try_send(text.clone()).is_ok());
        self.tell_spectators(text);
    }

    fn tell_spectators(&mut self, text: ByteString) {
        if let Some(feed) = &mut self.feed {
            feed.post(Kind::News, text.clone());
        }
        self.held.push((now(), text));
        if self.watching.len() <= CROWD {
            self.release();
        }
    }

    pub fn releases_at(&self) -> Option<Timestamp> {
        Some(self.held.first()?.0 + HEAD_START)
    }

    /// Tells the spectators what has been held back. It comes before any other word to one of them, to keep the order.
    pub fn release(&mut self) {
        for (_, text) in self.held.drain(..) {
            self.watching.retain(|_, listener| listener.outbox.try_send(text.clone()).is_ok());
        }
    }

    fn is_present(&self, game: &Game, seat: Seat) -> bool {
        let holder = game.holder(seat).player();
        self.seated.values().any(|listener| listener.player.as_ref() == holder)
    }

    /// The seats of people who are not connected, each with the time at which it counts as gone.
    pub fn away(&self, game: &Game) -> Vec<(Seat, Timestamp)> {
        let away = game.holders().filter(|&(seat, holder)| holder.player().is_some() && !self.is_present(game, seat));
        away.map(|(seat, _)| (seat, self.seen_at[seat.index()] + GONE_AFTER)).collect()
    }

    pub fn gone(&self, game: &Game, now: Timestamp) -> Vec<Seat> {
        self.away(game).into_iter().filter(|&(_, gone_at)| gone_at <= now).map(|(seat, _)| seat).collect()
    }

    pub fn presence(&self, game: &Game, now: Timestamp) -> Message<'static> {
        let present: Vec<Seat> = game.seating().seats().filter(|&seat| self.is_present(game, seat)).collect();
        Message::Presence {
            watching: self.spectators(),
            present: indices(&present),
            gone: indices(&self.gone(game, now)),
        }
    }
}
