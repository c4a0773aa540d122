//! `/api/v1`. docs/api.md is its reference.

mod analysis;
mod exercises;
mod games;
mod players;
pub mod socket;

use super::failure::Failure;
use super::{Result, get};
use crate::game::Refusal;
use actix_web::FromRequest;
use actix_web::http::StatusCode;
use actix_web::web::{self, Bytes, ServiceConfig};
use futures_util::future::LocalBoxFuture;
use serde::de::DeserializeOwned;

/// The limit on a JSON body and on a socket's message.
const LARGEST_MESSAGE: usize = 16 * 1024;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(web::resource("/guests").post(players::add_guest))
        .service(get("/players/{id}", players::show))
        .service(get("/players/{id}/games", players::games))
        .service(get("/lobby", games::lobby))
        .service(web::resource("/pairings").post(games::pair))
        .service(web::resource("/games").post(games::create))
        .service(get("/games/{id}", games::show))
        .service(web::resource("/games/{id}/seats").post(games::join))
        .service(web::resource("/games/{id}/actions").post(games::act))
        .service(get("/games/{id}/record", games::record))
        .service(web::resource("/games/{id}/socket").get(socket::open))
        .service(get("/games/{id}/review", analysis::review).post(analysis::start_review))
        .service(web::resource("/imports").post(games::import))
        .service(web::resource("/positions").post(analysis::position))
        .service(web::resource("/analysis").post(analysis::analyse))
        .service(get("/exercises/{name}", exercises::show).post(exercises::attempt))
        .service(web::resource("/exercises/{name}/solution").post(exercises::solution));
}

fn illegal(cause: impl ToString) -> Failure {
    Refusal::IllegalMove(cause.to_string()).into()
}

fn too_large(limit: usize) -> Failure {
    Failure {
        status: StatusCode::PAYLOAD_TOO_LARGE,
        ..Failure::bad(format_args!("it is larger than {} KiB", limit / 1024))
    }
}

async fn read(body: web::Payload, limit: usize) -> Result<Bytes> {
    body.to_bytes_limited(limit).await.map_err(|_| too_large(limit))?.map_err(Failure::bad)
}

/// Reads a JSON object. Left to itself, serde would also take an array of the fields.
fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    if !bytes.trim_ascii_start().starts_with(b"{") {
        return Err(Failure::bad("it should be a JSON object"));
    }
    serde_json::from_slice(bytes).map_err(Failure::bad)
}

/// A JSON body, whatever its `Content-Type` says. No body is an empty object.
struct Json<T>(T);

impl<T: DeserializeOwned> FromRequest for Json<T> {
    type Error = Failure;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &actix_web::HttpRequest, payload: &mut actix_web::dev::Payload) -> Self::Future {
        let body = web::Payload::from_request(request, payload);
        Box::pin(async move {
            let bytes = read(body.await.map_err(Failure::bad)?, LARGEST_MESSAGE).await?;
            parse(if bytes.is_empty() { b"{}" } else { &bytes }).map(Self)
        })
    }
}
