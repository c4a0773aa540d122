//! A refusal, as a page.

use super::{Failure, Frame, Visit};
use actix_web::http::StatusCode;
use actix_web::{FromRequest, HttpRequest};
use askama::Template;

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    frame: Frame,
    title: &'a str,
    message: &'a str,
}

pub async fn error(request: &HttpRequest, failure: &Failure) -> String {
    let visit = Visit::extract(request).await.unwrap_or_else(|_| Visit::anonymous(request));
    let title = match failure.status {
        StatusCode::NOT_FOUND => "Nothing here",
        StatusCode::TOO_MANY_REQUESTS => "Not so fast",
        StatusCode::SERVICE_UNAVAILABLE => "Back in a moment",
        _ => "That didn't work",
    };
    ErrorPage { frame: visit.frame(""), title, message: &failure.message }.to_string()
}
