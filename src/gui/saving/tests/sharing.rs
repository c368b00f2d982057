//! Lines for a chat: copied, and pasted.

use super::*;
use crate::ai::advisor;
use crate::ai::quilts::Quilt;
use crate::controller::flood::Snapshot;
use crate::controller::flood::modes::solo;
use crate::controller::{Command, OpenPurpose};
use crate::model::flood::Deal;

const LINE: &str = "flood: play flood load 3x2:012012,7";

fn share(program: &Program) -> String {
    program.rig.send(Command::Share);
    assert_eq!(
        program.rig.said(Channel::Status),
        ["Text copied, to paste into a chat"]
    );
    copied(program)
}

fn copied(program: &Program) -> String {
    program.shared.borrow().as_ref().unwrap().to_string()
}

#[test]
fn only_a_first_try_is_shared_as_one() {
    run(|program| {
        program.rig.type_in(&format!("{SMALL}switch 1 switch 2\n"));
        let lines = share(program);
        assert!(
            lines.ends_with(&format!(" · First try\n⬜⬜\n{LINE} # 2 moves")),
            "{lines}"
        );
        program.play(&format!("{SMALL}switch 1 switch 2"));
        assert_eq!(share(program), lines.replace(" · First try", ""));
    });
}

#[test]
fn a_chosen_start_has_a_square_of_its_own() {
    run(|program| {
        const GAME: &str = "load 5x2@choose:0121001210,4";
        for (steps, squares) in [
            ("place 0 2 switch 1 switch 0", "⬜⬜⬜"),
            ("place 0 1 switch 2 switch 1 switch 0", "🟥⬜⬜⬜"),
        ] {
            program.play(&format!("{GAME}\n{steps}"));
            let lines = share(program);
            assert!(
                lines.contains(&format!("\n{squares}\nflood: play flood {GAME} #")),
                "{lines}"
            );
        }
    });
}

#[test]
fn a_typed_share_is_also_shown_in_the_log() {
    run(|program| {
        program.play(SMALL);
        assert_eq!(share(program), LINE);
        assert_eq!(program.rig.said(Channel::Reply), [""; 0]);
        program.play("share");
        assert_eq!(program.rig.said(Channel::Reply), [LINE]);
    });
}

#[test]
fn a_row_shares_its_own_game() {
    run(|program| {
        program.play(&format!("{SMALL}switch 1 switch 2\n{LOSS}"));
        program.perform(HistoryAction::Share(program.rows()[1].id));
        assert!(copied(program).ends_with(&format!("{LINE} # 2 moves")));
    });
}

#[test]
fn a_pasted_score_belongs_to_the_game_that_it_starts() {
    run(|program| {
        program.play("play concentration");
        program.paste(&format!(
            "[12:30] <b>Ann</b>: quit!\n{LINE} # 3 moves new 3, try it"
        ));
        assert_eq!(program.rig.bridge.playing(), FloodIt::WORD);
        assert_eq!(program.flood_card.note(), "To beat: 3 moves");
        program.play("switch 1 switch 2");
        assert_eq!(program.flood_card.note(), "You beat 3 moves");
        program.play(LOSS);
        assert_eq!(program.flood_card.note(), "");
        program.perform(HistoryAction::Open(program.rows()[1].id));
        assert_eq!(program.flood_card.note(), "You beat 3 moves");
    });
}

#[test]
fn a_shared_game_of_cards_starts_afresh_with_its_score_to_beat() {
    run(|program| {
        let cards = || {
            program
                .rig
                .bridge
                .snapshot::<Concentration>()
                .unwrap()
                .entry()
        };
        program.play(&win_at_cards("seed=3"));
        program.play(&win_at_cards("seed=3"));
        let won = cards();
        let lines = share(program);
        assert_eq!(lines.lines().next(), Some("Concentration · 2×2 · 3 turns"));
        program.play("play flood");
        program.paste(&lines);
        assert_eq!(program.cards_card.note(), "To beat: 3 turns");
        assert_eq!(
            (cards().deal, cards().outcome),
            (won.deal, EntryOutcome::Untouched)
        );
    });
}

#[test]
fn a_daily_that_is_under_way_takes_a_pasted_score() {
    run(|program| {
        program.play("daily 2026-01-31\nhint");
        let begun = program.id();
        program.paste("flood: play flood daily 2026-01-31 # 19 moves");
        assert_eq!(program.id(), begun);
        assert_eq!(program.flood_card.note(), "To beat: 19 moves");
    });
}

