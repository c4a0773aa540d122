//! Any module's refusal as an HTTP response. `guard` words it, as a page where a person is looking.

use super::Refusal;
use super::limits::Use;
use crate::game::{self, BadSetup, Code};
use crate::live::Failed;
use crate::protocol::{Cause, Message};
use crate::record::Unreadable;
use crate::site;
use crate::words::{Language, Worded};
use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};

#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Failure {
    pub status: StatusCode,
    pub code: Code,
    pub cause: Cause,
    /// In seconds.
    pub retry_after: Option<u64>,
}

impl Failure {
    fn new(code: Code, cause: Cause) -> Self {
        let status = match code {
            Code::BadMessage => StatusCode::BAD_REQUEST,
            Code::NotSeated | Code::NotAllowed => StatusCode::FORBIDDEN,
            Code::GameOver | Code::Stale | Code::NotYourTurn => StatusCode::CONFLICT,
            Code::IllegalMove => StatusCode::UNPROCESSABLE_ENTITY,
            Code::Unauthorized => StatusCode::UNAUTHORIZED,
            Code::NotFound => StatusCode::NOT_FOUND,
            Code::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        Self {
            status,
            code,
            cause,
            retry_after: (code == Code::Unavailable).then_some(1),
        }
    }

    pub fn too_many(what: Use, seconds: u64) -> Self {
        Self {
            retry_after: Some(seconds),
            ..Self::new(Code::RateLimited, what.excess(seconds))
        }
    }

    pub fn message(&self) -> Message<'static> {
        Message::error(self.code, self.cause.clone())
    }

    pub fn response(&self, language: Language) -> HttpResponse {
        self.shown_on(HttpResponse::Ok().json(self.message().worded(language)))
    }

    /// Gives a response that tells of it this failure's status and headers.
    pub fn shown_on(&self, mut response: HttpResponse) -> HttpResponse {
        *response.status_mut() = self.status;
        if let Some(seconds) = self.retry_after {
            response
                .headers_mut()
                .insert(header::RETRY_AFTER, seconds.into());
        }
        response
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let failure = Self::new(refusal.code(), Cause::of(&refusal));
        Self {
            status: refusal.status().unwrap_or(failure.status),
            ..failure
        }
    }
}

impl From<game::Refusal> for Failure {
    fn from(refusal: game::Refusal) -> Self {
        Self::new(refusal.code(), Cause::of(&refusal))
    }
}

impl From<BadSetup> for Failure {
    fn from(bad: BadSetup) -> Self {
        Self::new(Code::BadMessage, Cause::of(&bad))
    }
}

impl From<Unreadable> for Failure {
    fn from(unreadable: Unreadable) -> Self {
        Self::new(Code::BadMessage, Cause::of(&unreadable))
    }
}

impl From<site::Refusal> for Failure {
    fn from(refusal: site::Refusal) -> Self {
        let status = match refusal {
            site::Refusal::ReviewTooEarly
            | site::Refusal::ReviewNeedsTwo
            | site::Refusal::ReviewTooLong { .. }
            | site::Refusal::NobodyToInvite
            | site::Refusal::NotInHistory
            | site::Refusal::NotOwnStudy
            | site::Refusal::OwnApplause
            | site::Refusal::NotOwner
            | site::Refusal::OwnerProtected
            | site::Refusal::InvitationOnly
            | site::Refusal::NotInClub
            | site::Refusal::NotOrganiser
            | site::Refusal::WrongCode
            | site::Refusal::KeptApart
            | site::Refusal::SomeoneElses
            | site::Refusal::Suspended => StatusCode::FORBIDDEN,
            site::Refusal::NoSuchMistake
            | site::Refusal::NoSuchStudy
            | site::Refusal::NoSuchOwnerLink
            | site::Refusal::NoSuchClub
            | site::Refusal::NoSuchMember
            | site::Refusal::NoSuchProjector
            | site::Refusal::NoSuchTournament => {
                return Self::new(Code::NotFound, Cause::of(&refusal));
            }
            site::Refusal::HasAccount
            | site::Refusal::AlreadyMember
            | site::Refusal::NameInClub
            | site::Refusal::TournamentOver
            | site::Refusal::RoundUnfinished
            | site::Refusal::WrongRound { .. }
            | site::Refusal::TooFewEntrants
            | site::Refusal::NoRoundLeft => StatusCode::CONFLICT,
            _ => StatusCode::BAD_REQUEST,
        };
        Self {
            status,
            ..Self::new(Code::NotAllowed, Cause::of(&refusal))
        }
    }
}

impl From<Failed> for Failure {
    fn from(failed: Failed) -> Self {
        match failed {
            Failed::NoSuchGame => Refusal::NoSuchGame.into(),
            Failed::Refused(refusal) => refusal.into(),
        }
    }
}

impl From<site::StoreError> for Failure {
    fn from(error: site::StoreError) -> Self {
        tracing::error!(%error, "a request could not reach the database");
        game::Refusal::Unavailable.into()
    }
}

impl From<site::Error> for Failure {
    fn from(error: site::Error) -> Self {
        match error {
            site::Error::Refused(refusal) => refusal.into(),
            site::Error::Damaged(damage) => Self::new(Code::IllegalMove, Cause::of(&damage)),
            site::Error::Setup(bad) => bad.into(),
            site::Error::Game(failed) => failed.into(),
            site::Error::Store(error) => error.into(),
        }
    }
}

impl ResponseError for Failure {
    fn status_code(&self) -> StatusCode {
        self.status
    }

    fn error_response(&self) -> HttpResponse {
        self.response(Language::ENGLISH)
    }
}
