//! How the site is doing, what has been reported, and the site's settings.

use super::{Owner, log, unstored};
use crate::game::{Date, PlayerId};
use crate::https::CertificateState;
use crate::site::{BackupState, Player};
use crate::web::failure::Failure;
use crate::web::pages::{Frame, Result, Visit, render};
use crate::words::Sentence;
use actix_web::HttpResponse;
use actix_web::web::Form;
use askama::Template;

#[derive(Template)]
#[template(path = "owner/overview.html")]
struct OverviewPage {
    frame: Frame,
    health: Result<(), String>,
    online: usize,
    days: Vec<(Date, u32)>,
    /// `None` if they are turned off.
    backups: Option<BackupState>,
    certificate: Option<CertificateState>,
    reported: Vec<(Player, u32)>,
    /// Each as its id, its owner's and its number of reports.
    reported_studies: Vec<(String, PlayerId, u32)>,
    refused: Refused,
}

/// What was wrong with the form that has just been sent.
#[derive(Default)]
pub struct Refused {
    pub backup: Option<Sentence>,
    pub settings: Option<(Sentence, Settings)>,
}

impl OverviewPage {
    fn busiest_day(&self) -> u32 {
        self.days
            .iter()
            .map(|(_, games)| *games)
            .max()
            .unwrap_or(0)
            .max(1)
    }

    fn settings(&self) -> Settings {
        let stored = self.frame.settings.clone();
        match &self.refused.settings {
            Some((_, sent)) => sent.clone(),
            None => Settings {
                name: stored.name.unwrap_or_default(),
                contact: stored.contact.unwrap_or_default(),
                by_invitation: stored.invitation,
            },
        }
    }
}

pub async fn page(visit: &Visit, refused: Refused) -> Result<HttpResponse> {
    let site = visit.site();
    let health = visit.shared.health.borrow().clone();
    let certificate = visit
        .shared
        .https
        .as_ref()
        .map(|https| https.state.borrow().clone());
    Ok(unstored(render(&OverviewPage {
        frame: visit.frame("account"),
        health,
        online: site.players_online(),
        days: site.games_by_day().await?,
        backups: site.backs_up_daily().then(|| site.backup_state()),
        certificate,
        reported: site.operator().reported().await?,
        reported_studies: site.operator().reported_studies().await?,
        refused,
    })))
}

pub async fn show(Owner(visit): Owner) -> Result<HttpResponse> {
    page(&visit, Refused::default()).await
}

#[derive(Clone, Default, serde::Deserialize)]
#[serde(default)]
pub struct Settings {
    name: String,
    contact: String,
    /// A box that is not ticked sends nothing.
    by_invitation: Option<String>,
}

pub async fn change_settings(
    Owner(visit): Owner,
    Form(sent): Form<Settings>,
) -> Result<HttpResponse> {
    let is_by_invitation = sent.by_invitation.is_some();
    if let Err(error) = visit
        .site()
        .change_settings(&sent.name, &sent.contact, is_by_invitation)
        .await
    {
        let failure = Failure::from(error);
        let settings = Some((visit.language.tell(&failure.cause), sent));
        return Ok(failure.shown_on(
            page(
                &visit,
                Refused {
                    settings,
                    backup: None,
                },
            )
            .await?,
        ));
    }
    log(
        &visit,
        "change_settings",
        if is_by_invitation {
            "by invitation"
        } else {
            "open to all"
        },
    );
    Ok(visit.redirect("/owner#site"))
}

pub async fn renew_invitation(Owner(visit): Owner) -> Result<HttpResponse> {
    visit.site().renew_invitation().await?;
    log(&visit, "renew_invitation", "");
    Ok(visit.redirect("/owner#site"))
}
