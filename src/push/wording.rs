//! A notice as the service worker shows it.

use crate::game::{Game, Label, Need, Occasion, OfferKind, Table};
use crate::rules::Seat;
use crate::words::{Language, Sentence};
use serde_json::{Value, json};

/// For the holder of `seats`. Its `tag` makes it replace the game's last one on the screen.
pub fn message(
    game: &Game,
    occasion: Occasion,
    seats: &[Seat],
    language: Language,
    site: &str,
) -> Value {
    let title = match occasion {
        Occasion::Turn if let Some((who, kind)) = offer_to(game, seats) => {
            language.t("offer-made").with("who", who).with("kind", kind)
        }
        Occasion::Turn => language.t("your-turn"),
        Occasion::Rematch => language.t("notice-rematch"),
        Occasion::Round => language.t("notice-round"),
        Occasion::Placed => language.t("notice-placed"),
        Occasion::Full => language.t("notice-full"),
        Occasion::Hurry => language.t("notice-hurry"),
        Occasion::Nudge if let Some(who) = nudger(game) => {
            language.t("nudge-received").with("who", who)
        }
        Occasion::Nudge => language.t("your-turn"),
        Occasion::StandIn => language.t("stand-in-yours"),
        Occasion::Over => game
            .summary(seats)
            .map_or(language.t("result-heading"), |end| {
                language.tell(&end.headline)
            }),
        Occasion::Invitation => invitation(&game.table, language),
    };
    let body = match language.list(
        game.table
            .other_labels(seats)
            .iter()
            .map(|label| language.tell(label)),
    ) {
        _ if seats.is_empty() => language.t("home-heading"),
        names if names.is_empty() => language.t("listing-one-screen"),
        names => language.t("listing-game-with").with("names", names),
    };
    let url = match &game.table.settings.invite {
        Some(invite) if seats.is_empty() => format!("{site}/join/{}/{invite}", game.id),
        _ => format!("{site}/game/{}", game.id),
    };
    json!({"title": title, "body": body, "lang": language.tag(), "tag": game.id, "url": url})
}

/// What an invitation to this table says, here and on the home page.
pub fn invitation(table: &Table, language: Language) -> Sentence {
    let host = table.holder_label(table.settings.host);
    if table.settings.origin.is_in_club() {
        language.t("invitation-title").with("host", host)
    } else {
        language.t("again-asks").with("host", host)
    }
}

fn nudger(game: &Game) -> Option<Label> {
    Some(game.label(game.seating().seat(game.nudged_by()?)?))
}

/// Who has made the offer that waits for the answer of the holder of `seats`, and of what.
fn offer_to(game: &Game, seats: &[Seat]) -> Option<(Label, OfferKind)> {
    let offer = game
        .offer()
        .filter(|_| game.need_of(seats) == Some(Need::Answer))?;
    Some((game.label(game.seating().seat(offer.seats[0])?), offer.kind))
}
