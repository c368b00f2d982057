//! The main window: the header, the games' pages and the console.

use std::cell::{OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::accessibility::{self, speech};
use super::bridge::Bridge;
use super::concentration::ConcentrationPage;
use super::console::Console;
use super::flood::FloodPage;
use super::page::GamePage;
use super::saving::NoticeBar;
use super::settings::Settings;
use super::status_line::StatusLine;
use super::{header, help, keys};
use crate::controller::{Command, GameKind, Reply, Source, Update};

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
        pub(super) main_menu: TemplateChild<gio::Menu>,
        #[template_child]
        pub(super) page_menu: TemplateChild<gio::Menu>,
        #[template_child]
        pub(super) stack: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) status: TemplateChild<StatusLine>,
        #[template_child]
        pub(super) notices: TemplateChild<NoticeBar>,
        #[template_child]
        pub(super) console: TemplateChild<Console>,
        #[property(get, construct_only)]
        bridge: OnceCell<Bridge>,
        #[property(get, construct_only)]
        settings: OnceCell<Settings>,
        pub(super) pages: OnceCell<Vec<Box<dyn GamePage>>>,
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
                "win.tell",
                Some(glib::VariantTy::STRING),
                |window, _, text| {
                    window.tell(text.and_then(|text| text.str()).unwrap_or_default());
                },
            );
            class.install_action("win.command", None, |window, _, _| {
                window.imp().console.focus_entry()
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
                window.open(&help::preferences(window.pages()));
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
    impl ObjectImpl for Window {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().add_pages();
            self.obj().follow_bridge();
            self.obj().follow_settings();
        }
    }

    impl WidgetImpl for Window {
        fn size_allocate(&self, width: i32, height: i32, baseline: i32) {
            self.parent_size_allocate(width, height, baseline);
            header::fit(&self.header, width);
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
    pub fn new(application: &adw::Application, bridge: &Bridge, settings: &Settings) -> Self {
        glib::Object::builder()
            .property("application", application)
            .property("bridge", bridge)
            .property("settings", settings)
            .build()
    }

    pub fn pages(&self) -> &[Box<dyn GamePage>] {
        self.imp().pages.get_or_init(|| {
            let (bridge, settings) = (&self.bridge(), &self.settings());
            let page = |game| -> Box<dyn GamePage> {
                match game {
                    GameKind::Flood => Box::new(FloodPage::new(bridge, settings)),
                    GameKind::Concentration => Box::new(ConcentrationPage::new(bridge, settings)),
                }
            };
            GameKind::ALL.map(page).into()
        })
    }

    /// Shows a line of plain text for a few seconds, in place of the last one.
    pub fn tell(&self, text: &str) {
        let text = super::widgets::with_quotes(text);
        self.imp().status.tell(&text);
        self.bridge().announce(&text);
    }

    /// Shows plain text above the board, until the player dismisses it.
    pub fn warn(&self, text: &str) {
        self.imp().notices.add(text);
        self.bridge().announce(text);
    }

    /// Presents a dialog over this window.
    pub fn open(&self, dialog: &impl IsA<gtk::Window>) {
        accessibility::prepare_content(dialog.upcast_ref::<gtk::Window>());
        super::widgets::present_over(self, dialog);
    }

    /// The page that is showing.
    fn page(&self) -> &dyn GamePage {
        let playing = self.bridge().playing();
        let page = self
            .pages()
            .iter()
            .find(|page| page.kind().word() == playing);
        page.expect("every game has a page").as_ref()
    }

    fn add_pages(&self) {
        let imp = self.imp();
        for page in self.pages() {
            let word = page.kind().word();
            imp.stack
                .add_titled(page.widget(), Some(word), &page.title());
            self.insert_action_group(word, Some(page.actions()));
        }
        imp.stack.connect_visible_child_name_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |stack| window.play(&stack.visible_child_name().unwrap_or_default())
        ));
        imp.console.attach(
            &self.bridge(),
            glib::clone!(
                #[weak(rename_to = window)]
                self,
                #[upgrade_or_default]
                move || Some(help::legend(window.page()))
            ),
        );
        for controller in keys::controllers(&keys::of_the_window()) {
            self.add_controller(controller);
        }
        self.give_menu(&imp.new_button, &imp.new_menu);
        self.give_menu(&imp.menu_button, &imp.main_menu);
        header::allow_shrinking(&imp.header);
        accessibility::prepare_content(self);
        self.show_page();
    }

    fn follow_bridge(&self) {
        let bridge = self.bridge();
        speech::attach(self.upcast_ref(), &bridge);
        bridge.connect_playing_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| {
                window.show_page();
                // Orca takes the two boards for one, and would say nothing.
                let (page, bridge) = (window.page(), window.bridge());
                bridge.announce(&page.title());
                bridge.announce(&page.headline());
            }
        ));
        bridge.connect_ended_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.close()
        ));
        bridge.connect_update(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |update| {
                match update {
                    Update::Abandoned(way_back) => window.offer_way_back(Command::clone(way_back)),
                    Update::Acted => window.imp().status.clear(),
                    _ => {}
                }
            }
        ));
        bridge.connect_reply(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |reply| {
                // The console shows the problems of what was typed.
                if let (Reply::Problem(problem), Source::Gesture) =
                    (reply, window.bridge().source())
                {
                    window.tell(&sentence(problem));
                }
            }
        ));
    }

    fn follow_settings(&self) {
        let settings = self.settings();
        settings.bind("window-width", self, "default-width");
        settings.bind("window-height", self, "default-height");
        settings.bind("window-maximized", self, "maximized");
        self.play(&settings.page());
        self.bridge()
            .bind_property("playing", &settings, "page")
            .build();
    }

    fn play(&self, word: &str) {
        if let Some(game) = GameKind::from_word(word)
            && word != self.bridge().playing()
        {
            self.bridge().send(Command::Play(game));
        }
    }

    /// Gives the header, the menu and the keys to the game that commands now go to.
    fn show_page(&self) {
        let (imp, page) = (self.imp(), self.page());
        let word = page.kind().word();
        imp.stack.set_visible_child_name(word);

        imp.new_menu.remove_all();
        for (label, action) in [
            (tr!("_New Game"), "new"),
            (tr!("_Custom Game…"), "new-custom"),
            (tr!("_Daily Deal"), "daily"),
            (tr!("_Restart"), "restart"),
        ] {
            imp.new_menu
                .append(Some(&label), Some(&format!("{word}.{action}")));
        }
        imp.page_menu.remove_all();
        imp.page_menu.append_section(None, &page.menu());

        let page_keys = keys::controllers(&page.keys());
        for old in imp.page_keys.replace(page_keys.to_vec()) {
            self.remove_controller(&old);
        }
        page_keys
            .into_iter()
            .for_each(|new| self.add_controller(new));
        if !self.bridge().typing() {
            page.focus_board();
        }
    }

    /// The menu's widgets are made when it is first opened, which spares the window's start.
    fn give_menu(&self, button: &gtk::MenuButton, menu: &gio::Menu) {
        button.set_create_popup_func(glib::clone!(
            #[weak(rename_to = window)]
            self,
            #[strong]
            menu,
            move |button| {
                if button.popover().is_none() {
                    button.set_menu_model(Some(&menu));
                    accessibility::prepare_content(button);
                    window.return_focus_after(button);
                }
            }
        ));
    }

    /// GTK leaves the focus on a menu's button, where the arrows and Enter would not play.
    fn return_focus_after(&self, button: &gtk::MenuButton) {
        let Some(menu) = button.popover() else { return };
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

    /// Offers the command that brings back a game which has been put aside.
    pub fn offer_way_back(&self, way_back: Command) {
        let (text, bridge) = (way_back.put_aside(), self.bridge());
        bridge.announce(&text);
        let undo = Box::new(move || {
            // The player may have turned to another page meanwhile.
            if let Some(game) = way_back
                .game()
                .filter(|game| game.word() != bridge.playing())
            {
                bridge.send(Command::Play(game));
            }
            bridge.send(way_back);
        });
        self.imp().status.offer(text, undo);
    }
}

/// A refusal is worded to follow `line 3: `. On its own it starts with a capital.
fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
