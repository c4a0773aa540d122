//! A form that is sent twice is carried out once, and both get the same answer.
//!
//! Each page puts one random `once` in its forms. So the same address and body can only be a second
//! press or a reload.

use super::endpoint::is_for_api;
use super::failure::Failure;
use super::gate::Streamed;
use super::server::LARGEST_FORM;
use super::{Shared, cookies};
use crate::game::PlayerId;
use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::{
    Method, StatusCode,
    header::{ContentLength, HeaderMap, SET_COOKIE},
};
use actix_web::middleware::Next;
use actix_web::web::{Bytes, Data};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use sha2::{Digest, Sha256};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tokio::sync::Mutex as Turn;

/// Someone may go Back and mean to send the form again, so a redirect is soon forgotten.
const REDIRECTS_STAY: Duration = Duration::from_secs(10);
/// A page may show a secret, which a reload must not lose.
const PAGES_STAY: Duration = Duration::from_secs(3600);
/// A page has about 20 KiB.
const MOST_REMEMBERED: usize = 500;

#[derive(Clone)]
struct Answer {
    status: StatusCode,
    headers: HeaderMap,
    body: Bytes,
    at: Instant,
    shown_to: Option<PlayerId>,
    /// The token that the browser had when it sent the form.
    asked_as: Option<String>,
}

/// Marks a page that is one account's to see.
pub struct ShownTo(pub PlayerId);

impl Answer {
    fn still_stands(&self) -> bool {
        self.at.elapsed()
            < if self.status.is_redirection() {
                REDIRECTS_STAY
            } else {
                PAGES_STAY
            }
    }

    fn response(self, request: HttpRequest) -> ServiceResponse {
        let mut response = HttpResponse::new(self.status).set_body(BoxBody::new(self.body));
        *response.headers_mut() = self.headers;
        // A browser with another token has had these cookies, and may have become someone else
        // since.
        if cookies::kept(&request, cookies::TOKEN) != self.asked_as {
            response.headers_mut().remove(SET_COOKIE);
        }
        ServiceResponse::new(request, response)
    }
}

/// Whoever holds its lock is carrying the form out.
type Slot = Arc<Turn<Option<Answer>>>;

#[derive(Default)]
pub struct Answers(Mutex<VecDeque<(Vec<u8>, Slot)>>);

impl Answers {
    /// So that whoever has the browser next cannot go Back to an account's secrets.
    pub fn forget(&self, account: &PlayerId) {
        let is_theirs = |answer: &Option<Answer>| {
            answer
                .as_ref()
                .is_some_and(|one| one.shown_to.as_ref() == Some(account))
        };
        let mut slots = self.0.lock().expect("nothing panics under the lock");
        slots.retain(|(_, slot)| !slot.try_lock().is_ok_and(|answer| is_theirs(&answer)));
    }

    fn slot(&self, key: Vec<u8>) -> Slot {
        let mut slots = self.0.lock().expect("nothing panics under the lock");
        if let Some((_, slot)) = slots.iter().find(|(known, _)| *known == key) {
            return Arc::clone(slot);
        }
        let has_answer = |slot: &Slot| {
            slot.try_lock()
                .is_ok_and(|answer| answer.as_ref().is_some_and(Answer::still_stands))
        };
        slots.retain(|(_, slot)| Arc::strong_count(slot) > 1 || has_answer(slot));
        slots.truncate(MOST_REMEMBERED);
        slots.push_front((key, Slot::default()));
        Arc::clone(&slots[0].1)
    }
}

pub async fn once(
    shared: Data<Shared>,
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    let length = request.get_header::<ContentLength>().map(|length| length.0);
    let is_form = request.method() == Method::POST && !is_for_api(request.request());
    if !is_form || length.is_none_or(|length| length > LARGEST_FORM) {
        return Ok(next.call(request).await?.map_into_boxed_body());
    }
    let body = request.extract::<Bytes>().await?;
    let is_marked =
        url::form_urlencoded::parse(&body).any(|(name, value)| name == "once" && !value.is_empty());
    let key = Sha256::new()
        .chain_update(request.path())
        .chain_update(&body)
        .finalize()
        .to_vec();
    let slot = if is_marked {
        shared.answers.slot(key)
    } else {
        Slot::default()
    };
    request.set_payload(body.into());

    // In a task of its own, since a second press hangs up on the first, which has to be finished
    // all the same.
    let task = actix_web::rt::spawn(async move {
        let mut known = slot.lock().await;
        if let Some(answer) = known.clone().filter(Answer::still_stands) {
            return Ok(answer.response(request.into_parts().0));
        }
        let response = next.call(request).await?;
        if response.response().extensions().contains::<Streamed>() {
            return Ok(response.map_into_boxed_body());
        }
        let (request, response) = response.into_parts();
        let status = response.status();
        let headers = response.headers().clone();
        let shown_to = response
            .extensions()
            .get::<ShownTo>()
            .map(|ShownTo(account)| account.clone());
        let body = actix_web::body::to_bytes(response.into_body())
            .await
            .unwrap_or_default();
        let asked_as = cookies::kept(&request, cookies::TOKEN);
        let answer = Answer {
            status,
            headers,
            body,
            at: Instant::now(),
            shown_to,
            asked_as,
        };
        *known = Some(answer.clone()).filter(|_| status.is_success() || status.is_redirection());
        Ok(answer.response(request))
    });
    task.await
        .map_err(|_| Failure::from(crate::game::Refusal::Unavailable))?
}
