//! What a browser needs to put the site on a home screen: its manifest and its icons.

use super::{Shared, get, language, picture};
use crate::chores;
use crate::words::Sentence;
use actix_web::http::header::CACHE_CONTROL;
use actix_web::web::{Data, Path, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};
use serde::Serialize;

const COLOUR: &str = "#14403a";

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(get("/manifest.webmanifest", manifest))
        .service(get("/favicon.ico", || icon(48)))
        .service(get("/icon-{size:180|192|512}.png", |size: Path<u32>| {
            icon(*size)
        }));
}

#[derive(Serialize)]
struct Manifest {
    name: String,
    lang: &'static str,
    description: Sentence,
    start_url: &'static str,
    display: &'static str,
    background_color: &'static str,
    theme_color: &'static str,
    icons: [Icon; 2],
}

#[derive(Serialize)]
struct Icon {
    src: String,
    sizes: String,
    r#type: &'static str,
    purpose: &'static str,
}

impl Icon {
    fn new(size: u32, purpose: &'static str) -> Self {
        Self {
            src: format!("icon-{size}.png"),
            sizes: format!("{size}x{size}"),
            r#type: "image/png",
            purpose,
        }
    }
}

async fn manifest(shared: Data<Shared>, request: HttpRequest) -> HttpResponse {
    let language = language::of(&request);
    HttpResponse::Ok()
        .content_type("application/manifest+json")
        .json(Manifest {
            name: shared.site.settings().name().to_owned(),
            lang: language.tag(),
            description: language.t("site-installed"),
            start_url: "./",
            display: "standalone",
            background_color: COLOUR,
            theme_color: COLOUR,
            icons: [Icon::new(192, "any"), Icon::new(512, "any maskable")],
        })
}

async fn icon(size: u32) -> HttpResponse {
    let png = chores::run("icons", move || picture::icon(size)).await;
    HttpResponse::Ok()
        .content_type("image/png")
        .insert_header((CACHE_CONTROL, "public, max-age=86400"))
        .body(png)
}
