//! "A new player, or a new name?", which comes between any form with a nickname and what that form
//! does. Otherwise a second child who types their name would take over the first one's games.

use super::who::{self, Profile};
use super::{Frame, Result, Visit, render};
use crate::site::Player;
use actix_web::HttpResponse;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::middleware::Next;
use actix_web::web::Bytes;
use askama::Template;

#[derive(Template)]
#[template(path = "who/new_name.html")]
struct Question {
    frame: Frame,
    present: Player,
    typed: String,
    /// Another player of this device has the name that was typed.
    is_sharer: bool,
    /// The form is sent again with the answer.
    fields: Vec<(String, String)>,
}

pub async fn ask(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    if request.method() == Method::POST {
        let asked = async {
            let body = request.extract::<Bytes>().await?;
            let fields = url::form_urlencoded::parse(&body).into_owned().collect();
            request.set_payload(body.into());
            actix_web::Result::Ok(question(request.extract::<Visit>().await?, fields).await?)
        };
        match asked.await {
            Ok(None) => {}
            Ok(Some(question)) => return Ok(request.into_response(question)),
            Err::<_, actix_web::Error>(error) => return Ok(request.error_response(error)),
        }
    }
    Ok(next.call(request).await?.map_into_boxed_body())
}

/// The question, or the way to sign in, or `None` if the form can go on. The device may have changed hands for that.
async fn question(mut visit: Visit, fields: Vec<(String, String)>) -> Result<Option<HttpResponse>> {
    let field = |wanted: &str| {
        let found = fields.iter().find(|(name, _)| name == wanted);
        found.map_or("", |(_, value)| value.trim())
    };
    let typed = field("nickname").to_owned();
    // A program has no device to share.
    let present = visit.player.clone().filter(|_| visit.bearer().is_none());
    let Some(present) =
        present.filter(|player| player.name.chosen().is_none() && player.is_known())
    else {
        return Ok(None);
    };
    let is_unchanged =
        typed.is_empty() || typed == field("nickname_was") || who::is_called(&present, &typed);
    // The form itself says what is wrong with a name.
    if is_unchanged
        || visit
            .site()
            .check_look_change(None, Some(&typed), None)
            .await
            .is_err()
    {
        return Ok(None);
    }
    match field("who") {
        "same" => Ok(None),
        "new" => {
            let profile = Profile {
                nickname: Some(typed),
                face: None,
            };
            who::hand_to(&mut visit, &profile).await
        }
        _ => {
            let sharers = visit.sharers().await?;
            Ok(Some(render(&Question {
                frame: visit.frame(""),
                present,
                is_sharer: sharers
                    .iter()
                    .any(|one| who::is_called(&one.player, &typed)),
                typed,
                fields,
            })))
        }
    }
}
