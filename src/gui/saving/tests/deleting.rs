//! Delete, and Clear History.

use std::fs;

use EntryOutcome::*;

use super::*;
use crate::controller::{Command, LeaveReason, OpenPurpose};

/// Shows Undo for a game that is put aside, as a page does.
fn offer_undo(rig: &Rig) {
    let bridge = rig.bridge.clone();
    rig.watch(move |message: &Message<FloodIt>| {
        if let Message::GameLeft(LeaveReason::PutAside, game) = message {
            let undo = Command::of::<FloodIt>(FloodIt::open(game.clone(), OpenPurpose::Play));
            bridge.offer("Put aside", Saved::id(game), undo);
        }
    });
}

#[test]
fn deleting_another_game_leaves_the_page_alone() {
    run(|program| {
        program.play(&format!("{LOSS}{SMALL}switch 1"));
        let present = program.id();
        program.perform(HistoryAction::Delete(program.rows()[1].id));
        assert_eq!(
            (program.id(), program.results()),
            (present, vec![(Unfinished, 1)])
        );
    });
}

#[test]
fn a_deleted_game_leaves_its_page_and_is_saved_again_if_undo_brings_it_back() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), |program| {
        offer_undo(program.rig);
        program.play(&format!("{SMALL}switch 1"));
        program.perform(HistoryAction::Delete(program.id()));
        assert!(program.shows_new_deal());
        assert_eq!(program.results(), []);
        assert_eq!(program.rig.said(Channel::Offer), ["Put aside"]);
        program.rig.bridge.take_offer();
        program.rig.advance(SAVE_DELAY);
        assert_eq!(program.results(), [(Unfinished, 1)]);
    });
    run_in(folder.path(), |program| {
        assert_eq!(result(&program.entry()), (Unfinished, 1));
    });
}

#[test]
fn clearing_empties_the_history_and_the_folder_and_offers_no_undo() {
    let folder = tempfile::tempdir().unwrap();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/saved-v1");
    for name in ["flood.json", "concentration.json", "records.json"] {
        fs::copy(fixtures.join(name), folder.path().join(name)).unwrap();
    }
    run_in(folder.path(), |program| {
        offer_undo(program.rig);
        program.play(&format!("{SMALL}switch 1"));
        assert_eq!(program.rig.said(Channel::Offer), ["Put aside"]);
        program.saver.clear_history();
        program.rig.advance(SAVE_DELAY);
        assert_eq!(program.rig.said(Channel::Offer), [""; 0]);
        program.rig.bridge.take_offer();
        program.rig.advance(SAVE_DELAY);
        assert!(program.shows_new_deal());
        assert_eq!(program.results(), []);
    });
    let files = fs::read_dir(folder.path()).unwrap();
    let names: Vec<_> = files.map(|file| file.unwrap().file_name()).collect();
    assert_eq!(names, ["history.sqlite"]);
}
