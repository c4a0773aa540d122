//! Who is asking, and from where.

mod clubs;
mod identity;
mod sharers;

pub use sharers::Sharer;

use super::Refusal;
use super::failure::Failure;
use super::limits::Use;
use super::{Result, Shared, cookies, language};
use crate::game::PlayerId;
use crate::live::Snapshot;
use crate::protocol::Message;
use crate::site::{self, LocalTime, Player, Site, Thing};
use crate::words::{Language, Worded};
use actix_web::dev::Payload;
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;
use std::cell::Cell;

pub struct Visit {
    pub shared: Data<Shared>,
    pub player: Option<Player>,
    /// Someone whom the operator has shut out. They look on as no player, except on the pages of
    /// their own data.
    pub suspended: Option<Player>,
    /// A token of this browser's that the database does not know. It may be another database's, or
    /// a later backup's.
    unknown_token: Cell<Option<String>>,
    /// They have just shown a table's invitation or a club's code.
    is_invited: Cell<bool>,
    pub language: Language,
    request: HttpRequest,
}

impl FromRequest for Visit {
    type Error = Failure;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let mut visit = Self::anonymous(request);
        Box::pin(async move {
            if visit.is_for_keeping() {
                return Ok(visit);
            }
            visit.identify().await?;
            visit.suspended = visit.player.clone().filter(|player| player.is_suspended);
            let is_for_own_data = visit.path().starts_with("/account")
                || ["/history", "/who", "/who/switch"].contains(&visit.path());
            if visit.suspended.is_some() && !is_for_own_data {
                visit.player = None;
                if !visit.request.method().is_safe() {
                    return Err(site::Refusal::Suspended.into());
                }
            }
            Ok(visit)
        })
    }
}

impl Visit {
    pub fn anonymous(request: &HttpRequest) -> Self {
        let shared = request
            .app_data::<Data<Shared>>()
            .expect("the app has what is shared")
            .clone();
        Self {
            shared,
            player: None,
            suspended: None,
            unknown_token: Cell::default(),
            is_invited: Cell::default(),
            language: language::of(request),
            request: request.clone(),
        }
    }

    pub fn site(&self) -> &Site {
        &self.shared.site
    }

    /// Counts one use against the visitor's quota.
    pub fn spend(&self, what: Use) -> Result<()> {
        self.shared.endpoint.limits.spend(what, &self.who())
    }

    /// Counts a new game against the quotas of `who` and of the visitor's address.
    pub fn spend_game(&self, who: &str) -> Result<()> {
        self.shared.endpoint.limits.spend(Use::GamesByPlayer, who)?;
        self.shared
            .endpoint
            .limits
            .spend(Use::GamesByAddress, &self.address())
    }

    /// Counts so many more games against those quotas, for one that is as costly as they.
    pub fn charge_games(&self, games: usize) {
        self.shared
            .endpoint
            .limits
            .charge(Use::GamesByPlayer, &self.who(), games);
        self.shared
            .endpoint
            .limits
            .charge(Use::GamesByAddress, &self.address(), games);
    }

