//! What an organiser seldom needs: a club's name, its links, its term and its end.

use super::door::Typed;
use crate::game::ClubId;
use crate::site::{Club, ClubAction};
use crate::web::failure::Failure;
use crate::web::limits::Use;
use crate::web::pages::{Frame, Result, Visit, render};
use actix_web::HttpResponse;
use actix_web::web::{Form, Path};
use askama::Template;

#[derive(Template)]
#[template(path = "club/settings.html")]
struct SettingsPage {
    frame: Frame,
    club: Club,
    name: Typed,
}

pub async fn show(visit: Visit, id: Path<ClubId>) -> Result<HttpResponse> {
    let club = visit.own_club(&id).await?;
    let name = Typed {
        text: club.name.clone(),
        refusal: None,
    };
    Ok(render(&SettingsPage {
        frame: visit.frame(""),
        club,
        name,
    }))
}

pub async fn act(
    visit: Visit,
    id: Path<ClubId>,
    Form(action): Form<ClubAction>,
) -> Result<HttpResponse> {
    visit.spend(Use::Changes)?;
    let club = visit.own_club(&id).await?;
    let done = visit
        .site()
        .act_on_club(&club, &visit.known_player()?.id, &action)
        .await;
    let next = match (done.map_err(Failure::from), &action) {
        (Err(failure), ClubAction::Rename { name }) => {
            let name = Typed::refused(&visit, name, &failure);
            return Ok(failure.shown_on(render(&SettingsPage {
                frame: visit.frame(""),
                club,
                name,
            })));
        }
        (Err(failure), _) => return Err(failure),
        (_, ClubAction::Delete) => "/clubs".to_owned(),
        (_, ClubAction::NewTerm) => format!("/club/{id}/table"),
        (_, ClubAction::NewViewLink) => format!("/club/{id}/settings"),
        _ => format!("/club/{id}"),
    };
    Ok(visit.redirect(&next))
}
