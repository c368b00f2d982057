//! The command entry, with its log and the legend's button.

mod completion;
mod history;
mod input;
mod legend;
mod log;
mod sheet;

use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gdk, glib};
use tr::tr;

use self::history::CommandHistory;
use self::log::Log;
use super::bridge::Bridge;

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

    fn bridge(&self) -> &Bridge {
        self.imp().bridge.get().expect("the console is attached")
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

    #[template_callback]
    fn on_key_pressed(
        &self,
        key: gdk::Key,
        code: u32,
        held: gdk::ModifierType,
    ) -> glib::Propagation {
        self.take_key(key, code, held)
    }

    #[template_callback]
    fn on_legend_closed(&self) {
        self.restore_focus();
    }

    #[template_callback]
    fn on_changed(&self) {
        self.imp().offers.set_label(&self.completions().join("  "));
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
}
