//! New games, their decks, and the game that is put aside.

use super::*;

#[test]
fn the_opening_look_keeps_the_offer_of_the_game_put_aside() {
    play("2x2", |game| {
        game.click("a");
        game.state.settings().set_opening_look(true);
        let withdrawn = Rc::new(Cell::new(false));
        let flag = withdrawn.clone();
        // The status line drops an offer when the player acts, so the last of the two counts.
        game.rig.bridge.connect_local("acted", false, move |_| {
            flag.set(true);
            None
        });
        let flag = withdrawn.clone();
        game.rig
            .bridge
            .connect_said(move |channel, _| flag.set(flag.get() && channel != Channel::Offer));
        game.state.start(game.state.settings().usual_deal());
        assert_eq!(game.state.phase(), Phase::Looking);
        assert_eq!(game.rig.said(Channel::Offer), ["Unfinished game put aside"]);
        assert!(!withdrawn.get());

        game.state.pick(None);
        assert_eq!(game.state.phase(), Phase::Playing);
        game.rig.bridge.take_offer();
        assert_eq!((game.state.phase(), game.up()), (Phase::Paused, "a".into()));
    });
}

#[test]
fn playing_cards_stand_in_only_where_the_deck_cannot() {
    play("4x4", |game| {
        let deck = game.state.deck();
        game.state.settings().set_deck("vehicles");
        assert_eq!((deck.faces().pair_count(), deck.note()), (8, "".into()));
        game.rig.type_in("deal 4x4 match=rank\n");
        assert_eq!(deck.note(), "This deck goes with identical pairs only");
        assert!(matches!(deck.faces(), Faces::Playing { .. }));
        game.rig.type_in("deal 10x8\n");
        assert_eq!(
            deck.note(),
            "“Things That Go” is 8 pairs short, so playing cards fill in"
        );
        assert_eq!(deck.faces().pair_count(), 32);
    });
}

#[test]
fn a_new_game_is_no_larger_than_its_deck_and_plays_to_its_end_with_any_players() {
    for players in ["human", "human,human", "human,master"] {
        play(&format!("13x8 players={players}"), |game| {
            let state = &game.state;
            for choice in DeckChoice::LEARNING {
                state.settings().set_deck(choice.to_string());
                let mut deal = state.deal().unwrap();
                deal.shape = "13x8".parse().unwrap();
                state.start(deal);
                let game = game.snapshot();
                let faces = state.deck().faces();
                assert_eq!(
                    (2 * faces.pair_count(), state.deck().note()),
                    (game.cards.len(), "".into())
                );
                let mut cards: Vec<_> = game
                    .cards
                    .into_iter()
                    .zip(game.deal.shape.coords())
                    .collect();
                cards.sort_by_key(|it| it.0);
                for pair in cards.chunks(2) {
                    let [one, other] = [0, 1].map(|it| faces.side_at(pair[it].1, pair[it].0));
                    assert_ne!(one, other);
                    pair.iter().for_each(|it| state.pick(Some(it.1)));
                }
                assert!(state.ending().unwrap().is_win(), "{choice}");
            }
        });
    }
}

#[test]
fn the_game_put_aside_is_offered_again_after_a_second_deal_and_a_visit_to_the_other_page() {
    play("2x2", |game| {
        game.click("a");
        let offers = |script| {
            game.rig.type_in(script);
            game.rig.said(Channel::Offer).len()
        };
        let scripts = ["deal\n", "deal\n", "play flood\n", "play concentration\n"];
        assert_eq!(scripts.map(offers), [1, 1, 0, 1]);
        game.rig.bridge.take_offer();
        assert_eq!(
            (game.up(), game.rig.said(Channel::Offer).len()),
            ("a".into(), 0)
        );
        assert_eq!(
            ["deal\n", "flip 0 0\nplay flood\nplay concentration\n"].map(offers),
            [1, 0]
        );
    });
}

#[test]
fn the_deal_of_the_start_does_not_replace_a_typed_one_that_had_to_wait() {
    play("4x4", |game| {
        let bridge = &game.rig.bridge;
        bridge.type_in("play flood\ndeal 4x4\nplay concentration\ndeal 2x2\n");
        assert!(bridge.is_busy());
        bridge.keeping_place(|| game.state.start(game.state.settings().usual_deal()));
        game.rig.type_in("show\n");
        assert_eq!(game.snapshot().cards.len(), 4);
    });
}
