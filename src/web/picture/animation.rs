//! A game as an animated GIF.
//!
//! The board is drawn once empty and once full of each colour. A frame then only copies the holes
//! that have changed from those drawings, and leaves the rest transparent.

use super::{Canvas, point};
use crate::game::Game;
use crate::rules::{Camp, Hole, Reason, Seat};
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use std::collections::HashMap;
use std::sync::LazyLock;

const WIDTH: usize = 440;
const HEIGHT: usize = 500;
/// Of the board's own, in the picture's height.
const UNITS: f32 = 650.0;
/// From a hole's centre to just short of halfway to the next, in pixels, so that no two overlap.
const REACH: usize = 14;
const TRANSPARENT: u8 = 255;

/// A game that would redraw more holes or cover more pixels than this shows only some of its moves.
/// The first bounds the file's size, and the second the time that it takes to make.
const MOST_HOLES: usize = 1800;
const MOST_PIXELS: usize = 20_000_000;

/// How long a frame stays, in hundredths of a second.
const HOP: u16 = 14;
const MOVE: u16 = 40;
const START: u16 = 80;
const END: u16 = 400;

/// The colour of the peg in each hole.
type Pegs = Vec<Option<u8>>;

struct Drawings {
    palette: Vec<u8>,
    empty: Vec<u8>,
    by_colour: Vec<Vec<u8>>,
}

static DRAWINGS: LazyLock<Drawings> = LazyLock::new(|| {
    let draw = |colour: Option<usize>| {
        let mut canvas = Canvas::new(WIDTH as u32, HEIGHT as u32, UNITS);
        canvas.board(|_| colour);
        canvas.pixels.take()
    };
    let colours = (0..Camp::ALL.len()).map(Some).chain([None]);
    let pixels: Vec<u8> = colours.flat_map(draw).collect();
    let palette = NeuQuant::new(30, TRANSPARENT.into(), &pixels);
    let mut known = HashMap::new();
    let mut index = |pixel: &[u8; 4]| {
        *known
            .entry(*pixel)
            .or_insert_with(|| palette.index_of(pixel) as u8)
    };
    let indices: Vec<u8> = pixels.as_chunks().0.iter().map(&mut index).collect();
    let mut by_colour: Vec<_> = indices.chunks(WIDTH * HEIGHT).map(<[u8]>::to_vec).collect();
    Drawings {
        palette: palette.color_map_rgb(),
        empty: by_colour.pop().expect("the empty board was drawn last"),
        by_colour,
    }
});

/// The board at one moment.
#[derive(Clone)]
struct Still {
    pegs: Pegs,
    ends_move: bool,
}

/// The start, and the board after every hop. Someone who has finished keeps their pegs in view.
fn stills(game: &Game) -> Vec<Still> {
    let play = game.play();
    let colours = game.table.colours();
    let outline = game.outline();
    let colour = |seat: Seat| colours[seat.index()] as u8;
    let mut pegs: Pegs = Hole::all()
        .map(|hole| play.start().seat_at(hole).map(colour))
        .collect();
    let mut stills = vec![Still {
        pegs: pegs.clone(),
        ends_move: true,
    }];
    for (made, turn) in play.turns().iter().enumerate() {
        for seat in game.seating().seats() {
            let has_left = play
                .standing(seat)
                .is_some_and(|standing| standing.reason != Reason::Filled);
            if has_left && outline.seats[seat.index()].lifted_after == Some(made) {
                pegs.iter_mut()
                    .for_each(|peg| _ = peg.take_if(|own| *own == colour(seat)));
            }
        }
        for hop in turn.path().windows(2) {
            pegs[hop[1].id()] = pegs[hop[0].id()].take();
            let ends_move = turn.path().last() == Some(&hop[1]);
            stills.push(Still {
                pegs: pegs.clone(),
                ends_move,
            });
        }
    }
    stills
}

