//! "Who's playing?": switching between a device's players, adding one, and a name and a face.

use super::{Frame, Result, Visit, get, render};
use crate::game::{ClubId, Face, GameId, PlayerId};
use crate::site::Player;
use crate::skeleton;
use crate::web::Refusal;
use crate::web::failure::Failure;
use crate::web::limits::Use;
use crate::web::visit::Sharer;
use crate::words::Sentence;
use actix_web::HttpResponse;
use actix_web::web::{self, Form, ServiceConfig};
use askama::Template;
use serde::Deserialize;

pub fn routes(config: &mut ServiceConfig) {
    let form =
        |path: &str| web::resource(path).get(|visit: Visit| async move { visit.redirect("/who") });
    config
        .service(get("/who", show))
        .service(form("/who/switch").post(switch))
        .service(form("/who/forget").post(forget))
        .service(form("/who/new").post(add))
        .service(form("/who/change").post(change));
}

#[derive(Template)]
#[template(path = "who/page.html")]
struct WhoPage {
    frame: Frame,
    sharers: Vec<Sharer>,
    free_faces: Vec<Face>,
    refused: Option<Refused>,
}

/// A form that is given back as it was filled in.
struct Refused {
    is_new_player: bool,
    sent: Profile,
    why: Sentence,
}

impl WhoPage {
    fn refused(&self, is_new_player: bool) -> Option<&Refused> {
        self.refused
            .as_ref()
            .filter(|form| form.is_new_player == is_new_player)
    }

    /// What a form's fields begin with.
    fn profile(&self, is_new_player: bool) -> Profile {
        match (self.refused(is_new_player), &self.frame.player) {
            (Some(form), _) => form.sent.clone(),
            (None, Some(player)) if !is_new_player => Profile {
                nickname: player.nickname.clone(),
                face: Some(player.face()),
            },
            (None, _) => Profile {
                nickname: None,
                face: self.free_faces.first().copied(),
            },
        }
    }
}

#[derive(Clone, Deserialize)]
pub struct Profile {
    pub nickname: Option<String>,
    pub face: Option<Face>,
}

#[derive(Deserialize)]
struct Chosen {
    player: PlayerId,
    /// The game of theirs from which they were chosen.
    game: Option<GameId>,
    /// Or the club.
    club: Option<ClubId>,
}

async fn show(visit: Visit) -> Result<HttpResponse> {
    page(&visit, None).await
}

async fn page(visit: &Visit, refused: Option<Refused>) -> Result<HttpResponse> {
    let sharers = visit.sharers().await?;
    Ok(render(&WhoPage {
        frame: visit.frame("account"),
        free_faces: visit.free_faces(&sharers),
        sharers,
        refused,
    }))
}

async fn refuse(
    visit: &Visit,
    is_new_player: bool,
    sent: Profile,
    failure: Failure,
) -> Result<HttpResponse> {
    let why = visit.language.tell(&failure.cause);
    let refused = Refused {
        is_new_player,
        sent,
        why,
    };
    Ok(failure.shown_on(page(visit, Some(refused)).await?))
}

async fn sharer(visit: &Visit, id: &PlayerId) -> Result<Option<Sharer>> {
    let mut sharers = visit.sharers().await?.into_iter();
    Ok(sharers.find(|one| one.player.id == *id))
}

async fn switch(mut visit: Visit, Form(chosen): Form<Chosen>) -> Result<HttpResponse> {
    visit.spend(Use::Changes)?;
    let encoded =
        |id: &str| url::form_urlencoded::byte_serialize(id.as_bytes()).collect::<String>();
    let next = match (&chosen.game, &chosen.club) {
        (Some(id), _) => format!("/game/{}", encoded(&id.0)),
        (_, Some(id)) => format!("/club/{}", encoded(&id.0)),
        _ => "/".to_owned(),
    };
    if visit.player_id().as_ref() == Some(&chosen.player) {
        return Ok(visit.redirect(&next));
    }
    let Some(sharer) = sharer(&visit, &chosen.player).await? else {
        return Ok(visit.redirect("/who"));
    };
    let sign_in = become_sharer(&mut visit, sharer).await?;
    Ok(sign_in.unwrap_or_else(|| visit.redirect(&next)))
}

/// For an account, this gives the way to the page that asks for its password.
async fn become_sharer(visit: &mut Visit, sharer: Sharer) -> Result<Option<HttpResponse>> {
    let Player {
        is_account, name, ..
    } = sharer.player.clone();
    visit.switch_to(sharer).await?;
    let query = serde_urlencoded::to_string([("name", name.chosen())]).expect("a name is text");
    Ok(is_account.then(|| visit.redirect(&format!("/account?{query}"))))
}

async fn forget(visit: Visit, Form(chosen): Form<Chosen>) -> Result<HttpResponse> {
    if let Some(sharer) = sharer(&visit, &chosen.player).await? {
        visit.forget_sharer(&sharer);
    }
    Ok(visit.redirect("/who"))
}

/// Whether a player goes by this name, however it is typed.
pub fn is_called(player: &Player, typed: &str) -> bool {
    let own = player.name.chosen().or(player.nickname.as_deref());
    own.is_some_and(|own| skeleton::key(own) == skeleton::key(typed.trim()))
}

/// Hands the device to its player of that name, or else to a new guest. An account has yet to sign
/// in, and the way there is returned.
pub async fn hand_to(
    visit: &mut Visit,
    Profile { nickname, face }: &Profile,
) -> Result<Option<HttpResponse>> {
    visit.spend(Use::Looks)?;
    let typed = nickname.as_deref().unwrap_or_default();
    if visit
        .player
        .as_ref()
        .is_some_and(|own| is_called(own, typed))
    {
        return Ok(None);
    }
    let mut sharers = visit.sharers().await?;
    if let Some(at) = sharers.iter().position(|one| is_called(&one.player, typed)) {
        return become_sharer(visit, sharers.remove(at)).await;
    }
    let look = visit
        .site()
        .check_look_change(None, Some(typed), None)
        .await?;
    let face = face.or(visit.free_faces(&sharers).first().copied());
    let guest = visit.add_player(&sharers).await?;
    if let Some(face) = face {
        visit.site().keep_face(&guest.id, face).await?;
    }
    visit.site().keep_look(guest, look).await?;
    Ok(None)
}

async fn add(mut visit: Visit, Form(sent): Form<Profile>) -> Result<HttpResponse> {
    match hand_to(&mut visit, &sent).await {
        Ok(sign_in) => Ok(sign_in.unwrap_or_else(|| visit.redirect("/"))),
        Err(failure) => refuse(&visit, true, sent, failure).await,
    }
}

async fn change(visit: Visit, Form(sent): Form<Profile>) -> Result<HttpResponse> {
    let keep = async {
        visit.spend(Use::Looks)?;
        let site = visit.site();
        let player = visit.player.clone().ok_or(Refusal::NoGamesYet)?;
        let look = site
            .check_look_change(Some(&player), sent.nickname.as_deref(), None)
            .await?;
        if let Some(face) = sent.face {
            site.keep_face(&player.id, face).await?;
        }
        Ok(site.keep_look(player, look).await?)
    };
    match keep.await {
        Ok(_) => Ok(visit.redirect("/")),
        Err(failure) => refuse(&visit, false, sent, failure).await,
    }
}
