//! What happens around every request: the origin check, the security headers, and one shape for
//! every refusal.

use super::Refusal;
use super::endpoint::is_for_api;
use super::failure::Failure;
use super::{Shared, cookies, language, pages};
use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderValue};
use actix_web::middleware::Next;
use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      manifest-src 'self'; form-action 'self'; base-uri 'none'";

/// Marks a page that any site may show in a frame.
pub struct Frameable;

/// In Safari 15, `'self'` does not cover the site's own WebSockets, so they are named.
fn policy(shared: &Shared, request: &HttpRequest, is_frameable: bool) -> HeaderValue {
    let origin = shared.endpoint.origin(request).replacen("http", "ws", 1);
    let is_plain = origin
        .chars()
        .all(|character| character.is_ascii_alphanumeric() || ":/.-".contains(character));
    let sockets = if is_plain { origin.as_str() } else { "" };
    let framing = if is_frameable {
        ""
    } else {
        " frame-ancestors 'none';"
    };
    HeaderValue::from_str(&format!("{POLICY};{framing} connect-src 'self' {sockets}"))
        .expect("it is plain text")
}

/// A link may have been given a last slash on its way.
fn without_last_slash(shared: &Shared, request: &HttpRequest) -> Option<String> {
    let path = shared
        .endpoint
        .path(request)
        .strip_suffix('/')?
        .trim_matches('/');
    let query = Some(request.query_string())
        .filter(|query| !query.is_empty())
        .map(|query| format!("?{query}"));
    let is_ours = request.method().is_safe() && !path.is_empty() && !path.contains('\\');
    is_ours.then(|| {
        format!(
            "{}/{path}{}",
            shared.endpoint.options.root(),
            query.unwrap_or_default()
        )
    })
}

pub async fn guard(
    shared: Data<Shared>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let may_change = !request.method().is_safe() || request.headers().contains_key(header::UPGRADE);
    let mut response = if may_change && !is_own_origin(&shared, request.request()) {
        request.error_response(Failure::from(Refusal::ForeignOrigin))
    } else {
        next.call(request).await?.map_into_boxed_body()
    };

    if response.status() == StatusCode::NOT_FOUND
        && let Some(address) = without_last_slash(&shared, response.request())
    {
        response = response.into_response(
            HttpResponse::PermanentRedirect()
                .insert_header((header::LOCATION, address))
                .finish(),
        );
    } else if let Some(failure) = failure_of(&response) {
        let mut refusal = failure.response(language::of(response.request()));
        if let Some(allowed) = response.headers().get(header::ALLOW) {
            refusal.headers_mut().insert(header::ALLOW, allowed.clone());
        }
        if !is_for_api(response.request()) && shared.endpoint.path(response.request()) != "/healthz"
        {
            refusal
                .headers_mut()
                .insert(header::CONTENT_TYPE, HeaderValue::from_static(pages::HTML));
            refusal = refusal
                .set_body(pages::error(response.request(), &failure).await)
                .map_into_boxed_body();
        }
        response = response.into_response(refusal);
    }
    cookies::send(&shared, &mut response);

    let request = response.request().clone();
    let is_frameable = response.response().extensions().contains::<Frameable>();
    let headers = response.headers_mut();
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    // A script or a style sheet is under its page's policies, and there are dozens of them to a
    // visit.
    if !headers
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind == "text/javascript" || kind == "text/css")
    {
        headers.insert(
            header::CONTENT_SECURITY_POLICY,
            policy(&shared, &request, is_frameable),
        );
        headers.insert(
            header::REFERRER_POLICY,
            HeaderValue::from_static("same-origin"),
        );
    }
    if !headers.contains_key(header::CACHE_CONTROL) {
        headers.insert(
            header::CACHE_CONTROL,
            HeaderValue::from_static("private, no-cache"),
        );
        headers.append(
            header::VARY,
            HeaderValue::from_static("accept-language, cookie"),
        );
    }
    Ok(response)
}

/// Programs send no `Origin`, and browsers cannot be made to lie about it.
fn is_own_origin(shared: &Shared, request: &HttpRequest) -> bool {
    let text = |name: &str| {
        request
            .headers()
            .get(name)
            .map(|value| value.to_str().unwrap_or_default())
    };
    let Some(origin) = text("origin") else {
        return true;
    };
    let is_public = shared
        .endpoint
        .options
        .public_url
        .as_ref()
        .is_some_and(|url| url.origin().ascii_serialization() == origin);
    let is_host = origin
        .split_once("://")
        .is_some_and(|(_, host)| Some(host) == text("host"));
    is_public || is_host || text("sec-fetch-site") == Some("same-origin")
}

/// The refusal in a response, whether ours or the framework's. A form that shows its own is left
/// alone.
fn failure_of(response: &ServiceResponse<BoxBody>) -> Option<Failure> {
    let status = response.status();
    let error = response.response().error();
    if let Some(failure) = error.and_then(|error| error.as_error::<Failure>()) {
        return Some(failure.clone());
    }
    Some(match (status, error) {
        (StatusCode::NOT_FOUND, _) => Refusal::NoSuchPage.into(),
        (StatusCode::METHOD_NOT_ALLOWED, _) => Refusal::WrongMethod {
            method: response.request().method().to_string(),
        }
        .into(),
        (_, Some(_)) if status.is_client_error() && !is_for_api(response.request()) => Failure {
            status,
            ..Refusal::BadForm.into()
        },
        (_, Some(error)) if status.is_client_error() => Failure {
            status,
            ..Refusal::malformed(error.to_string().trim_end_matches('.')).into()
        },
        _ => return None,
    })
}
