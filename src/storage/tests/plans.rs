//! The queries behind Progress, home and a game's result do no more work in a longer history.

use rusqlite::Connection;

use super::records::after;
use super::*;
use crate::storage::history::QUERIES;

/// Each query with its steps, in a history of that many wins. The first 300 are the same in all.
fn queries(games: u32) -> (TempDir, Vec<(String, i32)>) {
    let folder = after(&["load 3x2:012012\npar\nswitch 1 switch 2"]);
    let sql = format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT {games})
        INSERT INTO games SELECT n, -n, game, iif(n % 2, mode, 'daily'),
            iif(n % 2 OR n = 40, NULL, strftime('%Y%m%d', '2026-12-31', -(n / 2) || ' days') + 0),
            setting || (n % 3), n, reach, outcome, help, replay, stars, unit, par, proven,
            milliseconds, to_beat, time, finished_on, digest, picture FROM numbers, games;
        INSERT INTO seats SELECT id, 0, 'human', 1 + id % 2, 2 + id % 5, NULL
        FROM games WHERE place < 0;"
    );
    Connection::open(folder.path().join(FILE))
        .unwrap()
        .execute_batch(&sql)
        .unwrap();
    let mut writer = open_writer(folder.path());
    let today = date_of(20261231).unwrap();
    QUERIES.take();
    let found = writer.read(|history| {
        let mut found = Vec::new();
        for game in ["flood", "concentration"] {
            let filter = Filter {
                game: Some(game.into()),
                ..Filter::default()
            };
            let listed = history.games(&filter, 30)?;
            if let Some(row) = listed.get(2) {
                found.push(history.margins(row, &Person::Unnamed(1), 20)?.len());
            }
            found.extend([
                listed.len(),
                history.first_tries(game, 200)?.len(),
                history.bests(game)?.len(),
                history
                    .calendar(game, today.first_of_month()..=today)?
                    .0
                    .len(),
                history.streak(game, today)? as usize,
                history.choices(game)?.modes.len(),
            ]);
        }
        Ok(found)
    });
    assert_eq!(found, [20, 30, 200, 7, 29, 19, 2, 0, 0, 0, 0, 0, 0]);
    (folder, QUERIES.take())
}

#[test]
fn ten_times_the_games_take_no_more_steps() {
    let (_, short) = queries(300);
    let (_, long) = queries(3000);
    assert_eq!(short.len(), long.len());
    for ((sql, few), (_, many)) in short.into_iter().zip(long) {
        assert!(many <= few + few / 10, "{few} and {many} steps: {sql}");
    }
}

#[test]
fn no_plan_scans_a_table_or_sorts_all_its_rows() {
    let (folder, queries) = queries(300);
    let database = Connection::open(folder.path().join(FILE)).unwrap();
    for (sql, _) in queries {
        let mut plan = database
            .prepare(&format!("EXPLAIN QUERY PLAN {sql}"))
            .unwrap();
        for step in plan
            .raw_query()
            .mapped(|row| row.get::<_, String>("detail"))
        {
            let step = step.unwrap();
            let scans = step.starts_with("SCAN") && step != "SCAN hops";
            assert!(
                !scans && !step.contains("B-TREE FOR ORDER BY"),
                "{step}: {sql}"
            );
        }
    }
}
