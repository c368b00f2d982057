//! The choice of a duel's players and board.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::settings::DuelSettings;
use crate::ai::duel::is_solved;
use crate::controller::Seat;
use crate::controller::flood::modes::duel::Command;
use crate::gui::bridge::Bridge;
use crate::gui::flood::context::Context;
use crate::gui::seats;
use crate::gui::widgets::{self, Dialog};
use crate::model::duel::Deal;
use crate::model::grid::Shape;

const LONGEST_NAME: i32 = 24;

/// Adds `duel` and `new-duel`, which work in every mode.
pub fn add_start_actions(
    actions: &gio::SimpleActionGroup,
    context: &Context,
    settings: &DuelSettings,
) {
    let bridge = context.bridge.clone();
    widgets::add_action(actions, "duel", settings, move |settings| {
        bridge.send(Command::Start(settings.request()))
    });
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
    bridge.send(Command::Prepare(settings.request()));
    let dialog = Dialog::new(&tr!("Custom Duel"), &form);
    dialog.set_default_size(420, 620);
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
                bridge.send(Command::Start(settings.request()));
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
        pub(super) first_name: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) second_name: TemplateChild<gtk::Entry>,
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
        for (row, seat) in [&imp.first, &imp.second].into_iter().zip(settings.seats()) {
            let names: gtk::StringList = Seat::ALL.into_iter().map(seats::name).collect();
            row.set_model(Some(&names));
            row.set_selected(
                Seat::ALL
                    .iter()
                    .position(|&known| known == seat)
                    .unwrap_or(0) as u32,
            );
            row.connect_selected_notify(glib::clone!(
                #[weak]
                form,
                move |_| form.enable_names()
            ));
        }
        for (index, (entry, name)) in self.name_entries().iter().zip(settings.names()).enumerate() {
            entry.set_max_length(LONGEST_NAME);
            entry.set_placeholder_text(Some(&seats::unnamed(index)));
            entry.set_text(&name);
            widgets::set_name(entry, &tr!("Name of player {}", index + 1));
        }
        self.enable_names();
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

    fn enable_names(&self) {
        for entry in self.name_entries() {
            entry.set_sensitive(self.seats() == [Seat::Human; 2]);
            // Tab would leave the list at an enabled row that has nothing to focus.
            if let Some(row) = entry.ancestor(adw::ActionRow::static_type()) {
                row.set_sensitive(entry.get_sensitive());
            }
        }
    }

    fn show_fairness(&self) {
        let (shape, colors) = self.board();
        self.imp()
            .board
            .set_description(Some(&match is_solved(shape, colors) {
                true => tr!("Both corners have the same chances."),
                false => tr!("Above 56 cells or six colours, one corner may be better."),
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

    fn remember(&self, settings: &DuelSettings) {
        let (shape, colors) = self.board();
        settings.set_duel_width(shape.columns() as u32);
        settings.set_duel_height(shape.rows() as u32);
        settings.set_duel_colors(u32::from(colors));
        settings.set_seats(self.seats());
        settings.set_names(&self.name_entries().map(|entry| entry.text().trim().into()));
    }

    fn name_entries(&self) -> [gtk::Entry; 2] {
        [self.imp().first_name.get(), self.imp().second_name.get()]
    }
}
