//! A finished game, turn by turn, with the cards that each miss should have found.

use std::cell::RefCell;
use std::sync::LazyLock;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::subclass::Signal;
use gtk::{gdk, glib};
use tr::tr;

use super::deck::Faces;
use super::state::CardsState;
use super::table::TableView;
use super::wording;
use crate::ai::opponent::{Chance, Shown};
use crate::gui::widgets::{Stage, Steps};
use crate::model::concentration::Event;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/concentration/review.ui")]
    #[properties(wrapper_type = super::Review)]
    pub struct Review {
        #[property(get, construct_only)]
        state: RefCell<Option<CardsState>>,
        #[property(get, set)]
        faces: RefCell<Faces>,
        #[property(get, set)]
        title: RefCell<String>,
        #[property(get, set)]
        story: RefCell<String>,
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
        #[template_child]
        pub(super) table: TemplateChild<TableView>,
        #[template_child]
        pub(super) slider: TemplateChild<gtk::Scale>,
        #[template_child]
        pub(super) turn: TemplateChild<gtk::Adjustment>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Review {
        const NAME: &str = "FloodCardsReview";
        type Type = super::Review;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
            class.install_action("review.previous", None, |review, _, _| review.step_by(-1));
            class.install_action("review.next", None, |review, _, _| review.step_by(1));
            class.install_action("review.next-miss", None, |review, _, _| {
                review.seek_mistake(true)
            });
            class.install_action("review.close", None, |review, _, _| {
                review.emit_by_name("closed", &[])
            });
            let bare = gdk::ModifierType::empty();
            class.add_binding_action(gdk::Key::Escape, bare, "review.close");
            class.add_binding_action(gdk::Key::m, bare, "review.next-miss");
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Review {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("closed").build()]);
            &*SIGNALS
        }
    }
    impl WidgetImpl for Review {}
    impl BinImpl for Review {}
}

glib::wrapper! {
    pub struct Review(ObjectSubclass<imp::Review>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl Review {
    /// Opens on the first miss of the game, which is over.
    pub fn new(state: &CardsState) -> Self {
        let review: Self = glib::Object::builder().property("state", state).build();
        let imp = review.imp();
        imp.stage.fit_to(imp.table.grid());
        imp.table.grid().set_rulers(true);
        imp.turn.set_upper(state.picture().turns.into());
        review.connect_faces_notify(Self::show_turn);
        state
            .deck()
            .bind_property("faces", &review, "faces")
            .sync_create()
            .build();
        let first = review.mistakes().first().copied();
        review.action_set_enabled("review.next-miss", first.is_some());
        review.show_step(first.unwrap_or(0));
        review.add_step_keys();
        review
    }

    pub fn connect_closed(&self, handler: impl Fn() + 'static) {
        self.connect_closure(
            "closed",
            false,
            glib::closure_local!(move |_: Self| handler()),
        );
    }

    pub fn focus_steps(&self) {
        self.imp().slider.grab_focus();
        self.speak();
    }

    fn game(&self) -> CardsState {
        self.state().expect("`new` gives it")
    }

    #[template_callback]
    fn show_turn(&self) {
        let (game, index) = (self.game(), self.shown_step());
        let (Some(summary), Some(deal)) = (game.summary(), game.deal()) else {
            return;
        };
        let (shape, rule, turn) = (deal.shape, deal.rule, &summary.review[index]);
        let card_at = |at| summary.cards[shape.index(at)];
        let flipped = |at| Event::Flipped {
            player: 0,
            at,
            card: card_at(at),
        };

        let mut events = vec![Event::Dealt {
            shape,
            rule,
            players: 1,
        }];
        for pair in summary.review[..index]
            .iter()
            .filter(|it| it.matched)
            .map(|it| it.flips)
        {
            events.extend(pair.map(flipped));
            events.push(Event::Matched { player: 0, pair });
        }
        let missed = missed(turn.chance);
        events.extend(missed.iter().map(|it| it.at).chain(turn.flips).map(flipped));
        self.imp().table.show_still(events, missed);

        let players = game.players();
        let player = players.get(turn.player).filter(|_| players.len() > 1);
        self.set_title(tr!("Turn {} of {}", index + 1, summary.review.len()));
        self.set_story(wording::story(turn, player, card_at, &self.faces()));
        self.speak();
    }

    fn speak(&self) {
        let text = format!("{}. {}", self.title(), self.story());
        self.game().announce(self.is_mapped().then_some(text));
    }
}

impl Steps for Review {
    fn step_count(&self) -> usize {
        self.imp().turn.upper() as usize
    }

    fn shown_step(&self) -> usize {
        (self.imp().turn.value().round() as usize).saturating_sub(1)
    }

    fn show_step(&self, step: usize) {
        self.imp().turn.set_value(step as f64 + 1.0);
    }

    fn mistakes(&self) -> Vec<usize> {
        let turns = self.game().summary().into_iter().flat_map(|it| it.review);
        let misses = turns
            .enumerate()
            .filter(|(_, turn)| !missed(turn.chance).is_empty());
        misses.map(|(step, _)| step).collect()
    }
}

fn missed(chance: Chance) -> Vec<Shown> {
    match chance {
        Chance::None | Chance::Taken(_) => Vec::new(),
        Chance::MissedPartner(shown) => vec![shown],
        Chance::MissedPair(pair) => pair.into(),
    }
}
