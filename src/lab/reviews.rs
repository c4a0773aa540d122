//! Reviews games between the levels, for the figures that the review's thresholds are fitted to and
//! checked by.

use super::arena::between_levels;
use super::house_rules::HouseRules;
use crate::engine::Network;
use crate::rating::Level;
use crate::review::{self, Judgement, Moment, Review, Verdict};
use crate::rules::{Play, RuleSet};
use crate::think::{self, Job};
use fastrand::Rng;
use futures_util::FutureExt;
use serde_json::json;
use std::collections::BTreeMap;
use std::future::ready;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Options {
    /// Games of each level against itself
    #[arg(long, default_value_t = 8)]
    games: usize,
    /// Games of level 8, which take far longer to play
    #[arg(long, default_value_t = 1)]
    full_strength_games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    house_rules: HouseRules,
}

/// `None` for a pass.
fn judge(
    Moment {
        position,
        progress,
        made,
    }: &Moment,
) -> Option<Verdict> {
    let ask = |task| {
        ready(
            Job {
                position: *position,
                progress: progress.clone(),
                task,
            }
            .run(&AtomicBool::new(false)),
        )
    };
    think::judge(position, made.as_ref()?, ask).now_or_never()?
}

pub fn review_of(play: &Play) -> Review {
    let verdicts = review::moments(play).iter().map(judge).collect();
    Review::new(play.start().turn(), verdicts)
}

/// What ten times the search makes of a move.
fn second_opinion(
    Moment {
        position,
        progress,
        made,
    }: &Moment,
) -> Option<Judgement> {
    let made = made.as_ref()?;
    let stop = AtomicBool::new(false);
    let network = Network::built_in(position.variant());
    let lines = review::look(
        network,
        position,
        progress,
        [made.from(), made.to()],
        10 * review::LONG_LOOK,
        &stop,
    );
    Some(Verdict::new(position, made, &lines)?.judgement)
}

pub fn run(options: &Options) -> std::io::Result<()> {
    let variant = options.house_rules.variant(RuleSet::Classic)?;
    let mut rng = Rng::with_seed(options.seed);
    let mut losses = Vec::new();
    let mut leads = Vec::new();
    let mut second_opinions = Vec::new();
    let mut turns = 0;
    let mut spent = Duration::ZERO;
    let mut reasons = BTreeMap::new();
    for level in Level::all() {
        let games = if level == Level::FULL_STRENGTH {
            options.full_strength_games
        } else {
            options.games
        };
        if games == 0 {
            continue;
        }
        let mut accuracy = 0.0;
        let mut blunders = 0;
        let mut slowest = Duration::ZERO;
        for _ in 0..games {
            let play = between_levels([level; 2], variant, &mut rng);
            let moments = review::moments(&play);
            let started = Instant::now();
            let review = review_of(&play);
            spent += started.elapsed();
            slowest = slowest.max(started.elapsed() * 100 / moments.len() as u32);
            (accuracy, turns) = (
                accuracy + review.accuracy.iter().sum::<f64>(),
                turns + moments.len(),
            );
            for (moment, verdict) in moments.iter().zip(review.moves) {
                let has_won = play
                    .standing(moment.position.turn())
                    .is_some_and(|standing| standing.place == 1);
                leads.push((verdict.lead, has_won));
                losses.extend((level != Level::FULL_STRENGTH).then_some(verdict.loss));
                if verdict.judgement >= Judgement::Mistake && (2..=7).contains(&level.number()) {
                    let reason = verdict
                        .explanation(&moment.position)
                        .map(|why| json!(why)["code"].to_string());
                    *reasons.entry(reason.unwrap_or("none".into())).or_insert(0) += 1;
                }
                if verdict.judgement == Judgement::Blunder {
                    second_opinions.extend(second_opinion(moment));
                    blunders += 1;
                }
            }
        }
        let sides = 2.0 * games as f64;
        println!(
            "level {level}: accuracy {:.1}, {:.1} blunders a game",
            accuracy / sides,
            f64::from(blunders) / sides
        );
        println!("  its slowest review took {slowest:.1?} for each 100 moves");
    }

    println!(
        "the reviews took {:.2?} for each 100 moves",
        spent * 100 / turns as u32
    );
    losses.sort_by(f64::total_cmp);
    let worst =
        [25, 10, 5, 2, 1].map(|percent| (percent, losses[losses.len() * (100 - percent) / 100]));
    println!("{turns} moves; the worst (%, moves lost): {worst:?}");
    let surprise = |scale: f64| -> f64 {
        leads
            .iter()
            .map(|&(lead, has_won)| (1.0 + (if has_won { -lead } else { lead } / scale).exp()).ln())
            .sum()
    };
    let scale = (5..100)
        .map(|tenths| f64::from(tenths) / 10.0)
        .min_by(|&a, &b| surprise(a).total_cmp(&surprise(b)));
    println!(
        "the lead scale that best predicts the winner: {:.1}",
        scale.unwrap_or_default()
    );
    let agreeing = |least| {
        second_opinions
            .iter()
            .filter(|&&judgement| judgement >= least)
            .count()
    };
    println!(
        "of {} blunders, ten times the search calls {} a blunder and {} at least a mistake",
        second_opinions.len(),
        agreeing(Judgement::Blunder),
        agreeing(Judgement::Mistake)
    );
    println!(
        "the reasons for the {} mistakes and blunders of levels 2 to 7:",
        reasons.values().sum::<usize>()
    );
    reasons
        .iter()
        .for_each(|(code, count)| println!("{count:6} {code}"));
    Ok(())
}
