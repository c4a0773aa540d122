//! One member, for an organiser or for that member. And inviting one to a game.

use super::door::Typed;
use super::words;
use crate::game::{ClubId, MemberId};
use crate::site::{Club, ClubAction, Member};
use crate::web::failure::Failure;
use crate::web::limits::Use;
use crate::web::pages::table::go_to;
use crate::web::pages::{Frame, Result, Visit, render};
use actix_web::HttpResponse;
use actix_web::web::{Form, Path};
use askama::Template;

#[derive(Template)]
#[template(path = "club/member.html")]
struct MemberPage<'a> {
    frame: Frame,
    club: &'a Club,
    member: &'a Member,
    is_own: bool,
    is_organiser: bool,
    name: Typed,
}

fn page(visit: &Visit, club: &Club, id: &MemberId, refused: Option<Typed>) -> Result<HttpResponse> {
    let player = &visit.known_player()?.id;
    let member = club.past_member(id)?;
    club.check_own_or_organiser(player, member)?;
    let unchanged = Typed {
        text: member.name.clone().unwrap_or_default(),
        refusal: None,
    };
    Ok(render(&MemberPage {
        frame: visit.frame(""),
        club,
        member,
        is_own: member.player.as_ref() == Some(player),
        is_organiser: club.is_run_by(player),
        name: refused.unwrap_or(unchanged),
    }))
}

pub async fn show(visit: Visit, path: Path<(ClubId, MemberId)>) -> Result<HttpResponse> {
    page(&visit, &visit.club(&path.0).await?, &path.1, None)
}

pub async fn act(
    visit: Visit,
    path: Path<(ClubId, MemberId)>,
    Form(action): Form<ClubAction>,
) -> Result<HttpResponse> {
    visit.spend(Use::Actions)?;
    let club = visit.club(&path.0).await?;
    let player = &visit.known_player()?.id;
    let done = visit.site().act_on_club(&club, player, &action).await;
    let next = match (done.map_err(Failure::from), &action) {
        (Err(failure), ClubAction::RenameMember { name, .. }) => {
            let name = Typed::refused(&visit, name, &failure);
            return Ok(failure.shown_on(page(&visit, &club, &path.1, Some(name))?));
        }
        (Err(failure), _) => return Err(failure),
        (_, ClubAction::ReturnCode { member }) => format!("/club/{}/member/{member}", club.id),
        _ if !club.is_run_by(player) => "/clubs".to_owned(),
        _ => format!("/club/{}", club.id),
    };
    Ok(visit.redirect(&next))
}

#[derive(serde::Deserialize)]
pub struct Invited {
    member: MemberId,
}

pub async fn invite(
    visit: Visit,
    club: Path<ClubId>,
    Form(sent): Form<Invited>,
) -> Result<HttpResponse> {
    let table = visit.invite_member(&club, &sent.member).await?;
    Ok(go_to(&visit, &table.game))
}
