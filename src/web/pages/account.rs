//! Signing up, in and out, and looking after an account.

use super::{Frame, Result, Visit, get, render};
use crate::account::{self, Application};
use crate::game::{Action, PlayerId};
use crate::record;
use crate::secret;
use crate::store::{ApiToken, Filter, Player};
use crate::system_time::now;
use crate::web::Refusal;
use crate::web::limits::Use;
use crate::words::Sentence;
use actix_web::HttpResponse;
use actix_web::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, HeaderValue, RETRY_AFTER};
use actix_web::web::{self, Bytes, Form, Path, ServiceConfig};
use askama::Template;
use serde::Deserialize;

const MOST_TOKENS: usize = 20;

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
        Some(account) => visit.site.store.api_tokens(&account.id).await?,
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
            failure
                .retry_after
                .into_iter()
                .for_each(|seconds| drop(response.headers_mut().insert(RETRY_AFTER, seconds.into())));
            Ok(response)
        }
    }
}

async fn perform(visit: &mut Visit, task: Task, fields: &Fields) -> Result<Notice> {
    let store = &visit.site.store.clone();
    match task {
        Task::SignUp => sign_up(visit, fields).await,
        Task::SignIn => {
            count_attempt(visit, &fields.name)?;
            become_account(visit, &account::verify(store, &fields.name, &fields.password).await?).await?;
            Ok(Notice::None)
        }
        Task::Recover => {
            count_attempt(visit, &fields.name)?;
            let (player, code) = account::recover(store, &fields.name, &fields.code, &fields.new_password).await?;
            become_account(visit, &player).await?;
            visit.site.games.refresh(&player);
            Ok(Notice::RecoveryCode(code))
        }
        Task::SignOut | Task::SignOutEverywhere => {
            let only = (task == Task::SignOut).then(|| secret::hash(&visit.cookie().unwrap_or_default()));
            revoke(visit, only.as_deref()).await?;
            visit.set_cookie(String::new());
            Ok(Notice::None)
        }
        Task::ChangePassword => {
            let player = signed_in(visit)?;
            count_attempt(visit, player.name.chosen().unwrap_or_default())?;
            account::change_password(
                store,
                player.name.chosen().unwrap_or_default(),
                &fields.password,
                &fields.new_password,
            )
            .await?;
            become_account(visit, &player.id).await?;
            visit.site.games.refresh(&player.id);
            Ok(Notice::Done(visit.language.t("account-password-changed")))
        }
        Task::AddToken => add_token(visit, fields.label.trim()).await,
        Task::RevokeToken => {
            revoke(visit, Some(&hex::decode(&fields.handle).map_err(Refusal::malformed)?)).await?;
            Ok(Notice::Done(visit.language.t("account-token-revoked")))
        }
        Task::Delete => delete(visit, &fields.password).await,
    }
}

fn signed_in(visit: &Visit) -> Result<Player> {
    visit.player.clone().filter(|player| player.is_account).ok_or(Refusal::NotSignedIn.into())
}

fn count_attempt(visit: &Visit, name: &str) -> Result<()> {
    visit.site.endpoint.limits.spend(Use::PasswordsByAddress, &visit.address())?;
    visit.site.endpoint.limits.spend(Use::PasswordsByName, &account::name::key(name))
}

async fn sign_up(visit: &mut Visit, fields: &Fields) -> Result<Notice> {
    if signed_in(visit).is_ok() {
        return Err(account::Refusal::HasAccount.into());
    }
    visit.site.endpoint.limits.spend(Use::PasswordsByAddress, &visit.address())?;
    let application = Application::new(&visit.site.store, &fields.name, &fields.password).await?;
    let guest = visit.player_or_guest().await?;
    let code = application.grant(&visit.site.store, &guest.id).await?;
    visit.site.games.refresh(&guest.id);
    visit.player = visit.site.store.player(&guest.id).await?;
    Ok(Notice::RecoveryCode(code))
}

/// Signs this browser in. The games that it has played as a guest come along.
async fn become_account(visit: &mut Visit, account: &PlayerId) -> Result<()> {
    let site = visit.site.clone();
    visit.set_cookie(site.store.add_token(account, None, now()).await?);
    if let Some(guest) = visit.player.as_ref().filter(|player| !player.is_account) {
        site.store.merge(&guest.id, account).await?;
        site.games.refresh(&guest.id);
    }
    visit.player = site.store.player(account).await?;
    Ok(())
}

async fn revoke(visit: &Visit, hash: Option<&[u8]>) -> Result<()> {
    let player = signed_in(visit)?;
    visit.site.store.revoke(&player.id, hash).await?;
    visit.site.games.refresh(&player.id);
    Ok(())
}

async fn add_token(visit: &Visit, label: &str) -> Result<Notice> {
    let (player, store) = (signed_in(visit)?, &visit.site.store);
    if !(1..=40).contains(&label.chars().count()) {
        return Err(account::Error::Refused(account::Refusal::TokenLabelLength).into());
    }
    if store.api_tokens(&player.id).await?.len() >= MOST_TOKENS {
        return Err(account::Error::Refused(account::Refusal::TooManyTokens).into());
    }
    Ok(Notice::Token(store.add_token(&player.id, Some(label), now()).await?))
}

async fn delete(visit: &mut Visit, password: &str) -> Result<Notice> {
    let (player, site) = (signed_in(visit)?, visit.site.clone());
    count_attempt(visit, player.name.chosen().unwrap_or_default())?;
    account::verify(&site.store, player.name.chosen().unwrap_or_default(), password).await?;
    for id in site.store.unfinished_ids(&player.id).await? {
        for seat in site.games.game(&id).await?.seats_of(Some(&player.id)) {
            // A seat that has its place, or whose game the last resignation ended, has nothing to resign.
            let _ = site.games.act(&id, Some(player.id.clone()), Action::Resign { seat: Some(seat.index()) }).await;
        }
    }
    site.store.delete_player(&player.id).await?;
    site.games.refresh(&player.id);
    visit.set_cookie(String::new());
    visit.player = None;
    Ok(Notice::Done(visit.language.t("account-deleted")))
}

/// Every game of the visitor's, a page of them at a time.
async fn download(visit: Visit) -> Result<HttpResponse> {
    let player = visit.player_id().ok_or(Refusal::NoGamesYet)?;
    let first = (visit.site.store.clone(), player, Some(Filter { with_unlisted: true, ..Filter::default() }));
    let pages = futures_util::stream::try_unfold(first, |(store, player, filter)| async move {
        let Some(filter) = filter else { return Result::<_>::Ok(None) };
        let page = store.history(&player, &filter).await?;
        let text: String = page.games.iter().map(|game| record::write(game) + "\n").collect();
        Ok(Some((
            Bytes::from(text),
            (store, player, page.next.map(|before| Filter { before: Some(before), ..filter })),
        )))
    });
    let file = (CONTENT_DISPOSITION, "attachment; filename=\"sternhalma-games.txt\"");
    Ok(HttpResponse::Ok().content_type("text/plain; charset=utf-8").insert_header(file).streaming(pages))
}
