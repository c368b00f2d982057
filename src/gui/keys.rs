//! Keys, listed once for both what they do and how they are explained.

use gtk::prelude::*;
use tr::tr;

use crate::controller::GameKind;

pub struct Key {
    /// As `gtk::ShortcutLabel` reads it. Alternatives are separated by spaces.
    pub accelerator: &'static str,
    pub title: String,
    /// Triggers, each with the detailed name of its action. None, if a widget handles the key.
    bindings: Vec<(String, String)>,
}

impl Key {
    pub fn new(accelerator: &'static str, title: String, action: impl Into<String>) -> Self {
        Self {
            accelerator,
            title,
            bindings: vec![(accelerator.replace(' ', "|"), action.into())],
        }
    }

    /// The ten digits, which pass their number to the action.
    pub fn digits(title: String, action: &str) -> Self {
        let binding = |digit| (format!("{digit}|KP_{digit}"), format!("{action}({digit})"));
        Self {
            accelerator: "0...9",
            title,
            bindings: (0..10).map(binding).collect(),
        }
    }

    pub fn explained(accelerator: &'static str, title: String) -> Self {
        Self {
            accelerator,
            title,
            bindings: Vec::new(),
        }
    }
}

/// The keys that every game has.
pub fn of_every_game(game: GameKind) -> Vec<Key> {
    let action = |name| format!("{}.{name}", game.word());
    vec![
        Key::explained("Left+Up+Down+Right", tr!("Move on the board")),
        Key::new("<Control>n", tr!("New game"), action("new")),
        Key::new(
            "<Control><Shift>n",
            tr!("Custom game"),
            action("new-custom"),
        ),
        Key::new("<Control>r", tr!("Restart"), action("restart")),
        Key::new(
            "<Control>i",
            tr!("Tell how the game stands"),
            action("describe"),
        ),
    ]
}

pub fn of_the_console() -> Vec<Key> {
    vec![
        Key::new("question", tr!("Legend"), "win.legend"),
        Key::new("<Control>l", tr!("Type a command"), "win.command"),
        Key::new("Escape", tr!("Back to the board"), "win.board"),
    ]
}

pub fn of_the_window() -> Vec<Key> {
    let others = [
        Key::new("<Control>1", tr!("Play Flood It"), "win.play::flood"),
        Key::new(
            "<Control>2",
            tr!("Play Concentration"),
            "win.play::concentration",
        ),
        Key::new("F1", tr!("Rules"), "win.rules"),
        Key::new(
            "<Control>question",
            tr!("Keyboard shortcuts"),
            "win.shortcuts",
        ),
        Key::new("<Control>comma", tr!("Preferences"), "win.preferences"),
        Key::explained("F10", tr!("Main menu")),
        Key::new("F11", tr!("Full screen"), "win.fullscreen"),
        Key::new("<Control>w <Control>q", tr!("Quit"), "window.close"),
    ];
    of_the_console().into_iter().chain(others).collect()
}

/// A controller for these keys. Unlike the application's accelerators it works in the bubble
/// phase, so that the entry gets `?` and the digits first.
pub fn controller(keys: &[Key]) -> gtk::ShortcutController {
    let controller = gtk::ShortcutController::new();
    for (trigger, action) in keys.iter().flat_map(|key| &key.bindings) {
        let (name, target) =
            gtk::gio::Action::parse_detailed_name(action).expect("a valid action name");
        let trigger = gtk::ShortcutTrigger::parse_string(trigger);
        let shortcut = gtk::Shortcut::new(trigger, Some(gtk::NamedAction::new(&name)));
        shortcut.set_arguments(target.as_ref());
        controller.add_shortcut(shortcut);
    }
    controller.set_propagation_phase(gtk::PropagationPhase::Bubble);
    controller
}
