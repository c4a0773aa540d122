//! Making, joining and running a club.

use super::Json;
use crate::game::{ClubId, MemberId, PlayerId};
use crate::protocol::club::{ClubState, MemberState, Membership};
use crate::site::{self, Club, ClubAction, ClubEntry, Member, TermLine};
use crate::web::limits::Use;
use crate::web::{Result, get, visit::Visit};
use actix_web::HttpResponse;
use actix_web::web::{self, Path, ServiceConfig};
use serde::{Deserialize, Serialize};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(get("/clubs", list).post(add))
        .service(get("/clubs/{id}", show))
        .service(get("/clubs/{id}/table", term_table))
        .service(web::resource("/clubs/{id}/members").post(join))
        .service(web::resource("/clubs/{id}/members/{member}/invitation").post(invite))
        .service(web::resource("/clubs/{id}/actions").post(act));
}

fn state(visit: &Visit, club: &Club, caller: &PlayerId) -> ClubState {
    let is_organiser = club.is_run_by(caller);
    let member = |member: &Member| MemberState {
        id: member.id.clone(),
        name: member.name.clone(),
        is_organiser: club.is_organiser(member),
        return_code: member.way_back().filter(|_| is_organiser).map(Into::into),
    };
    ClubState {
        id: club.id.clone(),
        name: club.name.clone(),
        members: club.present().map(member).collect(),
        you: club.place_of(caller).map(|own| own.id.clone()),
        is_organiser,
        invite: is_organiser.then(|| club.invite.clone()),
        view_link: is_organiser.then(|| visit.url(&format!("/projector/{}", club.view_key))),
    }
}

#[derive(Serialize)]
struct ClubList {
    clubs: Vec<ClubEntry>,
}

async fn list(visit: Visit) -> Result<HttpResponse> {
    let clubs = visit.site().clubs_of(&visit.known_player()?.id).await?;
    Ok(HttpResponse::Ok().json(ClubList { clubs }))
}

#[derive(Deserialize)]
struct NewClub {
    name: String,
}

async fn add(visit: Visit, Json(new): Json<NewClub>) -> Result<HttpResponse> {
    let caller = &visit.known_player()?.id;
    let club = visit.add_club(&new.name).await?;
    Ok(HttpResponse::Created().json(state(&visit, &club, caller)))
}

async fn show(visit: Visit, id: Path<ClubId>) -> Result<HttpResponse> {
    let caller = &visit.known_player()?.id;
    Ok(HttpResponse::Ok().json(state(&visit, &visit.club(&id).await?, caller)))
}

#[derive(Serialize)]
struct TermTable {
    table: Vec<TermLine>,
}

async fn term_table(visit: Visit, id: Path<ClubId>) -> Result<HttpResponse> {
    visit.known_player()?;
    let table = visit.site().term_table(&visit.club(&id).await?).await?;
    Ok(HttpResponse::Ok().json(TermTable { table }))
}

#[derive(Deserialize)]
struct Application {
    #[serde(default)]
    invite: String,
    #[serde(default)]
    name: String,
}

async fn join(
    visit: Visit,
    club: Path<ClubId>,
    Json(sent): Json<Application>,
) -> Result<HttpResponse> {
    visit.known_player()?;
    let door = visit.door(&sent.invite).await?;
    if door.club.id != *club {
        return Err(site::Refusal::WrongCode.into());
    }
    let id = visit.enter(&door, &sent.name).await?;
    Ok(HttpResponse::Created().json(Membership { id }))
}

async fn invite(visit: Visit, path: Path<(ClubId, MemberId)>) -> Result<HttpResponse> {
    let table = visit.invite_member(&path.0, &path.1).await?;
    Ok(HttpResponse::Ok().json(visit.state(&table)))
}

/// The answer is the club, or the caller's list of clubs if this is no longer one of them.
async fn act(
    visit: Visit,
    id: Path<ClubId>,
    Json(action): Json<ClubAction>,
) -> Result<HttpResponse> {
    visit.spend(Use::Actions)?;
    let caller = visit.known_player()?.id.clone();
    let club = visit.club(&id).await?;
    visit.site().act_on_club(&club, &caller, &action).await?;
    match visit.site().club(Some(&caller), &id).await {
        Err(site::Error::Refused(_)) => list(visit).await,
        club => Ok(HttpResponse::Ok().json(state(&visit, &club?, &caller))),
    }
}
