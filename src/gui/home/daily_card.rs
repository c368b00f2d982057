//! Today's daily, with the streak and this week.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;
use gtk::{gio, glib};
use jiff::civil::Date;
use tr::tr;

use super::offer::DailyState;
use crate::gui::history::{self, HistoryPresenter, Scorecard, wording};
use crate::gui::progress::Week;
use crate::gui::widgets;

/// The least side of the picture. It takes whatever height is to spare.
const PICTURE: i32 = 200;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/home/daily_card.ui")]
    pub struct DailyCard {
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) date: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) streak: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) picture: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) week: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) button: TemplateChild<gtk::Button>,
        pub(super) presenter: OnceCell<Rc<dyn HistoryPresenter>>,
        /// The date whose picture it has or awaits, and whether that is of a saved game.
        pub(super) pictured: Cell<Option<(Date, bool)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DailyCard {
        const NAME: &str = "FloodDailyCard";
        type Type = super::DailyCard;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for DailyCard {}
    impl WidgetImpl for DailyCard {}
    impl BinImpl for DailyCard {}
}

glib::wrapper! {
    pub struct DailyCard(ObjectSubclass<imp::DailyCard>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DailyCard {
    pub fn new(scorecard: &Scorecard, presenter: &Rc<dyn HistoryPresenter>) -> Self {
        let card: Self = glib::Object::new();
        let imp = card.imp();
        imp.presenter.get_or_init(|| presenter.clone());
        imp.week
            .set_child(Some(&Week::new(scorecard, presenter.clone())));
        imp.button
            .set_action_name(Some(&format!("{}.daily", presenter.word())));
        // The button does the same for the keyboard.
        let click = gtk::GestureClick::new();
        let button = imp.button.get();
        click.connect_released(move |click, _, x, y| {
            if click.widget().is_some_and(|picture| picture.contains(x, y)) {
                button.emit_clicked();
            }
        });
        imp.picture.add_controller(click);
        imp.picture.set_size_request(PICTURE, PICTURE);
        imp.picture.set_cursor_from_name(Some("pointer"));
        card
    }

    /// `saved` is the picture of the player's game of that day. The button stands out if it `is_next`, the obvious thing to do.
    pub fn show(
        &self,
        today: Date,
        saved: Option<&str>,
        streak: String,
        state: DailyState,
        is_next: bool,
    ) {
        let imp = self.imp();
        let own_name = self.presenter().daily_name(today, saved);
        let [title, subtitle] = own_name
            .clone()
            .unwrap_or_else(|| [wording::daily(today), wording::day_and_month(today)]);
        imp.title.set_label(&title);
        imp.date.set_label(&subtitle);
        imp.streak.set_label(&streak);
        let (label, name) = match state {
            DailyState::Waiting => (tr!("Play"), tr!("Play Today’s Daily")),
            DailyState::Begun => (tr!("Continue"), tr!("Continue Today’s Daily")),
            DailyState::Done => (tr!("Result"), tr!("Result of Today’s Daily")),
        };
        imp.button.set_label(&label);
        widgets::set_name(&*imp.button, &name);
        let parts = own_name.into_iter().flatten().chain([streak]);
        let description: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
        imp.button
            .update_property(&[Property::Description(&description.join(", "))]);
        widgets::set_class(&*imp.button, "suggested-action", is_next);
        // Only a game with a picture on its tile has a board that home may show.
        self.load_picture(
            today,
            saved.filter(|saved| self.presenter().tile_picture(saved).is_some()),
        );
    }

    pub fn button(&self) -> gtk::Button {
        self.imp().button.get()
    }

    fn presenter(&self) -> &Rc<dyn HistoryPresenter> {
        self.imp().presenter.get().expect("it is made with one")
    }

    /// Home shows at once, and a picture that has to be made follows.
    fn load_picture(&self, date: Date, saved: Option<&str>) {
        let wanted = Some((date, saved.is_some()));
        if self.imp().pictured.replace(wanted) == wanted {
            return;
        }
        if let Some(cells) = saved {
            return self.show_picture(cells);
        }
        let cells = gio::spawn_blocking(self.presenter().daily_picture(date));
        let card = self.clone();
        glib::spawn_future_local(async move {
            if let Ok(cells) = cells.await
                && card.imp().pictured.get() == wanted
            {
                card.show_picture(&cells);
            }
        });
    }

    fn show_picture(&self, cells: &str) {
        let presenter = self.presenter();
        let large = presenter.large_picture(cells);
        let picture =
            large.unwrap_or_else(|| history::thumbnail(presenter.clone(), cells, PICTURE));
        picture.set_halign(gtk::Align::Fill);
        picture.set_valign(gtk::Align::Fill);
        self.imp().picture.set_child(Some(&picture));
    }
}
