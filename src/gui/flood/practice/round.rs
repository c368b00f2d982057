//! One round of practice: it takes its positions from the history, and puts its answers there.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::gio;

use crate::ai::practice::{Exercise, Schedule, Try};
use crate::ai::solver::Cancel;
use crate::model::flood::Color;
use crate::storage::practice::{self, Answer, Misplay};
use crate::storage::{PageDetails, Store};

pub struct PracticeRound {
    store: Rc<Store>,
    misplays: RefCell<Vec<Misplay>>,
    schedule: RefCell<Schedule>,
    pub cancel: Cancel,
}

impl PracticeRound {
    pub async fn begin(store: Rc<Store>) -> Self {
        let (misplays, tries) = (store.ask(practice::misplays), store.ask(practice::tries));
        Self {
            misplays: misplays.await.into(),
            schedule: Schedule::after(tries.await).into(),
            cancel: Cancel::default(),
            store,
        }
    }

    /// The next exercise, if any is due. Positions that are too large to prove are passed over.
    pub async fn next(&self) -> Option<Exercise> {
        while !self.cancel.is_cancelled() {
            let Misplay { key, board, played } = self.due()?;
            let cancel = self.cancel.clone();
            let exercise = gio::spawn_blocking(move || Exercise::new(board, played, &cancel));
            match exercise.await.ok().flatten() {
                None => self.misplays.borrow_mut().retain(|other| other.key != key),
                exercise => return exercise,
            }
        }
        None
    }

    /// Keeps an answer, and tells whether its position is mastered now.
    pub fn answer(&self, exercise: &Exercise, color: Color, right: bool) -> bool {
        let key = practice::key_of(&exercise.board);
        self.store
            .save(Answer::new(key, color, right), PageDetails::default());
        let mut schedule = self.schedule.borrow_mut();
        schedule.record(Try { key, right });
        schedule.is_mastered(key)
    }

    /// How many positions are not mastered yet.
    pub fn left(&self) -> usize {
        let (misplays, schedule) = (self.misplays.borrow(), self.schedule.borrow());
        let keys = misplays.iter().map(|misplay| misplay.key);
        keys.filter(|&key| !schedule.is_mastered(key)).count()
    }

    pub fn has_positions(&self) -> bool {
        !self.misplays.borrow().is_empty()
    }

    fn due(&self) -> Option<Misplay> {
        let misplays = self.misplays.borrow();
        let keys = misplays.iter().map(|misplay| misplay.key);
        let key = self.schedule.borrow().next(keys)?;
        misplays.iter().find(|misplay| misplay.key == key).cloned()
    }
}
