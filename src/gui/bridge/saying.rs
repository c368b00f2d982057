//! What a page says to the player. The window, the console and the speaker listen.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use tr::tr;

use super::{Bridge, Channel};
use crate::controller::shell::Source;
use crate::controller::{Command, GameId};
use crate::gui::sounds::Sound;

impl Bridge {
    /// Whether the messages that are being delivered answer a typed command.
    pub fn was_typed(&self) -> bool {
        self.imp().source.get() != Source::Gesture
    }

    pub fn say(&self, channel: Channel, text: &str) {
        self.emit_by_name::<()>("said", &[&channel, &with_quotes(text)]);
    }

    /// Has a screen reader speak a sentence.
    pub fn announce(&self, text: &str) {
        self.say(Channel::Speech, text);
    }

    /// Shows a sentence in the status line.
    pub fn tell(&self, text: &str) {
        self.say(Channel::Status, text);
    }

    /// Says why a command was refused: in the log if it was typed, or else in the status line.
    pub fn refuse(&self, why: &str) {
        match self.imp().source.get() {
            Source::Gesture => self.tell(&sentence(why)),
            Source::Line(1) => self.say(Channel::Problem, why),
            Source::Line(line) => self.say(Channel::Problem, &tr!("line {}: {}", line, why)),
        }
    }

    pub fn play(&self, sound: Sound) {
        if self.sounds() {
            sound.play();
        }
    }

    /// Shows an Undo button that sends `undo`, which reopens `game`.
    pub fn offer(&self, text: &str, game: GameId, undo: Command) {
        if self.imp().cleared.borrow().contains(&game) {
            return;
        }
        self.imp().offer.replace(Some(undo));
        self.say(Channel::Offer, text);
    }

    /// Removes the Undo button, and never shows one for this game again.
    pub fn withdraw_offers(&self, game: Option<GameId>) {
        self.imp().cleared.borrow_mut().extend(game);
        if self.imp().offer.take().is_some() {
            self.emit_by_name::<()>("acted", &[]);
        }
    }

    /// Sends the command of the Undo button.
    pub fn take_offer(&self) {
        if let Some(undo) = self.imp().offer.take() {
            self.send(undo);
        }
    }

    pub fn connect_said(&self, handler: impl Fn(Channel, &str) + 'static) {
        let closure = glib::closure_local!(move |_: Self, channel: Channel, text: &str| handler(
            channel, text
        ));
        self.connect_closure("said", false, closure);
    }
}

/// A refusal is worded to follow `line 3: `. On its own it starts with a capital.
fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().map(|first| first.to_uppercase().to_string());
    first.unwrap_or_default() + letters.as_str()
}

/// Puts quotation marks in place of the backticks that mark what can be typed.
fn with_quotes(text: &str) -> String {
    let Some((before, (word, after))) = text
        .split_once('`')
        .and_then(|(before, rest)| Some((before, rest.split_once('`')?)))
    else {
        return text.into();
    };
    format!("{before}{}{}", tr!("“{}”", word), with_quotes(after))
}
