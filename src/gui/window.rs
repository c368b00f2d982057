//! The main window: the header, the games' pages, and one row for messages and the entry.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gdk, gio, glib};

use super::bridge::{Bridge, Channel};
use super::console::Console;
use super::header::Header;
use super::page::Page;
use super::saving::NoticeBar;
use super::settings::{self, Settings};
use super::status_line::StatusLine;
use super::widgets::SplitRow;
use super::{compat, help, keys, speech, widgets};
use crate::controller::Command;

/// A page's word, with the widget of its place that is showing. The game has none.
type Location = (&'static str, Option<gtk::Widget>);

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/window.ui")]
    #[properties(wrapper_type = super::Window)]
    pub struct Window {
        #[template_child]
        pub(super) header: TemplateChild<Header>,
        #[template_child]
        pub(super) stack: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) status: TemplateChild<StatusLine>,
        #[template_child]
        pub(super) notices: TemplateChild<NoticeBar>,
        #[template_child]
        pub(super) bottom: TemplateChild<SplitRow>,
        #[template_child]
        pub(super) log_sheet: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) console: TemplateChild<Console>,
        #[property(get, construct_only)]
        bridge: OnceCell<Bridge>,
        #[property(get, construct_only)]
        preferences: OnceCell<Settings>,
        /// Whether a game is in sight, and not home or another screen.
        #[property(get)]
        pub(super) shows_game: Cell<bool>,
        pub(super) pages: OnceCell<Vec<Box<dyn Page>>>,
        pub(super) speaker: OnceCell<Rc<speech::Speaker>>,
        pub(super) location: RefCell<Option<Location>>,
        /// The keys of the page that is showing.
        pub(super) page_keys: RefCell<Vec<gtk::EventController>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &str = "FloodWindow";
        type Type = super::Window;
        type ParentType = adw::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action(
                "win.play",
                Some(glib::VariantTy::STRING),
                |window, _, word| {
                    window.play(word.and_then(|word| word.str()).unwrap_or_default());
                },
            );
            let mut add = |name, activate: fn(&super::Window)| {
                class.install_action(name, None, move |window, _, _| activate(window));
            };
            add("win.home", |window| window.page().places().show_home());
            add("win.game", |window| window.page().places().show_game());
            add("win.up", |window| window.page().places().go_up(false));
            add("win.escape", super::Window::escape);
            add("win.board", super::Window::leave_console);
            add("win.focus-result", super::Window::focus_result);
            add("win.take-offer", |window| window.bridge().take_offer());
            add("win.command", |window| window.imp().console.focus_entry());
            add("win.legend", |window| window.imp().console.toggle_legend());
            add("win.rules", |window| {
                window.open(&help::rules(window.page()))
            });
            add("win.shortcuts", |window| {
                window.open(&help::shortcuts(window.pages()))
            });
            add("win.preferences", |window| {
                window.open(&help::preferences(window.pages(), &window.preferences()))
            });
            add("win.about", |window| window.open(&help::about()));
            class.install_property_action("win.fullscreen", "fullscreened");
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Window {}

    impl WidgetImpl for Window {
        fn size_allocate(&self, width: i32, height: i32, baseline: i32) {
            self.parent_size_allocate(width, height, baseline);
            self.header.fit(width);
        }
    }

    impl WindowImpl for Window {}
    impl ApplicationWindowImpl for Window {}
    impl AdwApplicationWindowImpl for Window {}
}

