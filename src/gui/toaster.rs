//! The window's one toast.
//!
//! A new message takes over the toast that is showing. A queue of toasts would report old news,
//! and libadwaita 1.2 crashes when toasts are dismissed in quick succession.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use gtk::{glib, pango};
use tr::tr;

use super::widgets::Timer;

const TO_READ: Duration = Duration::from_secs(5);
const TO_DECIDE: Duration = Duration::from_secs(10);

type Undo = Box<dyn FnOnce()>;

#[derive(Default)]
pub struct Toaster {
    showing: RefCell<Option<adw::Toast>>,
    undo: RefCell<Option<Undo>>,
    timer: Timer,
}

impl Toaster {
    /// Shows plain text, with an Undo button if there is something to `undo`.
    pub fn show(self: &Rc<Self>, overlay: &adw::ToastOverlay, text: &str, undo: Option<Undo>) {
        let showing = self.showing.borrow().clone();
        let toast = showing.clone().unwrap_or_else(|| self.new_toast());
        if let Some(label) = toast.custom_title().and_downcast::<gtk::Label>() {
            label.set_label(text);
        }
        toast.set_button_label(undo.is_some().then(|| tr!("_Undo")).as_deref());
        // A long message stays longer.
        let stay = if undo.is_some() || text.len() > 80 {
            TO_DECIDE
        } else {
            TO_READ
        };
        self.timer.start(
            stay,
            glib::clone!(
                #[weak]
                toast,
                move || toast.dismiss()
            ),
        );
        self.undo.replace(undo);
        if showing.is_none() {
            overlay.add_toast(toast);
        }
    }

    fn new_toast(self: &Rc<Self>) -> adw::Toast {
        // A toast's own title is markup, and cannot wrap.
        let label = gtk::Label::builder()
            .wrap(true)
            .wrap_mode(pango::WrapMode::WordChar)
            .css_classes(["heading"])
            .build();
        let toast = adw::Toast::builder()
            .custom_title(&label)
            .timeout(0)
            .build();
        toast.connect_button_clicked(glib::clone!(
            #[weak(rename_to = toaster)]
            self,
            move |_| {
                // The click dismisses this toast, so a message that follows needs another.
                toaster.showing.take();
                toaster.undo.take().into_iter().for_each(|undo| undo());
            }
        ));
        toast.connect_dismissed(glib::clone!(
            #[weak(rename_to = toaster)]
            self,
            move |toast| {
                if toaster
                    .showing
                    .borrow()
                    .as_ref()
                    .is_none_or(|showing| showing == toast)
                {
                    toaster.showing.take();
                    toaster.undo.take();
                    toaster.timer.stop();
                }
            }
        ));
        self.showing.replace(Some(toast.clone()));
        toast
    }
}
