//! The sheet that lies over the page with the log, and which replies open it.

use adw::prelude::*;
use adw::subclass::prelude::*;
use tr::tr;

use super::Console;
use super::log::Log;
use crate::gui::bridge::Channel;
use crate::gui::{compat, widgets};

/// The characters that fit the status line of a phone.
const SHORT: usize = 90;
/// The lines that fit the log at its usual height.
const FEW_LINES: usize = 4;

impl Console {
    pub fn hide_log(&self) {
        self.imp().log_button.set_active(false);
    }

    pub(super) fn sheet(&self) -> &adw::Bin {
        self.imp().sheet.get().expect("the console is attached")
    }

    pub(super) fn log(&self) -> &Log {
        self.imp().log.get_or_init(|| {
            let log = Log::new();
            let close = gtk::Button::builder()
                .icon_name("window-close-symbolic")
                .tooltip_text(tr!("Close Log"))
                .action_name("win.board")
                .halign(gtk::Align::End)
                .valign(gtk::Align::Start)
                .focus_on_click(false)
                .css_classes(["circular", "close-log"])
                .build();
            widgets::set_name(&close, &tr!("Close Log"));
            let overlay = gtk::Overlay::builder().child(log.widget()).build();
            overlay.add_overlay(&close);
            self.sheet().set_child(Some(&overlay));
            compat::prepare_content(self.sheet());
            log
        })
    }

    pub(super) fn print(&self, channel: Channel, text: &str) {
        if let Channel::Log | Channel::Reply | Channel::Problem = channel {
            self.log().reply(text, channel == Channel::Problem);
        }
        if !matches!(channel, Channel::Reply | Channel::Problem) {
            return;
        }
        // One short reply needs no log in front of the game, unless the entry covers the messages.
        let imp = self.imp();
        let lines = text.lines().count();
        imp.replies.update(|replies| replies + 1);
        if imp.replies.get() == 1
            && lines == 1
            && text.chars().count() <= SHORT
            && !imp.log_button.is_active()
            && !(self.narrow() && self.bridge().typing())
        {
            return self.bridge().say(Channel::Remark, text);
        }
        imp.log_button.set_active(true);
        if lines > FEW_LINES {
            self.sheet().set_valign(gtk::Align::Fill);
        }
    }
}
