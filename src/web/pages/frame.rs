//! What every page is set in.

use crate::store::Player;
use crate::web::{assets, visit::Visit};
use actix_web::HttpResponse;
use actix_web::http::header::LOCATION;
use askama::Template;

pub const HTML: &str = "text/html; charset=utf-8";

/// What the layout needs on every page.
pub struct Frame {
    pub root: String,
    pub assets: String,
    /// The public address of the site, without its last slash.
    pub site: String,
    pub player: Option<Player>,
    /// The entry of the menu that this page belongs under.
    pub section: &'static str,
}

impl Frame {
    /// Whether the address that would be shared leads nowhere from another device.
    pub fn is_local(&self) -> bool {
        let host = self.site.split_once("://").map_or("", |(_, host)| host);
        ["localhost:", "127.", "[::1]", "0.0.0.0"].iter().any(|local| host.starts_with(local))
    }
}

impl Visit {
    pub fn frame(&self, section: &'static str) -> Frame {
        let (root, player) = (self.root().to_owned(), self.player.clone());
        Frame { assets: format!("{root}/static/{}", *assets::VERSION), site: self.url(""), root, player, section }
    }

    pub fn redirect(&self, path: &str) -> HttpResponse {
        HttpResponse::SeeOther().insert_header((LOCATION, format!("{}{path}", self.root()))).finish()
    }
}

pub fn render(page: &impl Template) -> HttpResponse {
    HttpResponse::Ok().content_type(HTML).body(page.to_string())
}
