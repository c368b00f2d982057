//! The command entry, with its log and the legend's button.

mod history;
mod log;

use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gdk, glib};
use tr::tr;

use self::history::CommandHistory;
use self::log::Log;
use super::bridge::{Bridge, Channel};

/// The width that the legend's popover adds to it.
const LEGEND_FRAME: i32 = 24;

/// The bytes at which GTK cuts an entry's text off.
const ENTRY_CAPACITY: usize = u16::MAX as usize;

/// The characters that fit the status line of a phone.
const SHORT: usize = 90;
/// The lines that fit the log at its usual height.
const FEW_LINES: usize = 4;

type NameLookup = Box<dyn Fn(&str) -> Option<String>>;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[properties(wrapper_type = super::Console)]
    #[template(resource = "/flood/ui/console.ui")]
    pub struct Console {
        #[template_child]
        pub(super) entry: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) focus: TemplateChild<gtk::EventControllerFocus>,
        #[template_child]
        pub(super) offers: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) log_button: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub(super) legend_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) legend: TemplateChild<gtk::ScrolledWindow>,
        pub(super) focus_before_legend: glib::WeakRef<gtk::Widget>,
        pub(super) bridge: OnceCell<Bridge>,
        pub(super) word_for: OnceCell<NameLookup>,
        /// Built when first shown or written to.
        pub(super) log: OnceCell<Log>,
        /// Lies over the page, so that the log never resizes the board.
        pub(super) sheet: OnceCell<adw::Bin>,
        /// How many replies the last line or script has had.
        pub(super) replies: Cell<u32>,
        /// Whether the console stays in sight while it is not used.
        #[property(get, set)]
        pinned: Cell<bool>,
        /// Whether the console is small, and covers the messages while one types.
        #[property(get, set)]
        narrow: Cell<bool>,
        pub(super) history: RefCell<CommandHistory>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Console {
        const NAME: &str = "FloodConsole";
        type Type = super::Console;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Console {}
    impl WidgetImpl for Console {}
    impl BinImpl for Console {}
}

