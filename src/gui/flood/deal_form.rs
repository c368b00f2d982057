//! The choice of size, colours and level, for a new game or for the editor's board.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use crate::gui::settings::Settings;
use crate::gui::widgets::{self, Dialog};
use crate::model::flood::{Deal, Level, MAX_PUZZLE_SIDE, MIN_SIDE};
use crate::model::grid::Shape;

/// The deal that the player last chose, with a fresh seed.
pub fn usual_deal(settings: &Settings) -> Deal {
    let standard = Deal::standard(rand::random());
    Deal {
        shape: Shape::new(
            settings.flood_width() as usize,
            settings.flood_height() as usize,
        )
        .unwrap_or(standard.shape),
        colors: settings.flood_colors() as u8,
        level: Level::from_word(&settings.flood_level()).unwrap_or_default(),
        ..standard
    }
}

pub fn remember(settings: &Settings, deal: &Deal) {
    settings.set_flood_width(deal.shape.columns() as u32);
    settings.set_flood_height(deal.shape.rows() as u32);
    settings.set_flood_colors(u32::from(deal.colors));
    settings.set_flood_level(deal.level.word());
}

pub fn level_name(level: Level) -> String {
    match level {
        Level::Relaxed => tr!("Relaxed"),
        Level::Easy => tr!("Easy"),
        Level::Normal => tr!("Normal"),
        Level::Hard => tr!("Hard"),
        Level::Perfect => tr!("Perfect"),
    }
}

/// Opens the form on `start`, and calls `chosen` if the player confirms it.
pub fn ask(
    parent: &impl IsA<gtk::Widget>,
    title: &str,
    confirm: &str,
    start: Deal,
    chosen: impl Fn(Deal) + 'static,
) {
    let form: DealForm = glib::Object::new();
    form.fill(&start);
    let dialog = Dialog::new(title, &form);
    dialog.set_default_size(420, 400);
    dialog.ask(
        confirm,
        glib::clone!(
            #[weak]
            form,
            move || chosen(form.read(start))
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

    fn read(&self, start: Deal) -> Deal {
        let imp = self.imp();
        Deal {
            shape: Shape::new(imp.width.value() as usize, imp.height.value() as usize)
                .unwrap_or(start.shape),
            colors: imp.colors.value() as u8,
            level: selected_level(&imp.level),
            ..start
        }
    }
}

fn selected_level(row: &adw::ComboRow) -> Level {
    Level::ALL
        .get(row.selected() as usize)
        .copied()
        .unwrap_or_default()
}
