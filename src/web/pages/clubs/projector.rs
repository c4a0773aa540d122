//! A club's projector. An organiser's has the code to join, and the one for parents does not.

mod broadcast;
mod scene;

pub use broadcast::Projectors;

use super::words;
use crate::game::{ClubId, PlayerId};
use crate::live::connection::Outgoing;
use crate::protocol::FeedMessage;
use crate::site::Club;
use crate::web::feeds;
use crate::web::pages::{Frame, Result, Visit, render};
use actix_web::web::{Path, Payload};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use futures_util::{StreamExt, stream};
use scene::Scene;

#[derive(Template)]
#[template(path = "club/projector.html")]
struct ProjectorPage<'a> {
    frame: Frame,
    club: &'a Club,
    code: Option<&'a str>,
    scene: Scene<'a>,
}

async fn page(visit: &Visit, club: &Club, code: Option<&str>) -> Result<HttpResponse> {
    let tournament = visit.site().current_tournament(&club.id).await?;
    let tournament = tournament.as_ref();
    Ok(render(&ProjectorPage {
        frame: visit.frame(""),
        club,
        code,
        scene: Scene::new(&visit.shared, visit.language, club, tournament).await?,
    }))
}

pub async fn own(visit: Visit, id: Path<ClubId>) -> Result<HttpResponse> {
    let club = visit.own_club(&id).await?;
    page(&visit, &club, Some(&club.invite)).await
}

pub async fn shared(visit: Visit, key: Path<String>) -> Result<HttpResponse> {
    page(&visit, &visit.site().club_by_view_key(&key).await?, None).await
}

/// What a viewer was let in by, and what their own page was made from.
enum Pass {
    Organiser { player: PlayerId, invite: String },
    ViewKey(String),
}

impl Pass {
    fn holds_for(&self, club: &Club) -> bool {
        match self {
            Self::Organiser { player, invite } => club.is_run_by(player) && club.invite == *invite,
            Self::ViewKey(key) => club.view_key == *key,
        }
    }
}

pub async fn own_socket(
    visit: Visit,
    id: Path<ClubId>,
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse> {
    let Club { id, invite, .. } = visit.own_club(&id).await?;
    let player = visit.known_player()?.id.clone();
    serve(
        &visit,
        id,
        Pass::Organiser { player, invite },
        &request,
        body,
    )
    .await
}

pub async fn shared_socket(
    visit: Visit,
    key: Path<String>,
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse> {
    let Club { id, view_key, .. } = visit.site().club_by_view_key(&key).await?;
    serve(&visit, id, Pass::ViewKey(view_key), &request, body).await
}

/// Sends each message that has changed. Once the pass no longer holds, it tells the page to load
/// again, and ends.
async fn serve(
    visit: &Visit,
    club: ClubId,
    pass: Pass,
    request: &HttpRequest,
    body: Payload,
) -> Result<HttpResponse> {
    let mut showing = broadcast::tune_in(&visit.shared, club, visit.language);
    showing.mark_changed();
    let news = stream::unfold(
        (showing, pass, Vec::new()),
        |(mut showing, pass, sent)| async move {
            let latest = loop {
                showing.changed().await.ok()?;
                if let Some(latest) = showing.borrow_and_update().clone() {
                    break latest;
                }
            };
            if !pass.holds_for(&latest.club) {
                return None;
            }
            // New boards need their positions and readings again.
            let is_new_scene = latest.messages.first() != sent.first();
            let mut changed = latest.messages.clone();
            changed.retain(|message| is_new_scene || !sent.contains(message));
            Some((stream::iter(changed), (showing, pass, latest.messages)))
        },
    );
    let last = stream::iter([Outgoing::from(FeedMessage::Club)]);
    feeds::serve(visit, request, body, news.flatten().chain(last)).await
}
