//! Writes the scripts' types from the structs here, so that `tsc` finds any script that reads a
//! field which is gone.

use super::*;
use crate::game::Action;
use crate::local;
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/static/js/protocol.d.ts");
const HEADING: &str = "// Generated from src/protocol by `tests/run unit`. Do not edit.\n";

/// Each type that is visited, and all that it names.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let is_declared = T::output_path().is_some();
        if !is_declared {
            return;
        }
        let declaration = T::decl(&self.config);
        match self
            .by_name
            .insert(T::ident(&self.config), declaration.clone())
        {
            Some(known) => assert_eq!(known, declaration, "two types have one name"),
            None => T::visit_dependencies(self),
        }
    }
}

fn declarations() -> String {
    let mut found = Declarations {
        config: Config::new().with_large_int("number"),
        by_name: BTreeMap::new(),
    };
    found.visit::<Action>();
    found.visit::<Analysis>();
    found.visit::<local::Call>();
    found.visit::<local::Posed>();
    found.visit::<local::Shown>();
    found.visit::<Uploaded>();
    found.visit::<ExerciseState>();
    found.visit::<FeedMessage>();
    found.visit::<FlatTree>();
    found.visit::<LegalMoves>();
    found.visit::<SavedStudy>();
    found.visit::<Message>();
    found.visit::<PracticeResult>();
    found.visit::<PushKey>();
    found.visit::<Report>();
    found.visit::<ReviewProgress>();
    found.visit::<Solution>();
    found.visit::<ExerciseStanding>();
    found.visit::<State>();
    found.visit::<VariantFacts>();
    found
        .by_name
        .values()
        .fold(HEADING.to_owned(), |text, declaration| {
            format!("{text}\nexport {declaration}\n")
        })
}

#[test]
fn the_scripts_types_are_those_of_the_protocol() {
    let wanted = declarations();
    if std::fs::read_to_string(FILE).ok().as_ref() != Some(&wanted) {
        std::fs::write(FILE, wanted).unwrap();
        panic!("{FILE} was behind, and has been rewritten. Run `tests/run lint`, and commit it.");
    }
}
