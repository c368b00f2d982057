//! What lies on the cleared table: a word to the players, their pairs, and the memory scores for
//! those who ask.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use super::card_group::CardGroup;
use super::deck::Side;
use super::state::CardsState;
use super::{confetti, wording};
use crate::controller::Seat;
use crate::gui::widgets::Scaled;
use crate::model::concentration::Card;

const FAN_CARDS: i32 = 5;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/concentration/result.ui")]
    pub struct CardsResult {
        #[template_child]
        pub(super) confetti: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) cheer: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) note: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) middle: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) trophy: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) sheet: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) scores: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) memory: TemplateChild<gtk::ToggleButton>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CardsResult {
        const NAME: &str = "FloodCardsResult";
        type Type = super::CardsResult;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            Scaled::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for CardsResult {}
    impl WidgetImpl for CardsResult {}
    impl BinImpl for CardsResult {}
}

glib::wrapper! {
    pub struct CardsResult(ObjectSubclass<imp::CardsResult>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl CardsResult {
    /// Shows the result of a game that is over, with the players' `piles`.
    pub fn present(&self, game: &CardsState, piles: &[Vec<Card>]) {
        let imp = self.imp();
        let Some(ending) = game.ending() else { return };
        if !self.get_visible() {
            imp.memory.set_active(false);
            imp.confetti
                .set_child(ending.is_win().then(confetti::new).as_ref());
        }
        imp.cheer.set_label(&wording::cheer(ending));
        let scores = game.memory_scores();
        imp.memory.set_visible(!scores.is_empty());
        imp.scores.set_label(&scores.join("\n"));
        self.show_note(game);

        // After a loss the people see their own pairs, or two backs if they took none.
        let players = game.players();
        let shown = piles.iter().zip(players.iter());
        let shown = shown.filter(|(_, player)| !ending.is_loss() || player.seat == Seat::Human);
        let best = shown.map(|(pile, _)| pile).max_by_key(|pile| pile.len());
        let pairs = best.into_iter().flatten().step_by(2).copied();
        let mut sides: Vec<_> = pairs.map(Side::Face).collect();
        if sides.is_empty() {
            sides = vec![Side::Back; 2];
        }
        let fan = CardGroup::filling_fan(FAN_CARDS);
        fan.set_cards(sides, &game.deck().faces());
        imp.trophy.set_child(Some(fan.widget()));
        self.set_visible(true);
    }

    /// Shows the games that each has won, or else the score that a friend set.
    pub fn show_note(&self, game: &CardsState) {
        let note = game.tally().unwrap_or_else(|| game.scorecard().note());
        self.imp().note.set_label(&note);
        self.imp().note.set_visible(!note.is_empty());
    }

    #[template_callback]
    fn show_middle(&self) {
        let imp = self.imp();
        match imp.memory.is_active() {
            true => imp.middle.set_visible_child(&*imp.sheet),
            false => imp.middle.set_visible_child(&*imp.trophy),
        }
    }
}
