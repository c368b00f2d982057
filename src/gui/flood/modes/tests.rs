//! The modes' states, driven through the bridge and their actions, without a window.

use std::rc::Rc;
use std::time::Duration;

use super::*;
use crate::controller::flood::Wait;
use crate::controller::{OpenPurpose, Protocol};
use crate::gui::bridge::Channel;
use crate::gui::testing::Rig;
use crate::model::flood::Color;
use crate::model::grid::{Grid, Shaped};

/// White, black and red stripes, which take two moves.
const STRIPES: &str = "load 3x2:012012,2\n";
/// Red and then Black wins. Black first costs a move.
const TRAP: &str = "load 3x3:011222111,9\n";
const TWO_BEST: &str = "load 4x3:000122331111,9 switch 1 switch 2 switch 3 switch 1\n";
const DUEL: &str = "duel 5x5:0123412340234013401240123";

struct Page<'a> {
    rig: &'a Rig,
    modes: Rc<Modes>,
}

fn on_page(script: &str, test: impl FnOnce(&Page)) {
    Rig::run(|rig| {
        let modes = Rc::new(Modes::new(Context::new(
            &rig.bridge,
            &SceneModel::default(),
            None,
        )));
        let listener = modes.clone();
        rig.connect(&modes.context.scorecard, move |message| {
            listener.take(message)
        });
        rig.type_in(script);
        test(&Page { rig, modes });
    });
}

impl Page<'_> {
    fn can(&self, action: &str) -> bool {
        self.modes.actions.has_action(action) && self.modes.actions.is_action_enabled(action)
    }

    fn act(&self, action: &str) {
        assert!(self.can(action), "{action}");
        self.modes.actions.activate_action(action, None);
        self.rig.settle();
    }

    fn press(&self, colors: &[i32]) {
        for color in colors {
            self.modes
                .actions
                .activate_action("color", Some(&color.to_variant()));
            self.rig.settle();
        }
    }

    fn click(&self, row: usize, column: usize) {
        let shape = self.scene().board.shape();
        self.modes
            .current()
            .mode()
            .activate_cell(shape.coord(column, row).unwrap());
        self.rig.settle();
    }

    fn scene(&self) -> Scene {
        self.modes.context.scene.scene().unwrap().clone()
    }

    fn digits(&self) -> String {
        self.scene().board.to_string().replace('\n', "")
    }

    fn headline(&self) -> String {
        self.modes.current().mode().headline()
    }

    fn phase(&self) -> Phase {
        self.modes.current().mode().phase()
    }

    fn caption(&self) -> String {
        self.modes.context.caption.text()
    }

    fn open_to_review(&self) {
        let game = self.rig.bridge.snapshot::<FloodIt>().unwrap();
        self.rig.type_in(STRIPES);
        self.rig.send(FloodIt::open(game, OpenPurpose::Review));
    }
}

#[test]
fn only_the_current_mode_has_actions() {
    on_page("new 3\n", |page| {
        let own =
            || ["save", "open", "rematch", "watch"].map(|name| page.modes.actions.has_action(name));
        assert_eq!(own(), [true, true, false, false]);
        page.rig.type_in("duel seed=1\n");
        assert_eq!(own(), [false, false, true, false]);
        page.rig.type_in(STRIPES);
        assert_eq!(own(), [false, false, false, true]);
    });
}

#[test]
fn a_mode_that_is_left_is_dropped_with_its_timer() {
    on_page(&format!("{DUEL} players=master,master\n"), |page| {
        let duel = page.modes.current().mode().object().downgrade();
        page.rig.type_in(STRIPES);
        assert!(duel.upgrade().is_none());
        page.rig.advance(Duration::from_secs(5));
        assert_eq!(page.digits(), "012012");
    });
}

#[test]
fn review_opens_for_a_game_that_is_unfinished_or_was_solved_for_the_player() {
    let duel = format!("{DUEL} players=human,human\nswitch 1\n");
    for script in [
        "load 3x2:012012,9 switch 1\n",
        "load 3x2:012012,9 switch 1 solution\n",
        &duel,
    ] {
        on_page(script, |page| {
            page.open_to_review();
            assert_eq!(page.phase(), Phase::Review, "{script}");
            page.act("own-game");
            assert_eq!(page.phase(), Phase::Playing, "{script}");
        });
    }
}

