//! One WebSocket: messages from the game go out, and actions come in.

use super::{LARGEST_MESSAGE, games, parse, too_large};
use crate::game::{Action, GameId, PlayerId};
use crate::live::Subscriber;
use crate::live::connection::{Connection, Outgoing};
use crate::metrics::{Counted, METRICS};
use crate::protocol::Message;
use crate::web::Refusal;
use crate::web::language;
use crate::web::limits::{SOCKETS_BY_ADDRESS, SOCKETS_BY_PLAYER, Use};
use crate::web::{Result, endpoint::Endpoint, visit::Visit};
use crate::words::Language;
use actix_web::web::{Path, Payload, Query};
use actix_web::{HttpRequest, HttpResponse};
use actix_ws::{AggregatedMessage, AggregatedMessageStream, CloseCode, ProtocolError, Session};
use bytestring::ByteString;
use futures_util::{FutureExt, Stream, StreamExt, stream};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};

const BEAT: Duration = Duration::from_secs(10);
/// A peer that sends nothing, not even a pong, or reads nothing for this long is gone.
const SILENCE: Duration = Duration::from_secs(45);

#[derive(serde::Deserialize)]
pub struct Opening {
    /// The page that opens it is hidden, so its player is not looking.
    #[serde(default)]
    hidden: bool,
    /// It looks on as nobody, whatever its cookie says.
    #[serde(default)]
    anonymous: bool,
}