glib::wrapper! {
    pub struct Console(ObjectSubclass<imp::Console>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl Console {
    /// Connects the console. `legend` makes the legend's content each time that it opens, and
    /// `word_for` knows the names that may be typed alone.
    pub fn attach(
        &self,
        bridge: &Bridge,
        sheet: &adw::Bin,
        legend: impl Fn() -> Option<gtk::Widget> + 'static,
        word_for: impl Fn(&str) -> Option<String> + 'static,
    ) {
        let imp = self.imp();
        imp.word_for.get_or_init(|| Box::new(word_for));
        imp.bridge.get_or_init(|| bridge.clone());
        imp.sheet.get_or_init(|| sheet.clone());
        self.connect_pinned_notify(Self::hide_if_unused);
        imp.focus.connect_leave(glib::clone!(
            #[weak(rename_to = console)]
            self,
            move |_| {
                glib::idle_add_local_once(move || console.hide_if_unused());
            }
        ));
        imp.focus
            .bind_property("contains-focus", bridge, "typing")
            .build();
        imp.legend_button.set_create_popup_func(glib::clone!(
            #[weak(rename_to = console)]
            self,
            move |_| console.prepare_legend(legend())
        ));
        let console = self;
        bridge.connect_said(glib::clone!(
            #[weak]
            console,
            move |channel, text| console.print(channel, text)
        ));
        bridge.connect_legend(glib::clone!(
            #[weak]
            console,
            move || console.imp().legend_button.popup()
        ));
        bridge.connect_prompt_notify(glib::clone!(
            #[weak]
            console,
            move |_| console.show_prompt()
        ));
        bridge.connect_typing_notify(glib::clone!(
            #[weak]
            console,
            move |_| console.fit()
        ));
        self.connect_narrow_notify(Self::fit);
        imp.log_button.connect_has_focus_notify(glib::clone!(
            #[weak]
            console,
            move |_| console.fit()
        ));
        self.show_prompt();
        self.run_pasted_scripts();
    }

    /// Hides a console that is neither pinned nor in use.
    fn hide_if_unused(&self) {
        let is_used = self.focus_child().is_some() || self.imp().legend.is_mapped();
        self.set_visible(self.pinned() || is_used);
        if !self.get_visible() {
            self.hide_log();
        }
    }

    pub fn focus_entry(&self) {
        self.set_visible(true);
        self.imp().entry.grab_focus();
    }

    pub fn hide_log(&self) {
        self.imp().log_button.set_active(false);
    }

    pub fn toggle_legend(&self) {
        let button = &self.imp().legend_button;
        if self.imp().legend.is_mapped() {
            button.popdown();
        } else if self.get_visible() {
            button.popup();
        } else {
            // The legend points at its button, which needs a place first.
            self.set_visible(true);
            super::widgets::after_next_frame(self, Self::toggle_legend);
        }
    }

    fn prepare_legend(&self, content: Option<gtk::Widget>) {
        let (imp, Some(window)) = (self.imp(), self.root()) else {
            return;
        };
        imp.legend.set_child(content.as_ref());
        imp.legend
            .set_max_content_height((window.height() - 2 * self.height()).max(200));
        imp.legend
            .set_max_content_width(window.width() - LEGEND_FRAME);
        imp.focus_before_legend.set(window.focus().as_ref());
    }

    /// GTK would leave the focus on the legend's button.
    #[template_callback]
    fn on_legend_closed(&self) {
        let console = self.clone();
        let before = self.imp().focus_before_legend.upgrade();
        glib::idle_add_local_once(move || {
            if let Some(widget) = before {
                widget.grab_focus();
            }
            console.hide_if_unused();
        });
    }

    fn sheet(&self) -> &adw::Bin {
        self.imp().sheet.get().expect("the console is attached")
    }

    fn bridge(&self) -> &Bridge {
        self.imp().bridge.get().expect("the console is attached")
    }

    fn log(&self) -> &Log {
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
            super::widgets::set_name(&close, &tr!("Close Log"));
            let overlay = gtk::Overlay::builder().child(log.widget()).build();
            overlay.add_overlay(&close);
            self.sheet().set_child(Some(&overlay));
            super::compat::prepare_content(self.sheet());
            log
        })
    }

    #[template_callback]
    fn on_log_toggled(&self, button: &gtk::ToggleButton) {
        self.log();
        self.sheet().set_valign(gtk::Align::End);
        self.sheet().set_visible(button.is_active());
        self.fit();
    }

    #[template_callback]
    fn on_activate(&self, entry: &gtk::Entry) {
        let line = entry.text();
        if !line.trim().is_empty() {
            self.imp().history.borrow_mut().push(&line);
            self.run(&line);
        }
    }

    fn run(&self, script: &str) {
        self.imp().entry.set_text("");
        self.imp().replies.set(0);
        // Close the log if the last reply made it cover the whole page.
        if self.sheet().valign() == gtk::Align::Fill {
            self.hide_log();
        }
        self.log().echo(script);
        let word = self.imp().word_for.get().and_then(|it| it(script.trim()));
        let script = self.bridge().spell_out(word.as_deref().unwrap_or(script));
        self.bridge().type_in(&script);
    }

    /// Several lines would be unreadable in the entry, and a long one would not fit its buffer, so
    /// they run as they are pasted, as in a terminal.
    fn run_pasted_scripts(&self) {
        let Some(editable) = self.imp().entry.delegate() else {
            return;
        };
        editable.connect_insert_text(glib::clone!(
            #[weak(rename_to = console)]
            self,
            move |editable, pasted, position| {
                let length = editable.text().len() + pasted.len();
                if pasted.contains(['\n', '\r']) || length >= ENTRY_CAPACITY {
                    editable.stop_signal_emission_by_name("insert-text");
                    let before = editable.chars(0, *position);
                    let after = editable.chars(*position, -1);
                    let script = format!("{before}{pasted}{after}");
                    glib::idle_add_local_once(move || console.run(&script));
                }
            }
        ));
    }

    #[template_callback]
    fn on_key_pressed(
        &self,
        key: gdk::Key,
        code: u32,
        held: gdk::ModifierType,
    ) -> glib::Propagation {
        let imp = self.imp();
        let line = imp.entry.text();
        // After a command, Ctrl+Z is meant for the move and not for the typing.
        if line.is_empty()
            && super::keys::stand_in(key, code).unwrap_or(key.to_lower()) == gdk::Key::z
            && held.contains(gdk::ModifierType::CONTROL_MASK)
        {
            let step = if held.contains(gdk::ModifierType::SHIFT_MASK) {
                "redo"
            } else {
                "undo"
            };
            // Not every game has these actions.
            self.activate_action(&format!("{}.{step}", self.bridge().playing()), None)
                .ok();
            return glib::Propagation::Stop;
        }
        let replacement = match key {
            gdk::Key::Up => Some(imp.history.borrow_mut().earlier(&line)),
            gdk::Key::Down => Some(imp.history.borrow_mut().later(&line)),
            gdk::Key::Page_Up | gdk::Key::Page_Down if imp.log_button.is_active() => {
                self.log().scroll_page(key == gdk::Key::Page_Down);
                return glib::Propagation::Stop;
            }
            // With nothing to complete, Tab moves the focus as usual.
            gdk::Key::Tab => {
                let offers = self.completions();
                let completed = complete(&line, &offers);
                if completed.is_some() {
                    self.bridge().announce(&offers.join(", "));
                }
                completed
            }
            _ => None,
        };
        let Some(replacement) = replacement else {
            return glib::Propagation::Proceed;
        };
        imp.entry.set_text(&replacement);
        imp.entry.set_position(-1);
        glib::Propagation::Stop
    }

    #[template_callback]
    fn on_changed(&self) {
        self.imp().offers.set_label(&self.completions().join("  "));
    }

    fn completions(&self) -> Vec<&'static str> {
        let line = self.imp().entry.text();
        if line.is_empty() || !self.bridge().prompt().is_empty() {
            return Vec::new();
        }
        self.bridge().completions(&line)
    }

    fn show_prompt(&self) {
        let prompt = self.bridge().prompt();
        super::widgets::set_class(&*self.imp().entry, "accent", !prompt.is_empty());
        self.fit();
        if !prompt.is_empty() {
            self.bridge().announce(&prompt);
        }
    }

    /// Suits the placeholder and the log's button to the room that the entry has.
    fn fit(&self) {
        let imp = self.imp();
        let prompt = self.bridge().prompt();
        let is_typing = self.bridge().typing();
        let placeholder = match (is_typing, self.narrow()) {
            _ if !prompt.is_empty() => prompt,
            (true, _) => tr!("Type a command, or help"),
            (false, false) => tr!("Type a command"),
            (false, true) => tr!("Command"),
        };
        imp.entry.set_placeholder_text(Some(&placeholder));
        // The focus may be on its way from the entry to the button.
        let console = self.clone();
        glib::idle_add_local_once(move || {
            let button = &console.imp().log_button;
            let is_used = console.bridge().typing() || button.is_focus() || button.is_active();
            button.set_visible(is_used || !console.narrow());
        });
    }

    fn print(&self, channel: Channel, text: &str) {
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

/// The line with its last word completed as far as the offers agree, or else to the first offer.
fn complete(line: &str, offers: &[&str]) -> Option<String> {
    let typed = line
        .rsplit(char::is_whitespace)
        .next()
        .filter(|word| !word.is_empty())?;
    let first = offers.first()?;
    let agreed = (0..=first.len())
        .rfind(|&end| offers.iter().all(|offer| offer.starts_with(&first[..end])))?;
    let word = if agreed > typed.len() {
        &first[..agreed]
    } else {
        first
    };
    let space = if offers.contains(&word) && !word.ends_with('=') {
        " "
    } else {
        ""
    };
    Some(format!(
        "{}{word}{space}",
        &line[..line.len() - typed.len()]
    ))
    .filter(|completed| completed != line)
}
