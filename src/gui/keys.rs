//! Keyboard shortcuts. One list both installs them and fills the shortcuts dialog.

use gtk::prelude::*;
use gtk::{gdk, gio, glib};
use tr::tr;

pub struct Key {
    /// As `gtk::ShortcutLabel` reads it. Alternatives are separated by spaces.
    pub accelerator: String,
    pub title: String,
    /// Whether a page's key works on its other screens too, and not only in its game.
    pub works_anywhere: bool,
    /// Triggers, each with the detailed name of its action. None, if a widget handles the key.
    bindings: Vec<(String, String)>,
}

impl Key {
    pub fn new(accelerator: &str, title: String, action: impl Into<String>) -> Self {
        Self {
            accelerator: accelerator.into(),
            title,
            works_anywhere: false,
            bindings: vec![(accelerator.into(), action.into())],
        }
    }

    pub fn anywhere(self) -> Self {
        Self {
            works_anywhere: true,
            ..self
        }
    }

    /// The ten digits, which pass their number to the action.
    pub fn digits(title: String, action: &str) -> Self {
        let binding = |digit| (format!("{digit} KP_{digit}"), format!("{action}({digit})"));
        Self {
            accelerator: "0...9".into(),
            title,
            works_anywhere: false,
            bindings: (0..10).map(binding).collect(),
        }
    }

    pub fn explained(accelerator: &str, title: String) -> Self {
        Self {
            accelerator: accelerator.into(),
            title,
            works_anywhere: false,
            bindings: Vec::new(),
        }
    }
}

/// The keys that every game has.
pub fn of_every_game(game: &str) -> Vec<Key> {
    let action = |name| format!("{game}.{name}");
    vec![
        Key::explained("Left+Up+Down+Right", tr!("Move on the board")),
        Key::new("<Control>n", tr!("New game"), action("new")).anywhere(),
        Key::new(
            "<Control><Shift>n",
            tr!("Custom game"),
            action("new-custom"),
        )
        .anywhere(),
        Key::new("<Control>r", tr!("Restart"), action("restart")),
        Key::new(
            "<Control>i",
            tr!("Tell how the game stands"),
            action("describe"),
        ),
    ]
}

fn of_the_console() -> Vec<Key> {
    vec![
        Key::new("question", tr!("Legend"), "win.legend"),
        Key::new("<Control>l", tr!("Type a command"), "win.command"),
        Key::new(
            "Escape",
            tr!("Leave the entry, or go up one level"),
            "win.escape",
        ),
    ]
}

/// `games` are the word and the title of each.
pub fn of_the_window(games: impl Iterator<Item = (&'static str, String)>) -> Vec<Key> {
    let pages = (1..).zip(games).map(|(number, (word, title))| {
        Key::new(
            &format!("<Control>{number}"),
            tr!("Play {}", title),
            format!("win.play::{word}"),
        )
    });
    let others = [
        Key::new("<Control>m", tr!("Home"), "win.home"),
        Key::new("<Control><Shift>h", tr!("Progress"), "win.progress"),
        // A page's own undo comes first, while there is anything to undo.
        Key::new("<Control>z", tr!("Back to the last game"), "win.back"),
        Key::new("<Control><Shift>c", tr!("Share"), "win.share"),
        Key::new("<Control>v", tr!("Paste a shared game"), "win.paste"),
        Key::new("F1", tr!("Rules"), "win.rules"),
        Key::new(
            "<Control>question",
            tr!("Keyboard shortcuts"),
            "win.shortcuts",
        ),
        Key::new("<Control>comma", tr!("Preferences"), "win.preferences"),
        Key::explained("F10", tr!("Main menu")),
        Key::new("F11", tr!("Full screen"), "win.fullscreen"),
        Key::new("<Control>w <Control>q", tr!("Quit"), "app.quit"),
    ];
    of_the_console()
        .into_iter()
        .chain(pages)
        .chain(others)
        .collect()
}

/// The keys of every dialog.
pub fn of_a_dialog() -> Vec<Key> {
    vec![
        Key::new("<Control>w", String::new(), "window.close"),
        Key::new("<Control>q", String::new(), "app.quit"),
    ]
}

/// Adds controllers for these keys. Unlike the application's accelerators they work in the bubble
/// phase, so that the entry gets `?` and the digits first.
pub fn add(window: &impl IsA<gtk::Widget>, keys: &[Key]) -> [gtk::EventController; 2] {
    let shortcuts = gtk::ShortcutController::new();
    let mut triggers = Vec::new();
    for (accelerators, action) in keys.iter().flat_map(|key| &key.bindings) {
        let (name, target) = gio::Action::parse_detailed_name(action).expect("a valid action");
        for (key, held) in accelerators.split(' ').filter_map(gtk::accelerator_parse) {
            let shortcut = gtk::Shortcut::builder()
                .trigger(&gtk::KeyvalTrigger::new(key, held))
                .action(&gtk::NamedAction::new(&name))
                .build();
            shortcut.set_arguments(target.as_ref());
            shortcuts.add_shortcut(shortcut);
            triggers.push(((key, held), name.clone(), target.clone()));
        }
    }
    let by_place = gtk::EventControllerKey::new();
    by_place.connect_key_pressed(move |controller, key, code, held| {
        let held = held & gtk::accelerator_get_default_mod_mask();
        let pressed = stand_in(key, code).map(|key| (key, held));
        let found = triggers
            .iter()
            .find(|(trigger, ..)| Some(*trigger) == pressed);
        glib::Propagation::from(found.zip(controller.widget()).is_some_and(
            |((_, name, target), widget)| widget.activate_action(name, target.as_ref()).is_ok(),
        ))
    });
    window.add_controller(shortcuts.clone());
    window.add_controller(by_place.clone());
    [shortcuts.upcast(), by_place.upcast()]
}

/// The key in the same place on a US keyboard, for a key that no shortcut could name: the French
/// digit row has its digits under Shift, and a Russian keyboard has no Latin letters.
pub fn stand_in(key: gdk::Key, code: u32) -> Option<gdk::Key> {
    const ROWS: [(u32, &str); 4] = [
        (10, "1234567890"),
        (24, "qwertyuiop"),
        (38, "asdfghjkl"),
        (52, "zxcvbnm,"),
    ];
    let in_row = |&(first, row): &(u32, &str)| row.chars().nth(code.checked_sub(first)? as usize);
    let typed = key.to_unicode()?;
    let us = ROWS.iter().find_map(in_row)?;
    let needs_one = match us.is_ascii_digit() {
        true => !typed.is_ascii_digit(),
        false => !typed.is_ascii(),
    };
    needs_one.then(|| {
        gdk::Key::from_name(if us == ',' {
            "comma".into()
        } else {
            us.to_string()
        })
    })?
}