glib::wrapper! {
    pub struct Window(ObjectSubclass<imp::Window>)
        @extends adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Accessible, gtk::Buildable,
            gtk::ConstraintTarget, gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl Window {
    pub fn new(
        application: &adw::Application,
        bridge: &Bridge,
        settings: &Settings,
        pages: Vec<Box<dyn Page>>,
    ) -> Self {
        let window: Self = glib::Object::builder()
            .property("application", application)
            .property("bridge", bridge)
            .property("preferences", settings)
            .build();
        window.imp().pages.get_or_init(|| pages);
        window.imp().header.fit(settings.window_width());
        window.add_pages();
        window.attach_console();
        window.accept_drops();
        window.follow_bridge();
        window.follow_settings(settings);
        window
    }

    pub fn pages(&self) -> &[Box<dyn Page>] {
        self.imp().pages.get().map_or(&[], Vec::as_slice)
    }

    /// The page that is showing.
    pub fn page(&self) -> &dyn Page {
        self.page_of(&self.bridge().playing())
            .expect("every game has a page")
    }

    /// Shows plain text above the board, until the player dismisses it.
    pub fn warn(&self, text: &str) {
        self.imp().notices.add(text);
        self.bridge().announce(text);
    }

    /// Presents a dialog over this window.
    pub fn open(&self, dialog: &impl IsA<gtk::Window>) {
        widgets::present_over(self, dialog);
    }

    /// Gives files to the first page that takes them.
    pub fn open_files(&self, files: &[gio::File], are_dropped: bool) -> bool {
        let paths: Vec<_> = files.iter().map(widgets::path_of).collect();
        self.pages()
            .iter()
            .any(|page| page.open_files(&paths, are_dropped))
    }

    fn accept_drops(&self) {
        let target = gtk::DropTarget::new(gdk::FileList::static_type(), gdk::DragAction::COPY);
        // An entry would take the files' names as text.
        target.set_propagation_phase(gtk::PropagationPhase::Capture);
        target.connect_drop(|target, value, _, _| {
            let dropped = value
                .get::<gdk::FileList>()
                .ok()
                .zip(target.widget().and_downcast::<Self>());
            dropped.is_some_and(|(list, window)| window.open_files(&list.files(), true))
        });
        self.add_controller(target);
    }

    fn page_of(&self, word: &str) -> Option<&dyn Page> {
        self.pages()
            .iter()
            .find(|page| page.word() == word)
            .map(AsRef::as_ref)
    }

    /// Calls `call` at a signal of `source`, for as long as the window lives.
    fn on(&self, source: &impl IsA<glib::Object>, signal: &str, call: fn(&Self)) {
        let window = self.downgrade();
        source.connect_local(signal, false, move |_| {
            call(&window.upgrade()?);
            None
        });
    }

    fn add_pages(&self) {
        let imp = self.imp();
        for page in self.pages() {
            imp.stack
                .add_titled(&page.places(), Some(page.word()), &page.title());
            self.insert_action_group(page.word(), Some(&page.actions()));
            self.on(&page.places(), "changed", Self::show_location);
            self.on(
                &page.scorecard(),
                "notify::daily-waiting",
                Self::show_location,
            );
        }
        imp.header.set_stack(&imp.stack);
        self.on(&*imp.header, "notify::roomy", Self::show_location);
        self.on(&*imp.stack, "notify::visible-child-name", |window| {
            window.play(&window.imp().stack.visible_child_name().unwrap_or_default());
        });
        // GTK leaves the focus on a menu's button, where the arrows and Enter would not play.
        self.on(&imp.header.main_menu(), "closed", |window| {
            let window = window.clone();
            glib::idle_add_local_once(move || window.place_focus());
        });
        let games = self.pages().iter().map(|page| (page.word(), page.title()));
        keys::add(self, &keys::of_the_window(games));
        self.connect_focus_widget_notify(Self::catch_lost_focus);
        compat::prepare_content(self);
        compat::keep_popups_in_sight(self.upcast_ref());
        self.show_location();
    }

    fn attach_console(&self) {
        let (imp, bridge) = (self.imp(), self.bridge());
        imp.console.attach(
            &bridge,
            &imp.log_sheet,
            glib::clone!(
                #[weak(rename_to = window)]
                self,
                #[upgrade_or_default]
                move || Some(help::legend(window.page()))
            ),
            glib::clone!(
                #[weak(rename_to = window)]
                self,
                #[upgrade_or_default]
                move |name: &str| window.page().word_for(name)
            ),
        );
        imp.bottom
            .bind_property("narrow", &*imp.console, "narrow")
            .build();
        bridge
            .bind_property("typing", &*imp.bottom, "second-in-use")
            .build();
    }

    fn follow_bridge(&self) {
        let bridge = self.bridge();
        self.imp()
            .speaker
            .get_or_init(|| speech::attach(self.upcast_ref(), &bridge));
        self.on(&bridge, "notify::playing", |window| {
            window.imp().status.clear();
            window.show_location();
        });
        self.on(&bridge, "notify::ended", |window| window.close());
        self.on(&bridge, "acted", |window| window.imp().status.clear());
        self.on(&bridge, "board-wanted", |window| {
            window.page().places().show_game()
        });
        let status = self.imp().status.get();
        bridge.connect_said(glib::clone!(
            #[weak]
            status,
            move |channel, text| match channel {
                Channel::Status | Channel::Remark => status.tell(text),
                Channel::Offer => status.offer(text),
                _ => {}
            }
        ));
    }

    fn follow_settings(&self, settings: &Settings) {
        settings::bind(settings, "window-width", self, "default-width");
        settings::bind(settings, "window-height", self, "default-height");
        settings::bind(settings, "window-maximized", self, "maximized");
        settings::bind(settings, "sounds", &self.bridge(), "sounds");
        self.pin_console();
        self.on(self, "notify::fullscreened", Self::pin_console);
        self.on(settings, "notify::show-entry", Self::pin_console);
        self.play(&settings.page());
        self.bridge()
            .bind_property("playing", settings, "page")
            .build();
    }

    fn pin_console(&self) {
        self.imp()
            .console
            .set_pinned(self.preferences().show_entry() && !self.is_fullscreen());
    }

    fn play(&self, word: &str) {
        if word != self.bridge().playing() && self.page_of(word).is_some() {
            self.bridge().send(Command::Play(word.into()));
        }
    }

    /// A button that is disabled or hidden drops the focus.
    fn catch_lost_focus(&self) {
        if GtkWindowExt::focus(self).is_none() {
            let window = self.downgrade();
            glib::idle_add_local_once(move || {
                let lost = window
                    .upgrade()
                    .filter(|window| window.is_mapped() && GtkWindowExt::focus(window).is_none());
                if let Some(window) = lost {
                    window.place_focus();
                }
            });
        }
    }

    /// Gives the focus to the obvious next thing.
    fn place_focus(&self) {
        match self.page().places().screen() {
            Some(screen) => screen.take_focus(),
            None => self.page().focus_board(),
        }
    }

    /// A game may end by the computer's move, while its moves are still being spoken.
    fn focus_result(&self) {
        let window = self.downgrade();
        if let Some(speaker) = self.imp().speaker.get() {
            speaker.move_focus_when_heard(move || {
                if let Some(window) = window.upgrade() {
                    window.place_focus();
                }
            });
        }
    }

    /// Gives the header, the keys and the focus to the page and the place that now show.
    fn show_location(&self) {
        let (imp, page, bridge) = (self.imp(), self.page(), self.bridge());
        let screen = page.places().screen();
        imp.header.show_page(page);
        let location = (page.word(), screen.as_ref().map(|screen| screen.widget()));
        let old = imp.location.replace(Some(location.clone()));
        if old.as_ref() == Some(&location) {
            return;
        }
        imp.stack.set_visible_child_name(page.word());
        if imp.shows_game.replace(screen.is_none()) != screen.is_none() {
            self.notify_shows_game();
        }
        let mut keys = page.keys();
        keys.retain(|key| screen.is_none() || key.works_anywhere);
        for controller in imp.page_keys.replace(keys::add(self, &keys).into()) {
            self.remove_controller(&controller);
        }
        if !bridge.typing() {
            self.place_focus();
        }
        // Orca 43 takes the two boards for one, and would say nothing. Later ones say the tab.
        let is_other_page = old.as_ref().is_some_and(|(word, _)| *word != page.word());
        if is_other_page && !compat::hears_announcements(self) {
            bridge.announce(&page.title());
        }
        match screen {
            Some(screen) => bridge.announce(&screen.title()),
            None if is_other_page => bridge.announce(&page.headline()),
            None => {}
        }
    }

    /// Leaves the entry or the log, and otherwise goes up one level.
    fn escape(&self) {
        let bridge = self.bridge();
        let is_in_console =
            self.imp().console.focus_child().is_some() || self.imp().log_sheet.is_visible();
        if is_in_console || !bridge.prompt().is_empty() {
            self.leave_console();
        } else {
            self.page().places().go_up(true);
        }
    }

    fn leave_console(&self) {
        self.bridge().send(Command::Interrupt);
        self.imp().console.hide_log();
        self.place_focus();
    }
}