    /// A game as this visitor may see it, in their language.
    pub fn state<'a>(&self, snapshot: &'a Snapshot) -> Message<'a> {
        let view = snapshot.view(self.player.as_ref().map(|player| &player.id));
        Message::state(view).worded(self.language)
    }

    /// The same for the guest that the visitor has just become.
    pub fn state_for<'a>(&self, snapshot: &'a Snapshot, player: &PlayerId) -> Message<'a> {
        Message::state(snapshot.view(Some(player))).worded(self.language)
    }

    /// Whether the page is asked for by a service worker, which keeps it for when the site cannot
    /// be reached. It is then made for nobody in particular.
    pub fn is_for_keeping(&self) -> bool {
        super::offline::is_for_keeping(&self.request)
    }

    pub fn player_id(&self) -> Option<PlayerId> {
        self.player.as_ref().map(|player| player.id.clone())
    }

    /// Whose quota and share of the engine this is: the player's, or the address of someone who is
    /// none.
    pub fn who(&self) -> String {
        self.player_id()
            .map_or_else(|| self.address(), |player| player.0)
    }

    pub fn known_player(&self) -> Result<&Player> {
        self.player.as_ref().ok_or(Refusal::NoIdentity.into())
    }

    /// For a page that is nothing but a list of games or players.
    pub fn check_listing(&self) -> Result<()> {
        if self.may_see(Thing::Lists) {
            Ok(())
        } else {
            Err(Refusal::NotListing.into())
        }
    }

    pub fn may_see(&self, thing: Thing) -> bool {
        self.site()
            .may_see(self.player.as_ref().map(|player| &player.id), thing)
    }

    pub fn note_invited(&self) {
        self.is_invited.set(true);
    }

    async fn may_join(&self) -> Result<bool> {
        if !self.site().is_by_invitation() || self.player.is_some() || self.is_invited.get() {
            return Ok(true);
        }
        let secret = self.kept(cookies::WELCOME).unwrap_or_default();
        Ok(self.site().is_welcome(&secret).await?)
    }

    /// Whether to tell them that the site is by invitation.
    pub fn is_outsider(&self) -> bool {
        let is_known = self.player.is_some() || self.suspended.is_some() || self.is_for_keeping();
        let is_welcome = self.kept(cookies::WELCOME) == self.site().settings().invitation;
        self.site().is_by_invitation() && !is_known && !is_welcome
    }

    /// Makes a guest, and returns them with their token. A browser that has no identity yet becomes
    /// them.
    pub async fn new_guest(&self) -> Result<(Player, String)> {
        if !self.may_join().await? {
            return Err(site::Refusal::InvitationOnly.into());
        }
        self.shared
            .endpoint
            .limits
            .spend(Use::GuestsByAddress, &self.address())?;
        let (guest, token) = self.site().add_guest().await?;
        // Otherwise someone who is removed could walk back in.
        if self.kept(cookies::WELCOME).is_some() {
            self.keep(cookies::WELCOME, String::new());
        }
        if self.player.is_none() {
            self.set_cookie(token.clone());
        }
        Ok((guest, token))
    }

    /// The visitor as a player, which they become now if they were not one. A known browser's
    /// cookie is renewed.
    pub async fn player_or_guest(&self) -> Result<Player> {
        let Some(player) = &self.player else {
            return Ok(self.new_guest().await?.0);
        };
        self.cookie()
            .into_iter()
            .for_each(|token| self.set_cookie(token));
        Ok(player.clone())
    }

    /// The value of a cookie.
    pub fn kept(&self, name: &str) -> Option<String> {
        cookies::kept(&self.request, name)
    }

    /// Has the browser keep a cookie.
    pub fn keep(&self, name: &'static str, value: String) {
        cookies::keep(&self.request, name, value);
    }

    /// The time by the visitor's own clock, which their browser tells by a cookie.
    pub fn local_time(&self) -> LocalTime {
        let minutes = self
            .kept(cookies::UTC_OFFSET)
            .and_then(|minutes| minutes.parse().ok());
        LocalTime::now(minutes.unwrap_or(0))
    }

    /// Without the public address's own path.
    pub fn path(&self) -> &str {
        self.shared.endpoint.path(&self.request)
    }

    pub fn query(&self) -> &str {
        self.request.query_string()
    }

    pub fn address(&self) -> String {
        self.shared.endpoint.address(&self.request)
    }

    pub fn root(&self) -> &str {
        self.shared.endpoint.options.root()
    }

    /// The whole public address of `path`, to be shared.
    pub fn url(&self, path: &str) -> String {
        let origin = self.shared.endpoint.origin_to_share(&self.request);
        format!("{origin}{}{path}", self.root())
    }

    /// The site's address as this browser has it, which is where its cookies are.
    pub fn own_site(&self) -> String {
        self.shared.endpoint.origin(&self.request) + self.root()
    }
}
