//! What is said about a game.

use super::*;

#[test]
fn a_pause_is_announced_and_takes_no_flips() {
    play("2x2", |game| {
        let paused = bound::<bool>(&game.state, "paused");
        game.click("a");
        game.rig.said(Channel::Speech);
        game.rig.send(Command::Pause(true));
        game.click("Ab");
        assert!(paused());
        game.rig.send(Command::Pause(false));
        assert!(!paused());
        assert_eq!(game.up(), "a");
        assert_eq!(game.rig.said(Channel::Speech), ["Paused", "2 pairs left"]);
    });
}

#[test]
fn percentages_can_be_turned_off() {
    play("3x2", |game| {
        game.click("ab Aa Bb cC");
        let says = |part| game.state.describe().unwrap().contains(part);
        assert!(says("Took 2 of 2 chances (100%)"));
        game.state.settings().set_figures(false);
        assert!(says("Took 2 of 2 chances") && !says("%"));
    });
}

#[test]
fn the_memory_score_tells_what_the_look_gave() {
    play("3x2", |game| {
        game.rig.send(Command::Look(true));
        game.state.pick(None);
        game.click("aA bB cC");
        assert_eq!(
            game.state.memory_scores(),
            ["3 pairs were found from the look alone"]
        );
    });
}

#[test]
fn the_history_calls_a_win_that_two_people_share_a_draw() {
    play("4x2 players=human,human,human", |game| {
        let mut deal = game.snapshot().deal;
        deal.names = ["Al", "Bo", "Cy"].map(String::from).into();
        game.state.start(deal);
        game.click("ab c aA bB cd C cC dD");
        let presenter = ConcentrationPresenter::new(game.state.settings());
        let entry = game.snapshot().entry();
        let headline = history::wording::headline(&presenter, &entry);
        assert_eq!(headline, "Draw · 0–2–2");
    });
}

#[test]
fn the_first_game_says_what_to_click_until_a_person_finds_a_pair() {
    play("3x2", |game| {
        let caption = game.state.caption();
        game.click("ab");
        assert_eq!(caption.text(), "Click two cards to find a pair.");
        game.click("cC");
        assert_eq!(caption.text(), "");
        game.rig.type_in("deal 3x2\n");
        assert_eq!(caption.text(), "");
    });
}

#[test]
fn the_name_and_the_caption_follow_the_deck_that_is_on_the_table() {
    play("4x4 players=human,human", |game| {
        let name = bound::<String>(&game.state, "name");
        game.state.settings().set_deck("vehicles");
        assert_eq!(name(), "Things That Go · Together");
        game.rig.type_in("deal 4x4 players=human match=rank\n");
        assert_eq!(name(), "Playing Cards · Alone");
        assert!(
            game.state
                .caption()
                .text()
                .ends_with("identical pairs only")
        );
    });
}

#[test]
fn everyone_at_the_table_has_a_line_in_the_memory_score() {
    play("3x2 players=human,human", |game| {
        game.click("ab c Aa bB cC");
        let lines = game.state.memory_scores();
        assert_eq!(lines[0], "Player 1: Had no pair to remember");
        assert!(lines[1].starts_with("Player 2: Took"), "{lines:?}");
    });
}
