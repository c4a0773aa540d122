//! A tournament's game has a result, whoever stays away.

use super::*;
use crate::record;

const NOBODY: Presence = Presence::everyone(Whereabouts::Unseen(0));

fn in_round(clock: &str) -> Game {
    let people = vec![Holder::Person(person(0)), Holder::Person(person(1))];
    let mut game = table(people, clock.parse().ok(), true);
    game.table_mut().settings.origin = Origin::Tournament;
    game
}

/// The game once its time is up, and who never came.
fn left_alone(mut game: Game, presence: &Presence) -> (Game, Vec<Seat>) {
    let now = game.deadline().unwrap();
    let events = game.unasked(presence, now);
    game = game.after(&events, now);
    let no_shows = game.no_shows(&events);
    (game, no_shows)
}

fn assert_is_unrated_and_is_read_back(game: &Game) {
    assert_eq!(game.pool(), Err(Unrated::Unplayed));
    assert_eq!(game.due(), None);
    let text = record::write(game);
    let imported = record::read(text.as_bytes()).ok().unwrap();
    let copy = Game::new(game.id.clone(), imported.table, Date(0), 0).unwrap();
    assert_eq!(record::write(&copy.after(&imported.events, 0)), text);
}

#[test]
fn whoever_does_not_make_a_first_move_forfeits_with_any_clock_or_none() {
    for clock in ["300+3", "3d", ""] {
        let mut game = in_round(clock);
        let (ended, no_shows) = left_alone(game.clone(), &without(&[Seat::FIRST]));
        assert_eq!(ended.result(), Some(GameResult::Second), "{clock}");
        assert_eq!(no_shows, [Seat::FIRST]);
        assert_is_unrated_and_is_read_back(&ended);

        move_at(&mut game, SECOND, 0);
        let (ended, no_shows) = left_alone(game, &NOBODY);
        assert_eq!(ended.result(), Some(GameResult::First), "{clock}");
        assert_eq!(no_shows, [Seat::SECOND]);
        assert_is_unrated_and_is_read_back(&ended);
    }
}

#[test]
fn with_a_clock_of_minutes_two_who_stay_away_get_nothing() {
    let game = in_round("300+3");
    assert_eq!(game.unasked(&NOBODY, 3 * MINUTE - 1), []);
    let (ended, no_shows) = left_alone(game, &NOBODY);
    assert_eq!(ended.result(), Some(GameResult::Neither));
    assert_eq!(no_shows, [Seat::FIRST, Seat::SECOND]);
    assert_is_unrated_and_is_read_back(&ended);

    let (slow, _) = left_alone(in_round("3d"), &NOBODY);
    assert_eq!(slow.result(), Some(GameResult::Second));
}

#[test]
fn resigning_at_once_is_a_loss_and_there_is_no_rematch() {
    let mut game = in_round("300+3");
    act_at(
        &mut game,
        Seat::SECOND,
        r#"{"type": "resign", "price": "loss"}"#,
        0,
    );
    assert_eq!(game.result(), Some(GameResult::First));
    let rematch = Action::Rematch { accept: None };
    assert_eq!(
        game.act(&[Seat::FIRST], &rematch, &context(0, 0, &NOBODY)),
        Err(Refusal::NoRematch)
    );
}

#[test]
fn an_organiser_can_give_any_result_at_any_move_but_only_once() {
    for result in <GameResult as strum::IntoEnumIterator>::iter() {
        let mut game = in_round("300+3");
        for _ in 0..4 {
            let decided = game.after(&game.decide_for_organiser(result).unwrap(), 0);
            assert_eq!(decided.result(), Some(result));
            assert!(decided.summary(&[]).is_some());
            assert_eq!(decided.decide_for_organiser(result), Err(Refusal::GameOver));
            assert_is_unrated_and_is_read_back(&decided);
            move_at(&mut game, 0, 0);
        }
    }
}
