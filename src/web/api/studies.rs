//! Saving, reading and deleting studies.

use super::games::{LARGEST_RECORD, USUAL_RECORD};
use super::read;
use crate::chores;
use crate::protocol::{ListedStudy, SavedStudy, StudyList};
use crate::record::{self, Study};
use crate::site::StudyEntry;
use crate::web::limits::Use;
use crate::web::{Result, visit::Visit};
use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use actix_web::web::{Path, Payload};

/// It costs what an import of its size does.
async fn study_in(visit: &Visit, body: Payload) -> Result<Study> {
    visit.spend_game(&visit.who())?;
    let bytes = read(body, LARGEST_RECORD).await?;
    visit.charge_games(bytes.len() / USUAL_RECORD);
    Ok(chores::run(&visit.address(), move || record::read_study(&bytes)).await?)
}

pub async fn add(visit: Visit, body: Payload) -> Result<HttpResponse> {
    let study = study_in(&visit, body).await?;
    let player = visit.player_or_guest().await?;
    let id = visit.site().add_study(&player.id, &study).await?;
    Ok(HttpResponse::Created().json(SavedStudy { id }))
}

pub async fn change(visit: Visit, id: Path<String>, body: Payload) -> Result<HttpResponse> {
    let player = &visit.known_player()?.id;
    let study = study_in(&visit, body).await?;
    visit.site().change_study(player, &id, &study).await?;
    Ok(HttpResponse::Ok().json(SavedStudy {
        id: id.into_inner(),
    }))
}

pub async fn list(visit: Visit) -> Result<HttpResponse> {
    let entries = visit.site().studies(&visit.known_player()?.id).await?;
    let listed = |StudyEntry {
                      id,
                      title,
                      saved_at,
                  }| ListedStudy {
        id,
        title,
        saved_at,
    };
    let studies = entries.into_iter().map(listed).collect();
    Ok(HttpResponse::Ok().json(StudyList { studies }))
}

pub async fn delete(visit: Visit, id: Path<String>) -> Result<HttpResponse> {
    visit.spend(Use::Changes)?;
    visit
        .site()
        .delete_study(&visit.known_player()?.id, &id)
        .await?;
    list(visit).await
}

pub async fn record(visit: Visit, id: Path<String>) -> Result<HttpResponse> {
    let study = visit.site().study(&id).await?;
    let file = format!("sternhalma-study-{}.txt", study.id);
    Ok(HttpResponse::Ok()
        .content_type("text/plain; charset=utf-8")
        .insert_header(ContentDisposition::attachment(file))
        .body(study.record))
}
