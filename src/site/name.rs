//! The names that accounts and nicknames may have.

use super::{Error, Refusal, abuse, reserved};
use crate::chores;
use crate::game::PlayerId;
use crate::skeleton::{is_joiner, key, skeletons};
use crate::store::{AccountName, Store};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

const LONGEST: usize = 24;

/// A name that is fit to be shown, and neither is nor looks like that of any account but its
/// `owner`'s.
pub async fn free(
    store: &Store,
    typed: &str,
    owner: Option<&PlayerId>,
) -> Result<AccountName, Error> {
    let shown = fit(typed).await?;
    let name = AccountName {
        key: key(&shown),
        skeletons: skeletons(&shown),
        shown,
    };
    if store
        .credentials(&name.key)
        .await?
        .is_some_and(|account| Some(&account.id) != owner)
    {
        Err(Refusal::NameTaken.into())
    } else if store.passes_for_another(&name.shown, owner).await? {
        Err(Refusal::NameLookalike.into())
    } else {
        Ok(name)
    }
}

/// The name as it will be shown, or what is wrong with it.
pub async fn fit(typed: &str) -> Result<String, Refusal> {
    let typed = typed.to_owned();
    chores::run("names", move || checked(&typed)).await
}

/// Free text, without line breaks or runs of spaces.
pub fn one_line(typed: &str) -> String {
    let words = typed.split(|character: char| character.is_whitespace() || character.is_control());
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

fn checked(typed: &str) -> Result<String, Refusal> {
    let name = typed
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .nfc()
        .collect::<String>();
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
