//! A browser's subscription to notices.

use super::Json;
use crate::protocol::{PushKey, Subscribed};
use crate::push::browser_keys;
use crate::site::Subscription;
use crate::web::limits::Use;
use crate::web::visit::{Sharer, Visit};
use crate::web::{Refusal, Result};
use actix_web::HttpResponse;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde::Deserialize;

/// As a browser's `PushSubscription` writes itself.
#[derive(Deserialize)]
pub struct Offered {
    endpoint: String,
    keys: Keys,
}

#[derive(Deserialize)]
struct Keys {
    p256dh: String,
    auth: String,
}

fn token(visit: &Visit) -> Result<String> {
    visit.known_player()?;
    Ok(visit.token().unwrap_or_default())
}

pub async fn key(visit: Visit) -> HttpResponse {
    HttpResponse::Ok().json(PushKey {
        key: &visit.shared.site.push.public_key,
    })
}

/// A page sends its subscription again whenever it opens, so one that has not changed costs no
/// write.
pub async fn subscribe(
    visit: Visit,
    Json(Offered { endpoint, keys }): Json<Offered>,
) -> Result<HttpResponse> {
    let token = token(&visit)?;
    let [p256dh, auth] = [keys.p256dh, keys.auth].map(|key| {
        BASE64_URL_SAFE_NO_PAD
            .decode(key.trim_end_matches('='))
            .unwrap_or_default()
    });
    let new = Subscription {
        endpoint,
        p256dh,
        auth,
        language: visit.language.tag().into(),
        site: visit.own_site(),
    };
    visit
        .shared
        .site
        .push
        .services
        .admit(&new.endpoint)
        .ok_or(Refusal::UnknownPushService)?;
    if visit.site().subscription(&token).await?.as_ref() != Some(&new) {
        visit.spend(Use::Changes)?;
        browser_keys(&new.p256dh, &new.auth).ok_or(Refusal::BadPushKeys)?;
        let sharers = visit.sharers().await?;
        let guests: Vec<&str> = sharers.iter().filter_map(Sharer::token).collect();
        visit.site().subscribe(&token, &new, &guests).await?;
    }
    Ok(HttpResponse::Ok().json(Subscribed { subscribed: true }))
}

pub async fn unsubscribe(visit: Visit) -> Result<HttpResponse> {
    visit.site().unsubscribe(&token(&visit)?).await?;
    Ok(HttpResponse::Ok().json(Subscribed { subscribed: false }))
}