#[test]
fn a_quilt_is_saved_and_shared_by_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let (_, par) = Quilt::of_day(20270107).unwrap().make();
    let moves: String = par
        .moves
        .iter()
        .map(|color| format!("switch {color} "))
        .collect();
    run_in(folder.path(), |program| {
        program.play(&format!("daily 2027-01-07\n{moves}"))
    });
    run_in(folder.path(), |program| {
        let (lines, par) = (share(program), par.moves.len());
        let headline =
            format!("Flood It · Thursday’s Quilt · No. 7 · {par} moves, par {par} ★★★ · First try");
        assert_eq!(lines.lines().next(), Some(&*headline));
        assert_eq!(program.shared.take().unwrap().result.unwrap().map, None);
        assert!(
            lines.ends_with(&format!("daily 2027-01-07 # {par} moves")),
            "{lines}"
        );
    });
}

#[test]
fn a_daily_of_2027_from_the_last_release_keeps_its_board_and_its_day_and_is_shared_as_a_deal() {
    run(|program| {
        program.play("deal seed=20270101\nswitch 1");
        let Some(Snapshot::Solo(dealt)) = program.rig.bridge.snapshot::<FloodIt>() else {
            panic!("a deal is a game for one")
        };
        let picture = program.entry().picture;
        let old = solo::Snapshot {
            origin: solo::Origin::Daily(20270101),
            id: GameId::fresh(),
            ..dealt
        };
        program
            .rig
            .send(FloodIt::open(Snapshot::Solo(old), OpenPurpose::Play));
        program.play(SMALL);
        program.rig.said(Channel::Status);

        program.play("daily 2027-01-01");
        let entry = program.entry();
        assert_eq!((entry.picture, entry.number), (picture, Some(20270101)));
        assert_eq!(share(program), "flood: play flood deal 14x14 seed=20270101");
        program.play(&"switch 0 switch 1 ".repeat(10));
        let streak = program
            .rig
            .store
            .ask(|history| history.streak(FloodIt::WORD, jiff::civil::date(2027, 1, 1)));
        assert_eq!(program.rig.wait_for(streak), 1);
    });
}

#[test]
fn an_earlier_daily_is_shared_with_its_date_in_words() {
    run(|program| {
        let board = Deal::standard(20260130).board().unwrap();
        let par = advisor::find_par(&board, &Default::default());
        let moves: String = par
            .moves
            .iter()
            .map(|color| format!("switch {color} "))
            .collect();
        program.play(&format!("daily 2026-01-30\n{moves}"));
        let lines = share(program);
        assert!(
            lines.starts_with("Flood It · Daily of 30 January · "),
            "{lines}"
        );
        assert_eq!(program.shared.take().unwrap().result.unwrap().map, None);
    });
}

#[test]
fn a_drawing_opens_as_that_board_in_another_copy() {
    let sent = RefCell::new(String::new());
    run(|program| {
        program.play("new 3\ninit 0 1 2 1 1 4 2 0 1 -1 -1");
        sent.replace(share(program));
        assert!(
            program
                .shared
                .take()
                .unwrap()
                .code
                .unwrap()
                .link()
                .is_some()
        );
    });
    run(|program| {
        program.paste(&sent.take());
        assert_eq!(program.entry().picture, "020\n040\n100");
    });
}

#[test]
fn a_refused_line_leaves_no_score_to_beat() {
    run(|program| {
        program.paste("flood: play flood deal 5x5 colors=99 # 3 moves");
        assert_eq!(program.rig.said(Channel::Problem).len(), 1);
        program.play(SMALL);
        assert_eq!(program.flood_card.note(), "");
    });
}

#[test]
fn a_pasted_line_is_not_typed_into_an_open_init() {
    // In the second script, `init` still waits behind the deal when the line is pasted.
    for script in ["new 3\ninit\n", "deal 5\nnew 3\ninit\n"] {
        run(|program| {
            program.rig.bridge.type_in(script);
            program.paste(&format!("{LINE} # 3 moves"));
            assert_eq!(program.entry().picture, "012\n012");
            assert_eq!(program.flood_card.note(), "To beat: 3 moves");
            assert_eq!(program.rig.said(Channel::Problem), [""; 0]);
        });
    }
}

#[test]
fn a_line_of_an_unknown_game_changes_nothing() {
    run(|program| {
        program.paste("flood: play chess deal 8x8");
        let why = "Cannot paste: this version of Flood does not have that game";
        assert_eq!(program.rig.said(Channel::Status), [why]);
        assert!(program.shows_new_deal());
    });
}
