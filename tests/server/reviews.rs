//! What a review explains, checked by the plain rules.

use crate::harness::*;
use crate::releases::{table, upgraded};
use serde_json::{Value, json};
use sternhalma::rules::{Hole, Move, Position, RuleSet, Seating};

/// A finished game in which `caller` made the moves of one level, copied from a second game,
/// against another.
pub async fn between(caller: &Caller, [first, second]: [u8; 2]) -> String {
    let game = caller
        .create(json!({"seats": ["me", format!("level:{second}")]}))
        .await;
    let source = caller
        .create(json!({"seats": [format!("level:{first}"), "me"]}))
        .await;
    for (from, to) in [(&source, &game), (&game, &source)].into_iter().cycle() {
        let moves = caller.turn(from).await["moves"].take();
        let state = caller.turn(to).await;
        if state["status"] == "over" || caller.state(&game).await["status"] == "over" {
            break;
        }
        let path = &moves.as_array().unwrap().last().unwrap()["path"];
        caller
            .act(
                to,
                json!({"type": "move", "seq": state["seq"], "path": path}),
            )
            .await;
    }
    game
}

#[derive(Clone)]
struct Ply {
    before: Position,
    made: Move,
}

impl Ply {
    fn new(before: Position, ids: &Value) -> Self {
        let ids: Vec<usize> = serde_json::from_value(ids.clone()).unwrap();
        let made = before
            .check(
                &ids.into_iter()
                    .map(|id| Hole::new(id).unwrap())
                    .collect::<Vec<_>>(),
            )
            .unwrap();
        Self { before, made }
    }

    fn after(&self) -> Position {
        self.before.after(&self.made)
    }

    fn gain(&self) -> i64 {
        let seat = self.before.turn();
        i64::from(self.before.distance(seat)) - i64::from(self.after().distance(seat))
    }

    fn ends(&self) -> [Hole; 2] {
        [self.made.from(), self.made.to()]
    }

    fn jumps_over(&self, hole: Hole) -> bool {
        let sum = |[a, b]: [Hole; 2]| {
            (
                a.coordinates().0 + b.coordinates().0,
                a.coordinates().1 + b.coordinates().1,
            )
        };
        self.made
            .path()
            .windows(2)
            .any(|hop| sum([hop[0], hop[1]]) == sum([hole, hole]))
    }

    fn lands_on(&self, hole: Hole) -> bool {
        self.made.path()[1..].contains(&hole)
    }
}

fn replay(mut position: Position, paths: &Value) -> Vec<Ply> {
    let mut plies = Vec::new();
    for path in paths.as_array().unwrap() {
        plies.push(Ply::new(position, path));
        position = plies.last().unwrap().after();
    }
    plies
}

/// The steps that each move of one side gains. The side that erred is 0.
fn gains(line: &[Ply], side: usize) -> Vec<i64> {
    line.iter().skip(side).step_by(2).map(Ply::gain).collect()
}

fn end(line: &[Ply]) -> Position {
    line.last().unwrap().after()
}

