//! What home lets the players choose. A choice changes the usual deal, and deals nothing.

use super::deck::ASPECT;
use super::settings::CardsSettings;
use crate::controller::Seat;
use crate::controller::concentration::Deal;
use crate::model::concentration::{MAX_PLAYERS, MatchRule};
use crate::model::grid::Shape;

/// The numbers of pairs to step through. Each fills a grid that is not far from a window's shape.
const PAIRS: [usize; 19] = [
    2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 21, 24, 28, 32, 36, 40, 44, 48, 52,
];

/// The width and the height of the table.
pub type Room = (i32, i32);

/// That of the default window.
pub const USUAL_ROOM: Room = (570, 540);

/// The numbers of pairs to step through with a deck that has `most`. The whole deck is the last, unless
/// it could only lie in long rows.
pub fn steps(most: usize) -> Vec<usize> {
    let has_fair_grid = |pairs: usize| {
        let mut rows = (2..pairs).filter(|&rows| (2 * pairs).is_multiple_of(rows));
        rows.any(|rows| rows * rows <= 2 * pairs && 2 * pairs < 4 * rows * rows)
    };
    let is_step =
        |&pairs: &usize| PAIRS.contains(&pairs) || (pairs == most && has_fair_grid(pairs));
    (2..=most.max(2)).filter(is_step).collect()
}

/// The deal, on a smaller table if it has more than the `most` pairs that its deck allows.
pub fn fitted(deal: Deal, most: usize, room: Room) -> Deal {
    let largest = steps(most).pop().filter(|_| deal.shape.area() > 2 * most);
    let shape = largest.and_then(|pairs| best_shape(2 * pairs, room));
    Deal {
        shape: shape.unwrap_or(deal.shape),
        ..deal
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    Alone,
    Together,
    Computer,
}

impl Company {
    pub const ALL: [Self; 3] = [Self::Alone, Self::Together, Self::Computer];

    pub fn of(seats: &[Seat]) -> Self {
        match seats {
            [Seat::Human] => Self::Alone,
            _ if seats.iter().all(|&seat| seat == Seat::Human) => Self::Together,
            _ => Self::Computer,
        }
    }

    pub fn word(self) -> &'static str {
        ["alone", "together", "computer"][self as usize]
    }
}

impl CardsSettings {
    pub fn company(&self) -> Company {
        Company::of(&self.usual_deal().seats)
    }

    /// Here and below, `most` is the number of pairs that the deck allows.
    pub fn pairs(&self, most: usize) -> usize {
        self.chosen_deal(most, USUAL_ROOM).shape.area() / 2
    }

    /// That of the last custom game, if the deck has suits.
    pub fn rule(&self) -> MatchRule {
        match self.deck_choice().has_suits() {
            true => self.usual_deal().rule,
            false => MatchRule::Identical,
        }
    }

    pub fn choose_company(&self, company: Company) {
        self.remember(&Deal {
            seats: self.seats(company),
            ..self.usual_deal()
        });
    }

    pub fn choose_opponent(&self, opponent: Seat) {
        self.set_cards_opponent(opponent.word());
        self.choose_company(Company::Computer);
    }

    pub fn add_person(&self) {
        self.set_cards_people((self.cards_people() + 1).min(MAX_PLAYERS as u32));
        self.choose_company(Company::Together);
    }

    /// Those behind move up. The name waits in the last seat, for when the person comes back.
    pub fn remove_person(&self, seat: usize) {
        let mut names = self.all_names();
        names[seat..].rotate_left(1);
        self.set_cards_names(names.join("\n"));
        self.set_cards_people((self.cards_people() - 1).max(2));
        self.choose_company(Company::Together);
    }

    pub fn choose_name(&self, seat: usize, name: &str) {
        let mut names = self.all_names();
        names[seat] = crate::formats::printable(name.trim());
        self.set_cards_names(names.join("\n"));
    }

    /// The next number of pairs above or below, if there is one.
    pub fn next_step(&self, more: bool, most: usize) -> Option<usize> {
        let now = self.pairs(most);
        let mut steps = steps(most.min(self.rule().max_cards() / 2)).into_iter();
        match more {
            true => steps.find(|&pairs| pairs > now),
            false => steps.rfind(|&pairs| pairs < now),
        }
    }

    pub fn step_pairs(&self, more: bool, most: usize, room: Room) {
        if let Some(pairs) = self.next_step(more, most) {
            self.remember(&self.deal_of(pairs, room));
        }
    }

