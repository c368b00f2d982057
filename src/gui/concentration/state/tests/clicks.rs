//! Clicks that come at any moment.

use super::*;

#[test]
fn a_click_during_a_mismatch_is_not_the_next_persons_first_card_but_a_typed_flip_is() {
    play("4x2 players=human,human", |game| {
        game.click("abc");
        assert_eq!(game.state.title(), "Player 2’s turn");
        assert_eq!(game.up(), "");
        game.click("d");
        assert_eq!(game.up(), "d");
        game.type_flips("ab");
        assert_eq!(game.state.title(), "Player 1’s turn");
        assert_eq!(game.up(), "b");
    });
}

#[test]
fn clicks_hurry_a_mismatch_but_flip_nothing_in_the_computers_turn() {
    play("4x2 players=human,master", |game| {
        let can_flip = bound::<bool>(&game.state, "can-flip");
        assert!(can_flip());
        game.click("ab");
        assert!(!can_flip());
        game.click("c dDAB aabb");
        assert_eq!(game.state.title(), "Master’s turn");
        assert_eq!((game.up(), game.flips()), ("".into(), 2));
        game.type_flips("a");
        assert_eq!(
            game.rig.said(Channel::Problem),
            ["it is the computer's turn: wait for yours"]
        );
    });
}

#[test]
fn wild_clicks_end_the_game_with_every_pair_counted_and_no_timer_left() {
    for seed in 0..10 {
        play("4x3 players=human,casual,master", |game| {
            let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
            let places: Vec<_> = game.letters().into_values().collect();
            game.state.settings().set_wait_for_click(seed % 2 == 1);
            for _ in 0..2000 {
                if game.state.over() {
                    break;
                }
                // The one index past the cards is a click on the felt.
                game.state
                    .pick(places.get(random.random_range(0..=places.len())).copied());
                game.wait(random.random_range(0..700));
            }
            assert!(game.state.over(), "seed {seed}");
            assert_eq!(game.state.picture().scores.iter().sum::<u32>(), 6);
            game.wait(MISMATCH);
            assert_eq!(clock::pending_calls(), 0);
        });
    }
}

#[test]
fn cards_can_wait_for_a_click_that_is_not_half_a_double_click() {
    play("3x2", |game| {
        let title = bound::<String>(&game.state, "title");
        game.state.settings().set_wait_for_click(true);
        game.click("ab");
        game.wait(499);
        game.click("b");
        game.wait(MINUTE);
        assert_eq!((game.up(), title()), ("ab".into(), "Click to go on".into()));
        game.click("b");
        assert_eq!((game.up(), title()), ("".into(), "3 pairs left".into()));

        game.click("aA");
        game.wait(MINUTE);
        assert!(game.state.timers().holding());
        game.state.pick(None);
        assert!(!game.state.timers().holding());
    });
}

#[test]
fn a_double_click_is_one_flip_even_if_the_cards_turn_back_between_its_halves() {
    play("4x2 players=human,human", |game| {
        game.state.settings().set_mismatch_ms(300);
        game.click("ab");
        game.wait(400);
        game.click("b");
        assert_eq!((game.up(), game.flips()), ("".into(), 2));
        game.wait(100);
        game.click("b");
        assert_eq!(game.up(), "b");
    });
}
