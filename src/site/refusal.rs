//! Why the site refuses something that is no action in a game.

use crate::game::{BadSetup, Damage};
use crate::live::Failed;
use crate::protocol::Cause;
use crate::store;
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
    NameAbusive,
    NameLookalike,
    PasswordLength,
    Suspended,
    NotAdoptable,
    NameFixed,
    WrongPassword,
    WrongRecoveryCode,
    TokenLabelLength,
    TooManyTokens,
    NobodyToInvite,
    NotInHistory,
    OwnApplause,
    KeptApart,
    TooManyBlocks {
        players: u32,
    },
    SomeoneElses,
    TooManyBranches,
    ReviewTooEarly,
    ReviewNeedsTwo,
    NoSuchMistake,
    NoSuchStudy,
    NotOwnStudy,
    TooManyStudies {
        studies: u32,
    },
    ReviewTooLong {
        moves: usize,
    },
    NotOwner,
    NoSuchOwnerLink,
    OwnerProtected,
    InvitationOnly,
    TextTooLong {
        characters: usize,
    },
    NoSuchClub,
    NoSuchMember,
    NoSuchProjector,
    NotInClub,
    NotOrganiser,
    WrongCode,
    AlreadyMember,
    NameInClub,
    LastOrganiser,
    ClubNameLength {
        characters: usize,
    },
    ClubFull {
        members: u32,
    },
    TooManyClubs {
        clubs: u32,
    },
    NoSuchTournament,
    TooManyTournaments {
        tournaments: u32,
    },
    RoundCount {
        rounds: u32,
    },
    TooManyToPlayAll {
        members: usize,
    },
    TournamentOver,
    RoundUnfinished,
    WrongRound {
        number: usize,
    },
    TooFewEntrants,
    NoRoundLeft,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", Cause::of(.0))]
    Refused(Refusal),
    #[error("{}", Cause::of(.0))]
    Setup(BadSetup),
    #[error("{}", Cause::of(.0))]
    Damaged(Damage),
    #[error("{0:?}")]
    Game(Failed),
    #[error(transparent)]
    Store(#[from] store::Error),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<BadSetup> for Error {
    fn from(bad: BadSetup) -> Self {
        Self::Setup(bad)
    }
}

impl From<Failed> for Error {
    fn from(failed: Failed) -> Self {
        Self::Game(failed)
    }
}

impl From<Damage> for Error {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}
