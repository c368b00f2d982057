//! The choice of a duel's players and board.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::settings::DuelSettings;
use crate::ai::duel::is_solved;
use crate::controller::Seat;
use crate::controller::flood::modes::duel::{Command, Request, Source};
use crate::gui::bridge::Bridge;
use crate::gui::flood::context::Context;
use crate::gui::seats;
use crate::gui::widgets::{self, Dialog};
use crate::model::duel::Deal;
use crate::model::grid::Shape;

/// Adds `new-duel`, which works in every mode.
pub fn add_form_action(
    actions: &gio::SimpleActionGroup,
    context: &Context,
    settings: &DuelSettings,
) {
    let context = context.clone();
    widgets::add_action(actions, "new-duel", settings, move |settings| {
        if let Some(page) = context.page.upgrade() {
            ask(&page, &context.bridge, settings);
        }
    });
}

/// Opens the form on the last choice, whose board is dealt meanwhile.
fn ask(parent: &impl IsA<gtk::Widget>, bridge: &Bridge, settings: &DuelSettings) {
    let form: DuelForm = glib::Object::new();
    form.fill(settings);
    bridge.send(Command::Prepare(form.request()));
    let dialog = Dialog::new(&tr!("Duel"), &form);
    dialog.set_default_size(420, 560);
    dialog.ask(
        &tr!("_Deal"),
        glib::clone!(
            #[weak]
            form,
            #[weak]
            bridge,
            #[weak]
            settings,
            move || {
                form.remember(&settings);
                bridge.send(Command::Start(form.request()));
            }
        ),
    );
    widgets::present_over(parent, &dialog);
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/flood/duel/form.ui")]
    pub struct DuelForm {
        #[template_child]
        pub(super) first: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub(super) second: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub(super) board: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) width: TemplateChild<gtk::Adjustment>,
        #[template_child]
        pub(super) height: TemplateChild<gtk::Adjustment>,
        #[template_child]
        pub(super) colors: TemplateChild<gtk::Adjustment>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DuelForm {
        const NAME: &str = "FloodDuelForm";
        type Type = super::DuelForm;
        type ParentType = adw::PreferencesPage;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for DuelForm {}

    impl WidgetImpl for DuelForm {}
    impl PreferencesPageImpl for DuelForm {}
}

glib::wrapper! {
    pub struct DuelForm(ObjectSubclass<imp::DuelForm>)
        @extends adw::PreferencesPage, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DuelForm {
    fn fill(&self, settings: &DuelSettings) {
        let (imp, form) = (self.imp(), self);
        let chosen = [settings.duel_first(), settings.duel_second()];
        for (row, word) in [&imp.first, &imp.second].into_iter().zip(chosen) {
            let names: gtk::StringList = Seat::ALL.into_iter().map(seats::name).collect();
            row.set_model(Some(&names));
            row.set_selected(
                Seat::WORDS
                    .iter()
                    .position(|&known| known == word)
                    .unwrap_or(0) as u32,
            );
        }
        for (adjustment, value) in [
            (&imp.width, settings.duel_width()),
            (&imp.height, settings.duel_height()),
            (&imp.colors, settings.duel_colors()),
        ] {
            adjustment.set_value(value.into());
            adjustment.connect_value_changed(glib::clone!(
                #[weak]
                form,
                move |_| form.show_fairness()
            ));
        }
        self.show_fairness();
    }

    fn show_fairness(&self) {
        let (shape, colors) = self.board();
        self.imp()
            .board
            .set_description(Some(&match is_solved(shape, colors) {
                true => tr!("Proven fair: perfect play ends within one cell."),
                false => tr!("Only up to 56 cells and six colours are proven fair."),
            }));
    }

    fn board(&self) -> (Shape, u8) {
        let imp = self.imp();
        let shape = Shape::new(imp.width.value() as usize, imp.height.value() as usize);
        (
            shape.unwrap_or(Deal::STANDARD_SHAPE),
            imp.colors.value() as u8,
        )
    }

    fn seats(&self) -> [Seat; 2] {
        let seat = |row: &adw::ComboRow| Seat::ALL.get(row.selected() as usize).copied();
        [&self.imp().first, &self.imp().second].map(|row| seat(row).unwrap_or(Seat::Human))
    }

    fn request(&self) -> Request {
        let (shape, colors) = self.board();
        Request {
            source: Source::Dealt { shape, colors },
            seats: self.seats(),
            seed: None,
        }
    }

    fn remember(&self, settings: &DuelSettings) {
        let ((shape, colors), [first, second]) = (self.board(), self.seats());
        settings.set_duel_width(shape.columns() as u32);
        settings.set_duel_height(shape.rows() as u32);
        settings.set_duel_colors(u32::from(colors));
        settings.set_duel_first(first.word());
        settings.set_duel_second(second.word());
    }
}
