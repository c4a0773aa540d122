//! Finding a player, and doing to them what `sternhalma players` does.

use super::{Owner, log, unstored};
use crate::game::PlayerId;
use crate::site::{self, NewCredentials, Player, PlayerFile};
use crate::web::Refusal;
use crate::web::once::ShownTo;
use crate::web::pages::{Frame, Result, Visit, render};
use crate::words::Sentence;
use actix_web::HttpResponse;
use actix_web::web::{Form, Path, Query};
use askama::Template;
use serde::Deserialize;

#[derive(Template)]
#[template(path = "owner/search.html")]
struct SearchPage {
    frame: Frame,
    who: String,
    found: Vec<Player>,
}

#[derive(Deserialize)]
pub struct Search {
    #[serde(default)]
    who: String,
}

pub async fn search(
    Owner(visit): Owner,
    Query(Search { who }): Query<Search>,
) -> Result<HttpResponse> {
    // The address of a player's page ends in their id.
    let text = who.trim().rsplit('/').next().unwrap_or_default();
    let found = visit.site().operator().search(text).await?;
    Ok(unstored(render(&SearchPage {
        frame: visit.frame("account"),
        who,
        found,
    })))
}

#[derive(Template)]
#[template(path = "owner/player.html")]
struct PlayerPage {
    frame: Frame,
    player: Player,
    file: PlayerFile,
    is_owner: bool,
    new: Option<NewCredentials>,
    refusal: Option<Sentence>,
}

async fn find(visit: &Visit, id: &PlayerId) -> Result<Player> {
    Ok(visit
        .site()
        .player(id)
        .await?
        .ok_or(Refusal::NoSuchPlayer)?)
}

async fn page(
    visit: &Visit,
    id: &PlayerId,
    new: Option<NewCredentials>,
    refusal: Option<Sentence>,
) -> Result<HttpResponse> {
    let mut response = render(&PlayerPage {
        frame: Frame {
            shows_secret: new.is_some(),
            ..visit.frame("account")
        },
        player: find(visit, id).await?,
        file: visit.site().operator().file_of(id).await?,
        is_owner: visit.site().is_owner(id).await?,
        new,
        refusal,
    });
    response
        .extensions_mut()
        .insert(ShownTo(visit.known_player()?.id.clone()));
    Ok(unstored(response))
}

pub async fn show(Owner(visit): Owner, id: Path<PlayerId>) -> Result<HttpResponse> {
    page(&visit, &id, None, None).await
}

#[derive(Deserialize, strum::IntoStaticStr)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Measure {
    Rename { name: String },
    Suspend,
    Restore,
    Remove,
    Reset,
}

/// An owner can be shut out only by a command, so a browser that was left signed in is no way to
/// their password.
async fn take(visit: &Visit, player: &Player, measure: &Measure) -> Result<Option<NewCredentials>> {
    let shuts_out = matches!(measure, Measure::Suspend | Measure::Remove | Measure::Reset);
    if shuts_out && visit.site().is_owner(&player.id).await? {
        return Err(site::Refusal::OwnerProtected.into());
    }
    let operator = visit.site().operator();
    let mut new = None;
    match measure {
        Measure::Rename { name } => drop(operator.rename(&player.id, name).await?),
        Measure::Suspend => operator.set_suspension(&player.id, true).await?,
        Measure::Restore => operator.set_suspension(&player.id, false).await?,
        Measure::Remove => operator.remove(&player.id).await?,
        Measure::Reset => {
            let name = player.name.chosen().filter(|_| player.is_account);
            new = Some(
                operator
                    .reset_password(name.ok_or(site::Refusal::NoAccount)?)
                    .await?,
            );
        }
    }
    log(visit, measure.into(), &player.id.0);
    Ok(new)
}

pub async fn act(
    Owner(visit): Owner,
    id: Path<PlayerId>,
    Form(measure): Form<Measure>,
) -> Result<HttpResponse> {
    match take(&visit, &find(&visit, &id).await?, &measure).await {
        Ok(None) if matches!(measure, Measure::Remove) => Ok(visit.redirect("/owner")),
        Ok(None) => Ok(visit.redirect(&format!("/owner/players/{id}"))),
        Ok(new) => page(&visit, &id, new, None).await,
        Err(failure) => {
            let refusal = Some(visit.language.tell(&failure.cause));
            Ok(failure.shown_on(page(&visit, &id, None, refusal).await?))
        }
    }
}

pub async fn remove_study(Owner(visit): Owner, id: Path<String>) -> Result<HttpResponse> {
    if visit.site().operator().remove_study(&id).await? {
        log(&visit, "remove_study", &id);
    }
    Ok(visit.redirect("/owner"))
}
