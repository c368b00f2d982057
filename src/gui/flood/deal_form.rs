//! The choice of size, colours, start and level, for a new game or for the editor's board.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use strum::VariantArray;
use tr::tr;

use super::wording::{level_name, start_name};
use crate::gui::widgets::{self, Dialog};
use crate::model::flood::{Deal, Level, MAX_PUZZLE_SIDE, MIN_SIDE, Start};
use crate::model::grid::Shape;

/// Opens the form on `preset`, and calls `chosen` if the player confirms it.
pub fn ask(
    parent: &impl IsA<gtk::Widget>,
    title: &str,
    confirm: &str,
    preset: Deal,
    chosen: impl Fn(Deal) + 'static,
) {
    let form: DealForm = glib::Object::new();
    form.fill(&preset);
    let dialog = Dialog::new(title, &form);
    dialog.set_default_size(420, 456);
    dialog.ask(
        confirm,
        glib::clone!(
            #[weak]
            form,
            move || chosen(form.read(preset))
        ),
    );
    widgets::present_over(parent, &dialog);
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/flood/deal_form.ui")]
    pub struct DealForm {
        #[template_child]
        pub(super) width: TemplateChild<gtk::Adjustment>,
        #[template_child]
        pub(super) height: TemplateChild<gtk::Adjustment>,
        #[template_child]
        pub(super) colors: TemplateChild<gtk::Adjustment>,
        #[template_child]
        pub(super) start: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub(super) level: TemplateChild<adw::ComboRow>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DealForm {
        const NAME: &str = "FloodDealForm";
        type Type = super::DealForm;
        type ParentType = adw::PreferencesPage;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for DealForm {}
    impl WidgetImpl for DealForm {}
    impl PreferencesPageImpl for DealForm {}
}

glib::wrapper! {
    pub struct DealForm(ObjectSubclass<imp::DealForm>)
        @extends adw::PreferencesPage, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DealForm {
    fn fill(&self, deal: &Deal) {
        let imp = self.imp();
        let sides = MIN_SIDE..=MAX_PUZZLE_SIDE;
        let colors = usize::from(*Deal::COLORS.start())..=usize::from(*Deal::COLORS.end());
        for (adjustment, range, value) in [
            (&imp.width, &sides, deal.shape.columns()),
            (&imp.height, &sides, deal.shape.rows()),
            (&imp.colors, &colors, deal.colors.into()),
        ] {
            // The editor's board may lie outside the range of deals, and must not be cut to it.
            adjustment.set_lower(value.min(*range.start()) as f64);
            adjustment.set_upper(value.max(*range.end()) as f64);
            adjustment.set_value(value as f64);
        }
        let starts = Start::VARIANTS.iter().copied().map(start_name);
        imp.start
            .set_model(Some(&starts.collect::<gtk::StringList>()));
        imp.start.set_selected(deal.start as u32);
        imp.level.connect_selected_notify(|row| {
            row.set_subtitle(&match selected_level(row).slack() {
                None => tr!("No limit on moves"),
                Some(0) => tr!("Not one move over par"),
                Some(percent) => tr!("Par, and {}% more moves", percent),
            });
        });
        imp.level.set_model(Some(
            &Level::ALL
                .into_iter()
                .map(level_name)
                .collect::<gtk::StringList>(),
        ));
        imp.level.set_selected(deal.level as u32);
    }

    fn read(&self, preset: Deal) -> Deal {
        let imp = self.imp();
        let start = Start::VARIANTS.get(imp.start.selected() as usize);
        Deal {
            shape: Shape::new(imp.width.value() as usize, imp.height.value() as usize)
                .unwrap_or(preset.shape),
            colors: imp.colors.value() as u8,
            level: selected_level(&imp.level),
            start: start.copied().unwrap_or_default(),
            ..preset
        }
    }
}

fn selected_level(row: &adw::ComboRow) -> Level {
    Level::ALL
        .get(row.selected() as usize)
        .copied()
        .unwrap_or_default()
}