/// Whether what a reason says of the chain that it names is so: that it is in one line, and cannot
/// be in the other.
fn chain_is_as_told(reason: &Value, played: &[Ply], best: &[Ply]) -> bool {
    let (own, other) = if reason["seen_in"] == "line" {
        (played, best)
    } else {
        (best, played)
    };
    let at = reason["chain_at"].as_u64().unwrap() as usize;
    let chain = &own[at];
    let made = &played[0].made;
    let better = &best[0].made;
    let told = [
        json!(chain.made.from().to_string()),
        json!(chain.made.to().to_string()),
        json!(chain.gain()),
    ];
    let is_named = ["from", "to", "steps"]
        .iter()
        .zip(&told)
        .all(|(name, is)| reason.get(name).is_none_or(|it| it == is));
    let is_only_there = other[at].before.check(&chain.ends()).is_err()
        && other.iter().all(|ply| ply.ends() != chain.ends());
    let is_own = at.is_multiple_of(2);
    let is_caused = match text(&reason["code"]).as_str() {
        "missed_rung" => is_own && chain.jumps_over(better.to()),
        "missed_run_up" => is_own && chain.made.from() == better.to(),
        "missed_clearing" => is_own && chain.lands_on(better.from()),
        "broke_ladder" => is_own && chain.jumps_over(made.from()),
        "blocked_own_way" => is_own && chain.lands_on(made.to()),
        "built_ladder" => !is_own && chain.jumps_over(made.to()),
        "opened_way" => !is_own && chain.made.path().contains(&made.from()),
        "missed_block" => {
            chain.made.path().contains(&better.to()) || chain.jumps_over(better.from())
        }
        "lost_chain" | "gave_chain" => {
            let longest = gains(other, at % 2).into_iter().max().unwrap();
            reason["longest"] == longest && chain.gain() >= longest + 2
        }
        code => panic!("no check for {code}"),
    };
    is_named
        && is_only_there
        && is_caused
        && chain.gain() >= 3
        && is_own == (reason["seen_in"] == "best_line")
}

fn is_as_told(reason: &Value, whole: [&[Ply]; 2]) -> bool {
    let [played, best] = whole.map(|line| &line[..whole[0].len().min(whole[1].len())]);
    let start = played[0].before;
    let seat = played[0].before.turn();
    let made = &played[0];
    let better = &best[0];
    let target = start.target(seat);
    let to_go = |hole: Hole| i32::from(hole.steps_to(Seating::Two.target(seat).tip()));
    let lag = |position: Position, hole: Hole| {
        to_go(hole)
            - position
                .pegs(seat)
                .without(hole)
                .iter()
                .map(to_go)
                .max()
                .unwrap()
    };
    let hole = || text(&reason["hole"]).parse::<Hole>().unwrap();
    let moves = whole.map(|line| gains(line, 0).len());
    let wins = whole.map(|line| end(line).is_filled(seat));
    let loses = whole.map(|line| {
        Seating::Two
            .seats()
            .any(|other| other != seat && end(line).is_filled(other))
    });
    let outside = whole.map(|line| {
        end(line)
            .pegs(seat)
            .iter()
            .filter(|&peg| !target.contains(peg))
            .count()
    });
    let steps = |side| [played, best].map(|line| gains(line, side).iter().sum::<i64>());
    let has = |names: [&str; 2], figures: Value| json!(names.map(|name| &reason[name])) == figures;

    let names_the_best = reason
        .get("better")
        .is_none_or(|name| *name == format!("{}-{}", better.made.from(), better.made.to()));
    let counts_forward = ["steps", "best_steps"]
        .iter()
        .all(|name| reason[name].as_i64().is_none_or(|steps| steps >= 0));
    names_the_best
        && counts_forward
        && match text(&reason["code"]).as_str() {
            "missed_chain" => reason["steps"] == better.gain() && better.gain() >= made.gain() + 3,
            "left_straggler" => better.made.from() == hole() && lag(made.after(), hole()) >= 3,
            "wasted_in_target" => made.ends().into_iter().all(|hole| target.contains(hole)),
            "went_backwards" => made.gain() < 0 && better.gain() > 0,
            "peg_left" => {
                let is_brought_on = end(best)
                    .pegs(seat)
                    .iter()
                    .all(|peg| to_go(peg) < to_go(hole()));
                let stays = played
                    .iter()
                    .all(|ply| ply.after().pegs(seat).contains(hole()));
                stays
                    && is_brought_on
                    && lag(end(played), hole()) >= 2
                    && reason["moves"] == gains(played, 0).len()
            }
            "lost_race" => loses[0] && wins[1] && reason["moves"] == moves[1],
            "slower_finish" => {
                wins == [true; 2]
                    && moves[0] > moves[1]
                    && has(["moves", "best_moves"], json!(moves))
            }
            "more_outside" => {
                loses == [true; 2]
                    && outside[0] > outside[1]
                    && has(["pegs", "best_pegs"], json!(outside))
            }
            "fell_behind" => {
                steps(0)[0] + 2 <= steps(0)[1] && has(["steps", "best_steps"], json!(steps(0)))
            }
            "let_through" => {
                steps(1)[0] >= steps(1)[1] + 2 && has(["steps", "best_steps"], json!(steps(1)))
            }
            _ => chain_is_as_told(reason, played, best),
        }
}

