//! The link that makes an owner, and the one that lets a newcomer into a site that is by invitation.

use super::{log, signed_in, unstored};
use crate::site;
use crate::web::pages::{Frame, Result, Visit, render};
use crate::web::{Refusal, cookies};
use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

#[derive(Template)]
#[template(path = "owner/claim.html")]
struct ClaimPage {
    frame: Frame,
    account: Option<site::Player>,
}

/// Looking at it spends nothing. Its holder may need to sign up, even where that takes an
/// invitation.
pub async fn offer(visit: Visit, token: Path<String>) -> Result<HttpResponse> {
    if !visit.site().is_owner_link(&token).await? {
        return Err(site::Refusal::NoSuchOwnerLink.into());
    }
    if visit.site().is_by_invitation() {
        visit.keep(cookies::WELCOME, token.into_inner());
    }
    Ok(unstored(render(&ClaimPage {
        frame: visit.frame(""),
        account: signed_in(&visit).await?.cloned(),
    })))
}

pub async fn claim(visit: Visit, token: Path<String>) -> Result<HttpResponse> {
    let account = signed_in(&visit).await?.ok_or(Refusal::NotSignedIn)?;
    visit.site().make_owner(&token, account).await?;
    log(&visit, "became_owner", &account.id.0);
    Ok(visit.redirect("/owner"))
}

pub async fn welcome(visit: Visit, secret: Path<String>) -> Result<HttpResponse> {
    if visit.site().is_welcome(&secret).await? {
        visit.keep(cookies::WELCOME, secret.into_inner());
    }
    Ok(visit.redirect("/"))
}
