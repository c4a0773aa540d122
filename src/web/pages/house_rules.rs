//! The house rules as people see them: their names, their pictures, and the panel that they are
//! chosen in.

use super::board::{Still, View};
use crate::forms::{Choice, Sides, Terms};
use crate::game::Table;
use crate::learn::holes;
use crate::rules::{HouseRule, Pegs, Position, RuleSet, Seat, Seating, Variant};
use crate::words::{Language, Sentence};
use askama::Template;

/// One house rule, explained.
pub struct Card {
    pub rule: HouseRule,
    pub name: Sentence,
    pub note: Sentence,
}

impl Card {
    pub fn new(rule: HouseRule, language: Language) -> Self {
        let name = language.t("house-rule").with("rule", rule.name());
        Self {
            rule,
            name,
            note: language.t("house-rule-note").with("rule", rule.name()),
        }
    }

    /// Those that `table` plays by.
    pub fn of_table(table: &Table, language: Language) -> Vec<Self> {
        let teams = table.teams().len();
        let seats = table.seating().count();
        let card = |(rule, _)| match rule {
            HouseRule::Teams if table.settings.whole_teams => Self {
                rule,
                name: language.t("colours-each").with("colours", seats / teams),
                note: language.t("colours-each-note"),
            },
            HouseRule::Teams => Self {
                name: language.t("teams").with("teams", teams),
                ..Self::new(rule, language)
            },
            _ => Self::new(rule, language),
        };
        table.variant().house_rules().map(card).collect()
    }

    pub fn picture(&self) -> Still {
        picture(self.rule)
    }
}

pub fn picture(rule: HouseRule) -> Still {
    match rule {
        HouseRule::Jumps => Still::new(View::sketch("g5", "i5").with_trail(holes("g5-k7")))
            .cropped("-98 -98 196 196"),
        HouseRule::Pegs => {
            let start = Position::start_of(
                Seating::Two,
                Variant {
                    pegs: Pegs::Fifteen,
                    ..Variant::default()
                },
            );
            Still::new(View::new(&start.expect("two seats have room"), None))
                .cropped("-110 92 220 220")
        }
        HouseRule::Locked => {
            let pegs = Position::sketch(holes("n2 n4 o1 p2 q1").collect(), holes("").collect());
            Still::new(View::new(&pegs, Some(Seat::FIRST))).cropped("-105 -312 210 210")
        }
        HouseRule::Teams => {
            let start = Position::start(Seating::Four, RuleSet::Classic);
            Still::new(View::new(&start, None).in_colours(vec![0, 3, 0, 3]))
                .cropped("-305 -305 610 610")
        }
    }
}

#[derive(Template)]
#[template(path = "partials/house_rules.html")]
pub struct Panel {
    language: Language,
    variant: Variant,
    sides: Option<Sides>,
    has_teams: bool,
}

/// One way of taking sides, as the panel offers it.
struct SidesOffer {
    sides: Option<Sides>,
    name: Sentence,
    /// The numbers of players that it is for.
    players: &'static str,
}

impl SidesOffer {
    fn value(&self) -> String {
        self.sides.map(Sides::text).unwrap_or_default()
    }
}

impl Panel {
    pub fn new(terms: &Terms, language: Language) -> Self {
        Self {
            sides: terms.teams.sound(),
            has_teams: true,
            ..Self::for_two(terms.rules.shown(), language)
        }
    }

    pub fn for_two(variant: Variant, language: Language) -> Self {
        Self {
            language,
            variant,
            sides: None,
            has_teams: false,
        }
    }

    /// Each rule that is a tick, with the value that it sends.
    fn ticks(&self) -> impl Iterator<Item = (Card, &'static str)> {
        HouseRule::for_two().map(|rule| (Card::new(rule, self.language), rule.values()[1]))
    }

    fn sides_offers(&self) -> [SidesOffer; 5] {
        let language = self.language;
        let offer = |sides, players| SidesOffer {
            sides,
            name: match sides {
                None => language.t("teams-none"),
                Some(Sides::Teams(teams)) => language.t("teams").with("teams", teams),
                Some(Sides::ColoursEach(colours)) => {
                    language.t("colours-each").with("colours", colours)
                }
            },
            players,
        };
        [
            offer(None, "2 3 4 5 6"),
            offer(Some(Sides::ColoursEach(2)), "2 3"),
            offer(Some(Sides::ColoursEach(3)), "2"),
            offer(Some(Sides::Teams(2)), "4 5 6"),
            offer(Some(Sides::Teams(3)), "5 6"),
        ]
    }

    /// Whether it asks for anything but the standard game.
    pub fn is_unusual(&self) -> bool {
        self.variant != Variant::default() || self.sides.is_some()
    }
}