#[test]
fn review_says_why_it_cannot_open_for_a_board_that_is_too_large() {
    on_page("new 120 init 0 1 1 0 2 2 -1 -1 game 9 switch 1\n", |page| {
        page.open_to_review();
        assert!(
            page.rig
                .said(Channel::Status)
                .concat()
                .contains("boards up to")
        );
    });
}

#[test]
fn the_actions_follow_the_game() {
    on_page(STRIPES, |page| {
        let enabled = || ["undo", "redo", "hint", "review", "play-on"].map(|name| page.can(name));
        assert_eq!(enabled(), [false, false, true, false, false]);
        page.press(&[1, 2]);
        assert_eq!(
            (page.phase(), enabled()),
            (Phase::Result, [true, false, false, true, false])
        );
        page.act("undo");
        assert_eq!(
            (page.phase(), enabled()),
            (Phase::Playing, [true, true, true, false, false])
        );
    });
}

#[test]
fn the_map_belongs_to_the_result_and_keys_do_not_play_in_the_review() {
    on_page(STRIPES, |page| {
        page.press(&[1, 2]);
        assert!(page.scene().map.is_some());
        page.act("review");
        page.press(&[0]);
        assert_eq!(page.phase(), Phase::Review);
        page.act("own-game");
        assert!(page.scene().map.is_some());
        page.act("undo");
        assert!(page.scene().map.is_none());
    });
}

#[test]
fn a_colour_that_takes_nothing_costs_a_move_only_if_typed_or_in_a_classic_game() {
    on_page("load 4x2:01230123,9\n", |page| {
        page.press(&[2, 3]);
        page.click(0, 2);
        page.press(&[1]);
        assert_eq!(
            (page.digits(), page.headline()),
            ("11231123".into(), "8 moves left".into())
        );
        page.rig.type_in("switch green\n");
        assert_eq!(page.headline(), "7 moves left");
        page.rig.type_in("game 5\n");
        page.press(&[0]);
        assert_eq!(page.headline(), "4 moves left");
    });
}

#[test]
fn a_hint_draws_its_idea_and_then_names_its_move_but_a_typed_one_does_both() {
    on_page(TRAP, |page| {
        page.rig.said(Channel::Speech);
        page.act("hint");
        let signs = page.scene().signs;
        assert_eq!((signs.chosen, signs.drawing.outlined.len()), (None, 3));
        assert_eq!(
            page.caption(),
            "Finish a Colour: One move takes all that is left of a colour."
        );
        let spoken = page.rig.said(Channel::Speech).join(" ");
        assert!(
            spoken.contains("3 cells are outlined, from row 1, column 0")
                && !spoken.contains("Red")
        );
        page.act("hint");
        assert_eq!(page.scene().signs.chosen, Color::new(2));
        assert!(page.caption().starts_with("Finish a Colour: Red "));

        page.press(&[1]);
        assert!(page.scene().signs.drawing.is_empty());
        page.act("undo");
        page.act("hint");
        assert_eq!(page.scene().signs.chosen, None);
        page.rig.type_in("why\n");
        assert_eq!(page.scene().signs.chosen, Color::new(2));
    });
}

#[test]
fn the_review_asks_before_it_tells_and_takes_every_best_move() {
    for best in [2, 3] {
        // Red and Green each finish their colour, and Black has to be played again.
        on_page(TWO_BEST, |page| {
            page.act("review");
            let Current::Solo(state) = page.modes.current() else {
                panic!("a game for one");
            };
            let lesson = || state.lesson(0).unwrap();
            let headline = || {
                lesson()
                    .text("Asked".into(), state.context().look())
                    .headline
            };
            state.show_reviewed(0);
            assert_eq!(
                (page.scene().signs.chosen, headline()),
                (None, "Asked".into())
            );
            page.press(&[1]);
            assert_eq!(
                (lesson().reason(), headline()),
                (None, "Black was your move".into())
            );
            page.press(&[best]);
            assert!(headline().ends_with(" is a best move"));
            state.change_lesson(0, |lesson| lesson.take_offer());
            let lines = lesson().scene().comparison.unwrap();
            assert_eq!((lines.played_line.len(), lines.reason.line.len()), (4, 3));
            assert_eq!(Some(lines.reason.color()), Color::new(best));
            let key = crate::storage::practice::key_of(&lines.board);
            assert!(state.context().seen.is_recent(key));
        });
    }
}

