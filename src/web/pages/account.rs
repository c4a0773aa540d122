//! Signing up, in and out, and looking after an account.

use super::{Frame, Result, Visit, get, render};
use crate::club;
use crate::game::PlayerId;
use crate::record;
use crate::secret;
use crate::store::{ApiToken, Filter, Player, Tokens};
use crate::web::Refusal;
use crate::web::limits::Use;
use crate::words::Sentence;
use actix_web::HttpResponse;
use actix_web::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, HeaderValue, RETRY_AFTER};
use actix_web::web::{self, Bytes, Form, Path, ServiceConfig};
use askama::Template;
use serde::Deserialize;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(get("/account", |visit: Visit| async move { page(&visit, Notice::None).await }))
        .service(get("/account/games.txt", download))
        .service(
            web::resource("/account/{task}").post(submit).get(|visit: Visit| async move { visit.redirect("/account") }),
        );
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Task {
    SignUp,
    SignIn,
    Recover,
    SignOut,
    SignOutEverywhere,
    ChangePassword,
    AddToken,
    RevokeToken,
    Delete,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    name: String,
    password: String,
    new_password: String,
    code: String,
    label: String,
    handle: String,
}

enum Notice {
    None,
    Done(Sentence),
    /// What went wrong, and the name that was typed.
    Refused(Task, Sentence, String),
    RecoveryCode(String),
    Token(String),
}

#[derive(Template)]
#[template(path = "account.html")]
struct AccountPage {
    frame: Frame,
    account: Option<Player>,
    tokens: Vec<ApiToken>,
    notice: Notice,
}

impl AccountPage {
    /// The name to put back in the form of `task`, if that form was refused.
    fn typed(&self, task: Task) -> Option<&str> {
        if let Notice::Refused(refused, _, name) = &self.notice {
            Some(name.as_str()).filter(|_| *refused == task)
        } else {
            None
        }
    }
}

async fn page(visit: &Visit, notice: Notice) -> Result<HttpResponse> {
    let account = visit.player.clone().filter(|player| player.is_account);
    let tokens = match &account {
        Some(account) => visit.club().store.api_tokens(&account.id).await?,
        None => Vec::new(),
    };
    let mut response = render(&AccountPage { frame: visit.frame("account"), account, tokens, notice });
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    Ok(response)
}

async fn submit(mut visit: Visit, task: Path<Task>, Form(fields): Form<Fields>) -> Result<HttpResponse> {
    match perform(&mut visit, *task, &fields).await {
        Ok(Notice::None) => Ok(visit.redirect("/")),
        Ok(notice) => page(&visit, notice).await,
        Err(failure) => {
            let mut response =
                page(&visit, Notice::Refused(*task, visit.language.tell(&failure.cause), fields.name)).await?;
            *response.status_mut() = failure.status;
            if let Some(seconds) = failure.retry_after {
                response.headers_mut().insert(RETRY_AFTER, seconds.into());
            }
            Ok(response)
        }
    }
}

async fn perform(visit: &mut Visit, task: Task, fields: &Fields) -> Result<Notice> {
    match task {
        Task::SignUp => sign_up(visit, fields).await,
        Task::SignIn => sign_in(visit, fields).await,
        Task::Recover => recover(visit, fields).await,
        Task::SignOut => sign_out(visit, Tokens::One(secret::hash(&visit.cookie().unwrap_or_default()))).await,
        Task::SignOutEverywhere => sign_out(visit, Tokens::Browsers).await,
        Task::ChangePassword => change_password(visit, fields).await,
        Task::AddToken => {
            Ok(Notice::Token(visit.club().add_api_token(&signed_in(visit)?.id, fields.label.trim()).await?))
        }
        Task::RevokeToken => revoke_token(visit, &fields.handle).await,
        Task::Delete => delete(visit, &fields.password).await,
    }
}

fn signed_in(visit: &Visit) -> Result<&Player> {
    Ok(visit.player.as_ref().filter(|player| player.is_account).ok_or(Refusal::NotSignedIn)?)
}

fn count_attempt(visit: &Visit, name: &str) -> Result<()> {
    visit.site.endpoint.limits.spend(Use::PasswordsByAddress, &visit.address())?;
    visit.site.endpoint.limits.spend(Use::PasswordsByName, &club::name::key(name))
}

