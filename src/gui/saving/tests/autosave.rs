//! When games and settings are written.

use std::sync::mpsc;
use std::time::Duration;

use EntryOutcome::*;
use gtk::glib;
use gtk::prelude::*;

use super::*;
use crate::controller::Help;
use crate::gui::saving::SettingsSaver;
use crate::gui::saving::stall::STALL_TIMEOUT;
use crate::gui::settings::Settings;
use crate::gui::testing::clock;
use crate::storage::{Folders, Person, Store};

const MOMENT: Duration = Duration::from_millis(1);

#[test]
fn moves_are_batched_and_steady_play_does_not_put_the_save_off() {
    run(|program| {
        let rig = program.rig;
        program.play(SMALL);
        rig.type_in("switch 1\n");
        rig.advance(SAVE_DELAY - MOMENT);
        rig.type_in("switch 0\n");
        assert_eq!(program.results(), []);
        rig.advance(MOMENT);
        assert_eq!(program.results(), [(Unfinished, 2)]);
    });
}

#[test]
fn a_game_that_ends_or_is_left_is_saved_at_once() {
    run(|program| {
        program
            .rig
            .type_in(&format!("{SMALL}switch 1\n{LOSS}{SMALL}"));
        assert_eq!(program.results(), [(Lost, 1), (Unfinished, 1)]);
    });
}

#[test]
fn a_hint_alone_is_saved_as_help() {
    run(|program| {
        program.play(&format!("{SMALL}switch 1"));
        program.play("hint");
        assert_eq!(program.rows()[0].entry.help, Help::Used);
    });
}

#[test]
fn a_move_just_before_quitting_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), |program| {
        program.play(SMALL);
        program.rig.type_in("switch 1\n");
        assert_eq!(program.results(), []);
    });
    run_in(folder.path(), |program| {
        assert_eq!(result(&program.entry()), (Unfinished, 1));
    });
}

#[test]
fn the_pages_names_are_saved_with_the_game() {
    run(|program| {
        program.play(&win_at_cards("players=human,human seed=2"));
        let seats = program.rows().remove(0).entry.seats;
        let people: Vec<_> = seats.into_iter().flat_map(|seat| seat.person).collect();
        assert_eq!(people, [Person::Unnamed(1), Person::Named("Bo".into())]);
    });
}

/// Saves twice while the storage thread hangs for that long, and returns the notices.
fn save_on_slow_disk(program: &Program, delay: Duration) -> Vec<Notice> {
    let (release, hang) = mpsc::channel::<()>();
    drop(program.rig.store.ask(move |_| Ok(hang.recv().is_ok())));
    program.saver.save_now();
    program.saver.save_now();
    // `Rig::advance` would wait for the storage thread.
    clock::advance(delay, || {});
    drop(release);
    program.rig.settle();
    program.notices()
}

#[test]
fn a_slow_save_is_reported_once_until_a_save_is_quick_again() {
    run(|program| {
        assert_eq!(save_on_slow_disk(program, STALL_TIMEOUT), [Notice::Stalled]);
        assert_eq!(save_on_slow_disk(program, STALL_TIMEOUT), []);
        assert_eq!(save_on_slow_disk(program, STALL_TIMEOUT - MOMENT), []);
        assert_eq!(save_on_slow_disk(program, STALL_TIMEOUT), [Notice::Stalled]);
    });
}

#[test]
fn changed_settings_are_saved_after_the_delay_and_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let change_width = |width: i32, wait: Duration| {
        Rig::run_in(folder.path(), |rig| {
            let settings: Settings = glib::Object::new();
            let saver = SettingsSaver::new(&rig.store, Default::default());
            saver.track(settings.upcast_ref());
            settings.set_window_width(width);
            rig.advance(wait);
        });
    };
    change_width(700, SAVE_DELAY);
    change_width(800, SAVE_DELAY - MOMENT);
    let folders = Folders {
        data: folder.path().into(),
        config: folder.path().into(),
    };
    let (store, loaded) = Store::open(folders, drop);
    store.close();
    let settings: Settings = glib::Object::new();
    SettingsSaver::new(&Rc::new(store), loaded).track(settings.upcast_ref());
    assert_eq!(settings.window_width(), 700);
}
