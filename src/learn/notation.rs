//! Holes and moves as the lessons, puzzles and diagrams write them.

use crate::rules::Hole;

/// Reads holes' names between spaces or dashes.
pub fn holes(names: &str) -> impl Iterator<Item = Hole> {
    names.split([' ', '-']).filter_map(|name| name.parse().ok())
}

/// Reads moves by their ends, as in `c1-e7 d1-e6`.
pub fn moves(names: &str) -> Vec<[Hole; 2]> {
    holes(names).collect::<Vec<_>>().as_chunks().0.into()
}
