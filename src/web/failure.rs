//! Why a request was refused. It leaves here as JSON, and `guard` turns it into a page where a person is looking.

use crate::game::Refusal;
use crate::live::{Failed, message::Message};
use crate::{account, store};
use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};

#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    pub status: StatusCode,
    pub code: &'static str,
    pub message: String,
    /// In seconds.
    pub retry_after: Option<u64>,
}

impl Failure {
    pub fn new(status: StatusCode, code: &'static str, message: impl Into<String>) -> Self {
        Self { status, code, message: message.into(), retry_after: None }
    }

    pub fn bad(cause: impl ToString) -> Self {
        Refusal::BadMessage(cause.to_string()).into()
    }

    pub fn not_found(message: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", message)
    }

    pub fn unknown_caller(message: &str) -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "unauthorized", message)
    }

    pub fn too_many(what: &str, seconds: u64) -> Self {
        let message = format!("There have been too many {what}. Try again in {seconds} s.");
        Self { retry_after: Some(seconds), ..Self::new(StatusCode::TOO_MANY_REQUESTS, "rate_limited", message) }
    }

    pub fn unavailable(message: String) -> Self {
        Self { message, ..Refusal::Unavailable.into() }
    }

    pub fn as_message(&self) -> Message<'static> {
        Message::Error { code: self.code, message: self.message.clone() }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let (status, retry_after) = match refusal {
            Refusal::BadMessage(_) => (StatusCode::BAD_REQUEST, None),
            Refusal::NotSeated | Refusal::NotAllowed(_) => (StatusCode::FORBIDDEN, None),
            Refusal::GameOver | Refusal::Stale(_) | Refusal::NotYourTurn => (StatusCode::CONFLICT, None),
            Refusal::IllegalMove(_) => (StatusCode::UNPROCESSABLE_ENTITY, None),
            Refusal::RateLimited(_) => (StatusCode::TOO_MANY_REQUESTS, None),
            Refusal::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, Some(1)),
        };
        Self { status, code: refusal.code(), message: refusal.to_string(), retry_after }
    }
}

impl From<Failed> for Failure {
    fn from(failed: Failed) -> Self {
        match failed {
            Failed::NoSuchGame => Self::not_found("There is no game at this address. Check that the link is whole."),
            Failed::Refused(refusal) => refusal.into(),
        }
    }
}

impl From<store::Error> for Failure {
    fn from(error: store::Error) -> Self {
        tracing::error!(%error, "a request could not reach the database");
        Refusal::Unavailable.into()
    }
}

impl From<account::Error> for Failure {
    fn from(error: account::Error) -> Self {
        match error {
            account::Error::Refused(message) => Self::new(StatusCode::BAD_REQUEST, "not_allowed", message),
            account::Error::Store(error) => error.into(),
        }
    }
}

impl ResponseError for Failure {
    fn status_code(&self) -> StatusCode {
        self.status
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status);
        if let Some(seconds) = self.retry_after {
            response.insert_header((header::RETRY_AFTER, seconds));
        }
        response.json(self.as_message())
    }
}
