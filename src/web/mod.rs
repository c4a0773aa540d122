//! Pages, the API and the sockets.

mod animations;
mod api;
mod assets;
mod cookies;
mod endpoint;
mod failure;
mod feeds;
mod gate;
mod guard;
mod history;
mod home_network;
mod installing;
mod language;
mod limits;
mod offline;
mod once;
mod options;
mod packed;
mod pages;
mod picture;
mod ports;
mod redirects;
mod refusal;
mod relay;
mod server;
mod visit;

pub use options::Options;
pub use relay::relay;
pub use server::serve;

use crate::site::Site;
use actix_web::web::{self, ServiceConfig};
use refusal::Refusal;
use tokio::sync::watch;

/// What every request shares.
struct Shared {
    endpoint: std::sync::Arc<endpoint::Endpoint>,
    site: Site,
    https: Option<crate::https::Https>,
    gate: gate::Gate,
    answers: once::Answers,
    animations: animations::Animations,
    watching: watch::Sender<pages::watch::Messages>,
    projectors: pages::Projectors,
    /// Whether the last write worked, or why not.
    health: watch::Sender<Result<(), String>>,
}

type Result<T, E = failure::Failure> = std::result::Result<T, E>;

fn routes(config: &mut ServiceConfig) {
    config.service(web::scope("/api/v1").configure(api::routes));
    config
        .configure(pages::routes)
        .configure(feeds::routes)
        .configure(offline::routes)
        .configure(assets::routes);
    config
        .configure(installing::routes)
        .configure(server::routes);
}

fn get<F, Arguments>(path: &str, handler: F) -> actix_web::Resource
where
    F: actix_web::Handler<Arguments, Output: actix_web::Responder + 'static>,
    Arguments: actix_web::FromRequest + 'static,
{
    web::resource(path)
        .route(web::get().to(handler.clone()))
        .route(web::head().to(handler))
}

#[cfg(test)]
mod wording_tests;
