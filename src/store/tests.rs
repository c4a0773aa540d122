//! The store against a real database: every statement in the source, and a batch with a bad change
//! in it.

use super::{Change, Priority, Store};
use crate::game::tests::{person, table};
use crate::game::{GameId, Holder};
use crate::rating::Level;
use crate::words::check::sources;
use regex_lite::Regex;
use sqlx::{AssertSqlSafe, Executor, SqlSafeStr};
use std::collections::BTreeSet;

#[tokio::test]
async fn sqlite_accepts_every_statement_in_the_source() {
    let folder = tempfile::tempdir().unwrap();
    let (store, _lock) = Store::open_to_serve(&folder.path().join("test.db"), false)
        .await
        .unwrap();
    let start = r"\s*(?:SELECT|INSERT|UPDATE|DELETE|REPLACE|WITH|VACUUM|CREATE|PRAGMA)\s";
    let literal = Regex::new(&format!(
        r##"(?s)r#"({start}.*?)"#|"({start}(?:\\.|[^"\\])*)""##
    ))
    .unwrap();

    // Some statements are joined from literals and these two macros.
    let ending = Regex::new(r#"",\s*rest_of_history!\(\)"#).unwrap();
    let joint = Regex::new(r#"",\s*player_columns!\(\),\s*""#).unwrap();

    let mut checked = 0;
    for (file, text) in sources("src")
        .into_iter()
        .filter(|(file, _)| file != file!())
    {
        // Without these, sqlx takes nothing but literals.
        assert!(
            !text.contains("QueryBuilder") && !text.contains("AssertSqlSafe"),
            "{file} builds SQL as it runs"
        );
        assert!(
            !text.contains("sqlx::query") || literal.is_match(&text),
            "{file} has SQL that was not found"
        );
        let text = joint.replace_all(&text, super::players::player_columns!());
        let text = ending.replace_all(&text, concat!(super::history::rest_of_history!(), '"'));
        for found in literal.captures_iter(&text) {
            assert!(binds_every_number(&found[0]), "{file}: split {}", &found[0]);
            for statement in found
                .get(1)
                .or(found.get(2))
                .unwrap()
                .as_str()
                .replace("\\\"", "\"")
                .split(';')
            {
                let sql = AssertSqlSafe(statement.to_owned()).into_sql_str();
                // The statements after a temporary table's need it to be there.
                let outcome = if statement.contains("CREATE TEMP") {
                    store
                        .writer
                        .execute(sqlx::query(sql).bind(1))
                        .await
                        .map(drop)
                } else {
                    store.writer.prepare(sql).await.map(drop)
                };
                outcome.unwrap_or_else(|error| panic!("{file}: {error} in {statement}"));
                checked += 1;
            }
        }
    }
    assert!(checked > 60, "only {checked} statements were found");
}

/// For each number that a statement skips, sqlx uses up one of the query's values. When they run
/// out it leaves the rest unbound, without a word.
fn binds_every_number(query: &str) -> bool {
    let parameter = Regex::new(r"\?(\d+)").unwrap();
    let numbers = |sql: &str| -> BTreeSet<usize> {
        let found = parameter.captures_iter(sql);
        found.map(|found| found[1].parse().unwrap()).collect()
    };
    let highest = |sql: &str| numbers(sql).last().copied().unwrap_or(0);
    let skipped = query
        .split(';')
        .map(|statement| highest(statement) - numbers(statement).len());
    skipped.sum::<usize>() <= highest(query)
}

/// Otherwise deleting one row reads the whole of a table that refers to it, while every move waits.
#[tokio::test]
async fn every_column_that_refers_to_another_table_leads_an_index() {
    let folder = tempfile::tempdir().unwrap();
    let (store, _lock) = Store::open_to_serve(&folder.path().join("test.db"), false)
        .await
        .unwrap();
    let select = sqlx::query_scalar::<_, String>(
        r#"SELECT own.name || '.' || link."from" FROM sqlite_schema AS own, pragma_foreign_key_list(own.name) AS link
           WHERE link."from" NOT IN (
               SELECT name FROM pragma_table_info(own.name) WHERE pk = 1
               UNION SELECT part.name FROM pragma_index_list(own.name) AS list, pragma_index_info(list.name) AS part
               WHERE seqno = 0
           )"#,
    );
    assert_eq!(select.fetch_all(&store.readers).await.unwrap(), [""; 0]);
}

#[tokio::test]
async fn a_change_that_fails_in_a_batch_fails_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (store, _lock) = Store::open_to_serve(&folder.path().join("test.db"), false)
        .await
        .unwrap();
    let opening = |id: &str, holder: Holder| {
        let mut game = table(
            vec![
                holder,
                Holder::computer(Level::DEFAULT, 1, Default::default()),
            ],
            None,
            false,
        );
        game.id = GameId(id.into());
        store.commit(
            vec![Change::opening(&game, Vec::new())],
            Priority::Foreground,
        )
    };
    let computer = Holder::computer(Level::DEFAULT, 1, Default::default());
    let nobody_known = Holder::Person(person(0));
    let outcomes = tokio::join!(
        opening("a", computer.clone()),
        opening("b", nobody_known),
        opening("c", computer)
    );
    assert_eq!(
        [outcomes.0.is_ok(), outcomes.1.is_ok(), outcomes.2.is_ok()],
        [true, false, true]
    );
}

#[tokio::test]
async fn a_move_is_written_before_most_of_what_nobody_waits_for() {
    let folder = tempfile::tempdir().unwrap();
    let (store, _lock) = Store::open_to_serve(&folder.path().join("test.db"), false)
        .await
        .unwrap();
    let opening = |number: usize, priority| {
        let mut game = table(
            vec![Holder::computer(Level::DEFAULT, 1, Default::default()); 2],
            None,
            false,
        );
        game.id = GameId(number.to_string());
        store.commit(vec![Change::opening(&game, Vec::new())], priority)
    };
    let crowd =
        futures_util::future::join_all((0..25).map(|number| opening(number, Priority::Background)));
    let (_, last) = tokio::join!(crowd, opening(25, Priority::Foreground));
    last.unwrap();
    let key: i64 = sqlx::query_scalar("SELECT key FROM games WHERE id = '25'")
        .fetch_one(&store.readers)
        .await
        .unwrap();
    assert!(key <= 18, "{key}");
}
