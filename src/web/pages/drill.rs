//! The drill for a player's costliest habit. The address says how far they have come in it.

use super::{Frame, Result, Visit, render};
use crate::site::{DRILL_LENGTH, Drill};
use actix_web::HttpResponse;
use actix_web::web::Query;
use askama::Template;

#[derive(Template)]
#[template(path = "learn/drill.html")]
struct DrillPage {
    frame: Frame,
    drill: Drill,
    is_over: bool,
}

#[derive(serde::Deserialize)]
pub struct Place {
    /// So many of its positions are done. With none, it has not begun.
    done: Option<u32>,
}

pub async fn show(visit: Visit, place: Query<Place>) -> Result<HttpResponse> {
    let player = visit.player_id();
    let Some(drill) = visit.site().drill(player.as_ref()).await? else {
        return Ok(visit.redirect("/practice"));
    };
    let Some(done) = place.done.filter(|&done| done < DRILL_LENGTH) else {
        let is_over = place.done.is_some();
        return Ok(render(&DrillPage {
            frame: visit.frame("learn"),
            drill,
            is_over,
        }));
    };
    let number = done + 1;
    Ok(visit.redirect(&match drill.mistakes.get(done as usize) {
        Some((game, turn)) => format!("/game/{game}?move={turn}&practice={turn}&drill={number}"),
        None => {
            let kind = Some(drill.puzzle_kind());
            let puzzle = visit.site().next_puzzle(player.as_ref(), kind).await?;
            format!("/puzzle/{}?drill={number}", puzzle.number)
        }
    }))
}
