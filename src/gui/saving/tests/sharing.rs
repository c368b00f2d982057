//! Lines for a chat: copied, and pasted.

use super::*;
use crate::controller::Command;

const LINE: &str = "flood: play flood load 3x2:012012,7";

fn share(program: &Program) -> String {
    program.rig.send(Command::Share);
    assert_eq!(
        program.rig.said(Channel::Status),
        ["Copied, to paste into a chat"]
    );
    program.clipboard.take()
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
        assert!(
            program
                .clipboard
                .take()
                .ends_with(&format!("{LINE} # 2 moves"))
        );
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
