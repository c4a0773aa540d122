//! The account's page, and the download of all its games.

use super::account_forms::{Fields, Notice, Task, perform};
use super::{Frame, Result, Visit, get, render};
use crate::site::{ApiToken, Player};
use crate::web::Refusal;
use crate::web::failure::Failure;
use crate::web::gate::Streamed;
use crate::web::limits::{DOWNLOADS_BY_ADDRESS, Use};
use crate::web::once::ShownTo;
use actix_web::HttpResponse;
use actix_web::http::header::{CACHE_CONTROL, ContentDisposition, HeaderValue};
use actix_web::web::{self, Bytes, Form, Path, Query, ServiceConfig};
use askama::Template;
use futures_util::{StreamExt, TryStreamExt};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(get("/account", show))
        .service(get("/account/guest", ask))
        .service(get("/account/games.txt", download))
        .service(
            web::resource("/account/{task}")
                .post(submit)
                .get(|visit: Visit| async move { visit.redirect("/account") }),
        );
}

#[derive(Template)]
#[template(path = "account.html")]
struct AccountPage {
    frame: Frame,
    account: Option<Player>,
    is_owner: bool,
    tokens: Vec<ApiToken>,
    notice: Notice,
    /// The guest who played in this browser before it was signed in.
    guest: Option<Player>,
    /// The account has said that that guest is someone else.
    has_left_guest: bool,
    next: String,
}

impl AccountPage {
    /// The name to put in the form of `task`, if that form was refused or is the one to fill in.
    fn typed(&self, task: Task) -> Option<&str> {
        match &self.notice {
            Notice::Refused(refused, _, name) if *refused == task => Some(name),
            Notice::PasswordOf(name) if task == Task::SignIn => Some(name),
            _ => None,
        }
    }
}

/// A path within the site, so that a link to the account's page cannot lead anyone away from it.
fn destination(next: &str) -> &str {
    let is_plain = |character: char| character.is_ascii_alphanumeric() || "/-".contains(character);
    if next.starts_with('/') && !next.starts_with("//") && next.chars().all(is_plain) {
        next
    } else {
        "/"
    }
}

async fn show(visit: Visit, query: Query<Fields>) -> Result<HttpResponse> {
    let notice = match query.name.as_str() {
        "" => Notice::None,
        name => Notice::PasswordOf(name.into()),
    };
    page(&visit, notice, &query.next).await
}

async fn ask(visit: Visit, query: Query<Fields>) -> Result<HttpResponse> {
    page(&visit, Notice::Question, &query.next).await
}

async fn page(visit: &Visit, notice: Notice, next: &str) -> Result<HttpResponse> {
    let account = visit.player.clone().filter(|player| player.is_account);
    let tokens = match &account {
        Some(account) => visit.site().api_tokens(&account.id).await?,
        None => Vec::new(),
    };
    let is_owner = match &account {
        Some(account) => visit.site().is_owner(&account.id).await?,
        None => false,
    };
    let guest = visit.guest_set_aside().await?.filter(|_| account.is_some());
    let has_left_guest = guest.as_ref().is_some_and(|guest| visit.has_left(guest));
    let next = destination(next).to_owned();
    let shown_to = account.as_ref().map(|account| ShownTo(account.id.clone()));
    let mut frame = visit.frame("account");
    frame.shows_secret = matches!(notice, Notice::RecoveryCode(_) | Notice::Token(_));
    let mut response = render(&AccountPage {
        frame,
        account,
        is_owner,
        tokens,
        notice,
        guest,
        has_left_guest,
        next,
    });
    if let Some(shown_to) = shown_to {
        response.extensions_mut().insert(shown_to);
    }
    response
        .headers_mut()
        .insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    Ok(response)
}

async fn submit(
    mut visit: Visit,
    task: Path<Task>,
    Form(fields): Form<Fields>,
) -> Result<HttpResponse> {
    match perform(&mut visit, *task, &fields).await {
        Ok(Notice::Onward) => Ok(visit.redirect(destination(&fields.next))),
        Ok(Notice::Question) => Ok(visit.redirect(&format!(
            "/account/guest?next={}",
            destination(&fields.next)
        ))),
        Ok(notice) => page(&visit, notice, &fields.next).await,
        Err(failure) => {
            let notice = Notice::Refused(*task, visit.language.tell(&failure.cause), fields.name);
            Ok(failure.shown_on(page(&visit, notice, &fields.next).await?))
        }
    }
}

async fn download(visit: Visit) -> Result<HttpResponse> {
    let player = visit.player_id().ok_or(Refusal::NoGamesYet)?;
    let slot = visit.shared.endpoint.limits.hold(
        Use::Downloads,
        &visit.address(),
        DOWNLOADS_BY_ADDRESS,
    )?;
    let pages = visit
        .site()
        .download(&player)
        .await?
        .map_ok(Bytes::from)
        .map_err(Failure::from);
    let file = ContentDisposition::attachment("sternhalma-games.txt");
    let mut response = HttpResponse::Ok();
    response.extensions_mut().insert(Streamed);
    let pages = pages.inspect(move |_| {
        let _held_to_the_end = &slot;
    });
    Ok(response
        .content_type("text/plain; charset=utf-8")
        .insert_header(file)
        .streaming(pages))
}
