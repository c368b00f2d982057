//! What bound widgets are told.

use super::*;

#[test]
fn no_property_can_be_set_from_outside() {
    play("2x2", |game| {
        let state = &game.state;
        let objects: [glib::Object; 3] = [
            state.clone().upcast(),
            state.timers().upcast(),
            state.deck().upcast(),
        ];
        for property in objects.iter().flat_map(|it| it.list_properties().to_vec()) {
            assert!(
                !property.flags().contains(glib::ParamFlags::WRITABLE),
                "{}",
                property.name()
            );
        }
    });
}

#[test]
fn the_properties_follow_a_game_to_its_end_and_into_the_next() {
    play("2x2", |game| {
        let [title, turns] = ["title", "turns"].map(|name| bound::<String>(&game.state, name));
        let [over, can_look] = ["over", "can-look"].map(|name| bound::<bool>(&game.state, name));
        let shown = || (format!("{}, {}", title(), turns()), over(), can_look());
        game.click("a");
        assert_eq!(shown(), ("2 pairs left, 0 turns".into(), false, false));
        game.click("A bB");
        assert_eq!(shown(), ("Cleared in 2 turns, 2 turns".into(), true, false));
        game.rig.send(Command::Restart);
        assert_eq!(shown(), ("2 pairs left, 0 turns".into(), false, true));
    });
}

#[test]
fn the_ending_is_told_from_the_peoples_side() {
    for (players, clicks, ending) in [
        ("human", "aA bB", Ending::Cleared),
        ("human,master", "aA bB", Ending::Won),
        ("human,master", "ab", Ending::Lost { by: 2 }),
        ("master,master", "", Ending::Watched),
    ] {
        play(&format!("2x2 players={players}"), |game| {
            assert_eq!(game.state.ending(), None);
            game.click(clicks);
            game.wait(MINUTE);
            assert_eq!(game.state.ending(), Some(ending));
        });
    }
    play("4x2 players=human,human", |game| {
        game.click("aA bB cd C cC dD");
        assert_eq!(game.state.ending(), Some(Ending::Drawn));
    });
}
