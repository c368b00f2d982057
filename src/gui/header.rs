//! The header bar: the way up, the game's tools, the switcher and the main menu.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;
use gtk::{gio, glib};
use tr::tr;

use super::compat;
use super::page::Page;
use super::widgets::{self, GameBar};

/// With the sum of these widths there is room for a game's tools, and for a word on the back button.
const ROOMY_ICONS: i32 = 350;
const ROOMY_WORDS: i32 = 350;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/header.ui")]
    #[properties(wrapper_type = super::Header)]
    pub struct Header {
        #[template_child]
        pub(super) bar: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub(super) switcher: TemplateChild<gtk::StackSwitcher>,
        #[template_child]
        pub(super) back: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) back_icon: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) back_label: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) home: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) start_tools: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) end_tools: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) menu_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) page_menu: TemplateChild<gio::Menu>,
        #[template_child]
        pub(super) home_menu: TemplateChild<gio::MenuModel>,
        /// The game whose tools are here.
        pub(super) lender: RefCell<Option<GameBar>>,
        #[property(get)]
        pub(super) roomy: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Header {
        const NAME: &str = "FloodHeader";
        type Type = super::Header;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Header {}
    impl WidgetImpl for Header {}
    impl BinImpl for Header {}
}

glib::wrapper! {
    pub struct Header(ObjectSubclass<imp::Header>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Header {
    pub fn set_stack(&self, stack: &gtk::Stack) {
        self.imp().switcher.set_stack(Some(stack));
        compat::fit_narrow_window(self);
    }

    pub fn main_menu(&self) -> gtk::Popover {
        self.imp()
            .menu_button
            .popover()
            .expect("the template gives it a menu")
    }

    /// To be called with the window's width, whenever that may have changed.
    pub fn fit(&self, width: i32) {
        compat::header::fit(&self.imp().bar, width);
        let roomy = width >= ROOMY_ICONS + widgets::for_text(self, ROOMY_WORDS);
        if self.imp().roomy.replace(roomy) != roomy {
            // A widget may not change in the middle of a layout.
            let header = self.clone();
            glib::idle_add_local_once(move || header.notify_roomy());
        }
    }

    /// Suits the bar to the page that is showing, and to the place within it.
    pub fn show_page(&self, page: &dyn Page) {
        let (imp, places) = (self.imp(), page.places());
        self.show_way_up(page);

        let lender = (self.roomy() && places.shows_game()).then(|| page.game_bar());
        if let Some(old) = imp.lender.replace(lender.clone())
            && lender
                .as_ref()
                .is_none_or(|new| new.widget() != old.widget())
        {
            old.move_tools(None);
        }
        if let Some(lender) = lender {
            lender.move_tools(Some([&imp.start_tools, &imp.end_tools]));
        }

        let menu = if places.shows_game() {
            page.menu()
        } else {
            imp.home_menu.get()
        };
        if imp.page_menu.n_items() == 0
            || imp.page_menu.item_link(0, "section").as_ref() != Some(&menu)
        {
            imp.page_menu.remove_all();
            imp.page_menu.append_section(None, &menu);
        }
    }

    fn show_way_up(&self, page: &dyn Page) {
        let (imp, places) = (self.imp(), page.places());
        let above = places.level_above();
        let leads_home = above.is_none();
        let label = above.unwrap_or_else(|| tr!("Home"));
        imp.back.set_visible(!places.is_at_home());
        imp.back_label.set_label(&label);
        imp.back_label.set_visible(self.roomy());
        imp.back_icon
            .set_icon_name(Some(match leads_home && !self.roomy() {
                true => "go-home-symbolic",
                false => "go-previous-symbolic",
            }));
        imp.home.set_visible(!leads_home && self.roomy());
        let daily = page
            .scorecard()
            .daily_waiting()
            .then(|| tr!("Today’s daily is waiting"));
        for (button, name, is_home) in [
            (&imp.back, label, leads_home),
            (&imp.home, tr!("Home"), true),
        ] {
            let news = daily.as_deref().filter(|_| is_home);
            widgets::set_name(&**button, &name);
            widgets::set_class(&**button, "news", news.is_some());
            button.set_tooltip_text(Some(news.unwrap_or(&name)));
            button.update_property(&[Property::Description(news.unwrap_or_default())]);
        }
    }
}
