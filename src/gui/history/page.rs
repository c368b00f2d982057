//! The list of all games of one page, the last played first.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::context::HistoryContext;
use super::game_list::bind_game_list;
use super::model::HistoryModel;
use super::wording;
use crate::gui::places::Screen;
use crate::gui::widgets;
use crate::storage::{Filter, FilterChoices};

/// The list grows by this many games, so that a long history opens as fast as a short one.
const PAGE_SIZE: u32 = 30;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/history/page.ui")]
    pub struct HistoryPage {
        #[template_child]
        pub(super) modes: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub(super) people: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub(super) empty: TemplateChild<adw::StatusPage>,
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) list: TemplateChild<gtk::ListView>,
        #[template_child]
        pub(super) clear: TemplateChild<gtk::Button>,
        pub(super) context: OnceCell<HistoryContext>,
        pub(super) model: OnceCell<Rc<HistoryModel>>,
        /// What the drop-downs offer. `None` while they are being filled.
        pub(super) choices: RefCell<Option<FilterChoices>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HistoryPage {
        const NAME: &str = "FloodHistoryPage";
        type Type = super::HistoryPage;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for HistoryPage {}
    impl WidgetImpl for HistoryPage {}
    impl BinImpl for HistoryPage {}
}

glib::wrapper! {
    pub struct HistoryPage(ObjectSubclass<imp::HistoryPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl HistoryPage {
    pub fn new(context: &HistoryContext) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        imp.context.get_or_init(|| context.clone());
        let model = HistoryModel::new(&context.store, PAGE_SIZE);
        let deleted = glib::clone!(
            #[weak]
            page,
            move || page.show_list_or_placeholder()
        );
        bind_game_list(&imp.list, &model, context, deleted);
        load_more_near_end(&imp.scroller.vadjustment(), &model);
        imp.model.get_or_init(|| model);
        if let Some(content) = page.child() {
            page.set_child(gtk::Widget::NONE);
            page.set_child(Some(&widgets::Scaled::new(&content)));
        }

        page
    }

    fn context(&self) -> &HistoryContext {
        self.imp().context.get().expect("`new` sets it")
    }

    fn model(&self) -> &Rc<HistoryModel> {
        self.imp().model.get().expect("`new` sets it")
    }

    /// The player's choices stay, unless there are now others to choose from.
    fn fill_choosers(&self, choices: FilterChoices) {
        let imp = self.imp();
        if imp.choices.borrow().as_ref() == Some(&choices) {
            return;
        }
        let fill = |chooser: &gtk::DropDown, all: String, some: Vec<String>| {
            let items: gtk::StringList = std::iter::once(all).chain(some).collect();
            chooser.set_model(Some(&items));
        };
        let name = |word: &str| self.context().presenter.term("mode", word);
        let modes = choices.modes.iter().map(|mode| wording::mode(mode, name));
        let people = choices.people.iter().map(wording::person);
        imp.choices.take();
        fill(&imp.modes, tr!("All Modes"), modes.collect());
        fill(&imp.people, tr!("Everyone"), people.collect());
        imp.people.set_visible(choices.people.len() > 1);
        imp.choices.replace(Some(choices));
    }

    #[template_callback]
    fn filter_changed(&self) {
        self.reload(|_| {});
    }

    /// Scrolls to the top and loads the games that the drop-downs select, then calls `loaded`.
    fn reload(&self, loaded: fn(&Self)) {
        let imp = self.imp();
        let Some(choices) = imp.choices.borrow().clone() else {
            return;
        };
        // The first item of each drop-down means "all", and gives an index out of range.
        let chosen = |chooser: &gtk::DropDown| (chooser.selected() as usize).wrapping_sub(1);
        let filter = Filter {
            mode: choices.modes.get(chosen(&imp.modes)).cloned(),
            person: choices.people.get(chosen(&imp.people)).cloned(),
            ..self.context().filter()
        };
        // New rows have no height until the next frame, and GTK 4.8 cannot scroll among them.
        imp.scroller.vadjustment().set_value(0.0);
        let page = self.clone();
        self.model().set_filter(filter, move || {
            page.show_list_or_placeholder();
            loaded(&page);
        });
    }

    fn show_list_or_placeholder(&self) {
        let imp = self.imp();
        let is_empty = self.model().items().n_items() == 0;
        imp.scroller.set_visible(!is_empty);
        imp.clear.set_visible(!is_empty);
        imp.empty.set_visible(is_empty);
    }

    #[template_callback]
    async fn clear(&self) {
        let body = tr!(
            "The games of both pages will be deleted, with all bests, stars and days in a row. So will any files of Flood 0.1 and any damaged copies. This cannot be undone."
        );
        if widgets::confirm(self, &tr!("Clear History?"), &body, &tr!("C_lear")).await {
            (self.context().clear)();
            self.enter();
        }
    }
}

impl Screen for HistoryPage {
    fn widget(&self) -> gtk::Widget {
        self.clone().upcast()
    }

    fn title(&self) -> String {
        tr!("Past Games")
    }

    fn enter(&self) {
        let game = self.context().presenter.word();
        let choices = self
            .context()
            .store
            .ask(move |history| history.choices(game));
        let page = self.clone();
        glib::spawn_future_local(async move {
            page.fill_choosers(choices.await);
            page.reload(|page| {
                if page.is_mapped() {
                    page.take_focus();
                }
            });
        });
    }

    fn take_focus(&self) {
        match self.imp().list.first_child() {
            Some(row) => row.grab_focus(),
            None => self.imp().modes.grab_focus(),
        };
    }
}

/// Loads the next page whenever less than a screen of rows is left below.
fn load_more_near_end(scrolling: &gtk::Adjustment, model: &Rc<HistoryModel>) {
    let check = glib::clone!(
        #[weak]
        model,
        move |scrolling: &gtk::Adjustment| {
            if scrolling.value() + 2.0 * scrolling.page_size() > scrolling.upper() {
                model.load_more();
            }
        }
    );
    scrolling.connect_changed(check.clone());
    scrolling.connect_value_changed(check);
}