#[test]
fn the_hint_of_a_duel_says_what_it_wins_in_cells() {
    on_page("duel 4x4:0113221124243234 players=human,human\n", |page| {
        page.act("hint");
        let caption = page.caption();
        assert!(
            caption.contains(" cells better than ") && caption.contains(". It "),
            "{caption}"
        );
    });
}

#[test]
fn a_hint_rings_its_colour_and_tells_when_the_moves_will_not_do() {
    on_page("load 3x2:012012,1\n", |page| {
        page.act("hint");
        page.act("hint");
        assert_eq!(page.scene().signs.chosen, Color::new(1));
        assert!(
            page.caption()
                .starts_with("Too few moves are left: the best way found takes 2.")
        );
    });
}

#[test]
fn the_sign_tells_when_the_game_can_no_longer_be_won() {
    on_page("load 4x2:30123211,3\n", |page| {
        page.modes.context.settings.set_outlook(true);
        page.press(&[0]);
        assert_eq!(page.caption(), "You can still win");
        page.press(&[2]);
        assert_eq!(page.caption(), "This game can no longer be won");
    });
}

#[test]
fn a_wait_is_mentioned_only_if_it_lasts() {
    on_page(STRIPES, |page| {
        let waiting = &page.modes.context.waiting;
        page.modes
            .take(&Message::Update(Update::Busy(Some(Wait::Deal))));
        page.rig.advance(Duration::from_millis(149));
        assert_eq!(waiting.noticed(), None);
        page.rig.advance(Duration::from_millis(1));
        assert_eq!(
            page.modes
                .current()
                .mode()
                .object()
                .property::<String>("subtitle"),
            "Dealing…"
        );
        page.press(&[1]);
        assert_eq!(page.digits(), "012012");
    });
}

#[test]
fn the_editor_undoes_whole_strokes_and_leads_back_to_the_game() {
    on_page(&format!("{STRIPES}switch 1\n"), |page| {
        page.act("edit");
        page.click(0, 0);
        page.act("clear");
        assert_eq!(page.digits(), "000000");
        page.act("undo");
        assert_eq!(page.digits(), "212012");
        page.act("undo");
        assert!(!page.can("undo") && page.can("redo"));
        assert!(page.modes.current().mode().inner_level().is_some());
        page.act("leave-editor");
        assert_eq!(
            (page.digits(), page.headline()),
            ("112112".into(), "1 move left".into())
        );
    });
}

#[test]
fn the_computer_answers_after_a_pause_in_which_keys_do_nothing() {
    on_page(&format!("{DUEL} players=human,master\n"), |page| {
        page.press(&[1, 0, 2]);
        let before = page.digits();
        page.rig.advance(Duration::from_millis(549));
        assert_eq!(
            (page.digits(), page.headline()),
            (before, "Master’s turn".into())
        );
        page.rig.advance(Duration::from_millis(1));
        assert_eq!(page.headline(), "Your turn");
    });
}

#[test]
fn moves_that_take_nothing_end_a_duel_after_a_warning() {
    on_page("duel 4x4:0111111111111115 players=human,human\n", |page| {
        page.press(&[2, 3]);
        assert_eq!(
            page.caption(),
            "The duel ends if the next 2 moves take nothing"
        );
        page.press(&[4]);
        assert_eq!(page.caption(), "The duel ends if this move takes nothing");
        page.press(&[0]);
        assert_eq!(
            page.caption(),
            "The duel has ended, since four moves in a row took nothing"
        );
    });
}

#[test]
fn a_player_who_can_take_nothing_is_told_so() {
    on_page("duel 4x4:0123123023013021 players=human,human\n", |page| {
        assert!(page.caption().starts_with("Nothing to take"));
    });
}