    /// The deal that home shows, with nothing of a custom game that it does not.
    pub fn chosen_deal(&self, most: usize, room: Room) -> Deal {
        fitted(
            self.deal_of(self.usual_deal().shape.area() / 2, room),
            most,
            room,
        )
    }

    /// One for each seat.
    pub fn all_names(&self) -> Vec<String> {
        let mut names = self.names();
        names.resize(MAX_PLAYERS, String::new());
        names
    }

    pub fn deal_of(&self, pairs: usize, room: Room) -> Deal {
        let usual = self.usual_deal();
        Deal {
            shape: best_shape(2 * pairs, room).unwrap_or(usual.shape),
            seats: self.seats(self.company()),
            rule: self.rule(),
            ..usual
        }
    }

    fn seats(&self, company: Company) -> Vec<Seat> {
        match company {
            Company::Alone => vec![Seat::Human],
            Company::Together => vec![Seat::Human; self.cards_people() as usize],
            Company::Computer => vec![Seat::Human, self.opponent()],
        }
    }
}

/// The grid of that many cards in which they are largest.
fn best_shape(cards: usize, (width, height): Room) -> Option<Shape> {
    let card_width = |shape: &Shape| {
        let by_width = f64::from(width) / shape.columns() as f64;
        by_width.min(f64::from(height) * ASPECT / shape.rows() as f64) as i32
    };
    let sides = (2..cards).filter(|&columns| cards.is_multiple_of(columns));
    sides
        .filter_map(|columns| Shape::new(columns, cards / columns))
        .max_by_key(card_width)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::opponent::Level;

    const ROOM: Room = USUAL_ROOM;

    #[test]
    fn the_grid_follows_the_shape_of_the_room() {
        let grids = |room| [8, 16, 36].map(|cards| best_shape(cards, room).unwrap().to_string());
        assert_eq!(grids((1350, 450)), ["4x2", "8x2", "12x3"]);
        assert_eq!(grids((400, 540)), ["4x2", "4x4", "6x6"]);
        assert_eq!(grids((340, 1200)), ["2x4", "2x8", "4x9"]);
    }

    #[test]
    fn the_pairs_go_through_every_step_and_stop_at_the_ends() {
        let settings = CardsSettings::default();
        for _ in PAIRS {
            settings.step_pairs(false, 52, ROOM);
        }
        for pairs in PAIRS.into_iter().chain([52]) {
            assert_eq!(settings.chosen_deal(52, ROOM).shape.area(), 2 * pairs);
            settings.step_pairs(true, 52, ROOM);
        }
    }

    #[test]
    fn a_custom_game_leaves_its_size_and_rule_but_nothing_that_home_does_not_show() {
        let settings = CardsSettings::default();
        let sharp = Seat::Computer(Level::Sharp);
        settings.remember(&Deal {
            shape: Shape::new(7, 2).unwrap(),
            seats: vec![sharp, Seat::Human, Seat::Human],
            rule: MatchRule::Rank,
            ..Deal::standard(1)
        });
        let deal = settings.chosen_deal(52, ROOM);
        assert_eq!((deal.shape.area(), deal.rule), (14, MatchRule::Rank));
        assert_eq!(deal.seats, [Seat::Human, sharp]);
        settings.step_pairs(false, 52, ROOM);
        assert_eq!(settings.pairs(52), 6);
        for _ in PAIRS {
            settings.step_pairs(true, 52, ROOM);
        }
        assert_eq!(settings.pairs(52), 26);
        settings.set_deck("animals");
        assert_eq!(settings.chosen_deal(52, ROOM).rule, MatchRule::Identical);
    }

    #[test]
    fn the_steps_end_with_the_whole_deck_if_that_makes_a_fair_grid() {
        let last = |most| steps(most).pop().unwrap();
        assert_eq!(
            [2, 7, 9, 11, 12, 13, 19, 20, 25].map(last),
            [2, 7, 9, 10, 12, 12, 18, 20, 25]
        );
    }

    #[test]
    fn a_person_who_leaves_takes_their_name_along_and_brings_it_back() {
        let settings = CardsSettings::default();
        for (seat, name) in ["Al", " Bo ", "Cy", "Di"].into_iter().enumerate() {
            settings.choose_name(seat, name);
            settings.add_person();
        }
        let playing = || {
            let deal = settings.chosen_deal(52, ROOM);
            deal.names[..deal.seats.len()].join(" ")
        };
        settings.remove_person(2);
        assert_eq!(playing(), "Al Bo Di");
        settings.choose_company(Company::Alone);
        assert_eq!(playing(), "Al");
        settings.add_person();
        assert_eq!(playing(), "Al Bo Di Cy");
    }
}