pub async fn open(
    visit: Visit,
    id: Path<GameId>,
    opening: Query<Opening>,
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse> {
    let games = &visit.site().games;
    let player = visit.player_id().filter(|_| !opening.anonymous);
    let connection = async {
        games.game(&id).await?;
        let suspended = visit.suspended.as_ref().map(|player| player.id.clone());
        let subscriber = Subscriber {
            player: player.clone(),
            suspended,
            language: visit.language,
            is_hidden: opening.hidden,
        };
        Ok(games.subscribe(id.clone(), subscriber))
    };
    serve(
        &visit.shared.endpoint,
        &request,
        body,
        player.as_ref(),
        connection,
    )
    .await
}

/// Upgrades a request, and joins its socket to `connection`.
pub async fn serve(
    endpoint: &Arc<Endpoint>,
    request: &HttpRequest,
    body: Payload,
    player: Option<&PlayerId>,
    connection: impl Future<Output = Result<impl Connection + 'static>>,
) -> Result<HttpResponse> {
    let (response, session, incoming) =
        actix_ws::handle(request, body).map_err(|_| Refusal::UpgradeNeeded)?;
    let address = endpoint.address(request);
    let by_player = player
        .map(|player| {
            endpoint
                .limits
                .hold(Use::Sockets, &player.0, SOCKETS_BY_PLAYER)
        })
        .transpose()?;
    let slots = (
        endpoint
            .limits
            .hold(Use::Sockets, &address, SOCKETS_BY_ADDRESS)?,
        by_player,
        Counted::new(&METRICS.sockets),
    );

    let who = player.map_or(address, |player| player.0.clone());
    endpoint.limits.spend(Use::Actions, &who)?;
    let game = connection.await?;
    let incoming = incoming
        .max_frame_size(16 * LARGEST_MESSAGE)
        .aggregate_continuations()
        .max_continuation_size(16 * LARGEST_MESSAGE);
    let events = events(incoming, endpoint.is_stopping.subscribe());
    let mut socket = Socket {
        endpoint: Arc::clone(endpoint),
        who,
        language: language::of(request),
        game,
        session,
        heard_at: Instant::now(),
        pinged_at: None,
        lag: 0,
        has_spoken: false,
        has_acted: false,
        awaits_state: false,
    };
    actix_web::rt::spawn(async move {
        let code = socket.run(events).await.err();
        if code == Some(CloseCode::Away) {
            socket.game.fell_silent(socket.heard_at.elapsed());
        }
        drop((socket.game, slots));
        let _ = timeout(BEAT, socket.session.close(code.map(Into::into))).await;
    });
    Ok(response)
}

/// All that can happen to a socket but for a message from its game.
enum Event {
    Frame(Result<AggregatedMessage, ProtocolError>),
    Beat,
    End(CloseCode),
}

/// Merged so that each is polled only when it has woken. A spectator's task wakes for every move,
/// and has none of these.
fn events(
    incoming: AggregatedMessageStream,
    mut is_stopping: watch::Receiver<bool>,
) -> impl Stream<Item = Event> + Unpin {
    let frames = incoming
        .map(Event::Frame)
        .chain(stream::iter([Event::End(CloseCode::Normal)]));
    let beats = stream::unfold((), |()| sleep(BEAT).map(|()| Some((Event::Beat, ()))));
    let stop = stream::once(async move {
        is_stopping
            .wait_for(|&is_stopping| is_stopping)
            .map(|_| Event::End(CloseCode::Restart))
            .await
    });
    stream::select_all([
        frames.boxed_local(),
        beats.boxed_local(),
        stop.boxed_local(),
    ])
}

struct Socket<L> {
    endpoint: Arc<Endpoint>,
    who: String,
    language: Language,
    game: L,
    session: Session,
    heard_at: Instant,
    pinged_at: Option<Instant>,
    /// The last round trip, in milliseconds.
    lag: i64,
    /// Since the last beat, a message has gone out, and an action has come in.
    has_spoken: bool,
    has_acted: bool,
    /// It has asked for a state. That may be long, so nothing more is read until the game has
    /// answered.
    awaits_state: bool,
}

/// Gives a send a limited time, since a peer that has stopped reading would hold it for ever.
async fn sent(
    sending: impl Future<Output = Result<(), actix_ws::Closed>>,
) -> Result<(), CloseCode> {
    timeout(SILENCE, sending)
        .await
        .ok()
        .and_then(Result::ok)
        .ok_or(CloseCode::Away)
}

impl<L: Connection> Socket<L> {
    /// Runs until there is a reason to close.
    async fn run(
        &mut self,
        mut events: impl Stream<Item = Event> + Unpin,
    ) -> Result<std::convert::Infallible, CloseCode> {
        let first = self.game.next().await.ok_or(CloseCode::Again)?;
        self.pass_on(first).await?;
        self.ping().await?;
        loop {
            tokio::select! {
                biased;
                message = self.game.next() => self.pass_on(message.ok_or(CloseCode::Again)?).await?,
                Some(event) = events.next(), if !self.awaits_state => match event {
                    Event::Frame(frame) => self.receive(frame).await?,
                    Event::Beat => self.beat().await?,
                    Event::End(code) => return Err(code),
                },
            }
        }
    }

    /// Each side shows the other that it is alive, unless it has just done so.
    async fn beat(&mut self) -> Result<(), CloseCode> {
        match self.heard_at.elapsed() {
            silence if silence > SILENCE => return Err(CloseCode::Away),
            // A player is pinged too, to keep its lag fresh.
            silence if silence > BEAT * 3 / 2 || self.has_acted => self.ping().await?,
            _ => {}
        }
        if !self.has_spoken {
            self.tell(Message::Beat).await?;
        }
        (self.has_spoken, self.has_acted) = (false, false);
        Ok(())
    }

    async fn tell(&mut self, message: Message<'_>) -> Result<(), CloseCode> {
        self.send(Outgoing::new(message, self.language).text).await
    }

    /// A long state counts as one message for each KiB beyond what a caller could send.
    async fn pass_on(&mut self, Outgoing { text, is_state }: Outgoing) -> Result<(), CloseCode> {
        if is_state {
            self.endpoint.limits.charge(
                Use::Actions,
                &self.who,
                text.len().saturating_sub(LARGEST_MESSAGE) / 1024,
            );
            self.awaits_state = false;
        }
        self.send(text).await
    }

    async fn send(&mut self, text: ByteString) -> Result<(), CloseCode> {
        self.has_spoken = true;
        sent(self.session.text(text)).await
    }

    async fn ping(&mut self) -> Result<(), CloseCode> {
        self.pinged_at = Some(Instant::now());
        sent(self.session.ping(b"")).await
    }

    async fn receive(
        &mut self,
        frame: Result<AggregatedMessage, ProtocolError>,
    ) -> Result<(), CloseCode> {
        self.heard_at = Instant::now();
        let done = match frame {
            Ok(AggregatedMessage::Text(text)) => self.act(&text),
            Ok(AggregatedMessage::Binary(_)) => Err(Refusal::BinaryMessage.into()),
            Ok(AggregatedMessage::Ping(bytes)) => return sent(self.session.pong(&bytes)).await,
            Ok(AggregatedMessage::Pong(_)) => {
                self.lag = self
                    .pinged_at
                    .take()
                    .map_or(self.lag, |at| at.elapsed().as_millis() as i64);
                Ok(())
            }
            Ok(AggregatedMessage::Close(_)) => return Err(CloseCode::Normal),
            Err(ProtocolError::Overflow) => {
                self.tell(too_large(LARGEST_MESSAGE).message()).await?;
                return Err(CloseCode::Size);
            }
            Err(_) => return Err(CloseCode::Protocol),
        };
        match done {
            Ok(()) => Ok(()),
            Err(failure) => self.tell(failure.message()).await,
        }
    }

    fn act(&mut self, text: &str) -> Result<()> {
        self.has_acted = true;
        self.endpoint.limits.spend(Use::Actions, &self.who)?;
        if text.len() > LARGEST_MESSAGE {
            return Err(too_large(LARGEST_MESSAGE));
        }
        let action = parse(text.as_bytes())?;
        games::spend(&self.endpoint.limits, &self.who, &action)?;
        let is_sync = matches!(action, Action::Sync { .. });
        self.game.act(action, self.lag)?;
        self.awaits_state = is_sync;
        Ok(())
    }
}
