//! What the page shares with whichever mode is alive.

use std::cell::OnceCell;
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;

use super::busy_state::BusyState;
use super::lesson::Seen;
use super::look::Look;
use super::scene_model::SceneModel;
use super::settings::FloodSettings;
use crate::controller::Protocol;
use crate::controller::flood::{Command, FloodIt};
use crate::gui::bridge::Bridge;
use crate::gui::caption::Caption;
use crate::gui::history::{HistoryPresenter, Scorecard};

/// Clones share everything.
#[derive(Clone)]
pub struct Context {
    pub bridge: Bridge,
    pub settings: FloodSettings,
    pub scorecard: Scorecard,
    /// The page sets it, since it depends on the modes.
    pub presenter: Rc<OnceCell<Rc<dyn HistoryPresenter>>>,
    pub caption: Caption,
    /// What the page's board shows.
    pub scene: SceneModel,
    pub waiting: Rc<BusyState>,
    pub seen: Rc<Seen>,
    /// The parent of dialogs. Tests have none.
    pub page: glib::WeakRef<gtk::Widget>,
}

impl Context {
    pub fn new(bridge: &Bridge, scene: &SceneModel, page: Option<&gtk::Widget>) -> Self {
        let settings = FloodSettings::default();
        scene.follow_look(&settings);
        Self {
            bridge: bridge.clone(),
            settings,
            scorecard: Scorecard::default(),
            presenter: Rc::default(),
            caption: Caption::default(),
            scene: scene.clone(),
            waiting: Rc::default(),
            seen: Rc::default(),
            page: page.map(ObjectExt::downgrade).unwrap_or_default(),
        }
    }

    pub fn look(&self) -> Look {
        self.scene.look()
    }

    /// Adds the score to beat, if there is one.
    pub fn with_note(&self, text: String) -> String {
        let mut parts = vec![text, self.scorecard.note()];
        parts.retain(|part| !part.is_empty());
        parts.join(" · ")
    }

    /// Deals a game like the last one that the player chose.
    pub fn deal(&self) {
        self.bridge.send(Command::Deal(self.settings.usual_deal()));
    }

    /// Speaks, if this is the page that is showing.
    pub fn announce(&self, text: &str) {
        if self.bridge.playing() == FloodIt::WORD {
            self.bridge.announce(text);
        }
    }
}
