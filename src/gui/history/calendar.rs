//! The dailies of one game, a month at a time.

use std::cell::{Cell, OnceCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use jiff::civil::Date;
use tr::tr;

use super::context::{HistoryAction, HistoryContext};
use super::figure::{Figure, show_figures};
use super::wording;
use crate::gui::widgets;
use crate::gui::{clock, locale};
use crate::storage::{Calendar, Day, EntryOutcome};

/// What the page shows, once the history has answered.
struct Dailies {
    context: HistoryContext,
    game: &'static str,
    calendar: Calendar,
    today: Date,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/history/calendar.ui")]
    pub struct CalendarPage {
        #[template_child]
        pub(super) figures: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) earlier: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) later: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) days: TemplateChild<gtk::Grid>,
        pub(super) dailies: OnceCell<Dailies>,
        /// The first day of the month that is showing.
        pub(super) month: Cell<Date>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CalendarPage {
        const NAME: &str = "FloodCalendarPage";
        type Type = super::CalendarPage;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for CalendarPage {}
    impl WidgetImpl for CalendarPage {}
    impl BinImpl for CalendarPage {}
}

glib::wrapper! {
    pub struct CalendarPage(ObjectSubclass<imp::CalendarPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl CalendarPage {
    /// Shows the dailies of the game of that word.
    pub fn new(context: &HistoryContext, game: &'static str) -> Self {
        let page: Self = glib::Object::new();
        let calendar = context.store.ask(move |history| history.calendar(game));
        let context = context.clone();
        let own = page.clone();
        glib::spawn_future_local(async move {
            own.show(Dailies {
                calendar: calendar.await,
                today: clock::now().date(),
                context,
                game,
            });
        });
        page
    }

    fn show(&self, dailies: Dailies) {
        let imp = self.imp();
        let Dailies {
            calendar, today, ..
        } = imp.dailies.get_or_init(|| dailies);
        let finished = calendar.0.values().filter(|day| day.outcome.is_over());
        let state = match calendar.is_done(*today) {
            true => tr!("Today’s is done"),
            false => tr!("Today’s is waiting"),
        };
        let longest = tr!("Longest: {}", calendar.longest_streak());
        let figures = [
            Figure::new(tr!("Day Streak"), calendar.streak(*today), longest),
            Figure::new(tr!("Finished"), finished.count(), state),
        ];
        show_figures(&imp.figures, &figures);
        self.show_month(Some(*today));
    }

    #[template_callback]
    fn show_earlier(&self) {
        self.show_month(self.imp().month.get().yesterday().ok());
    }

    #[template_callback]
    fn show_later(&self) {
        self.show_month(self.imp().month.get().last_of_month().tomorrow().ok());
    }

    fn show_month(&self, day: Option<Date>) {
        let imp = self.imp();
        let Some((dailies, day)) = imp.dailies.get().zip(day) else {
            return;
        };
        let first = day.first_of_month();
        imp.month.set(first);
        imp.title.set_text(&wording::day(first, "%OB %Y"));
        let played = dailies.calendar.0.keys().next_back();
        let last = played.map_or(dailies.today, |&day| day.max(dailies.today));
        if first.last_of_month() >= last {
            imp.earlier.grab_focus();
        }
        imp.later.set_sensitive(first.last_of_month() < last);
        widgets::clear(&*imp.days);
        let dates = std::iter::successors(Some(first), |date| date.tomorrow().ok());
        let offset = i32::from(first.weekday().since(locale::first_weekday()));
        for (place, date) in (offset..).zip(dates.take(first.days_in_month() as usize)) {
            if date.day() <= 7 {
                let weekday = gtk::Label::builder().label(wording::day(date, "%a"));
                let weekday = weekday.css_classes(["caption", "dim-label"]).build();
                imp.days.attach(&weekday, place % 7, 0, 1, 1);
            }
            let button = button(dailies, date);
            imp.days.attach(&button, place % 7, 1 + place / 7, 1, 1);
            if date == dailies.today && day == date {
                button.grab_focus();
            }
        }
    }
}

fn button(dailies: &Dailies, date: Date) -> gtk::Button {
    let day = dailies.calendar.0.get(&date);
    let column = gtk::Box::builder().orientation(gtk::Orientation::Vertical);
    let column = column.valign(gtk::Align::Center).build();
    column.append(&gtk::Label::new(Some(&date.day().to_string())));
    let mark = gtk::Label::builder().label(day.map_or(" ".into(), mark));
    column.append(&mark.css_classes(["mark"]).build());

    let button = gtk::Button::builder().child(&column).build();
    button.set_sensitive(date <= dailies.today || day.is_some());
    widgets::set_class(&button, "flat", day.is_none());
    widgets::set_class(&button, "today", date == dailies.today);
    widgets::set_class(&button, "done", dailies.calendar.is_done(date));
    let result = day.map_or_else(|| tr!("Not played"), result);
    button.set_tooltip_text(day.and(Some(&result)));
    let name = wording::day(date, &wording::short_date());
    widgets::set_name(&button, &format!("{name}: {result}"));
    let perform = dailies.context.perform.clone();
    let game = dailies.game;
    button.connect_clicked(move |_| perform(game, HistoryAction::Daily(date)));
    button
}

fn mark(day: &Day) -> String {
    match day.outcome {
        EntryOutcome::Won if day.stars > 0 => "★".repeat(day.stars.into()),
        EntryOutcome::Won | EntryOutcome::Tied => format!("✓ {}", day.score),
        EntryOutcome::Lost => "✕".into(),
        _ => "…".into(),
    }
}

fn result(day: &Day) -> String {
    let mut parts = vec![
        wording::outcome(day.outcome),
        wording::score(day.score, &day.unit),
    ];
    parts.extend(wording::spoken_stars(day.stars));
    parts.join(", ")
}
