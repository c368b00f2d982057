//! The main window: the header, the games' pages and the console.

use std::cell::{OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};

use super::bridge::{Bridge, Channel};
use super::console::Console;
use super::page::Page;
use super::saving::NoticeBar;
use super::settings::{self, Settings};
use super::status_line::StatusLine;
use super::{compat, help, keys, speech, widgets};
use crate::controller::Command;

/// In a window lower or wider than this, in pixels, the status line and the entry share a row.
const LOW: i32 = 480;
const WIDE: i32 = 1100;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/window.ui")]
    #[properties(wrapper_type = super::Window)]
    pub struct Window {
        #[template_child]
        pub(super) header: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub(super) menu_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) new_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) new_menu: TemplateChild<gio::Menu>,
        #[template_child]
        pub(super) page_menu: TemplateChild<gio::Menu>,
        #[template_child]
        pub(super) stack: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) status: TemplateChild<StatusLine>,
        #[template_child]
        pub(super) notices: TemplateChild<NoticeBar>,
        #[template_child]
        pub(super) bottom: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) log_sheet: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) console: TemplateChild<Console>,
        #[property(get, construct_only)]
        bridge: OnceCell<Bridge>,
        pub(super) pages: OnceCell<Vec<Box<dyn Page>>>,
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
            class.install_action(
                "win.announce",
                Some(glib::VariantTy::STRING),
                |window, _, text| {
                    window
                        .bridge()
                        .announce(text.and_then(|text| text.str()).unwrap_or_default());
                },
            );
            class.install_action("win.take-offer", None, |window, _, _| {
                window.bridge().take_offer()
            });
            class.install_action("win.command", None, |window, _, _| {
                window.imp().console.focus_entry()
            });
            class.install_action("win.new-menu", None, |window, _, _| {
                window.imp().new_button.popup()
            });
            class.install_action("win.board", None, |window, _, _| window.return_to_board());
            class.install_action("win.legend", None, |window, _, _| {
                window.imp().console.toggle_legend()
            });
            class.install_action("win.rules", None, |window, _, _| {
                window.open(&help::rules(window.page()))
            });
            class.install_action("win.shortcuts", None, |window, _, _| {
                window.open(&help::shortcuts(window.pages()))
            });
            class.install_action("win.preferences", None, |window, _, _| {
                window.open(&help::preferences(window.pages(), &window.bridge()));
            });
            class.install_action("win.about", None, |window, _, _| {
                window.open(&help::about())
            });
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
            compat::header::fit(&self.header, width);
            let is_low = width > height && (height < LOW || width >= WIDE);
            let wanted = if is_low {
                gtk::Orientation::Horizontal
            } else {
                gtk::Orientation::Vertical
            };
            if self.bottom.orientation() != wanted {
                let bottom = self.bottom.get();
                glib::idle_add_local_once(move || {
                    bottom.set_orientation(wanted);
                    bottom.set_homogeneous(is_low);
                });
            }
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
            .build();
        window.imp().pages.get_or_init(|| pages);
        window.add_pages();
        window.follow_bridge();
        window.follow_settings(settings);
        settings::bind(settings, "sounds", bridge, "sounds");
        window
    }

    pub fn pages(&self) -> &[Box<dyn Page>] {
        self.imp().pages.get().map_or(&[], Vec::as_slice)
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

    /// The page that is showing.
    fn page(&self) -> &dyn Page {
        let playing = self.bridge().playing();
        let page = self.pages().iter().find(|page| page.word() == playing);
        page.expect("every game has a page").as_ref()
    }

    fn add_pages(&self) {
        let imp = self.imp();
        for page in self.pages() {
            let word = page.word();
            imp.stack
                .add_titled(page.widget(), Some(word), &page.title());
            self.insert_action_group(word, Some(&page.actions()));
            page.scorecard().connect_note_notify(glib::clone!(
                #[weak(rename_to = window)]
                self,
                move |card| {
                    window.show_caption();
                    if *card == window.page().scorecard() {
                        window.bridge().announce(&card.note());
                    }
                }
            ));
            page.caption().connect_notify_local(
                None,
                glib::clone!(
                    #[weak(rename_to = window)]
                    self,
                    move |_, _| window.show_caption()
                ),
            );
        }
        imp.stack.connect_visible_child_name_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |stack| window.play(&stack.visible_child_name().unwrap_or_default())
        ));
        imp.console.attach(
            &self.bridge(),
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
        let games = self.pages().iter().map(|page| (page.word(), page.title()));
        keys::add(self, &keys::of_the_window(games));
        self.connect_focus_widget_notify(Self::catch_lost_focus);
        self.refocus_board_after_menu(&imp.new_button);
        self.refocus_board_after_menu(&imp.menu_button);
        compat::fit_narrow_window(&*imp.header);
        compat::prepare_content(self);
        self.show_page();
    }

    fn follow_bridge(&self) {
        let bridge = self.bridge();
        speech::attach(self.upcast_ref(), &bridge);
        bridge.connect_playing_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| {
                window.imp().status.clear();
                window.show_page();
                // Orca takes the two boards for one, and would say nothing.
                let page = window.page();
                let bridge = window.bridge();
                bridge.announce(&page.title());
                bridge.announce(&page.headline());
            }
        ));
        bridge.connect_ended_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.close()
        ));
        let status = self.imp().status.get();
        bridge.connect_acted(glib::clone!(
            #[weak]
            status,
            move || status.clear()
        ));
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
        let follow = glib::clone!(
            #[weak(rename_to = window)]
            self,
            #[strong]
            settings,
            move || {
                window
                    .imp()
                    .console
                    .set_pinned(settings.show_entry() && !window.is_fullscreen());
            }
        );
        follow();
        self.connect_fullscreened_notify(glib::clone!(
            #[strong]
            follow,
            move |_| follow()
        ));
        settings.connect_show_entry_notify(move |_| follow());
        self.add_action(&gio::PropertyAction::new(
            "show-entry",
            settings,
            "show-entry",
        ));
        self.play(&settings.page());
        self.bridge()
            .bind_property("playing", settings, "page")
            .build();
    }

    fn play(&self, word: &str) {
        if word != self.bridge().playing() && self.pages().iter().any(|page| page.word() == word) {
            self.bridge().send(Command::Play(word.into()));
        }
    }

    /// A button that is disabled or hidden drops the focus, which the board then takes.
    fn catch_lost_focus(&self) {
        if GtkWindowExt::focus(self).is_none() {
            let window = self.downgrade();
            glib::idle_add_local_once(move || {
                let lost = window
                    .upgrade()
                    .filter(|window| window.is_mapped() && GtkWindowExt::focus(window).is_none());
                if let Some(window) = lost {
                    window.page().focus_board();
                }
            });
        }
    }

    /// Shows the current game's page, with its menus and keys.
    fn show_page(&self) {
        let imp = self.imp();
        let page = self.page();
        let word = page.word();
        imp.stack.set_visible_child_name(word);

        self.show_caption();
        imp.new_menu.remove_all();
        let ways = page.new_menu();
        // Sections inside a section would lose their separators.
        for index in 0..ways.n_items() {
            imp.new_menu
                .append_item(&gio::MenuItem::from_model(&ways, index));
        }
        imp.page_menu.remove_all();
        imp.page_menu.append_section(None, &page.menu());

        for old in imp.page_keys.replace(keys::add(self, &page.keys()).into()) {
            self.remove_controller(&old);
        }
        if !self.bridge().typing() {
            page.focus_board();
        }
    }

    /// Joins the page's caption with the score to beat.
    fn show_caption(&self) {
        let status = &self.imp().status;
        let caption = self.page().caption();
        let mut parts = vec![caption.text(), self.page().scorecard().note()];
        let is_hint = caption.tone() == "advice" && caption.button().is_empty();
        parts.truncate(if is_hint { 1 } else { 2 });
        parts.retain(|part| !part.is_empty());
        status.set_invitation(&caption.button(), &caption.action());
        status.set_tone(caption.tone());
        status.set_caption(parts.join(" · "));
    }

    /// GTK leaves the focus on a menu's button, where the arrows and Enter would not play.
    fn refocus_board_after_menu(&self, button: &gtk::MenuButton) {
        let menu = button.popover().expect("the template gives it a menu");
        menu.connect_closed(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| {
                glib::idle_add_local_once(move || window.page().focus_board());
            }
        ));
    }

    fn return_to_board(&self) {
        self.bridge().send(Command::Interrupt);
        self.imp().console.hide_log();
        self.page().focus_board();
    }
}
