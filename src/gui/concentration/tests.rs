//! The state and its timers, on a clock that the test sets.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;
use rand::{RngExt, SeedableRng};

use super::deck::Faces;
use super::ending::Ending;
use super::history_presenter::ConcentrationPresenter;
use super::state::{CardsState, Phase};
use crate::controller::concentration::{
    Command, Concentration, ConcentrationController, Seen, Snapshot,
};
use crate::controller::{self, Frontend, OpenPurpose, Protocol, Session};
use crate::gui::bridge::Channel;
use crate::gui::history;
use crate::gui::testing::{Rig, clock};
use crate::model::grid::Coord;
use crate::storage::Saved;

/// The settings' defaults, in milliseconds.
const MISMATCH: u64 = 1200;
const COMPUTER: u64 = 900;
const MINUTE: u64 = 60_000;

/// A game whose cards the test names by letter: `a` and `A` are the first pair.
struct Game<'a> {
    rig: &'a Rig,
    state: CardsState,
}

fn play(deal: &str, test: impl FnOnce(&Game)) {
    Rig::run(|rig| {
        let state: CardsState = glib::Object::new();
        let decks = tempfile::tempdir().unwrap();
        state.attach(&rig.bridge, decks.path().into());
        let receiver = state.clone();
        rig.connect(&state.scorecard(), move |message| receiver.take(message));
        rig.type_in(&format!("play concentration\ndeal seed=1 {deal}\n"));
        test(&Game { rig, state });
    });
}

impl Game<'_> {
    fn snapshot(&self) -> Snapshot {
        self.rig.bridge.snapshot::<Concentration>().unwrap()
    }

    fn letters(&self) -> BTreeMap<char, Coord> {
        let game = self.snapshot();
        let mut pairs = BTreeMap::<_, Vec<_>>::new();
        for (at, card) in game.deal.shape.coords().zip(game.cards) {
            pairs.entry(card).or_default().push(at);
        }
        ('a'..='z')
            .zip(pairs.into_values())
            .flat_map(|(letter, at)| [(letter, at[0]), (letter.to_ascii_uppercase(), at[1])])
            .collect()
    }

    /// Clicks the cards, with no time between the clicks.
    fn click(&self, cards: &str) {
        let letters = self.letters();
        for letter in cards.chars().filter(|&letter| letter != ' ') {
            self.state.pick(Some(letters[&letter]));
        }
    }

    fn type_flips(&self, cards: &str) {
        for at in cards.chars().map(|letter| self.letters()[&letter]) {
            self.rig.type_in(&format!("flip {} {}\n", at.y(), at.x()));
        }
    }

    /// The letters of the cards that lie face up.
    fn up(&self) -> String {
        let is_up = |at| matches!(self.state.picture().at(at), Some(Seen::FaceUp(_)));
        let letters = self.letters().into_iter();
        letters
            .filter_map(|(letter, at)| is_up(at).then_some(letter))
            .collect()
    }

    fn flips(&self) -> usize {
        self.snapshot().flips.len()
    }

    fn wait(&self, milliseconds: u64) {
        self.rig.advance(Duration::from_millis(milliseconds));
    }
}

/// Keeps a copy of a property up to date as a bound widget would, by notifications alone.
fn bound<T>(object: &impl ObjectType, property: &str) -> Box<dyn Fn() -> T>
where
    T: for<'v> glib::value::FromValue<'v> + Clone + 'static,
{
    let shown = Rc::new(RefCell::new(object.property::<T>(property)));
    let copy = shown.clone();
    object.connect_notify_local(Some(property), move |object, property| {
        copy.replace(object.property(property.name()));
    });
    Box::new(move || shown.borrow().clone())
}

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
fn a_mismatch_turns_back_after_the_chosen_time() {
    play("4x2", |game| {
        for time in [MISMATCH, 300] {
            game.state.settings().set_mismatch_ms(time as u32);
            game.click("ab");
            game.wait(time - 1);
            assert_eq!(game.up(), "ab");
            game.wait(1);
            assert_eq!(game.up(), "");
        }
    });
}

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
fn the_computer_waits_before_each_flip() {
    play("4x2 players=novice", |game| {
        for flips in 0..2 {
            game.wait(COMPUTER - 1);
            assert_eq!(game.flips(), flips);
            game.wait(1);
            assert_eq!(game.flips(), flips + 1);
        }
    });
}

