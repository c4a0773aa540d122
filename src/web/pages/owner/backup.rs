//! Downloading the whole database, which takes the owner's password again.

use super::overview::{self, Refused};
use super::{Owner, log, unstored};
use crate::web::Refusal;
use crate::web::gate::Streamed;
use crate::web::pages::account_forms::verify_own;
use crate::web::pages::{Result, Visit};
use crate::{record, system_time};
use actix_web::HttpResponse;
use actix_web::http::header::{ContentDisposition, ContentEncoding};
use actix_web::web::Form;
use tokio_util::io::ReaderStream;

#[derive(serde::Deserialize)]
pub struct Proof {
    #[serde(default)]
    password: String,
}

async fn send(visit: &Visit, password: &str) -> Result<HttpResponse> {
    verify_own(visit, password).await?;
    let file = visit
        .site()
        .backup_to_download()
        .await
        .map_err(|detail| Refusal::BackupFailed { detail })?;
    log(visit, "download_backup", "");
    let name = format!("sternhalma-{}.db", record::date(system_time::now()));
    let mut response = HttpResponse::Ok();
    response.extensions_mut().insert(Streamed);
    if let Ok(facts) = file.metadata() {
        response.no_chunking(facts.len());
    }
    Ok(response
        .content_type("application/vnd.sqlite3")
        .insert_header(ContentEncoding::Identity)
        .insert_header(ContentDisposition::attachment(name))
        .streaming(ReaderStream::with_capacity(
            tokio::fs::File::from_std(file),
            1 << 16,
        )))
}

pub async fn download(Owner(visit): Owner, Form(proof): Form<Proof>) -> Result<HttpResponse> {
    match send(&visit, &proof.password).await {
        Ok(response) => Ok(unstored(response)),
        Err(failure) => {
            let backup = Some(visit.language.tell(&failure.cause));
            let page = overview::page(
                &visit,
                Refused {
                    backup,
                    settings: None,
                },
            )
            .await?;
            Ok(failure.shown_on(page))
        }
    }
}
