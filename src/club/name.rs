//! The names that accounts and nicknames may have.

use super::{Error, Refusal, abuse, reserved};
use crate::chores;
use crate::game::PlayerId;
use crate::store::{AccountName, Store};
use caseless::Caseless;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_security::skeleton;

const LONGEST: usize = 24;

/// A name that is fit to be shown, and neither is nor looks like that of any account but its `owner`'s.
pub async fn free(store: &Store, typed: &str, owner: Option<&PlayerId>) -> Result<AccountName, Error> {
    let typed = typed.to_owned();
    let shown = chores::run("names", move || checked(&typed)).await?;
    let name = AccountName { key: key(&shown), skeletons: skeletons(&shown), shown };
    if store.credentials(&name.key).await?.is_some_and(|account| Some(&account.id) != owner) {
        Err(Refusal::NameTaken.into())
    } else if store.lookalikes(&name.skeletons).await?.iter().any(|account| Some(account) != owner) {
        Err(Refusal::NameLookalike.into())
    } else {
        Ok(name)
    }
}

/// The name as it will be shown, or what is wrong with it.
fn checked(typed: &str) -> Result<String, Refusal> {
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
    } else if reserved::is_reserved(&name) {
        Err(Refusal::NameReserved)
    } else if abuse::is_abusive(&name) {
        Err(Refusal::NameAbusive)
    } else {
        Ok(name)
    }
}

/// Names that look alike, in capitals or in small letters, have one of these in common. An accent tells them apart.
pub fn skeletons(name: &str) -> [String; 2] {
    let is_seen = |&character: &char| character.is_alphanumeric() || is_combining_mark(character);
    let bare = |text: &str| skeleton(&key(text)).filter(is_seen).collect();
    [bare(name), bare(&skeleton(name).collect::<String>())]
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
