//! Loads the settings into their objects, and saves each change.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;

use super::autosave::SAVE_DELAY;
use super::properties;
use crate::gui::widgets::Timer;
use crate::storage::{Settings, Store};

pub struct SettingsSaver {
    store: Rc<Store>,
    loaded: Settings,
    unsaved: RefCell<Settings>,
    timer: Timer,
}

impl SettingsSaver {
    pub fn new(store: &Rc<Store>, loaded: Settings) -> Rc<Self> {
        Rc::new(Self {
            store: store.clone(),
            loaded,
            unsaved: RefCell::default(),
            timer: Timer::default(),
        })
    }

    /// Sets the object's properties to the saved values, and saves them when they change.
    pub fn track(self: &Rc<Self>, settings: &glib::Object) {
        properties::apply(settings, &self.loaded);
        let changed = glib::clone!(
            #[weak(rename_to = saver)]
            self,
            move |settings: &glib::Object, property: &glib::ParamSpec| {
                let entry = properties::entry(settings, property);
                saver.unsaved.borrow_mut().extend(entry);
                saver.save_soon();
            }
        );
        settings.connect_notify_local(None, changed);
    }

    pub fn save_now(&self) {
        self.store.save_settings(self.unsaved.take());
    }

    fn save_soon(self: &Rc<Self>) {
        if !self.timer.is_running() {
            let save = glib::clone!(
                #[weak(rename_to = saver)]
                self,
                move || saver.save_now()
            );
            self.timer.start(SAVE_DELAY, save);
        }
    }
}
