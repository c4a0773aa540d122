//! What a browser keeps for the site. A handler leaves new cookies on its request, and they go out
//! with any response.

use super::endpoint::is_for_api;
use super::{Shared, language, offline};
use actix_web::cookie::{Cookie, SameSite, time::Duration};
use actix_web::dev::ServiceResponse;
use actix_web::{HttpMessage, HttpRequest};
use std::collections::BTreeMap;

/// Says who the browser is.
pub const TOKEN: &str = "sternhalma";
/// While a browser is signed in, the token of the guest that it was before.
pub const GUEST: &str = "guest";
/// Tokens that the database did not know when they were replaced, in case it knows them again.
pub const EARLIER: &str = "earlier";
/// A mark for each account that has signed in here, which no stranger has.
pub const KNOWN: &str = "known";
/// The accounts that have said that the guest who was set aside is someone else.
pub const NOT_THEIRS: &str = "not_theirs";
/// The others who play on this device: a guest by their token, and an account only by its id.
pub const SHARERS: &str = "sharers";
/// The secret by which a newcomer was invited to a site that needs that.
pub const WELCOME: &str = "welcome";
/// In minutes east of UTC. A script sets it.
pub const UTC_OFFSET: &str = "utc_offset";
/// A cookie that is a list keeps its newest items.
const LONGEST_LIST: usize = 5;
/// The longest that browsers allow.
const LIFE: Duration = Duration::days(400);

/// What a page has the browser fetch for it, besides the API and sockets.
const FOR_SCRIPTS: [&str; 2] = ["/worker.js", "/manifest.webmanifest"];

#[derive(Default)]
struct NewCookies(BTreeMap<&'static str, String>);

/// A cookie as the browser sent it.
pub fn kept(request: &HttpRequest, name: &str) -> Option<String> {
    request.cookie(name).map(|cookie| cookie.value().to_owned())
}

/// A cookie as the response will leave it.
pub fn latest(request: &HttpRequest, name: &str) -> Option<String> {
    let new = request
        .extensions()
        .get::<NewCookies>()
        .and_then(|new| new.0.get(name).cloned());
    new.or_else(|| kept(request, name))
}

/// An empty value removes the cookie.
pub fn keep(request: &HttpRequest, name: &'static str, value: String) {
    request
        .extensions_mut()
        .get_or_insert_with(NewCookies::default)
        .0
        .insert(name, value);
}

/// The items of a cookie that is a list, the newest first.
pub fn list(request: &HttpRequest, name: &str) -> Vec<String> {
    first_items(request, name, LONGEST_LIST)
}

pub fn first_items(request: &HttpRequest, name: &str, most: usize) -> Vec<String> {
    let items = latest(request, name).unwrap_or_default();
    items
        .split('.')
        .filter(|item| !item.is_empty())
        .take(most)
        .map(Into::into)
        .collect()
}

pub fn add_to_list(request: &HttpRequest, name: &'static str, item: String) {
    let mut items = list(request, name);
    items.retain(|other| *other != item);
    items.insert(0, item);
    items.truncate(LONGEST_LIST);
    keep(request, name, items.join("."));
}

/// Sends the cookies that the handler left, even if it then failed, and the language that the
/// visitor chose.
pub fn send(shared: &Shared, response: &mut ServiceResponse) {
    let request = response.request().clone();
    let NewCookies(mut cookies) = request.extensions_mut().remove().unwrap_or_default();
    // Scripts name the language that their page is in, which is no choice of the visitor's.
    let is_for_script = request.head().upgrade()
        || offline::is_for_keeping(&request)
        || FOR_SCRIPTS.contains(&shared.endpoint.path(&request));
    let is_chosen = !is_for_api(&request) && !is_for_script;
    let chosen = language::asked(&request).filter(|_| is_chosen);
    cookies.extend(chosen.map(|chosen| (language::COOKIE, chosen.tag().to_owned())));

    for (name, value) in cookies {
        let cookie = Cookie::build(name, &value)
            .path(format!("{}/", shared.endpoint.options.root()))
            .max_age(if value.is_empty() {
                Duration::ZERO
            } else {
                LIFE
            })
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(shared.endpoint.is_https(&request));
        let _ = response.response_mut().add_cookie(&cookie.finish());
    }
}
