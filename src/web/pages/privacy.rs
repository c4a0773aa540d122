//! What the site stores.

use super::{Frame, Visit, render};
use actix_web::HttpResponse;
use askama::Template;

#[derive(Template)]
#[template(path = "privacy.html")]
struct PrivacyPage {
    frame: Frame,
    is_listing: bool,
    is_by_invitation: bool,
    has_backups: bool,
}

pub async fn show(visit: Visit) -> HttpResponse {
    render(&PrivacyPage {
        frame: visit.frame(""),
        is_listing: visit.site().is_listing(),
        is_by_invitation: visit.site().is_by_invitation(),
        has_backups: visit.site().backs_up_daily(),
    })
}
