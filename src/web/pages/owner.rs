//! The owner's pages. Each handler takes an `Owner`, which nobody else can be.

mod backup;
mod links;
mod overview;
mod players;

use super::{Failure, Result, Visit, get};
use crate::site::{Player, Refusal};
use actix_web::dev::Payload;
use actix_web::http::header::{CACHE_CONTROL, HeaderValue};
use actix_web::web::{self, ServiceConfig};
use actix_web::{FromRequest, HttpRequest, HttpResponse};
use futures_util::future::LocalBoxFuture;

pub fn routes(config: &mut ServiceConfig) {
    let form = |path: &str| {
        web::resource(path).get(|Owner(visit): Owner| async move { visit.redirect("/owner") })
    };
    config
        .service(get("/owner", overview::show))
        .service(form("/owner/site").post(overview::change_settings))
        .service(form("/owner/invitation").post(overview::renew_invitation))
        .service(form("/owner/backup").post(backup::download))
        .service(get("/owner/players", players::search))
        .service(get("/owner/players/{id}", players::show).post(players::act))
        .service(form("/owner/studies/{id}").post(players::remove_study))
        // These two are for those who are not in yet.
        .service(get("/owner/{token}", links::offer).post(links::claim))
        .service(get("/welcome/{secret}", links::welcome));
}

/// An owner who is signed in with a browser.
pub struct Owner(Visit);

/// The account that this browser is signed in to. A token that was made for a program is none,
/// even if it is sent as a cookie.
async fn signed_in(visit: &Visit) -> Result<Option<&Player>> {
    let token = visit.cookie().filter(|_| visit.bearer().is_none());
    let is_browser = visit
        .site()
        .is_browser_token(&token.unwrap_or_default())
        .await?;
    Ok(visit
        .player
        .as_ref()
        .filter(|player| player.is_account && is_browser))
}

impl FromRequest for Owner {
    type Error = Failure;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let visit = Visit::from_request(request, payload);
        Box::pin(async move {
            let visit = visit.await?;
            match signed_in(&visit).await? {
                Some(account) if visit.site().is_owner(&account.id).await? => Ok(Self(visit)),
                _ => Err(Refusal::NotOwner.into()),
            }
        })
    }
}

fn log(visit: &Visit, action: &str, subject: &str) {
    tracing::info!(owner = visit.who(), action, subject, "an owner acted");
}

/// So that whoever has the browser next cannot go Back to it.
fn unstored(mut response: HttpResponse) -> HttpResponse {
    response
        .headers_mut()
        .insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}
