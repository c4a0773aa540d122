//! The term's table, as a page and as CSV.

use super::words;
use crate::game::{ClubId, Label};
use crate::site::{Club, TermLine, TournamentEntry};
use crate::web::pages::{Frame, Result, Visit, render};
use crate::words::{Language, Sentence};
use crate::{record, system_time};
use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use actix_web::web::Path;
use askama::Template;

/// Spreadsheets know UTF-8 by it.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Template)]
#[template(path = "club/term.html")]
struct TermPage {
    frame: Frame,
    club: Club,
    lines: Vec<TermLine>,
    tournaments: Vec<TournamentEntry>,
}

fn name(line: &TermLine, language: &Language) -> Sentence {
    language.tell(
        &line
            .name
            .clone()
            .map_or(Label::Deleted, |name| Label::Named { name }),
    )
}

pub async fn show(visit: Visit, id: Path<ClubId>) -> Result<HttpResponse> {
    let club = visit.club(&id).await?;
    Ok(render(&TermPage {
        frame: visit.frame(""),
        lines: visit.site().term_table(&club).await?,
        tournaments: visit.site().tournaments(&club).await?,
        club,
    }))
}

/// A spreadsheet would take a name that begins with anything but a letter for a formula, a number
/// or a date.
fn as_text(name: String) -> String {
    if name.starts_with(char::is_alphabetic) {
        name
    } else {
        format!("'{name}")
    }
}

fn csv_of(lines: &[TermLine], language: Language) -> csv::Result<Vec<u8>> {
    let mut file = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    file.serialize([
        language.t("member-name"),
        language.t("club-points"),
        language.t("player-only-won"),
        language.t("player-only-drawn"),
        language.t("player-only-lost"),
        language.t("club-byes"),
    ])?;
    for line in lines {
        let name = as_text(name(line, &language).to_string());
        file.serialize((
            name,
            line.points,
            line.wins,
            line.draws,
            line.losses,
            line.byes,
        ))?;
    }
    Ok(file.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

pub async fn download(visit: Visit, id: Path<ClubId>) -> Result<HttpResponse> {
    let lines = visit.site().term_table(&visit.club(&id).await?).await?;
    let name = format!("sternhalma-table-{}.csv", record::date(system_time::now()));
    Ok(HttpResponse::Ok()
        .content_type("text/csv; charset=utf-8")
        .insert_header(ContentDisposition::attachment(name))
        .body(csv_of(&lines, visit.language).expect("every row has six fields")))
}
