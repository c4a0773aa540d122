//! What the site stores.

use super::{Frame, Visit, render};
use actix_web::HttpResponse;
use askama::Template;

#[derive(Template)]
#[template(path = "privacy.html")]
struct PrivacyPage {
    frame: Frame,
    has_backups: bool,
}

pub async fn show(visit: Visit) -> HttpResponse {
    render(&PrivacyPage {
        frame: visit.frame(""),
        has_backups: visit.site().backs_up_daily(),
    })
}
