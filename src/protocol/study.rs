//! Studies, as the API and the analysis board get them.

use crate::game::Date;
use crate::record::{Study, StudyMove};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SavedStudy {
    pub id: String,
}

#[derive(Serialize)]
pub struct ListedStudy {
    pub id: String,
    pub title: String,
    pub saved_at: Date,
}

#[derive(Serialize)]
pub struct StudyList {
    pub studies: Vec<ListedStudy>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TreeMove {
    /// The index of the move before it.
    follows: Option<usize>,
    path: Vec<usize>,
    mark: &'static str,
    preface: String,
    comment: String,
}

/// A study's moves, each after the one that it follows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FlatTree {
    tags: Vec<(&'static str, String)>,
    cells: String,
    turn: usize,
    comment: String,
    moves: Vec<TreeMove>,
}

impl From<Study> for FlatTree {
    fn from(study: Study) -> Self {
        let flat = |made: StudyMove| TreeMove {
            follows: made.follows,
            path: made.made.ids(),
            mark: made.mark,
            preface: made.preface,
            comment: made.comment,
        };
        Self {
            tags: study.tags,
            cells: study.start.cells(),
            turn: study.start.turn().index(),
            comment: study.comment,
            moves: study.moves.into_iter().map(flat).collect(),
        }
    }
}
