//! Sockets on which a page only listens: for changes to the home page, and for a player's next
//! game.

use super::api::socket;
use super::{Result, visit::Visit};
use crate::game::{Action, PlayerId, Refusal};
use crate::live::Topic;
use crate::live::connection::{Connection, Outgoing};
use crate::protocol::FeedMessage;
use actix_web::web::{self, Path, Payload, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};
use futures_util::stream::{self, LocalBoxStream, Stream, StreamExt};
use std::time::Duration;

/// Changes that come faster than this are told as one.
const PAUSE: Duration = Duration::from_secs(1);

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(web::resource("/lobby/socket").get(lobby))
        .service(web::resource("/player/{id}/socket").get(player));
}

struct Feed(LocalBoxStream<'static, Outgoing>);

impl Connection for Feed {
    async fn next(&mut self) -> Option<Outgoing> {
        self.0.next().await
    }

    fn act(&self, _: Action, _lag: i64) -> Result<(), Refusal> {
        Err(Refusal::NotSeated)
    }
}

pub async fn serve(
    visit: &Visit,
    request: &HttpRequest,
    body: Payload,
    messages: impl Stream<Item = Outgoing> + 'static,
) -> Result<HttpResponse> {
    socket::serve(&visit.shared.endpoint, request, body, None, async {
        Ok(Feed(messages.boxed_local()))
    })
    .await
}

/// One item at once, and one after each change.
pub fn changes(visit: &Visit, topic: Topic) -> impl Stream<Item = ()> + use<> {
    changes_apart(visit, topic, PAUSE)
}

/// The same, with a `pause` after each item.
pub fn changes_apart(
    visit: &Visit,
    topic: Topic,
    pause: Duration,
) -> impl Stream<Item = ()> + use<> {
    let later = stream::unfold(
        visit.site().games.changes.subscribe(topic),
        move |mut changes| async move {
            tokio::time::sleep(pause).await;
            changes.changed().await.ok().map(|()| ((), changes))
        },
    );
    stream::iter([()]).chain(later)
}

async fn lobby(visit: Visit, request: HttpRequest, body: Payload) -> Result<HttpResponse> {
    let tables = changes(&visit, Topic::Lobby).map(|()| FeedMessage::Lobby);
    let own = visit
        .player_id()
        .map(|player| changes(&visit, Topic::TurnsOf(player)));
    let turns = stream::iter(own).flatten().map(|()| FeedMessage::Turns);
    serve(
        &visit,
        &request,
        body,
        stream::select(tables, turns).map(Outgoing::from),
    )
    .await
}

async fn player(
    visit: Visit,
    id: Path<PlayerId>,
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse> {
    visit.check_listing()?;
    let shared = visit.shared.clone();
    let player = id.into_inner();
    let messages = changes(&visit, Topic::GamesOf(player.clone())).then(move |()| {
        let shared = shared.clone();
        let player = player.clone();
        async move {
            let game = shared
                .site
                .game_to_follow(&player)
                .await
                .unwrap_or_default();
            FeedMessage::Playing { game }.into()
        }
    });
    serve(&visit, &request, body, messages).await
}