/// The pixel at a hole's centre.
fn centre(hole: Hole) -> (usize, usize) {
    let (x, y) = point(hole);
    let pixel = |units: f32, side: usize| {
        (side as f32 / 2.0 + units * HEIGHT as f32 / UNITS).round() as usize
    };
    (pixel(x, WIDTH), pixel(y, HEIGHT))
}

/// The holes that differ between two stills, and the rectangle around them.
struct Change {
    holes: Vec<Hole>,
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

impl Change {
    fn between(before: &Still, after: &Still) -> Self {
        let has_changed = |hole: &Hole| before.pegs[hole.id()] != after.pegs[hole.id()];
        let holes: Vec<Hole> = Hole::all().filter(has_changed).collect();
        let (xs, ys): (Vec<_>, Vec<_>) = holes.iter().map(|&hole| centre(hole)).unzip();
        let span = |places: Vec<usize>| {
            let least = places.iter().min().unwrap_or(&REACH);
            let most = places.iter().max().unwrap_or(&REACH);
            (least - REACH, most - least + 2 * REACH + 1)
        };
        let (left, width) = span(xs);
        let (top, height) = span(ys);
        Self {
            holes,
            left,
            top,
            width,
            height,
        }
    }

    /// The whole board, from nothing.
    fn whole() -> Self {
        Self {
            holes: Hole::all().collect(),
            left: 0,
            top: 0,
            width: WIDTH,
            height: HEIGHT,
        }
    }

    /// Draws the holes over a rectangle of `pixels`.
    fn frame(&self, mut pixels: Vec<u8>, pegs: &Pegs, delay: u16) -> Frame<'static> {
        for &hole in &self.holes {
            let drawing = pegs[hole.id()].map_or(&DRAWINGS.empty, |colour| {
                &DRAWINGS.by_colour[usize::from(colour)]
            });
            let (x, y) = centre(hole);
            for row in y - REACH..=y + REACH {
                let half = (REACH.pow(2) + REACH - row.abs_diff(y).pow(2)).isqrt();
                let from = row * WIDTH + x - half;
                let to = (row - self.top) * self.width + x - half - self.left;
                pixels[to..=to + 2 * half].copy_from_slice(&drawing[from..=from + 2 * half]);
            }
        }
        Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            left: self.left as u16,
            top: self.top as u16,
            width: self.width as u16,
            height: self.height as u16,
            buffer: pixels.into(),
            ..Frame::default()
        }
    }
}

fn is_within_bounds(stills: &[Still]) -> bool {
    let changes = stills
        .windows(2)
        .map(|pair| Change::between(&pair[0], &pair[1]));
    let (holes, pixels) = changes.fold((0, 0), |(holes, pixels), change| {
        (
            holes + change.holes.len(),
            pixels + change.width * change.height,
        )
    });
    holes <= MOST_HOLES && pixels <= MOST_PIXELS
}

/// Every hop if that is within bounds, or else every move, every second move, and so on.
fn thinned(mut stills: Vec<Still>) -> Vec<Still> {
    if !is_within_bounds(&stills) {
        stills.retain(|still| still.ends_move);
    }
    while !is_within_bounds(&stills) {
        let end = stills.pop();
        stills = stills.into_iter().step_by(2).chain(end).collect();
    }
    stills
}

pub fn animation(game: &Game) -> Vec<u8> {
    let stills = thinned(stills(game));
    let encode = || {
        let mut gif = Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, &DRAWINGS.palette)?;
        gif.set_repeat(Repeat::Infinite)?;
        gif.write_frame(&Change::whole().frame(DRAWINGS.empty.clone(), &stills[0].pegs, START))?;
        for (index, still) in stills.iter().enumerate().skip(1) {
            let change = Change::between(&stills[index - 1], still);
            let delay = match still.ends_move {
                _ if index + 1 == stills.len() => END,
                true => MOVE,
                false => HOP,
            };
            let blank = vec![TRANSPARENT; change.width * change.height];
            gif.write_frame(&change.frame(blank, &still.pegs, delay))?;
        }
        gif.into_inner()
    };
    encode().expect("writing to memory does not fail")
}
