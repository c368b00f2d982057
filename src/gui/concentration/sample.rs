//! Small pictures of a deck. They show the same pairs always, and so give no deal away.

use gtk::glib;

use super::card_group::{Arrangement, CardGroup};
use super::deck::{DeckChoice, EXAMPLES, Faces, Side};
use super::state::CardsState;
use crate::formats::deck::Pair;

/// Photos are loaded this many times as wide as they show, for a dense or a large screen.
const OVERSAMPLING: i32 = 3;

/// A row of `count` cards that show what a deck is like.
pub fn deck(game: &CardsState, choice: DeckChoice, width: i32, count: usize) -> gtk::Widget {
    let group = CardGroup::new(Arrangement::Sample, width, count as i32);
    let faces = examples(game, &choice);
    fill(game, choice, faces, group, width, move |faces| {
        let lent = EXAMPLES
            .into_iter()
            .filter(|&card| !matches!(faces, Faces::Lent(_)) || faces.pair(card).is_some());
        let sides = |card| {
            let second = faces.pair(card).and_then(|pair| pair.second.as_ref());
            std::iter::once(Side::Face(card)).chain(second.map(|_| Side::SecondFace(card)))
        };
        lent.flat_map(sides).take(count).collect()
    })
}

/// A row of those sides of the [`EXAMPLES`], or of any playing cards.
pub fn cards(game: &CardsState, choice: DeckChoice, width: i32, sides: &[Side]) -> gtk::Widget {
    let group = CardGroup::new(Arrangement::Row, width, sides.len() as i32);
    let sides = sides.to_vec();
    let faces = examples(game, &choice);
    fill(game, choice, faces, group, width, move |_| sides)
}

/// Both cards of a pair of that deck.
pub fn pair(game: &CardsState, id: &str, pair: &Pair, width: i32) -> gtk::Widget {
    let group = CardGroup::new(Arrangement::Row, width, 2);
    let faces = Faces::examples(&[pair.into()], 1);
    let sides = vec![Side::Face(EXAMPLES[0]), Side::SecondFace(EXAMPLES[0])];
    fill(
        game,
        DeckChoice::Own(id.into()),
        faces,
        group,
        width,
        move |_| sides,
    )
}

fn examples(game: &CardsState, choice: &DeckChoice) -> Faces {
    let four_color = game.settings().four_color();
    match choice {
        DeckChoice::Playing => Faces::Playing { four_color },
        DeckChoice::LargePrint => Faces::LargePrint { four_color },
        other => Faces::examples(&game.deck().library().pairs(other), EXAMPLES.len()),
    }
}

/// Shows the `sides` in the group, once the photos among them are loaded.
fn fill(
    game: &CardsState,
    choice: DeckChoice,
    faces: Faces,
    group: CardGroup,
    width: i32,
    sides: impl FnOnce(&Faces) -> Vec<Side> + 'static,
) -> gtk::Widget {
    let widget = group.widget().clone();
    let library = game.deck().library();
    let show = move |faces: Faces| {
        group.set_cards(sides(&faces), &faces);
    };
    match choice {
        DeckChoice::Own(id) if faces.photo_count() > 0 => {
            drop(glib::spawn_future_local(async move {
                show(
                    library
                        .with_photos(&id, faces, OVERSAMPLING * width, || true)
                        .await,
                );
            }))
        }
        _ => show(faces),
    }
    widget
}
