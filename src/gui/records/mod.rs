//! The Records page.

mod chart;
mod game;
mod wording;

use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use self::game::GameRecords;
use super::widgets::Dialog;
use crate::storage::GameKind;
use crate::storage::records::Records;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/records/page.ui")]
    pub struct RecordsPage {
        #[template_child]
        pub(super) games: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) flood: TemplateChild<GameRecords>,
        #[template_child]
        pub(super) concentration: TemplateChild<GameRecords>,
        #[template_child]
        pub(super) clear: TemplateChild<gtk::Button>,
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
    /// A page that is open at `game`, and waits for [`RecordsPage::show_records`].
    pub fn new(game: GameKind, clear: impl Fn() + 'static) -> Self {
        let (page, clear): (Self, _) = (glib::Object::new(), Rc::new(clear));
        page.imp().games.set_visible_child_name(game.word());
        page.imp().clear.connect_clicked(move |button| {
            let (question, clear) = (question(button), clear.clone());
            question.connect_response(Some("clear"), move |_, _| clear());
            question.present();
        });
        page
    }

    pub fn dialog(&self) -> Dialog {
        let dialog = Dialog::new(&tr!("Records"), self);
        dialog.set_default_height(720);
        dialog
    }

    pub fn show_records(&self, records: Records) {
        let (imp, records) = (self.imp(), Rc::new(records));
        imp.clear.set_sensitive(!records.settings().is_empty());
        imp.flood.show_records(&records, GameKind::Flood);
        imp.concentration
            .show_records(&records, GameKind::Concentration);
    }
}

fn question(button: &gtk::Button) -> adw::MessageDialog {
    let question = adw::MessageDialog::new(
        button.root().and_downcast_ref::<gtk::Window>(),
        Some(&tr!("Clear All Records?")),
        Some(&tr!(
            "The results of both games will be deleted. This cannot be undone."
        )),
    );
    question.set_title(Some(&tr!("Clear Records")));
    question.add_responses(&[("cancel", &tr!("_Cancel")), ("clear", &tr!("C_lear"))]);
    question.set_response_appearance("clear", adw::ResponseAppearance::Destructive);
    question.set_default_response(Some("cancel"));
    question.set_close_response("cancel");
    question
}
