//! The pages, rendered on the server. Each can be read without JavaScript.

mod account;
mod analysis;
mod board;
mod chart;
mod game;
mod home;
mod learn;
mod listing;
mod lists;
mod player;
mod rules;
mod table;

use super::failure::Failure;
use super::visit::Visit;
use super::{Result, assets, get};
use crate::store::Player;
use actix_web::http::{StatusCode, header::LOCATION};
use actix_web::web::{self, ServiceConfig};
use actix_web::{FromRequest, HttpRequest, HttpResponse};
use askama::Template;

pub const HTML: &str = "text/html; charset=utf-8";

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(get("/", home::show))
        .service(get("/lobby", home::lobby))
        .service(web::resource("/play").post(table::play))
        .service(web::resource("/pair").post(table::pair))
        .service(get("/table", table::form).post(table::create))
        .service(web::resource("/join/{id}").post(table::join_public))
        .service(get("/join/{id}/{invite}", table::invitation).post(table::join))
        .service(get("/join/{id}/{invite}/qr.svg", game::invitation_qr_code))
        .service(get("/game/{id}", game::show))
        .service(get("/game/{id}/board.png", game::picture))
        .service(get("/game/{id}/qr.svg", game::qr_code))
        .service(get("/history", player::own))
        .service(get("/player/{id}", player::show))
        .service(get("/watch", lists::watch))
        .service(get("/leaderboard", lists::leaderboard))
        .service(get("/rules", rules::show))
        .service(get("/analysis", analysis::show))
        .configure(learn::routes)
        .configure(account::routes);
}

/// What the layout needs on every page.
pub struct Frame {
    root: String,
    assets: String,
    /// The public address of the site, without its last slash.
    site: String,
    player: Option<Player>,
    /// The entry of the menu that this page belongs under.
    section: &'static str,
}

impl Frame {
    /// Whether the address that would be shared leads nowhere from another device.
    fn is_local(&self) -> bool {
        let host = self.site.split_once("://").map_or("", |(_, host)| host);
        ["localhost:", "127.", "[::1]", "0.0.0.0"].iter().any(|local| host.starts_with(local))
    }
}

impl Visit {
    fn frame(&self, section: &'static str) -> Frame {
        let (root, player) = (self.root().to_owned(), self.player.clone());
        Frame { assets: format!("{root}/static/{}", *assets::VERSION), site: self.url(""), root, player, section }
    }

    fn redirect(&self, path: &str) -> HttpResponse {
        HttpResponse::SeeOther().insert_header((LOCATION, format!("{}{path}", self.root()))).finish()
    }
}

fn render(page: &impl Template) -> HttpResponse {
    HttpResponse::Ok().content_type(HTML).body(page.to_string())
}

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    frame: Frame,
    title: &'a str,
    message: &'a str,
}

pub async fn error(request: &HttpRequest, failure: &Failure) -> String {
    let visit = Visit::extract(request).await.unwrap_or_else(|_| Visit::anonymous(request));
    let title = match failure.status {
        StatusCode::NOT_FOUND => "Nothing here",
        StatusCode::TOO_MANY_REQUESTS => "Not so fast",
        StatusCode::SERVICE_UNAVAILABLE => "Back in a moment",
        _ => "That didn't work",
    };
    ErrorPage { frame: visit.frame(""), title, message: &failure.message }.to_string()
}
