//! Home's layout, and which of its buttons has the focus.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::daily_card::DailyCard;
use super::offer::{self, DailyState};
use super::way_card::WayCard;
use crate::gui::history::{self, HistoryPresenter, Scorecard};
use crate::gui::places::Screen;
use crate::gui::progress::Glance;
use crate::gui::widgets::{self, Columns};

const USUAL_GAME: &str = "usual-game";

struct Parts {
    scorecard: Scorecard,
    presenter: Rc<dyn HistoryPresenter>,
    unfinished: WayCard,
    daily: DailyCard,
    ways: gtk::Box,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Home {
        pub(super) parts: OnceCell<Parts>,
        /// The button of the obvious next thing.
        pub(super) next: RefCell<Option<gtk::Button>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Home {
        const NAME: &str = "FloodHome";
        type Type = super::Home;
        type ParentType = adw::Bin;
    }

    impl ObjectImpl for Home {}

    impl WidgetImpl for Home {
        fn map(&self) {
            self.parent_map();
            self.obj().refresh();
        }
    }

    impl BinImpl for Home {}
}

glib::wrapper! {
    pub struct Home(ObjectSubclass<imp::Home>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Home {
    /// The first [`WayCard`] among `ways`, or their button of the style `usual-game`, has the focus when
    /// no game is waiting.
    pub fn new(
        scorecard: &Scorecard,
        presenter: Rc<dyn HistoryPresenter>,
        ways: Vec<gtk::Widget>,
    ) -> Self {
        let columns = Columns::default();
        let parts = Parts {
            scorecard: scorecard.clone(),
            unfinished: WayCard::new(&tr!("Continue"), "win.game"),
            daily: DailyCard::new(scorecard, &presenter),
            ways: columns.end(),
            presenter,
        };
        parts.unfinished.add_css_class("unfinished");
        parts.unfinished.set_vexpand(false);
        columns.start().append(&parts.unfinished);
        columns.start().append(&parts.daily);
        for way in ways {
            parts.ways.append(&way);
        }
        parts
            .ways
            .append(&progress_card(scorecard, parts.presenter.clone()));

        let home: Self = glib::Object::new();
        home.add_css_class("home");
        home.set_child(Some(&columns));
        home.imp().parts.get_or_init(|| parts);
        widgets::observe(scorecard, &home, |home| {
            if home.is_mapped() {
                home.refresh();
            }
        });
        home
    }

    fn parts(&self) -> &Parts {
        self.imp().parts.get().expect("it is made with them")
    }

    fn refresh(&self) {
        let Parts {
            scorecard,
            presenter,
            unfinished,
            daily,
            ..
        } = self.parts();
        let had_focus = self
            .imp()
            .next
            .borrow()
            .as_ref()
            .is_some_and(|next| next.is_focus());
        let today = scorecard.today();
        let present = scorecard.row().map(|row| row.entry);
        let calendar = scorecard.calendar();
        let state = DailyState::of(today, &calendar, present.as_ref());
        // The daily's own card goes on with its first try.
        let game = present
            .as_ref()
            .filter(|entry| entry.outcome.is_begun())
            .filter(|entry| state == DailyState::Done || entry.daily_date() != Some(today));
        if let Some(entry) = game {
            unfinished.set_subtitle(&offer::describe(&**presenter, entry));
            unfinished.set_picture(&history::thumbnail(
                presenter.clone(),
                &entry.picture,
                WayCard::PICTURE,
            ));
        }
        unfinished.set_visible(game.is_some());
        let is_daily_next = game.is_none() && state != DailyState::Done;
        let saved = calendar.0.get(&today).map(|day| &*day.picture);
        let streak = offer::streak(today, &calendar, scorecard.streak()).unwrap_or_default();
        daily.show(today, saved, streak, state, is_daily_next);

        let next = match game {
            Some(_) => Some(unfinished.button()),
            None if is_daily_next => Some(daily.button()),
            None => self.first_way(),
        };
        if let Some(play) = self.first_way().filter(|way| way.has_css_class(USUAL_GAME)) {
            widgets::set_class(&play, "suggested-action", Some(&play) == next.as_ref());
        }
        // The history may answer after home has come into sight.
        if self.imp().next.replace(next.clone()) != next && had_focus {
            self.take_focus();
        }
    }

    fn first_way(&self) -> Option<gtk::Button> {
        let mut inside = widgets::descendants(&self.parts().ways).into_iter();
        inside.find_map(|widget| match widget.downcast::<WayCard>() {
            Ok(card) => Some(card.button()),
            Err(other) if other.has_css_class(USUAL_GAME) => other.downcast().ok(),
            Err(_) => None,
        })
    }
}

impl Screen for Home {
    fn widget(&self) -> gtk::Widget {
        self.clone().upcast()
    }

    fn title(&self) -> String {
        tr!("Home")
    }

    fn enter(&self) {
        if !self.is_mapped() {
            self.refresh();
        }
    }

    fn take_focus(&self) {
        let next = self.imp().next.borrow().clone();
        if let Some(next) = next {
            widgets::focus_in_sight(&next);
        }
    }
}

fn progress_card(scorecard: &Scorecard, presenter: Rc<dyn HistoryPresenter>) -> WayCard {
    let card = WayCard::new(&tr!("Progress"), "win.progress");
    let glance = Glance::new(scorecard, presenter);
    glance.set_size_request(WayCard::PICTURE, WayCard::PICTURE);
    card.set_picture(&glance);
    card.set_subtitle(&glance.summary());
    glance.connect_summary_notify(glib::clone!(
        #[weak]
        card,
        move |glance| card.set_subtitle(&glance.summary())
    ));
    card
}
