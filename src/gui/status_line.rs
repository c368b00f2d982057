//! The status line. It is always there, two lines high, so that a message covers nothing
//! and moves nothing.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use super::widgets::Timer;

const MESSAGE_TIME: Duration = Duration::from_secs(10);

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/status_line.ui")]
    pub struct StatusLine {
        #[template_child]
        pub(super) label: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) undo: TemplateChild<gtk::Button>,
        pub(super) message: RefCell<Option<String>>,
        /// A message with an Undo button, which stays until the next move.
        pub(super) offer: RefCell<Option<String>>,
        pub(super) undone_at: Cell<Option<Instant>>,
        pub(super) timer: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StatusLine {
        const NAME: &str = "FloodStatusLine";
        type Type = super::StatusLine;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("status.undo", None, |line, _, _| line.take_offer());
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for StatusLine {}
    impl WidgetImpl for StatusLine {}
    impl BinImpl for StatusLine {}
}

glib::wrapper! {
    pub struct StatusLine(ObjectSubclass<imp::StatusLine>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl StatusLine {
    /// Shows plain text for a while. An offer that it interrupts comes back afterwards.
    pub fn tell(&self, text: &str) {
        self.imp().message.replace(Some(text.into()));
        self.imp().timer.start_on(self, MESSAGE_TIME, |line| {
            line.imp().message.take();
            line.show_newest();
        });
        self.show_newest();
    }

    /// Shows plain text with a button that activates `win.take-offer`.
    pub fn offer(&self, text: &str) {
        self.clear();
        self.imp().offer.replace(Some(text.into()));
        self.show_newest();
    }

    pub fn clear(&self) {
        let imp = self.imp();
        imp.timer.stop();
        if imp.message.take().is_some() | imp.offer.take().is_some() {
            self.show_newest();
        }
    }

    /// Undoing may bring the next offer, which the second half of a double click must not take.
    fn take_offer(&self) {
        let double_click = Duration::from_millis(self.settings().gtk_double_click_time() as u64);
        let last = self.imp().undone_at.replace(Some(Instant::now()));
        if last.is_none_or(|last| last.elapsed() > double_click)
            && self.imp().offer.take().is_some()
        {
            self.show_newest();
            self.activate_action("win.take-offer", None).ok();
        }
    }

    fn show_newest(&self) {
        let imp = self.imp();
        let message = imp.message.borrow().clone();
        let offer = imp.offer.borrow().clone();
        let offers = message.is_none() && offer.is_some();
        let news = message.or(offer);
        // Two lines may not hold it all.
        imp.label.set_tooltip_text(news.as_deref());
        imp.label.set_label(&news.unwrap_or_default());
        if imp.undo.is_focus() && !offers {
            self.activate_action("win.board", None).ok();
        }
        imp.undo.set_visible(offers);
    }
}
