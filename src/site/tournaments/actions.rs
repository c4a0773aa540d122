//! Keeping an untidy room going. A form and the API send the same fields.

use super::Tournament;
use crate::game::{self, Action, GameId, GameResult, MemberId, PlayerId};
use crate::live::Failed;
use crate::pairing::Phase;
use crate::rules::Reason;
use crate::site::{Refusal, Result, Site};
use crate::store::{Club, Member};

#[derive(serde::Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TournamentAction {
    /// A member may also do these two for themselves.
    SitOut {
        member: MemberId,
    },
    ComeBack {
        member: MemberId,
    },
    /// Ends a game that is still being played. One that its players have ended meanwhile keeps its
    /// result.
    Decide {
        game: GameId,
        result: GameResult,
    },
    /// Changes what a game that is over counts as.
    Correct {
        game: GameId,
        result: GameResult,
    },
    Automatic,
    Manual,
    End,
}

impl Site {
    pub async fn act_on_tournament(
        &self,
        tournament: &Tournament,
        actor: &PlayerId,
        action: &TournamentAction,
    ) -> Result<()> {
        use TournamentAction::*;
        let Tournament { id, club, .. } = tournament;
        match action {
            SitOut { member } | ComeBack { member } => {
                club.check_own_or_organiser(actor, club.member(member)?)?
            }
            _ => club.check_organiser(actor)?,
        }
        if let Decide { game, .. } | Correct { game, .. } = action {
            tournament.board_of_game(game).ok_or(Failed::NoSuchGame)?;
        }
        let _turn = self.rounds.lock().await;
        let now = self.games.now();
        match action {
            SitOut { member } => self.store.set_absence(id, member, true, now).await?,
            ComeBack { member } => self.store.set_absence(id, member, false, now).await?,
            Decide { game, result } => {
                self.decide(game, *result).await?;
                if matches!(
                    self.games.game(game).await?.play().reason(),
                    Some(Reason::Decided | Reason::Aborted)
                ) {
                    self.store.set_result(game, *result, now).await?;
                }
            }
            Correct { game, result } => {
                self.decide(game, *result).await?;
                self.store.set_result(game, *result, now).await?;
            }
            Automatic => self.store.set_automatic(id, true, now).await?,
            Manual => self.store.set_automatic(id, false, now).await?,
            End => match self.with_games_open(id).await?.phase {
                Phase::Playing => return Err(Refusal::RoundUnfinished.into()),
                _ => self.end_tournament(tournament).await?,
            },
        }
        self.tell_club(&club.id);
        Ok(())
    }

    async fn decide(&self, game: &GameId, result: GameResult) -> Result<()> {
        unless_over(self.games.decide(game, result).await)
    }

    /// For a member who is leaving the club. By their own choice they resign, which is rated.
    pub(in crate::site) async fn forfeit_games_of(
        &self,
        club: &Club,
        member: &Member,
        actor: &PlayerId,
    ) -> Result<()> {
        let Some(player) = &member.player else {
            return Ok(());
        };
        for id in self.store.games_in_rounds(&club.id, player).await? {
            if actor == player {
                let resign = Action::Resign {
                    seat: None,
                    price: None,
                };
                unless_over(
                    self.games
                        .act(&id, Some(player.clone()), resign)
                        .await
                        .map(drop),
                )?;
            } else if self.games.game(&id).await?.table.holders[0].player() == Some(player) {
                self.decide(&id, GameResult::Second).await?;
            } else {
                self.decide(&id, GameResult::First).await?;
            }
        }
        Ok(())
    }
}

/// It is no failure to end a game that has just ended.
fn unless_over(ended: Result<(), Failed>) -> Result<()> {
    match ended {
        Err(Failed::Refused(game::Refusal::GameOver)) => Ok(()),
        ended => Ok(ended?),
    }
}
