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
/// In characters.
const SHORTEST_LINE: i32 = 8;

type Undo = Box<dyn FnOnce()>;

#[derive(Default)]
pub struct Toaster {
    showing: RefCell<Option<adw::Toast>>,
    /// The message that offers to undo something, and the undoing.
    offer: RefCell<Option<(String, Undo)>>,
    timer: Timer,
}

impl Toaster {
    /// Shows plain text. An offer that it interrupts comes back afterwards.
    pub fn tell(self: &Rc<Self>, overlay: &adw::ToastOverlay, text: &str) {
        let toast = self.show(overlay, text, None);
        // A long message stays longer.
        let stay = if text.len() > 80 { TO_DECIDE } else { TO_READ };
        self.timer.start(
            stay,
            glib::clone!(
                #[weak(rename_to = toaster)]
                self,
                #[weak]
                overlay,
                move || match toaster.offer.take() {
                    Some((text, undo)) => toaster.offer(&overlay, &text, undo),
                    None => toast.dismiss(),
                }
            ),
        );
    }

    /// Shows plain text with an Undo button.
    pub fn offer(self: &Rc<Self>, overlay: &adw::ToastOverlay, text: &str, undo: Undo) {
        let toast = self.show(overlay, text, Some(&tr!("_Undo")));
        self.offer.replace(Some((text.into(), undo)));
        self.timer.start(TO_DECIDE, move || toast.dismiss());
    }

    fn show(
        self: &Rc<Self>,
        overlay: &adw::ToastOverlay,
        text: &str,
        button: Option<&str>,
    ) -> adw::Toast {
        let showing = self.showing.borrow().clone();
        let toast = showing.clone().unwrap_or_else(|| self.new_toast());
        toast.set_button_label(button);
        if showing.is_none() {
            overlay.add_toast(toast.clone());
        }
        if let Some(label) = toast.custom_title().and_downcast::<gtk::Label>() {
            label.set_label(text);
            wrap_to_fit(&label, overlay);
        }
        toast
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
                toaster
                    .offer
                    .take()
                    .into_iter()
                    .for_each(|(_, undo)| undo());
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
                    toaster.offer.take();
                    toaster.timer.stop();
                }
            }
        ));
        self.showing.replace(Some(toast.clone()));
        toast
    }
}

/// A toast is as high as its text is at its natural width, and is cut off where that is too wide.
fn wrap_to_fit(label: &gtk::Label, overlay: &adw::ToastOverlay) {
    let ancestors = std::iter::successors(label.parent(), |widget| widget.parent());
    let Some(toast) = ancestors.take_while(|widget| widget != overlay).last() else {
        return;
    };
    let natural = |widget: &gtk::Widget| widget.measure(gtk::Orientation::Horizontal, -1).1;
    let room = overlay.width() - (natural(&toast) - natural(label.upcast_ref()));
    let font = label.pango_context().metrics(None, None);
    let character = font
        .approximate_char_width()
        .max(font.approximate_digit_width());
    label.set_max_width_chars((room * pango::SCALE / character.max(1)).max(SHORTEST_LINE));
}
