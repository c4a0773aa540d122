//! Plays a match, on several threads: each random opening once with the first entrant in each seat.

use super::entrant::Entrant;
use super::house_rules::HouseRules;
use super::tally::{CONCLUSIVE, Tally};
use crate::rating::Level;
use crate::rules::{HouseRule, Play, Position, Reason, RuleSet, Seat, Seating, Variant};
use fastrand::Rng;
use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

#[derive(clap::Args)]
pub struct Options {
    /// Each is level:N or rating:N; greedy, random, squatter, trap, wall or rush; or a shell
    /// command that speaks CCP, with
    /// @LIMIT after it for a limit of its own
    #[arg(num_args = 2, required = true)]
    entrants: Vec<String>,
    /// The most openings to play, each once from every seat
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    pairs: u64,
    /// What follows `go`
    #[arg(long, default_value = "movetime 20")]
    go: String,
    #[arg(long, default_value_t)]
    rules: RuleSet,
    #[command(flatten)]
    house_rules: HouseRules,
    /// A peg that has landed in its target stays in it
    #[arg(long)]
    locked: bool,
    /// 2 or 3, for the first entrant to hold one team
    #[arg(long, default_value = "none")]
    teams: String,
    /// The second entrant takes all seats but one, or all teams but one. CCP has only two
    #[arg(long, default_value = "2", value_parser = seating)]
    seats: Seating,
    /// Random forward moves before the entrants take over
    #[arg(long, default_value_t = 4)]
    opening_plies: usize,
    /// Stop as soon as the results tell a gain of this many Elo from none
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
    /// Games at a time [default: one for each core]
    #[arg(long)]
    threads: Option<usize>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn seating(text: &str) -> Result<Seating, &'static str> {
    text.parse()
        .ok()
        .and_then(Seating::new)
        .ok_or("a table has 2, 3, 4 or 6 seats")
}

impl Options {
    fn start(&self) -> io::Result<Position> {
        let variant = Variant {
            locked: self.locked,
            ..self.house_rules.variant(self.rules)?
        };
        let variant = variant
            .with(HouseRule::Teams, &self.teams)
            .map_err(io::Error::other)?;
        Position::start_of(self.seats, variant).map_err(io::Error::other)
    }
}

pub fn play(options: &Options) -> io::Result<Tally> {
    let tally = Mutex::new(Tally::default());
    let next_pair = AtomicU64::new(0);
    let threads = options
        .threads
        .unwrap_or(std::thread::available_parallelism()?.get());
    std::thread::scope(|scope| {
        let tables: Vec<_> = (0..threads)
            .map(|_| scope.spawn(|| play_pairs(options, &next_pair, &tally)))
            .collect();
        tables
            .into_iter()
            .try_for_each(|table| table.join().expect("no table panics"))
    })?;
    Ok(tally.into_inner().expect("no table panics"))
}

pub fn run(options: &Options) -> io::Result<()> {
    let tally = play(options)?;
    let mut summary = tally.summary();
    if let Some(ratio) = options.sprt.map(|gain| tally.log_likelihood_ratio(gain)) {
        summary["sprt"] = match ratio {
            CONCLUSIVE.. => "gain",
            _ if ratio <= -CONCLUSIVE => "no gain",
            _ => "undecided",
        }
        .into();
    }
    println!("{summary}");
    Ok(())
}

fn play_pairs(options: &Options, next_pair: &AtomicU64, tally: &Mutex<Tally>) -> io::Result<()> {
    let start = options.start()?;
    let hire = |index: usize| Entrant::hire(&options.entrants[index], &options.go, start.variant());
    let mut entrants = [hire(0)?, hire(1)?];
    loop {
        let pair = next_pair.fetch_add(1, Ordering::Relaxed);
        if pair >= options.pairs {
            return Ok(());
        }
        let mut rng = Rng::with_seed(options.seed << 32 | pair).fork();
        let opened = opening(start, options.opening_plies, &mut rng);
        let games = start
            .teams()
            .map(|seat| finish(opened.clone(), &mut entrants, seat, &mut rng));
        let games = games.collect::<io::Result<Vec<_>>>()?;
        let mut tally = tally.lock().expect("no table panics");
        tally.add(&games);
        if options
            .sprt
            .is_some_and(|gain| tally.log_likelihood_ratio(gain).abs() >= CONCLUSIVE)
        {
            next_pair.store(options.pairs, Ordering::Relaxed);
        }
    }
}

fn opening(start: Position, plies: usize, rng: &mut Rng) -> Play {
    let mut play = Play::new(start).expect("the start is not won");
    for _ in 0..plies {
        let position = *play.position();
        let seat = play.position().turn();
        let mut forward = position.moves();
        forward.retain(|legal| position.after(legal).distance(seat) < position.distance(seat));
        if rng
            .choice(forward)
            .is_none_or(|legal| play.make(legal.path()).is_err())
        {
            break;
        }
    }
    play
}

/// A whole game from the start.
pub fn between_levels(levels: [Level; 2], variant: Variant, rng: &mut Rng) -> Play {
    let start = Position::start_of(Seating::Two, variant).expect("the rules are for two");
    let start = Play::new(start).expect("the start is not won");
    finish(
        start,
        &mut levels.map(|level| Entrant::Computer(level.strength())),
        Seat::FIRST,
        rng,
    )
    .expect("levels do no I/O")
}

fn finish(
    mut play: Play,
    entrants: &mut [Entrant; 2],
    first: Seat,
    rng: &mut Rng,
) -> io::Result<Play> {
    while let Some(seat) = play.to_move() {
        let is_second = play.position().team_of(first).all(|member| member != seat);
        let path = entrants[usize::from(is_second)].choose(&play, rng)?;
        if let Err(cause) = play.make(&path) {
            eprintln!(
                "seat {seat} forfeits at {}: {cause}",
                play.position().cells()
            );
            play.forfeit(seat, Reason::Resigned);
        }
    }
    Ok(play)
}
