//! The way into a club: making one, typing its code, and giving a name.

use crate::game::PlayerId;
use crate::site::{Club, ClubEntry, Door};
use crate::skeleton;
use crate::web::failure::Failure;
use crate::web::pages::{Frame, Result, Visit, pictures, render};
use crate::words::Sentence;
use actix_web::HttpResponse;
use actix_web::web::{Form, Path, Query};
use askama::Template;
use serde::Deserialize;

#[derive(Template)]
#[template(path = "club/list.html")]
struct ListPage {
    frame: Frame,
    clubs: Vec<ClubEntry>,
    code: Typed,
    name: Typed,
}

/// A field as it was sent, with what was wrong.
#[derive(Default)]
pub struct Typed {
    pub text: String,
    pub refusal: Option<Sentence>,
}

impl Typed {
    pub fn refused(visit: &Visit, text: &str, failure: &Failure) -> Self {
        Self {
            text: text.to_owned(),
            refusal: Some(visit.language.tell(&failure.cause)),
        }
    }
}

async fn list_page(visit: &Visit, code: Typed, name: Typed) -> Result<HttpResponse> {
    let clubs = match &visit.player {
        Some(player) => visit.site().clubs_of(&player.id).await?,
        None => Vec::new(),
    };
    Ok(render(&ListPage {
        frame: visit.frame(""),
        clubs,
        code,
        name,
    }))
}

/// Asks for a code again, and says why.
pub async fn turn_away(visit: &Visit, typed: &str, failure: Failure) -> Result<HttpResponse> {
    let code = Typed::refused(visit, typed, &failure);
    Ok(failure.shown_on(list_page(visit, code, Typed::default()).await?))
}

#[derive(Deserialize)]
pub struct Asked {
    code: Option<String>,
}

pub async fn list(visit: Visit, Query(asked): Query<Asked>) -> Result<HttpResponse> {
    let Some(typed) = asked.code else {
        return list_page(&visit, Typed::default(), Typed::default()).await;
    };
    // Someone may paste the whole link.
    let code = typed
        .trim()
        .trim_end_matches('/')
        .rsplit('/')
        .next()
        .unwrap_or_default();
    match visit.door(code).await {
        Ok(door) => Ok(visit.redirect(&format!("/c/{}", door.code))),
        Err(failure) => turn_away(&visit, &typed, failure).await,
    }
}

#[derive(Deserialize)]
pub struct Named {
    #[serde(default)]
    name: String,
}

fn go_in(visit: &Visit, club: &Club) -> HttpResponse {
    visit.redirect(&format!("/club/{}", club.id))
}

pub async fn add(visit: Visit, Form(sent): Form<Named>) -> Result<HttpResponse> {
    match visit.add_club(&sent.name).await {
        Ok(club) => Ok(go_in(&visit, &club)),
        Err(failure) => {
            let name = Typed::refused(&visit, &sent.name, &failure);
            Ok(failure.shown_on(list_page(&visit, Typed::default(), name).await?))
        }
    }
}

#[derive(Template)]
#[template(path = "club/door.html")]
struct DoorPage<'a> {
    frame: Frame,
    door: &'a Door,
    /// The players of this device who are members already, with their names in the club.
    inside: Vec<(PlayerId, Sentence)>,
    name: Typed,
}

async fn door_page(visit: &Visit, door: &Door, name: Typed) -> Result<HttpResponse> {
    let sharers = visit
        .sharers()
        .await?
        .into_iter()
        .map(|sharer| sharer.player.id);
    let named = |player: PlayerId| {
        let label = door.club.place_of(&player)?.label();
        Some((player, visit.language.tell(&label)))
    };
    let inside = visit
        .player_id()
        .into_iter()
        .chain(sharers)
        .filter_map(named)
        .collect();
    Ok(render(&DoorPage {
        frame: visit.frame(""),
        door,
        inside,
        name,
    }))
}

/// Looking at a link spends nothing, since chat apps look at every one that they are sent.
pub async fn show(visit: Visit, code: Path<String>) -> Result<HttpResponse> {
    match visit.door(&code).await {
        Ok(door) => door_page(&visit, &door, Typed::default()).await,
        Err(failure) => turn_away(&visit, "", failure).await,
    }
}

pub async fn enter(
    mut visit: Visit,
    code: Path<String>,
    Form(sent): Form<Named>,
) -> Result<HttpResponse> {
    let door = match visit.door(&code).await {
        Ok(door) => door,
        Err(failure) => return turn_away(&visit, "", failure).await,
    };
    let entered = async {
        make_room(&mut visit, &door, &sent.name).await?;
        visit.enter(&door, &sent.name).await
    };
    match entered.await {
        Ok(_) => Ok(go_in(&visit, &door.club)),
        Err(failure) => {
            let name = Typed::refused(&visit, &sent.name, &failure);
            Ok(failure.shown_on(door_page(&visit, &door, name).await?))
        }
    }
}

/// A second child at a member's device becomes another of its players. So does one who is put back
/// at an organiser's.
async fn make_room(visit: &mut Visit, door: &Door, name: &str) -> Result<()> {
    let Some(player) = visit.player_id() else {
        return Ok(());
    };
    let is_someone_else = match (door.club.place_of(&player), door.place()) {
        (Some(own), Some(place)) => place.id != own.id,
        (Some(own), None) => {
            own.name.as_deref().map(skeleton::key) != Some(skeleton::key(name.trim()))
        }
        (None, Some(_)) => door.club.is_run_by(&player),
        (None, None) => false,
    };
    if !is_someone_else {
        return Ok(());
    }
    if door.place().is_none() {
        visit
            .site()
            .check_member_name(&door.club, None, name)
            .await?;
    }
    let sharers = visit.sharers().await?;
    visit.add_player(&sharers).await.map(drop)
}

pub async fn qr_code(visit: Visit, code: Path<String>) -> Result<HttpResponse> {
    let door = visit.door(&code).await?;
    pictures::qr_code_of(&visit, &format!("/c/{}", door.code)).await
}