/// Whether both ways bring the mover home while the rival stands still, in as many moves as the
/// reason says.
fn ways_are_as_told(verdict: &Value, start: Position) -> bool {
    let seat = start.turn();
    let alone = |position: Position, path| {
        let cells = Ply::new(position, path).after().cells();
        Position::start(Seating::Two, RuleSet::Classic)
            .with_cells(&cells, seat.index())
            .unwrap()
    };
    let is_as_told = |[way, first, moves]: [&str; 3]| {
        let paths = verdict[way].as_array().unwrap();
        let arrives = paths.iter().fold(start, alone).is_filled(seat);
        arrives && paths[0] == verdict[first] && verdict["reason"][moves] == paths.len()
    };
    let is_longer = number(&verdict["reason"]["moves"]) > number(&verdict["reason"]["best_moves"]);
    is_longer
        && [["way", "path", "moves"], ["best_way", "best", "best_moves"]]
            .into_iter()
            .all(is_as_told)
}

#[tokio::test]
async fn nine_mistakes_in_ten_have_a_reason_and_every_reason_is_true_of_its_two_lines() {
    let server = Server::new().await;
    let caller = server.guest().await;
    let mut mistakes = 0;
    let mut explained = 0;
    for levels in [[2, 3], [5, 2], [4, 7], [6, 3]] {
        let review = caller.review(&between(&caller, levels).await).await;
        let mut position = Position::start(Seating::Two, RuleSet::Classic);
        for (turn, verdict) in review["moves"].as_array().unwrap().iter().enumerate() {
            let is_mistake = verdict["judgement"] == "mistake" || verdict["judgement"] == "blunder";
            if is_mistake {
                assert_eq!(
                    [&verdict["line"][0], &verdict["best_line"][0]],
                    [&verdict["path"], &verdict["best"]]
                );
            }
            if let Some(reason) = verdict.get("reason") {
                let [played, best] =
                    ["line", "best_line"].map(|name| replay(position, &verdict[name]));
                let is_true = match reason["code"] == "longer_way" {
                    true => ways_are_as_told(verdict, position),
                    false => is_as_told(reason, [&played, &best]),
                };
                assert!(is_true, "{levels:?}, turn {turn}: {verdict}");
                explained += usize::from(is_mistake);
            }
            let is_excused = verdict.get("line").is_none() && number(&verdict["loss"]) < 0.5;
            assert!(turn > 1 || is_excused, "a first move is no error");
            mistakes += usize::from(is_mistake);
            position = Ply::new(position, &verdict["path"]).after();
        }
    }
    assert!(
        mistakes >= 20 && 10 * explained >= 9 * mistakes,
        "{explained} of {mistakes}"
    );
}

#[tokio::test]
async fn a_review_of_the_first_release_has_a_story_and_can_be_made_again_with_its_lines() {
    let server = upgraded().await;
    let (player, id) = table(&server, "reviewed");
    let old = player.review(&id).await;
    assert!(old["outdated"] == true && old["decision"]["kind"].is_string());
    assert_eq!(
        player
            .post(&format!("/games/{id}/review?again=true"), json!({}))
            .await
            .0,
        202
    );
    let new = player.review(&id).await;
    assert!(
        new["outdated"] == false
            && new["moves"]
                .as_array()
                .unwrap()
                .iter()
                .any(|made| made["line"].is_array())
    );
    assert_eq!(
        player
            .post(&format!("/games/{id}/review?again=true"), json!({}))
            .await,
        (200, new)
    );
}
