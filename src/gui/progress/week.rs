//! The dailies of this week.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use jiff::ToSpan;
use jiff::civil::Date;

use super::day_grid::DayGrid;
use crate::gui::history::{HistoryPresenter, Scorecard};
use crate::gui::{locale, widgets};
use crate::storage::Calendar;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Week {
        pub(super) days: DayGrid,
        pub(super) source: OnceCell<(Scorecard, Rc<dyn HistoryPresenter>)>,
        /// The scorecard changes at every move, and the week seldom does.
        pub(super) shown: RefCell<Option<(Date, Calendar)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Week {
        const NAME: &str = "FloodWeek";
        type Type = super::Week;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("week");
        }
    }

    impl ObjectImpl for Week {}
    impl WidgetImpl for Week {}
    impl BinImpl for Week {}
}

glib::wrapper! {
    /// Seven tiles, from the locale's first weekday. It keeps itself up to date.
    pub struct Week(ObjectSubclass<imp::Week>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Week {
    pub fn new(scorecard: &Scorecard, presenter: Rc<dyn HistoryPresenter>) -> Self {
        let week: Self = glib::Object::new();
        week.set_halign(gtk::Align::Center);
        week.set_child(Some(&week.imp().days));
        week.imp()
            .source
            .get_or_init(|| (scorecard.clone(), presenter));
        widgets::observe(scorecard, &week, Self::update);
        week
    }

    fn update(&self) {
        let imp = self.imp();
        let (scorecard, presenter) = imp.source.get().expect("`new` sets it");
        let today = scorecard.today();
        let calendar = scorecard.calendar();
        let shown = Some((today, calendar.clone()));
        if imp.shown.replace(shown.clone()) != shown {
            let first = today.saturating_sub(today.weekday().since(locale::first_weekday()).days());
            imp.days.show_days(
                presenter,
                first..=first.saturating_add(6.days()),
                &calendar,
                today,
            );
        }
    }
}