#[test]
fn a_duel_tells_its_rules_until_one_is_finished_and_a_rematch_its_swap() {
    on_page("duel 4x4:0111111111111115 players=human,human\n", |page| {
        assert!(page.caption().starts_with("Take turns"));
        page.press(&[2, 3, 4, 0]);
        page.act("rematch");
        assert!(page.caption().starts_with("Corners are swapped"));
        page.press(&[2]);
        assert_eq!(page.caption(), "");
    });
}

#[test]
fn a_duels_rules_are_spoken_once() {
    on_page(&format!("{DUEL} players=human,human\n"), |page| {
        page.act("hint");
        page.press(&[1]);
        assert!(page.caption().starts_with("Take turns"));
        let spoken = page.rig.said(Channel::Speech).join(" ");
        assert_eq!(spoken.matches("Take turns").count(), 1, "{spoken}");
    });
}

#[test]
fn names_follow_their_players_round_a_rematch_and_stay_out_of_other_games() {
    on_page("duel 4x4:0111111111111115 players=human,human\n", |page| {
        page.modes.duel_settings.set_duel_names("Ann\nBen");
        assert_eq!(page.modes.seat_names(), ["Ann", "Ben"]);
        page.press(&[2, 3, 4, 0]);
        page.act("rematch");
        assert_eq!(page.modes.seat_names(), ["Ben", "Ann"]);
        page.rig.type_in(STRIPES);
        assert!(page.modes.seat_names().is_empty());
    });
}

#[test]
fn a_lost_board_is_no_map() {
    on_page("load 3x2:012211,2\n", |page| {
        page.press(&[2, 1]);
        assert_eq!(page.phase(), Phase::Result);
        assert!(page.scene().map.is_none());
    });
}

/// From the red stripe in the middle it takes two moves, from a black one three, and from a white one four.
const FREE_START: &str = "load 5x2@choose:0121001210,4\n";

#[test]
fn a_click_places_the_ring_and_undo_lifts_it() {
    on_page(FREE_START, |page| {
        let ring = || page.scene().board.origin().map(|at| (at.y(), at.x()));
        assert_eq!(page.headline(), "Place the Ring");
        assert!(page.caption().starts_with("Click the group"));
        page.press(&[1]);
        assert_eq!((ring(), &*page.digits()), (None, "0121001210"));

        page.click(1, 3);
        assert_eq!((ring(), &*page.headline()), (Some((1, 3)), "4 moves left"));
        page.click(0, 2);
        assert_eq!(page.digits(), "0122001220");
        page.act("undo");
        page.act("undo");
        assert_eq!((ring(), &*page.headline()), (None, "Place the Ring"));
    });
}

#[test]
fn before_the_ring_is_placed_the_hint_and_the_solution_show_a_best_start() {
    on_page(FREE_START, |page| {
        let middle = page.scene().board.coord(2, 0).unwrap();
        page.act("hint");
        assert_eq!(page.scene().signs.starts, [middle]);
        page.act("watch");
        let Current::Solo(state) = page.modes.current() else {
            panic!("it is a game for one");
        };
        let (board, moves) = &*state.solution().unwrap();
        assert_eq!((board.origin(), moves.len()), (Some(middle), 2));
    });
}

#[test]
fn the_editor_shows_par_over_all_starts_and_plays_without_a_ring() {
    on_page(&format!("{FREE_START}place 0 0\n"), |page| {
        page.act("edit");
        let subtitle = page
            .modes
            .current()
            .mode()
            .object()
            .property::<String>("subtitle");
        assert_eq!((&*subtitle, page.scene().board.origin()), ("Par 2", None));
        page.act("play-board");
        assert_eq!(page.headline(), "Place the Ring");
    });
}

#[test]
fn a_new_player_is_told_the_goal_for_four_moves() {
    on_page("deal 8 seed=1\n", |page| {
        for _ in 0..4 {
            assert!(page.caption().starts_with("Click a colour"));
            let color = page
                .scene()
                .previews
                .iter()
                .position(|it| !it.gain.is_empty());
            page.press(&[color.unwrap() as i32]);
        }
        assert_eq!(page.caption(), "");
    });
}
