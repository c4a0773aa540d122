//! The evaluation's weights and their file format.
//!
//! There is one small network for each phase of the game. Each estimates the lead, in moves, of the side that has just
//! moved. The rival's distance picks the phase, so all moves from one position are scored by the same network.

use super::kernel::{HIDDEN, Row};
use crate::rules::Hole;
use std::sync::LazyLock;

/// Inputs from 0 are the mover's pegs by hole, and those from here the rival's.
pub const RIVAL: usize = Hole::COUNT;
/// The input that is always on.
pub const BIAS: usize = 2 * Hole::COUNT;
pub const INPUTS: usize = BIAS + 1;

/// The rival's distances at which a later phase begins.
const BOUNDS: [i32; 5] = [100, 84, 68, 52, 34];
/// The phase for pegs on a board of their own, whose lead is minus the moves that they need.
pub const ALONE: usize = BOUNDS.len() + 1;
/// The phase for three or more seats, where every other peg is a rival's. Its lead is also minus the moves to go.
pub const CROWD: usize = ALONE + 1;

/// The phases before `CROWD`, which are trained together.
pub const DUEL_WEIGHTS: &[u8] = include_bytes!("duel.weights");
const CROWD_WEIGHTS: &[u8] = include_bytes!("crowd.weights");

/// What 1.0 is in a hidden weight, an output weight and a direct weight.
pub const HIDDEN_ONE: i32 = 2048;
pub const OUTPUT_ONE: i32 = 8192;
pub const DIRECT_ONE: i32 = 1024;

/// Each phase as little-endian `i16`s: `hidden` input by input, then `output`, then `direct`.
pub const PHASE_BYTES: usize = 2 * (INPUTS * HIDDEN + HIDDEN + INPUTS);

pub fn phase(rival_distance: i32) -> usize {
    BOUNDS.iter().filter(|&&bound| rival_distance < bound).count()
}

pub struct Phase {
    pub hidden: Vec<Row>,
    pub output: Row,
    /// What each input adds to the lead without passing through a hidden unit.
    pub direct: [i16; INPUTS],
}

pub struct Network(pub Vec<Phase>);

impl Network {
    pub fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::read(&[DUEL_WEIGHTS, CROWD_WEIGHTS]));
        &NETWORK
    }

    /// Reads the phases of these files, in order.
    pub fn read(files: &[&[u8]]) -> Self {
        let phase = |bytes: &[u8]| {
            let number = |index: usize| i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
            let row = |row: usize| Row(std::array::from_fn(|unit| number(row * HIDDEN + unit)));
            Phase {
                hidden: (0..INPUTS).map(row).collect(),
                output: row(INPUTS),
                direct: std::array::from_fn(|input| number((INPUTS + 1) * HIDDEN + input)),
            }
        };
        Self(files.iter().flat_map(|bytes| bytes.chunks_exact(PHASE_BYTES)).map(phase).collect())
    }
}
