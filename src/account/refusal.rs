//! Why the site refuses something that is no action in a game.

use serde::Serialize;

#[derive(Clone, PartialEq, Debug, Serialize)]
#[cfg_attr(test, derive(Default, strum::EnumIter))]
#[serde(tag = "cause", rename_all = "snake_case")]
pub enum Refusal {
    #[cfg_attr(test, default)]
    NoAccount,
    HasAccount,
    NameTaken,
    NameLength,
    NameCharacters,
    NameReserved,
    PasswordLength,
    WrongPassword,
    WrongRecoveryCode,
    TokenLabelLength,
    TooManyTokens,
    ReviewTooEarly,
    ReviewNeedsTwo,
}
