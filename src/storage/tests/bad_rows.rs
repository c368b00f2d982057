//! A value that Flood does not write costs its own row, and no other.

use rusqlite::Connection;

use super::records::after;
use super::*;

/// Three games filed as dailies, of which the second is then spoilt.
fn spoilt(table: &str, change: &str) -> (TempDir, HistoryRow) {
    let folder = after(&[WIN, OTHER_WIN, LOSS]);
    let game = games_in(folder.path()).remove(1);
    let database = Connection::open(folder.path().join(FILE)).unwrap();
    let sql = format!(
        "UPDATE games SET mode = 'daily', number = 20261200 + place, stars = 1;
        INSERT INTO mistakes SELECT id, 0, '1', '2', NULL FROM games;
        UPDATE {table} SET {change} WHERE id = {}",
        game.id.0
    );
    database.execute_batch(&sql).unwrap();
    (folder, game)
}

#[test]
fn every_read_answers_with_the_other_rows() {
    // The games in a list of three, the first tries, the days, the numbers with stars, the mistakes.
    for (table, change, expected) in [
        ("games", "outcome = 'odd'", [2, 2, 2, 3, 3]),
        ("games", "stars = 300", [2, 2, 2, 2, 3]),
        ("games", "par = -1", [2, 2, 3, 3, 3]),
        ("games", "help = 'odd'", [2, 2, 3, 3, 3]),
        ("games", "unit = CAST(x'ff' AS TEXT)", [2, 2, 2, 3, 3]),
        ("seats", "score = -1", [2, 2, 2, 3, 3]),
        ("seats", "person = 1.5", [2, 2, 3, 3, 3]),
        ("mistakes", "position = -1", [3, 3, 3, 3, 2]),
    ] {
        let (folder, _) = spoilt(table, change);
        let mut writer = open_writer(folder.path());
        let december = date_of(20261201).unwrap();
        let counts = writer.read(|history| {
            assert_eq!(history.games(&Filter::default(), 2)?.len(), 2);
            assert_eq!(history.choices("flood")?.people.len(), 1);
            history.bests("flood")?;
            Ok([
                history.games(&Filter::default(), 3)?.len(),
                history.first_tries("flood", 3)?.len(),
                history
                    .calendar("flood", december..=december.last_of_month())?
                    .0
                    .len(),
                history.stars("flood", DAILY)?.len(),
                history.mistakes("flood", 3)?.len(),
            ])
        });
        assert_eq!(counts, expected, "{change}");
        assert_eq!(writer.notices, [], "{change}");
    }
}

#[test]
fn a_game_with_a_bad_part_is_listed_and_does_not_open_without_it() {
    let (folder, game) = spoilt("parts", "text = iif(part = 2, CAST(x'ff' AS TEXT), text)");
    let mut writer = open_writer(folder.path());
    assert_eq!(writer.load::<flood::Snapshot>(game.id), None);
    assert_eq!(writer.notices, [Notice::Unreadable]);
    assert_eq!(listed(&mut writer).len(), 3);
}
