//! The calendar and the day streak, wherever and whenever the player is.

use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ZonedDateTime};

use super::*;

fn december(day: i8) -> Date {
    Date::new(2026, 12, day).unwrap()
}

fn set_clock(player: &mut Player, utc: &str, hours_east: i8) {
    let time: Timestamp = format!("2026-12-{utc}:00Z").parse().unwrap();
    player.now = ZonedDateTime::new(
        time,
        TimeZone::fixed(Offset::from_hours(hours_east).unwrap()),
    );
}

/// Flips that many pairs of the daily that is on the table.
fn take_pairs(player: &mut Player, pairs: usize) {
    let game = player.cards();
    let mut places: Vec<_> = (0..24).collect();
    places.sort_by_key(|&place| game.cards[place].letters());
    let flips = places.into_iter().skip(game.flips.len()).take(2 * pairs);
    let script: String = flips
        .map(|at| format!("flip {} {} ", at / 6, at % 6))
        .collect();
    player.plays(&script);
}

fn finish(player: &mut Player, day: i8, utc: &str, hours_east: i8) {
    set_clock(player, utc, hours_east);
    player.plays(&format!("play concentration\ndaily {}", december(day)));
    take_pairs(player, 12);
}

fn calendar(player: &mut Player) -> Calendar {
    player
        .writer
        .read(|history| history.calendar("concentration", december(1)..=december(31)))
}

fn streaks<const N: usize>(player: &mut Player, days: [i8; N]) -> [u32; N] {
    days.map(|day| {
        player
            .writer
            .read(|it| it.streak("concentration", december(day)))
    })
}

#[test]
fn a_streak_lasts_until_a_whole_day_has_passed() {
    let folder = tempdir().unwrap();
    let player = &mut Player::at(folder.path());
    finish(player, 10, "10T23:59", 0);
    finish(player, 11, "11T00:00", 0);
    assert_eq!(streaks(player, [11, 12, 13]), [2, 2, 0]);
    let done = [11, 12].map(|day| calendar(player).is_done(december(day)));
    assert_eq!(done, [true, false]);
}

#[test]
fn a_daily_finished_after_midnight_counts_for_its_own_day() {
    let folder = tempdir().unwrap();
    let player = &mut Player::at(folder.path());
    finish(player, 9, "09T12:00", 0);
    set_clock(player, "10T23:58", 0);
    player.plays("play concentration\ndaily 2026-12-10");
    take_pairs(player, 11);
    assert_eq!(streaks(player, [10, 11]), [1, 0]);
    set_clock(player, "11T00:01", 0);
    take_pairs(player, 1);
    assert_eq!(streaks(player, [11]), [2]);
}

#[test]
fn a_friends_daily_of_tomorrow_counts_when_its_day_comes() {
    let folder = tempdir().unwrap();
    let player = &mut Player::at(folder.path());
    finish(player, 10, "10T12:00", 0);
    finish(player, 11, "10T22:00", 0);
    assert_eq!(streaks(player, [10, 11, 12]), [1, 2, 2]);
}

#[test]
fn a_missed_day_can_be_made_up() {
    let folder = tempdir().unwrap();
    let player = &mut Player::at(folder.path());
    finish(player, 10, "10T12:00", 0);
    finish(player, 12, "12T12:00", 0);
    assert_eq!(streaks(player, [12]), [1]);
    finish(player, 11, "12T13:00", 0);
    assert_eq!(streaks(player, [12]), [3]);
}

#[test]
fn a_daily_that_is_restarted_counts_in_its_later_try() {
    let folder = tempdir().unwrap();
    let player = &mut Player::at(folder.path());
    take_pairs(player.plays("play concentration\ndaily 2026-12-10"), 3);
    take_pairs(player.plays("restart"), 12);
    take_pairs(player.plays("restart"), 1);
    assert_eq!(streaks(player, [10]), [1]);
}

#[test]
fn a_daily_counts_if_it_is_lost_and_if_it_is_won_after_the_solution() {
    let folder = tempdir().unwrap();
    let player = &mut Player::at(folder.path());
    player.plays("daily 2026-12-10\nsolution");
    let solution = player.solo().par.unwrap().moves;
    let moves: String = solution.iter().map(|it| format!("switch {it} ")).collect();
    player.plays(&moves).plays("daily 2026-12-11");
    let limit = player.solo().rules.limit.unwrap();
    let own = player
        .flood()
        .first_board()
        .origin_color()
        .unwrap()
        .number();
    let waste = |made: u32| format!("switch {} ", (u32::from(own) + 1 + made % 2) % 5);
    player.plays(&(0..limit).map(waste).collect::<String>());
    let calendar = player
        .writer
        .read(|history| history.calendar("flood", december(10)..=december(11)));
    let days: Vec<_> = calendar
        .0
        .values()
        .map(|it| (it.outcome, it.stars))
        .collect();
    assert_eq!(days, [(EntryOutcome::Won, 3), (EntryOutcome::Lost, 0)]);
    assert_eq!(player.writer.read(|it| it.streak("flood", december(11))), 2);
}

#[test]
fn a_journey_moves_no_game_to_another_day() {
    let folder = tempdir().unwrap();
    let player = &mut Player::at(folder.path());
    finish(player, 10, "11T03:00", -8);
    finish(player, 11, "11T09:00", -8);
    finish(player, 12, "11T12:00", 13);
    // Back west it is the 11th again, and the finished game is looked at once more.
    set_clock(player, "11T20:00", -8);
    let way = if player.cards().cursor.x() == 0 {
        "right"
    } else {
        "left"
    };
    player.plays(&format!("move {way}"));
    assert_eq!(streaks(player, [11, 12, 13, 14]), [2, 3, 3, 0]);
}

#[test]
fn a_clock_set_back_loses_neither_the_streak_nor_the_order() {
    let folder = tempdir().unwrap();
    let player = &mut Player::at(folder.path());
    finish(player, 20, "20T12:00", 0);
    finish(player, 21, "21T12:00", 0);
    set_clock(player, "02T12:00", 0);
    take_pairs(player.plays("restart"), 12);
    assert_eq!(streaks(player, [21]), [2]);
    let games = listed(&mut player.writer);
    assert!(games[0].replay && games[0].time < games[1].time);
    assert_eq!(calendar(player).0[&december(21)].id, games[1].id);
}