async fn verify(visit: &Visit, name: &str, password: &str) -> Result<PlayerId> {
    count_attempt(visit, name)?;
    Ok(visit.club().verify(name, password).await?)
}

/// Makes sure that whoever is at a signed-in browser knows its password.
async fn verify_own(visit: &Visit, password: &str) -> Result<PlayerId> {
    verify(visit, signed_in(visit)?.name.chosen().unwrap_or_default(), password).await
}

async fn become_account(visit: &mut Visit, account: &PlayerId) -> Result<()> {
    let guest = visit.player.as_ref().filter(|player| !player.is_account);
    visit.set_cookie(visit.club().sign_in(account, guest.map(|guest| &guest.id)).await?);
    visit.player = visit.club().store.player(account).await?;
    Ok(())
}

async fn sign_up(visit: &mut Visit, fields: &Fields) -> Result<Notice> {
    if signed_in(visit).is_ok() {
        return Err(club::Refusal::HasAccount.into());
    }
    visit.site.endpoint.limits.spend(Use::PasswordsByAddress, &visit.address())?;
    let application = visit.club().check_application(&fields.name, &fields.password).await?;
    let guest = visit.player_or_guest().await?;
    let code = visit.club().sign_up(&guest.id, application).await?;
    visit.player = visit.club().store.player(&guest.id).await?;
    Ok(Notice::RecoveryCode(code))
}

async fn sign_in(visit: &mut Visit, fields: &Fields) -> Result<Notice> {
    let account = verify(visit, &fields.name, &fields.password).await?;
    become_account(visit, &account).await?;
    Ok(Notice::None)
}

async fn recover(visit: &mut Visit, fields: &Fields) -> Result<Notice> {
    count_attempt(visit, &fields.name)?;
    let (account, code) = visit.club().recover(&fields.name, &fields.code, &fields.new_password).await?;
    become_account(visit, &account).await?;
    Ok(Notice::RecoveryCode(code))
}

async fn sign_out(visit: &Visit, tokens: Tokens) -> Result<Notice> {
    visit.club().revoke(&signed_in(visit)?.id, tokens).await?;
    visit.set_cookie(String::new());
    Ok(Notice::None)
}

async fn change_password(visit: &mut Visit, fields: &Fields) -> Result<Notice> {
    let account = verify_own(visit, &fields.password).await?;
    visit.club().change_password(&account, &fields.new_password).await?;
    become_account(visit, &account).await?;
    Ok(Notice::Done(visit.language.t("account-password-changed")))
}

async fn revoke_token(visit: &Visit, handle: &str) -> Result<Notice> {
    let hash = hex::decode(handle).map_err(Refusal::malformed)?;
    visit.club().revoke(&signed_in(visit)?.id, Tokens::One(hash)).await?;
    Ok(Notice::Done(visit.language.t("account-token-revoked")))
}

async fn delete(visit: &mut Visit, password: &str) -> Result<Notice> {
    let account = verify_own(visit, password).await?;
    visit.club().delete_account(&account).await?;
    visit.set_cookie(String::new());
    visit.player = None;
    Ok(Notice::Done(visit.language.t("account-deleted")))
}

/// Every game of the visitor's, a page of them at a time.
async fn download(visit: Visit) -> Result<HttpResponse> {
    let player = visit.player_id().ok_or(Refusal::NoGamesYet)?;
    let first = (visit.club().store.clone(), player, Some(Filter { with_unlisted: true, ..Filter::default() }));
    let pages = futures_util::stream::try_unfold(first, |(store, player, filter)| async move {
        let Some(filter) = filter else { return Result::<_>::Ok(None) };
        let page = store.history(&player, &filter).await?;
        let mut text = String::new();
        for id in &page.ids {
            text.extend(store.game(id).await?.map(|game| record::write(&game) + "\n"));
        }
        Ok(Some((
            Bytes::from(text),
            (store, player, page.next.map(|before| Filter { before: Some(before), ..filter })),
        )))
    });
    let file = (CONTENT_DISPOSITION, "attachment; filename=\"sternhalma-games.txt\"");
    Ok(HttpResponse::Ok().content_type("text/plain; charset=utf-8").insert_header(file).streaming(pages))
}