#[test]
fn the_computer_waits_while_its_pair_is_shown() {
    play("4x2 players=master", |game| {
        let holding = bound::<bool>(&game.state.timers(), "holding");
        while game.state.picture().scores[0] == 0 {
            game.wait(100);
        }
        let flips = game.flips();
        game.wait(MISMATCH - 1);
        assert!(holding());
        game.wait(1);
        assert!(!holding());
        game.wait(COMPUTER - 1);
        assert_eq!(game.flips(), flips);
        game.wait(1);
        assert_eq!(game.flips(), flips + 1);
    });
}

#[test]
fn the_computer_plays_as_it_does_in_text() {
    play("4x3 players=novice,sharp", |game| {
        game.wait(10 * MINUTE);
        let mut text = Session::new(Frontend::Terminal);
        text.add::<ConcentrationController>();
        controller::testing::type_in(
            &mut text,
            "play concentration\ndeal seed=1 4x3 players=novice,sharp\n",
        );
        assert!(game.state.over());
        assert_eq!(
            game.snapshot().flips,
            text.snapshot::<Concentration>().unwrap().flips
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
fn pause_absence_and_another_page_stop_the_computer_and_the_clock() {
    let page = |word: &str| controller::Command::Play(word.into());
    let halts = [
        (Command::Pause(true).into(), Command::Pause(false).into()),
        (
            controller::Command::Away(true),
            controller::Command::Away(false),
        ),
        (page("flood"), page(Concentration::WORD)),
    ];
    play("8x6 players=novice", |game| {
        let progress = || (game.flips(), game.snapshot().elapsed);
        for (halt, resume) in halts {
            game.wait(5000);
            let before = progress();
            game.rig.send(halt);
            game.wait(MINUTE);
            assert_eq!(progress(), before);
            assert_eq!(clock::pending_calls(), 0);
            game.rig.send(resume);
            game.wait(3000);
            assert!(game.flips() > before.0);
            assert_eq!(game.snapshot().elapsed, before.1 + Duration::from_secs(3));
        }
    });
}

#[test]
fn a_new_deal_inherits_no_timer() {
    play("8x6 players=novice", |game| {
        let time = bound::<String>(&game.state.timers(), "clock");
        game.wait(5000);
        game.rig.type_in("deal 2x2 players=human\n");
        game.wait(MINUTE);
        assert_eq!((game.flips(), time()), (0, "0:00".into()));
        assert_eq!(clock::pending_calls(), 0);
    });
}

#[test]
fn the_clock_runs_from_the_first_flip_to_the_last_and_ticks_on_the_second() {
    play("2x2", |game| {
        let time = bound::<String>(&game.state.timers(), "clock");
        game.wait(5300);
        game.click("a");
        game.wait(999);
        assert_eq!(time(), "0:00");
        game.wait(1);
        assert_eq!(time(), "0:01");
        game.wait(MINUTE);
        game.click("A bB");
        game.wait(MINUTE);
        assert_eq!(time(), "1:01");
        assert_eq!(
            game.state.summary().unwrap().elapsed,
            Duration::from_secs(61)
        );
    });
}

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
fn a_restored_game_waits_to_be_resumed_with_its_clock() {
    play("8x6 players=novice", |game| {
        game.wait(COMPUTER + 7000);
        let saved = game.snapshot();
        game.rig
            .send(Concentration::open(saved.clone(), OpenPurpose::Play));
        game.wait(MINUTE);
        assert_eq!(game.state.phase(), Phase::Paused);
        assert_eq!(game.state.timers().clock(), "0:07");
        assert_eq!(game.flips(), saved.flips.len());
        game.rig.send(Command::Pause(false));
        game.wait(3000);
        assert_eq!(game.state.timers().clock(), "0:10");
        assert!(game.flips() > saved.flips.len());
    });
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
fn turning_the_wait_off_lets_a_waiting_game_go_on() {
    play("3x2", |game| {
        game.state.settings().set_wait_for_click(true);
        game.click("ab");
        game.wait(MINUTE);
        game.state.settings().set_wait_for_click(false);
        game.wait(MISMATCH);
        assert_eq!(game.up(), "");
    });
}

#[test]
fn the_look_holds_the_computer_until_a_click_and_ends_with_the_first_flip() {
    play("2x2 players=master", |game| {
        game.rig.send(Command::Look(true));
        game.wait(MINUTE);
        assert_eq!(game.state.title(), "Look, then click");
        game.click("a");
        assert_eq!((game.state.phase(), game.flips()), (Phase::Playing, 0));
        game.wait(COMPUTER);
        game.rig.send(Command::Look(true));
        assert_eq!((game.state.phase(), game.flips()), (Phase::Playing, 1));
    });
}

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
            for choice in super::deck::DeckChoice::LEARNING {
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
