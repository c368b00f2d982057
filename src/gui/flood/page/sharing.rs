//! Game codes on the clipboard.

use gtk::glib;
use gtk::prelude::*;
use tr::tr;

use super::FloodPage;
use crate::controller::flood::Command;
use crate::formats::Code;
use crate::gui::widgets;

impl FloodPage {
    pub(super) fn copy_code(&self) {
        let code = self.bridge().session().flood().code();
        if let Ok(code) = code {
            self.clipboard().set_text(&code);
            widgets::tell(self, &tr!("Game code copied"));
        }
    }

    pub(super) fn paste_code(&self) {
        let page = self.clone();
        glib::spawn_future_local(async move {
            let text = page
                .clipboard()
                .read_text_future()
                .await
                .ok()
                .flatten()
                .unwrap_or_default();
            match Code::find(&text) {
                Ok(code) => page.send(Command::Load(code)),
                Err(why) => widgets::tell(&page, &tr!("Cannot paste: {}", why)),
            }
        });
    }
}
