//! Game codes on the clipboard.

use gtk::glib;
use gtk::prelude::*;
use tr::tr;

use super::FloodPage;
use crate::controller::flood::Command;
use crate::gui::widgets;

impl FloodPage {
    pub(super) fn copy_code(&self) {
        let code = self.bridge().session().flood().code();
        if let Ok(code) = code {
            self.clipboard().set_text(&code);
            widgets::toast(self, &tr!("Game code copied"));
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
            match Command::load(&bare_code(&text)) {
                Ok(command) => page.send(command),
                Err(why) => widgets::toast(&page, &tr!("Cannot paste: {}", why)),
            }
        });
    }
}

/// A code as people pass it on: perhaps after `Code:` or `load`, and broken across lines.
fn bare_code(text: &str) -> String {
    let is_label = |word: &&str| word.chars().all(|c| c.is_alphabetic() || c == ':');
    text.split_whitespace().skip_while(is_label).collect()
}
