//! The Records page.

mod chart;
mod figures;
mod game;
mod measure;

use adw::subclass::prelude::*;
use gtk::glib;

use self::game::GameRecords;
use super::history::HistoryContext;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/records/page.ui")]
    pub struct RecordsPage {
        #[template_child]
        pub(super) games: TemplateChild<gtk::Stack>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RecordsPage {
        const NAME: &str = "FloodRecordsPage";
        type Type = super::RecordsPage;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for RecordsPage {}
    impl WidgetImpl for RecordsPage {}
    impl BinImpl for RecordsPage {}
}

glib::wrapper! {
    pub struct RecordsPage(ObjectSubclass<imp::RecordsPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl RecordsPage {
    /// Opens at the game of that word.
    pub fn new(context: &HistoryContext, playing: &str) -> Self {
        let page: Self = glib::Object::new();
        let stack = &page.imp().games;
        for game in context.presenters.iter() {
            let records = GameRecords::new(context, game);
            stack.add_titled(&records, Some(game.word()), &game.title());
        }
        stack.set_visible_child_name(playing);
        page
    }
}
