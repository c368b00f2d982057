//! The modes of Flood It. One is alive at a time, and only this file knows them all.

mod duel;
mod editor;
mod mode;
mod replies;
mod solo;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

use gtk::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use self::duel::{DuelSettings, DuelState};
use self::editor::EditorState;
pub use self::mode::{Mode, ModePanel, Phase};
use self::solo::SoloState;
use super::context::Context;
use super::scene::Scene;
use super::scene_model::SceneModel;
use crate::ai::puzzles::PuzzleNumber;
use crate::controller::Message;
use crate::controller::flood::{Command, FloodIt, Reply, Update, modes};
use crate::gui::home::WayCard;
use crate::gui::widgets;
use crate::model::duel::Event as DuelEvent;
use crate::model::flood::Event;

#[derive(Clone)]
pub enum Current {
    Editor(EditorState),
    Solo(SoloState),
    Duel(DuelState),
}

impl Current {
    pub fn mode(&self) -> &dyn Mode {
        match self {
            Self::Editor(state) => state,
            Self::Solo(state) => state,
            Self::Duel(state) => state,
        }
    }

    /// New widgets for the mode's present phase.
    pub fn panel(&self) -> Box<dyn ModePanel> {
        match self {
            Self::Editor(state) => editor::panel(state),
            Self::Solo(state) => solo::panel(state),
            Self::Duel(state) => duel::panel(state),
        }
    }
}

/// Passes the controller's messages on to the mode that they are about, and makes that the current one.
pub struct Modes {
    pub context: Context,
    /// The page's own actions, and those of the current mode.
    pub actions: gio::SimpleActionGroup,
    duel_settings: DuelSettings,
    current: RefCell<Current>,
    current_actions: RefCell<gio::SimpleActionGroup>,
}

impl Modes {
    pub fn new(context: Context) -> Self {
        let first = Current::Solo(SoloState::new(&context));
        let modes = Self {
            actions: gio::SimpleActionGroup::new(),
            duel_settings: DuelSettings::default(),
            current: first.clone().into(),
            current_actions: RefCell::default(),
            context,
        };
        duel::add_start_actions(&modes.actions, &modes.context, &modes.duel_settings);
        modes.switch_to(first);
        modes
    }

    pub fn current(&self) -> Current {
        self.current.borrow().clone()
    }

    pub fn settings(&self) -> Vec<glib::Object> {
        vec![
            self.context.settings.clone().upcast(),
            self.duel_settings.clone().upcast(),
        ]
    }

    /// The cards on home of the modes that have choices of their own.
    pub fn way_cards(&self) -> Vec<WayCard> {
        vec![duel::card(&self.context, &self.duel_settings)]
    }

    /// The names that the player has given the seats of the present game.
    pub fn seat_names(&self) -> Vec<String> {
        match self.current() {
            Current::Duel(state) => state.typed_names(),
            _ => Vec::new(),
        }
    }

    pub fn take(&self, message: &Message<FloodIt>) {
        let context = &self.context;
        match (message, self.current()) {
            (Message::Update(update), _) => self.update(update),
            (Message::Reply(Reply::Common(reply)), current) => {
                replies::answer(context, reply);
                if let Current::Solo(state) = current {
                    state.answer(reply);
                }
            }
            (Message::Reply(Reply::Duel(reply)), Current::Duel(state)) => state.answer(reply),
            (Message::Refusal(refusal), _) => context.bridge.refuse(&refusal.to_string()),
            (Message::GameLeft(leaving, game), _) => replies::offer_back(context, *leaving, game),
            (Message::Reply(Reply::Duel(_)) | Message::Shared(_), _) => {}
        }
    }

    /// Starts a puzzle, unless it is under way already.
    pub fn play_puzzle(&self, puzzle: PuzzleNumber) {
        match self.current() {
            Current::Solo(state) if state.is_playing(puzzle) => {
                state.return_to_game();
                self.context.bridge.ask_for_board();
            }
            _ => self.context.bridge.send(Command::Puzzle(puzzle)),
        }
    }

    fn update(&self, update: &Update) {
        let context = &self.context;
        let next = match (update, self.current()) {
            (Update::Editor(update), Current::Editor(state)) => return state.update(update),
            (Update::Solo(update), Current::Solo(state)) => return state.update(update),
            (Update::Duel(update), Current::Duel(state)) => return state.update(update),
            (Update::ReviewWanted, current) => return current.mode().open_review(),
            (Update::Busy(wait), current) => {
                let state = current.mode().object().downgrade();
                return context.waiting.set(*wait, move || {
                    if let Some(state) = state.upgrade() {
                        widgets::emit_changed(&state);
                    }
                });
            }
            (Update::Editor(_), _) => Current::Editor(EditorState::new(context)),
            (Update::Solo(_), _) => Current::Solo(SoloState::new(context)),
            (Update::Duel(_), _) => Current::Duel(DuelState::new(context, &self.duel_settings)),
        };
        self.switch_to(next);
        self.update(update);
    }

    /// The old mode is dropped, with its timers and its actions.
    fn switch_to(&self, next: Current) {
        let added = next.mode().actions();
        if !matches!(next, Current::Editor(_)) {
            widgets::add_action(&added, "edit", &self.context.bridge, |bridge| {
                bridge.send(modes::editor::Command::Enter)
            });
        }
        for name in self.current_actions.replace(added.clone()).list_actions() {
            self.actions.remove_action(&name);
        }
        for action in added
            .list_actions()
            .iter()
            .filter_map(|name| added.lookup_action(name))
        {
            self.actions.add_action(&action);
        }
        self.current.replace(next);
    }
}

/// What the history calls a mode, by the word that it is saved under.
pub fn name(word: &str) -> Option<String> {
    (word == "duel").then(|| tr!("kind of game" => "Duel"))
}

/// Keeps just the board up to date, for `-graphics`.
pub fn mirror(model: &SceneModel, update: &Update) {
    let event = match update {
        Update::Editor(modes::editor::Update::Board(event))
        | Update::Solo(modes::solo::Update::Game(event)) => event,
        Update::Duel(modes::duel::Update::Game(event)) => {
            let (DuelEvent::Replaced(position) | DuelEvent::Moved(_, position)) = event;
            return model.show(Scene::bare(position.board().clone()));
        }
        _ => return,
    };
    match event {
        Event::Replaced(board) => model.show(Scene::bare((**board).clone())),
        Event::Painted(at, color) => model.paint(*at, *color),
        Event::Flooded(ripple) => {
            let board = model.scene().map(|scene| scene.board.clone());
            if let Some(mut board) = board {
                board.flood(ripple.color);
                model.show_after(Some(ripple.clone()), Scene::bare(board));
            }
        }
        Event::Stands(_) => {}
    }
}
