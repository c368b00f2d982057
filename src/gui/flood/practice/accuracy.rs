//! How many of the player's moves were best ones, and which ideas the others missed.

use std::cmp::Reverse;
use std::rc::Rc;

use gtk::gio;
use strum::VariantArray;

use crate::ai::reasons::Idea;
use crate::ai::review::Review;
use crate::ai::solver::Cancel;
use crate::controller::GameId;
use crate::controller::flood::Snapshot;
use crate::storage::{Saved, SavedReview, Store, practice};

/// As many as the chart of skill shows.
const GAMES: u32 = 40;

/// Of the last first tries of one player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Accuracy {
    pub moves: usize,
    pub best_moves: usize,
    /// The ideas that were missed, with how often. The most often comes first.
    pub missed: Vec<(Idea, usize)>,
    /// The games that have no review yet, the last first.
    pub uncounted: Vec<GameId>,
}

impl Accuracy {
    /// Calls `show` with what is known. Then it reviews each game that lacks a review, saves that,
    /// and calls `show` again.
    pub async fn count(store: Rc<Store>, cancel: Cancel, show: impl Fn(&Self)) {
        let known = Self::read(&store).await;
        show(&known);
        for id in known.uncounted {
            let parts = store.ask(move |history| history.parts(id)).await;
            let stop = cancel.clone();
            let review = gio::spawn_blocking(move || review(id, &parts, &stop)).await;
            if cancel.is_cancelled() {
                return;
            }
            // A game that cannot be reviewed counts no moves, and is not tried again.
            store.save_review(id, review.ok().flatten().unwrap_or_default());
            show(&Self::read(&store).await);
        }
    }

    /// `None` while no move has been counted.
    pub fn percent(&self) -> Option<usize> {
        (100 * self.best_moves).checked_div(self.moves)
    }

    async fn read(store: &Store) -> Self {
        let games = store.ask(|history| {
            let mut games = history.first_tries(Snapshot::GAME, GAMES)?;
            games.retain(|game| game.can_open && game.entry.seats.len() == 1);
            let with_review = |id| Ok((id, history.review_of(id)?));
            games
                .iter()
                .map(|game| with_review(game.id))
                .collect::<rusqlite::Result<Vec<_>>>()
        });
        let mut accuracy = Self {
            missed: Idea::VARIANTS.iter().map(|&idea| (idea, 0)).collect(),
            ..Self::default()
        };
        for (id, review) in games.await {
            match review {
                Some(review) => accuracy.add(&review),
                None => accuracy.uncounted.push(id),
            }
        }
        accuracy.missed.retain(|&(_, count)| count > 0);
        accuracy.missed.sort_by_key(|&(_, count)| Reverse(count));
        accuracy
    }

    fn add(&mut self, review: &SavedReview) {
        self.moves += review.moves as usize;
        self.best_moves += (review.moves as usize).saturating_sub(review.mistakes.len());
        for (idea, count) in &mut self.missed {
            *count += review
                .mistakes
                .iter()
                .filter(|it| practice::idea_of(it) == Some(*idea))
                .count();
        }
    }
}

fn review(id: GameId, parts: &[String], cancel: &Cancel) -> Option<SavedReview> {
    let Snapshot::Solo(game) = Snapshot::from_parts(id, parts)? else {
        return None;
    };
    let par = game.par.filter(|par| par.solves(&game.first));
    let review = Review::new(&game.first, &game.steps, None, par)?;
    Some(practice::summary(&review.complete(cancel)))
}
