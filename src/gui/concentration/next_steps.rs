//! What a result offers: one obvious next thing, two others, and after a daily its week.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::history_presenter::ConcentrationPresenter;
use super::state::CardsState;
use crate::gui::progress::streak_card;
use crate::gui::{compat, widgets};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/concentration/next_steps.ui")]
    #[properties(wrapper_type = super::NextSteps)]
    pub struct NextSteps {
        /// Whether there is height for the week, and for the first button to have a row of its own.
        #[property(get, set)]
        roomy: Cell<bool>,
        pub(super) game: OnceCell<CardsState>,
        #[template_child]
        pub(super) dailies: TemplateChild<adw::Bin>,

        #[template_child]
        pub(super) buttons: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) first: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) other: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for NextSteps {
        const NAME: &str = "FloodCardsNextSteps";
        type Type = super::NextSteps;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for NextSteps {}
    impl WidgetImpl for NextSteps {}
    impl BinImpl for NextSteps {}
}

glib::wrapper! {
    pub struct NextSteps(ObjectSubclass<imp::NextSteps>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl NextSteps {
    pub fn new(game: &CardsState) -> Self {
        let steps: Self = glib::Object::new();
        steps.imp().game.get_or_init(|| game.clone());
        steps.connect_roomy_notify(Self::refresh);
        widgets::observe(&game.scorecard(), &steps, Self::refresh);
        steps
    }

    pub fn take_focus(&self) {
        self.imp().first.grab_focus();
    }

    pub fn refresh(&self) {
        let imp = self.imp();
        imp.buttons.set_orientation(match self.roomy() {
            true => gtk::Orientation::Vertical,
            false => gtk::Orientation::Horizontal,
        });
        let game = imp.game.get().expect("`new` sets it");
        let deal = game.deal().filter(|_| game.over());
        let has_week = self.roomy() && deal.as_ref().is_some_and(|deal| deal.daily);
        imp.dailies.set_visible(has_week);
        let Some(deal) = deal else { return };
        let share = (tr!("Share"), "win.share");
        let new_game = (tr!("New Game"), "concentration.next");
        let offers = match deal.seats.len() {
            _ if deal.daily => [share, new_game],
            1 => [new_game, (tr!("Try Again"), "win.try-again")],
            _ => [(tr!("Rematch"), "concentration.next"), share],
        };
        for (button, (label, action)) in [&imp.first, &imp.other].into_iter().zip(offers) {
            button.set_label(&label);
            button.set_action_name(Some(action));
        }
        compat::shorten_buttons(&*imp.buttons);
        if has_week {
            self.show_dailies(game);
        }
    }

    fn show_dailies(&self, game: &CardsState) {
        let imp = self.imp();
        let scorecard = game.scorecard();
        if imp.dailies.child().is_none() {
            let presenter = Rc::new(ConcentrationPresenter::new(game.settings()));
            imp.dailies
                .set_child(Some(&streak_card(&scorecard, presenter)));
        }
    }
}
