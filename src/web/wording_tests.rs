//! The catalogues against everything that is said. It is here because every module's facts can be
//! seen from here.

use super::limits::Use;
use crate::game::{
    self, BadSetup, Ending, Headline, Label, Name, Phrase, Price, RatingNews, Unrated,
};
use crate::protocol::Cause;
use crate::rating::{Animal, Pool};
use crate::record::{BadMove, Unreadable};
use crate::words::check::{self, Call};
use crate::words::{Fact, Language};
use crate::{review, site};
use std::collections::HashSet;
use strum::IntoEnumIterator;

/// One call for each variant, to which its callers add the arguments `more`.
fn facts<F: Fact + IntoEnumIterator>(more: &[&str]) -> Vec<Call> {
    F::iter()
        .map(|fact| Call::of_fact(Language::ENGLISH.tell(&fact), more))
        .collect()
}

/// A reason as a review's card words it, with no hole named.
#[derive(serde::Serialize)]
struct Why(review::Reason);

impl Fact for Why {
    const FAMILY: &'static str = "why";
    const TAG: &'static str = "code";
}

fn causes<R: serde::Serialize + IntoEnumIterator>() -> Vec<Cause> {
    R::iter().map(|refusal| Cause::of(&refusal)).collect()
}

#[test]
fn no_catalogue_has_a_message_that_is_missing_or_unused_or_has_the_wrong_arguments() {
    let causes = [
        causes::<game::Refusal>(),
        causes::<BadSetup>(),
        causes::<game::Damage>(),
        causes::<Unreadable>(),
        causes::<BadMove>(),
        causes::<site::Refusal>(),
        causes::<super::Refusal>(),
        Use::iter().map(|what| what.excess(1)).collect(),
    ];
    let calls = [
        check::calls_in_the_source(),
        causes
            .iter()
            .flatten()
            .map(|cause| Call::of_fact(Language::ENGLISH.tell(cause), &[]))
            .collect(),
        facts::<Label>(&[]),
        facts::<Headline>(&[]),
        facts::<Ending>(&[]),
        facts::<RatingNews>(&[]),
        facts::<Unrated>(&[]),
        facts::<Phrase>(&[]),
        facts::<Pool>(&[]),
        facts::<Price>(&["action", "who"]),
        facts::<review::Reason>(&[]),
        review::Reason::iter()
            .map(|reason| Call::of_fact(Language::ENGLISH.tell(&Why(reason)), &[]))
            .collect(),
        facts::<review::Decision>(&["who"]),
        facts::<review::Habit>(&[]),
    ];
    let faults = check::faults(&calls.into_iter().flatten().collect::<Vec<_>>());
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn in_every_language_no_two_guests_or_computers_have_one_name() {
    let guest = |adjective: &str, animal: &str| Label::Guest {
        adjective: adjective.into(),
        animal: animal.into(),
    };
    let guests = Name::ADJECTIVES
        .iter()
        .flat_map(|adjective| Name::ANIMALS.map(|animal| guest(adjective, animal)));
    let labels: Vec<Label> = guests
        .chain(Animal::iter().map(|animal| Label::Computer { animal }))
        .collect();
    for language in Language::offered() {
        let names: HashSet<String> = labels
            .iter()
            .map(|label| language.tell(label).to_string())
            .collect();
        assert_eq!(names.len(), labels.len(), "{}", language.tag());
    }
}

#[test]
fn no_number_is_written_as_minus_zero() {
    let english = Language::ENGLISH;
    let zero = (-0.3_f64).round();
    assert_eq!(
        english.t("rating-change").with("change", zero).to_string(),
        "±0"
    );
    assert_eq!(
        english.t("ladder-rating").with("rating", zero).to_string(),
        "Rated 0."
    );
}
