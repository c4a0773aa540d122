//! A saved study, and the list of a player's own.

use super::analysis::{self, Saved};
use super::{Frame, Result, Visit, get, render};
use crate::site::StudyEntry;
use crate::web::limits::Use;
use crate::{chores, record};
use actix_web::HttpResponse;
use actix_web::web::{self, Path, ServiceConfig};
use askama::Template;

pub fn routes(config: &mut ServiceConfig) {
    let form = |path: &str| web::resource(path).get(list);
    config
        .service(get("/studies", list))
        .service(get("/study/{id}", show))
        .service(form("/study/{id}/delete").post(delete))
        .service(form("/study/{id}/report").post(report));
}

#[derive(Template)]
#[template(path = "learn/studies.html")]
struct StudiesPage {
    frame: Frame,
    studies: Vec<StudyEntry>,
}

async fn list(visit: Visit) -> Result<HttpResponse> {
    let studies = match &visit.player {
        Some(player) => visit.site().studies(&player.id).await?,
        None => Vec::new(),
    };
    Ok(render(&StudiesPage {
        frame: visit.frame("learn"),
        studies,
    }))
}

async fn show(visit: Visit, id: Path<String>) -> Result<HttpResponse> {
    let stored = visit.site().study(&id).await?;
    let saved = Saved {
        is_own: visit.player_id() == Some(stored.player),
        is_reported: match &visit.player {
            Some(reader) => visit.site().has_reported_study(&reader.id, &id).await?,
            None => false,
        },
        id: stored.id,
        title: stored.title,
        record: stored.record.clone(),
    };
    let read = move || record::read_study(stored.record.as_bytes());
    let study = chores::run(&visit.address(), read).await?;
    Ok(analysis::of_study(&visit, study, saved))
}

async fn delete(visit: Visit, id: Path<String>) -> Result<HttpResponse> {
    visit.spend(Use::Changes)?;
    visit
        .site()
        .delete_study(&visit.known_player()?.id, &id)
        .await?;
    Ok(visit.redirect("/studies"))
}

async fn report(visit: Visit, id: Path<String>) -> Result<HttpResponse> {
    visit.spend(Use::Changes)?;
    let study = visit.site().study(&id).await?;
    let reporter = visit.player_or_guest().await?;
    visit.site().report_study(&reporter.id, &study.id).await?;
    Ok(visit.redirect(&format!("/study/{}#study", study.id)))
}
