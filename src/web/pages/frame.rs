//! What every page is set in.

use crate::site::{Player, Score, SiteSettings, Thing};
use crate::web::{assets, home_network, visit::Visit};
use crate::words::{Fact, Language, Sentence};
use crate::{
    game::{Date, Label, Uptime},
    record, secret, system_time,
};
use actix_web::HttpResponse;
use actix_web::http::header::LOCATION;
use askama::{Template, filters::Safe};
use url::form_urlencoded;

pub const HTML: &str = "text/html; charset=utf-8";

/// What the layout needs on every page.
pub struct Frame {
    pub root: String,
    pub assets: String,
    /// The public address of the site, without its last slash.
    pub site: String,
    pub settings: SiteSettings,
    pub player: Option<Player>,
    pub is_suspended: bool,
    /// Other players than this one use the device too.
    pub is_shared_device: bool,
    pub may_see_lists: bool,
    /// A service worker keeps this page for when the site cannot be reached.
    pub is_kept: bool,
    pub sends_notices: bool,
    pub language: Language,
    /// Marks this page's forms, so that each is carried out only once.
    pub once: String,
    /// Leaving the page, even for another language, would lose it.
    pub shows_secret: bool,
    /// This page's address within the site.
    pub path: String,
    pub query: String,
    pub uptime: Uptime,
    /// The entry of the menu that this page belongs under.
    pub section: &'static str,
}

impl Frame {
    pub fn t(&self, id: &'static str) -> Sentence {
        self.language.t(id)
    }

    pub fn tell(&self, fact: &impl Fact) -> Sentence {
        self.language.tell(fact)
    }

    /// A date in UTC, which site.js turns into the viewer's own.
    pub fn date(&self, at: &Date) -> Safe<String> {
        Safe(format!(
            r#"<time data-at="{}">{}</time>"#,
            at.0,
            record::date(*at)
        ))
    }

    /// When a table was set, which a script turns into a weekday and a time.
    pub fn made_at(&self, at: &Date) -> Safe<String> {
        let sentence = self
            .t("listing-made")
            .with("at", at.0)
            .with("date", record::date(*at));
        Safe(format!(
            r#"<span class="moment">{}</span>"#,
            sentence.html().0
        ))
    }

    /// The date at which the server will have been up so long, unless it is stopped meanwhile.
    pub fn waits_until(&self, uptime: &Uptime) -> Safe<String> {
        let at = system_time::now() + (uptime - self.uptime);
        let Safe(html) = self
            .t("listing-waits")
            .with("at", at.0)
            .with("date", record::date(at))
            .html();
        Safe(format!(r#"<span class="deadline">{html}</span>"#))
    }

    /// The reader's score against someone.
    pub fn score(&self, rival: &Label, score: &Score) -> Sentence {
        self.score_of(&Label::You, rival, score)
    }

    pub fn score_of(&self, own: &Label, rival: &Label, score: &Score) -> Sentence {
        self.t("score")
            .with("own", own)
            .with("rival", rival)
            .with("wins", score.wins)
            .with("losses", score.losses)
            .with("draws", score.draws)
    }

    pub fn has_played(&self) -> bool {
        self.player.as_ref().is_some_and(|player| player.has_played)
    }

    pub fn link(&self, path: &str) -> String {
        format!("{}{path}", self.root)
    }

    /// An address as someone would type it.
    pub fn short_link(&self, path: &str) -> String {
        format!(
            "{}{path}",
            self.site.split_once("://").map_or("", |(_, rest)| rest)
        )
    }

    /// Each language, with the query that shows this page in it.
    pub fn languages(&self) -> impl Iterator<Item = (Language, String)> {
        Language::offered().map(|language| {
            let kept =
                form_urlencoded::parse(self.query.as_bytes()).filter(|(name, _)| name != "lang");
            let mut query = form_urlencoded::Serializer::new(String::new());
            (
                language,
                query
                    .extend_pairs(kept)
                    .append_pair("lang", language.tag())
                    .finish(),
            )
        })
    }

    /// Whether the address that would be shared leads nowhere from another device.
    pub fn is_local(&self) -> bool {
        home_network::is_own_screen(&self.short_link(""))
    }
}

impl Visit {
    pub fn frame(&self, section: &'static str) -> Frame {
        let root = self.root().to_owned();
        let player = self.player.clone().or(self.suspended.clone());
        Frame {
            assets: format!("{root}/static/{}", *assets::VERSION),
            site: self.url(""),
            settings: self.site().settings(),
            root,
            player,
            is_suspended: self.suspended.is_some(),
            is_shared_device: self.is_shared_device(),
            may_see_lists: self.may_see(Thing::Lists),
            is_kept: self.is_for_keeping(),
            sends_notices: !self.shared.site.push.services.is_empty(),
            language: self.language,
            shows_secret: false,
            once: secret::text(16),
            path: self.path().to_owned(),
            query: self.query().to_owned(),
            uptime: self.site().games.now(),
            section,
        }
    }

    pub fn redirect(&self, path: &str) -> HttpResponse {
        HttpResponse::SeeOther()
            .insert_header((LOCATION, format!("{}{path}", self.root())))
            .finish()
    }
}

pub fn render(page: &impl Template) -> HttpResponse {
    HttpResponse::Ok().content_type(HTML).body(page.to_string())
}
