//! The names that accounts may have.

use caseless::Caseless;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

const LONGEST: usize = 24;

/// The name as it will be shown, or what is wrong with it.
pub fn checked(typed: &str) -> Result<String, &'static str> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect::<String>();
    let allowed = |character: char| {
        character.is_alphanumeric()
            || is_combining_mark(character)
            || " -_.'’·".contains(character)
            || is_joiner(character)
    };
    if name.chars().count() > LONGEST || !key(&name).chars().any(char::is_alphanumeric) {
        Err("A name has 1 to 24 characters, with at least one letter or digit.")
    } else if !name.chars().all(allowed) {
        Err("A name may have letters and digits of any script, spaces, and - _ . ' between them.")
    } else if key(&name).starts_with("computer") {
        Err("That name would be taken for the computer. Choose another.")
    } else {
        Ok(name)
    }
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
