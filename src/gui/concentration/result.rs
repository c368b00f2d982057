//! What takes the place of the cards when the last pair has left.

use std::cell::RefCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use super::deck::Side;
use super::hand::{Arrangement, Hand};
use super::state::CardsState;
use super::wording;
use crate::ai::opponent::MemoryScore;
use crate::controller::concentration::Summary;
use crate::gui::seats::Player;
use crate::gui::widgets::Wrap;
use crate::model::concentration::Card;

const FAN_CARDS: i32 = 7;
/// On a lower table, a fan of cards would push the buttons below four scores out of sight.
const FULL_HEIGHT: i32 = 450;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/concentration/result.ui")]
    #[properties(wrapper_type = super::CardsResult)]
    pub struct CardsResult {
        #[property(get, construct_only)]
        state: RefCell<Option<CardsState>>,
        #[template_child]
        pub(super) trophy: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) memory: TemplateChild<adw::Bin>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CardsResult {
        const NAME: &str = "FloodCardsResult";
        type Type = super::CardsResult;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            Wrap::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for CardsResult {}

    impl WidgetImpl for CardsResult {}
    impl BinImpl for CardsResult {}
}

glib::wrapper! {
    pub struct CardsResult(ObjectSubclass<imp::CardsResult>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl CardsResult {
    pub fn game(&self) -> CardsState {
        self.state().expect("the page's template gives it")
    }

    /// Shows the scores under a fan of the largest pile's pairs, on a table that high.
    pub fn present(&self, summary: &Summary, piles: &[Vec<Card>], height: i32) {
        let (imp, game) = (self.imp(), self.game());
        let (players, best) = (game.players(), piles.iter().max_by_key(|pile| pile.len()));
        let cards = best.into_iter().flatten().step_by(2).copied();
        let fan = Hand::new(Arrangement::Fan, 64, FAN_CARDS);
        fan.hold(cards.map(Side::Face), game.four_color());
        let has_room = players.len() <= 2 || height >= FULL_HEIGHT;
        imp.trophy.set_child(has_room.then_some(fan.widget()));
        imp.memory
            .set_child(Some(&scores(summary, &players, game.pairs())));
        self.set_visible(true);
    }
}

/// The memory scores.
fn scores(summary: &Summary, players: &[Player], pairs: usize) -> gtk::Widget {
    let column = gtk::Box::new(gtk::Orientation::Vertical, 6);
    if let [score] = summary.memory[..] {
        column.append(&label(&wording::percent(score), &["grand", "accent"]));
        column.append(&bar(score));
        column.append(&label(&wording::chances(score), &[]));
        let perfect = wording::perfect(summary.perfect_turns, pairs);
        column.append(&label(&perfect, &["dim-label", "caption"]));
    } else {
        for (player, &score) in players.iter().zip(&summary.memory) {
            column.append(&row(player, score));
        }
    }
    column.upcast()
}

fn row(player: &Player, score: MemoryScore) -> gtk::Box {
    let name = label(&player.name, &["heading"]);
    let chances = label(&wording::chances(score), &["dim-label", "caption"]);
    let percent = label(&wording::percent(score), &["title-3", "numeric"]);
    name.set_wrap(false);
    name.set_ellipsize(gtk::pango::EllipsizeMode::End);
    chances.set_justify(gtk::Justification::Left);
    percent.set_wrap(false);
    percent.set_halign(gtk::Align::End);

    // Boxes, since a grid asks for the height that its labels need at their narrowest.
    let lines = gtk::Box::new(gtk::Orientation::Vertical, 0);
    for line in [name, chances] {
        line.set_xalign(0.0);
        line.set_hexpand(true);
        lines.append(&line);
    }
    let words = gtk::Box::new(gtk::Orientation::Horizontal, 12);
    words.append(&lines);
    words.append(&percent);
    let row = gtk::Box::new(gtk::Orientation::Vertical, 0);
    row.append(&words);
    row.append(&bar(score));
    row
}

fn bar(score: MemoryScore) -> gtk::ProgressBar {
    gtk::ProgressBar::builder()
        .accessible_role(gtk::AccessibleRole::Presentation)
        .fraction(f64::from(score.percent()) / 100.0)
        .margin_top(2)
        .build()
}

fn label(text: &str, classes: &[&str]) -> gtk::Label {
    gtk::Label::builder()
        .label(text)
        .css_classes(classes)
        .wrap(true)
        .max_width_chars(30)
        .justify(gtk::Justification::Center)
        .build()
}
