//! The buttons under the table that choose the players and the size, and deal at once.

use std::cell::RefCell;
use std::sync::LazyLock;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::subclass::Signal;
use gtk::glib;

use super::deck::ASPECT;
use super::settings::CardsSettings;
use crate::controller::Seat;
use crate::controller::concentration::Deal;
use crate::model::grid::Shape;

/// Each size with its number of cards.
const SIZES: [(&str, usize); 3] = [("small", 8), ("medium", 16), ("large", 36)];

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/concentration/starter.ui")]
    #[properties(wrapper_type = super::QuickStartBar)]
    pub struct QuickStartBar {
        /// `alone`, `together` or `computer`.
        #[property(get, set)]
        company: RefCell<String>,
        /// One of [`SIZES`], or empty for a table of another size.
        #[property(get, set)]
        size: RefCell<String>,
        /// The deal that the buttons show.
        pub(super) shown: RefCell<Option<Deal>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for QuickStartBar {
        const NAME: &str = "FloodCardsStarter";
        type Type = super::QuickStartBar;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_property_action("starter.company", "company");
            class.install_property_action("starter.size", "size");
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for QuickStartBar {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("chosen").build()]);
            &*SIGNALS
        }

        fn constructed(&self) {
            self.parent_constructed();
            self.obj().connect_notify(None, |starter, property| {
                let is_choice = ["company", "size"].contains(&property.name());
                if is_choice && starter.imp().shown.borrow().is_some() {
                    starter.emit_by_name::<()>("chosen", &[]);
                }
            });
        }
    }
    impl WidgetImpl for QuickStartBar {}
    impl BinImpl for QuickStartBar {}
}

glib::wrapper! {
    pub struct QuickStartBar(ObjectSubclass<imp::QuickStartBar>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl QuickStartBar {
    pub fn connect_chosen(&self, handler: impl Fn(&Self) + 'static) {
        let closure = glib::closure_local!(move |starter: Self| handler(&starter));
        self.connect_closure("chosen", false, closure);
    }

    /// Presses the buttons that stand for the deal, without emitting `chosen`.
    pub fn show(&self, deal: &Deal) {
        self.imp().shown.take();
        let size = SIZES.iter().find(|size| size.1 == deal.shape.area());
        // Setting an equal value would restart the running `notify`, and deal without end.
        for (property, value) in [
            ("size", size.map_or("", |size| size.0)),
            ("company", company_of(&deal.seats)),
        ] {
            if self.property::<String>(property) != value {
                self.set_property(property, value);
            }
        }
        self.imp().shown.replace(Some(deal.clone()));
    }

    /// The shown deal with the player's choice, for a table in any one of those `rooms`.
    pub fn deal(&self, rooms: &[(i32, i32)], settings: &CardsSettings) -> Deal {
        let shown = self.imp().shown.borrow();
        let standard = Deal::standard(rand::random());
        let shown = shown.as_ref().unwrap_or(&standard);
        // Keep the grid when only the players change: another might move the buttons.
        let is_resized = self.company() == company_of(&shown.seats);
        let size = SIZES
            .iter()
            .find(|size| is_resized && size.0 == self.size());
        let seats = match self.company().as_str() {
            _ if is_resized => shown.in_first_order(shown.seats.clone()),
            "together" => vec![Seat::Human; settings.cards_people() as usize],
            "computer" => vec![Seat::Human, settings.opponent()],
            _ => vec![Seat::Human],
        };
        Deal {
            names: settings.names(),
            shape: size
                .and_then(|size| best_shape(size.1, rooms))
                .unwrap_or(shown.shape),
            rule: shown.rule,
            seats,
            ..standard.clone()
        }
    }
}

fn company_of(seats: &[Seat]) -> &'static str {
    match seats {
        [Seat::Human] => "alone",
        _ if seats.iter().all(|&seat| seat == Seat::Human) => "together",
        _ => "computer",
    }
}

/// The grid of that many cards in which they are largest.
fn best_shape(cards: usize, rooms: &[(i32, i32)]) -> Option<Shape> {
    let card_width = |shape: &Shape| {
        let columns = shape.columns() as f64;
        let rows = shape.rows() as f64;
        let fit = |&(width, height): &(i32, i32)| {
            (f64::from(width) / columns).min(f64::from(height) * ASPECT / rows) as i32
        };
        rooms.iter().map(fit).max()
    };
    let sides = (2..cards).filter(|&columns| cards.is_multiple_of(columns));
    sides
        .filter_map(|columns| Shape::new(columns, cards / columns))
        .max_by_key(card_width)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grid_follows_the_shape_of_the_window() {
        let grids = |room| SIZES.map(|size| best_shape(size.1, &[room]).unwrap().to_string());
        assert_eq!(grids((1350, 450)), ["4x2", "8x2", "12x3"]);
        assert_eq!(grids((400, 540)), ["4x2", "4x4", "6x6"]);
        assert_eq!(grids((340, 1200)), ["2x4", "2x8", "4x9"]);
    }
}
