//! The names that accounts may have.

use super::Refusal;
use crate::game::Label;
use crate::rating::Animal;
use crate::rules::Camp;
use crate::words::Language;
use caseless::Caseless;
use strum::IntoEnumIterator;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_security::skeleton;

const LONGEST: usize = 24;

/// The name as it will be shown, or what is wrong with it.
pub fn checked(typed: &str) -> Result<String, Refusal> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect::<String>();
    let allowed = |character: char| {
        character.is_alphanumeric()
            || is_combining_mark(character)
            || " -_.'’·".contains(character)
            || is_joiner(character)
    };
    if name.chars().count() > LONGEST || !key(&name).chars().any(char::is_alphanumeric) {
        Err(Refusal::NameLength)
    } else if !name.chars().all(allowed) {
        Err(Refusal::NameCharacters)
    } else if is_reserved(&name) {
        Err(Refusal::NameReserved)
    } else {
        Ok(name)
    }
}

/// The same for names that look alike, in capitals or in small letters.
fn looks(name: &str) -> [String; 2] {
    let look = |text: &str| skeleton(&key(text)).filter(|character| character.is_alphanumeric()).collect();
    [look(name), look(&skeleton(name).collect::<String>())]
}

/// Whether it could be taken for what the site calls a seat, in any language.
fn is_reserved(name: &str) -> bool {
    let computers = Animal::iter().map(|animal| Label::Computer { animal });
    let colours = (0..Camp::ALL.len()).map(|camp| Label::Colour { camp });
    let labels: Vec<Label> =
        [Label::You, Label::Open, Label::Deleted].into_iter().chain(computers).chain(colours).collect();
    let own = looks(name);
    Language::offered().any(|language| {
        let computer = looks(&language.t("computer").to_string());
        let is_label = |label| looks(&language.tell(label).to_string()).iter().any(|look| own.contains(look));
        own.iter().any(|look| look.starts_with(&computer[0])) || labels.iter().any(is_label)
    })
}

/// Persian and several Indian scripts need these between letters.
fn is_joiner(character: char) -> bool {
    matches!(character, '\u{200c}' | '\u{200d}')
}

/// Equal for names that differ only in case, Unicode form, spacing or characters that do not show.
pub fn key(name: &str) -> String {
    let unseen = |character: char| {
        let selects_a_variant =
            matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' | '\u{180b}'..='\u{180f}');
        is_joiner(character)
            || selects_a_variant
            || matches!(character, '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}')
    };
    let folded = name.nfd().default_case_fold().nfkd().default_case_fold().filter(|&character| !unseen(character));
    folded.nfkc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}
