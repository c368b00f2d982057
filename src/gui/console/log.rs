//! The last commands and their replies, as plain text.

use gtk::prelude::*;
use gtk::{gdk, glib, pango};
use tr::tr;

use crate::formats::printable;
use crate::gui::widgets;

const MAX_LINES: i32 = 300;

pub struct Log {
    scroller: gtk::ScrolledWindow,
    view: gtk::TextView,
    command: gtk::TextTag,
    problem: gtk::TextTag,
    /// The start of the newest entry, which is kept in sight.
    newest: gtk::TextMark,
}

impl Log {
    pub fn new() -> Self {
        let view = gtk::TextView::builder()
            .editable(false)
            .cursor_visible(false)
            .accepts_tab(false)
            .wrap_mode(gtk::WrapMode::WordChar)
            .left_margin(14)
            .right_margin(46)
            .top_margin(6)
            .css_classes(["log"])
            .build();
        widgets::set_name(&view, &tr!("Log"));
        let buffer = view.buffer();
        let command = gtk::TextTag::builder().weight(700).build();
        let problem = gtk::TextTag::builder().style(pango::Style::Italic).build();
        let style = adw::StyleManager::default();
        // These are libadwaita's error colours, which a text tag cannot name.
        let red =
            |_: &_, dark: bool| gdk::RGBA::parse(if dark { "#ff7b63" } else { "#c01c28" }).ok();
        style
            .bind_property("dark", &problem, "foreground-rgba")
            .transform_to(red)
            .sync_create()
            .build();
        buffer.tag_table().add(&command);
        buffer.tag_table().add(&problem);
        let log = Self {
            // A text view scrolls after its scrollbars are laid out, and GTK then warns that it
            // cannot draw them. So there are none: the wheel and the keys scroll, and an
            // edge fades where there is more.
            scroller: gtk::ScrolledWindow::builder()
                .accessible_role(gtk::AccessibleRole::Group)
                .hscrollbar_policy(gtk::PolicyType::External)
                .vscrollbar_policy(gtk::PolicyType::External)
                .child(&view)
                .height_request(104)
                .build(),
            newest: buffer.create_mark(None, &buffer.end_iter(), true),
            view,
            command,
            problem,
        };
        // Until the view has its size it cannot know where its lines break, and scrolls too far.
        let view = log.view.downgrade();
        let newest = log.newest.clone();
        log.scroller
            .hadjustment()
            .connect_page_size_notify(move |_| {
                let view = view.clone();
                let newest = newest.clone();
                glib::idle_add_local_once(move || {
                    if let Some(view) = view.upgrade() {
                        scroll_to(&view, &newest);
                    }
                });
            });
        log
    }

    pub fn widget(&self) -> &gtk::ScrolledWindow {
        &self.scroller
    }

    pub fn scroll_page(&self, forward: bool) {
        let place = self.scroller.vadjustment();
        let step = if forward { 0.8 } else { -0.8 };
        place.set_value(place.value() + step * place.page_size());
    }

    /// Logs what was typed: of a script, just its first line.
    pub fn echo(&self, script: &str) {
        let mut lines = script.trim().split(['\n', '\r']);
        let first = printable(&lines.next().unwrap_or_default().replace('\t', " "));
        self.append(
            &format!(
                "› {first}{}",
                if lines.next().is_some() { " …" } else { "" }
            ),
            &[&self.command],
        );
    }

    pub fn reply(&self, text: &str, is_problem: bool) {
        self.append(text, is_problem.then_some(&self.problem).as_slice());
    }

    fn append(&self, text: &str, tags: &[&gtk::TextTag]) {
        let buffer = self.view.buffer();
        if buffer.char_count() > 0 {
            buffer.insert(&mut buffer.end_iter(), "\n");
        }
        buffer.move_mark(&self.newest, &buffer.end_iter());
        buffer.insert_with_tags(&mut buffer.end_iter(), text, tags);
        if let Some(mut kept) = buffer.iter_at_line((buffer.line_count() - MAX_LINES).max(0)) {
            buffer.delete(&mut buffer.start_iter(), &mut kept);
        }
        scroll_to(&self.view, &self.newest);
    }
}

fn scroll_to(view: &gtk::TextView, mark: &gtk::TextMark) {
    // Aligning the mark to the left would scroll the margin out of sight, and the very top fades.
    view.scroll_to_mark(mark, 0.0, true, 1.0, 0.03);
}
