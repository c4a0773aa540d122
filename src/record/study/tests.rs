use super::*;
use crate::record::{Unreadable, read};

const ANNOTATED: &str = "{Two openings} 1. c1-e7! {A hop, (not a step)!? ❤️\nSecond　line} \
    ({Or} 1. d1-e5?! o2-m8 (1... o3-m7?? {<b>no</b> [Event \"x\"]}) 2. e5-f5) (1. d2-e6) 1... o2-m8!! 2. a1-c1-e5";

/// The moves of a record that has been read and written, on one line.
fn again(record: &str) -> String {
    let written = write_study(&read_study(record.as_bytes()).unwrap());
    assert_eq!(
        write_study(&read_study(written.as_bytes()).unwrap()),
        written
    );
    written
        .split_once("\n\n")
        .unwrap()
        .1
        .trim()
        .replace('\n', " ")
}

fn refusal(record: &str) -> Unreadable {
    read_study(record.as_bytes()).err().unwrap()
}

#[test]
fn comments_variations_and_marks_come_out_as_they_went_in() {
    assert_eq!(again(ANNOTATED), ANNOTATED.replace('\n', " "));
    let study = read_study(ANNOTATED.as_bytes()).unwrap();
    assert!(study.moves[0].comment.ends_with("\nSecond　line"));
    let follows: Vec<_> = study.moves.iter().map(|made| made.follows).collect();
    assert_eq!(
        follows,
        [
            None,
            None,
            Some(1),
            Some(1),
            Some(2),
            None,
            Some(0),
            Some(6)
        ]
    );
    assert_eq!(
        read(write_study(&study).as_bytes()).unwrap().events.len(),
        3
    );
}

#[test]
fn a_study_as_people_type_it_reads_like_a_clean_one() {
    for typed in [
        "1) C1 – E7 $1 ｛good｝ （1. d1xe5） o2→m8 ?",
        "Nice game!\r\n1. c1 e7 ! ; good\r\n(1.d1-e5)\r\n1... o2-m8? :(",
    ] {
        assert_eq!(
            again(typed),
            "1. c1-e7! {good} (1. d1-e5) 1... o2-m8?",
            "{typed}"
        );
    }
}

#[test]
fn a_result_may_follow_a_comment_and_a_comment_a_remark() {
    let record = "[Event \"开局（一）！\"] 1. c1-e7 ; good {why}\n1... o2-m8! {resigns} 0-1";
    assert_eq!(again(record), "1. c1-e7 {good why} 1... o2-m8! {resigns}");
    let tags = read_study(record.as_bytes()).unwrap().tags;
    assert_eq!(
        tags,
        [("Event", "开局（一）！".into()), ("Result", "0-1".into())]
    );
}

#[test]
fn its_title_its_rules_and_its_start_are_kept() {
    let cells = read_study(b"[Seats \"2\"]").unwrap().start.cells();
    let record = format!(
        r#"[Event "a \"{{b\" ]"] [Jumps "long"] [Position "{cells}"] [Turn "1"] 1... o2-m8"#
    );
    let study =
        read_study(write_study(&read_study(record.as_bytes()).unwrap()).as_bytes()).unwrap();
    assert_eq!(study.title(), r#"a "{b" ]"#);
    assert_eq!(study.start.variant().jumps, crate::rules::Jumps::Long);
    assert_eq!(again(&record), "1... o2-m8");
}

#[test]
fn an_illegal_move_in_a_variation_is_refused_by_its_place() {
    let refused = serde_json::json!(refusal("1. c1-e7 o2-m8 (1... o3-m7 2. a1-k5) 2. d1-e5"));
    let place = ["cause", "number", "round", "text", "first"].map(|name| &refused[name]);
    let wanted = serde_json::json!(["bad_variation_move", 3, 2, "a1-k5", "1. o3-m7"]);
    assert_eq!(serde_json::json!(place), wanted);
}

#[test]
fn what_is_past_a_limit_or_never_closed_is_refused() {
    let nested = |depth| {
        format!(
            "1. c1-e7 {}{}",
            "(1. c1-e7 ".repeat(depth),
            ")".repeat(depth)
        )
    };
    assert!(read_study(nested(MOST_DEPTH).as_bytes()).is_ok());
    let cause = |record: &str| serde_json::json!(refusal(record))["cause"].take();
    for (record, wanted) in [
        (nested(MOST_DEPTH + 1), "study_too_deep"),
        (
            format!("c1-e7 {}", "(d1-e5) ".repeat(MOST_MOVES)),
            "study_too_long",
        ),
        (
            format!("c1-e7 {{{}}}", "é".repeat(LONGEST_COMMENT + 1)),
            "comment_too_long",
        ),
        (
            format!("[Event \"{}\"] c1-e7", "é".repeat(LONGEST_TAG + 1)),
            "tag_too_long",
        ),
        ("1. c1-e7 {and then".into(), "unclosed_comment"),
        ("{[a\"\"]".repeat(40_000), "unclosed_comment"),
        ("1. c1-e7 (1. d1-e5 o2-m8".into(), "unclosed_variation"),
        ("[Seats \"3\"] 1. c1-e7".into(), "study_needs_two"),
        ("only words".into(), "record_without_moves"),
    ] {
        assert_eq!(cause(&record), wanted);
    }
}
