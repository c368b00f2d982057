//! One round of practice: it takes its positions from the history, and puts its answers there.

use std::cell::RefCell;
use std::collections::HashSet;
use std::sync::Arc;

use gtk::{cairo, gio};
use tr::tr;

use crate::ai::practice::Schedule;
use crate::ai::reasons::Idea;
use crate::ai::review::Exercise;
use crate::ai::solver::Cancel;
use crate::gui::flood::context::Context;
use crate::gui::flood::lesson::Lesson;
use crate::gui::flood::scene_model::SceneModel;
use crate::gui::review::{Analysis, Labels, StepText};
use crate::gui::widgets::{self, Drawn, Rect};
use crate::model::flood::Color;
use crate::storage::PageDetails;
use crate::storage::practice::{self, Answer, Misplay};

const POSITIONS: usize = 5;

/// Why there is no round.
#[derive(Debug, PartialEq, Eq)]
pub enum NoRound {
    NoMistakes,
    AllMastered,
    /// The rest were seen a moment ago.
    TooSoon,
}

struct Position {
    lesson: Lesson,
    /// How the first answer went. Only that one counts.
    was_right: Option<bool>,
}

pub struct PracticeRound {
    context: Context,
    scene: SceneModel,
    positions: RefCell<Vec<Position>>,
    start_another: Box<dyn Fn()>,
}

impl PracticeRound {
    /// The exercises that are due: only those of `idea`, if there is one.
    pub async fn exercises(
        context: &Context,
        idea: Option<Idea>,
        cancel: Cancel,
    ) -> Result<Vec<Exercise>, NoRound> {
        let store = context.scorecard.store();
        let (misplays, tries) = (store.ask(practice::misplays), store.ask(practice::tries));
        let mut misplays = misplays.await;
        misplays.retain(|misplay| idea.is_none() || misplay.idea == idea);
        if misplays.is_empty() {
            return Err(NoRound::NoMistakes);
        }
        let due = Schedule(tries.await).due(misplays, |misplay| misplay.key);
        let (recent, due): (Vec<_>, Vec<_>) = due
            .into_iter()
            .partition(|it| context.seen.is_recent(it.key));
        let exercises = gio::spawn_blocking(move || choose(due, &cancel));
        match exercises.await.unwrap_or_default() {
            exercises if !exercises.is_empty() => Ok(exercises),
            _ if recent.is_empty() => Err(NoRound::AllMastered),
            _ => Err(NoRound::TooSoon),
        }
    }

    pub fn new(
        context: &Context,
        scene: &SceneModel,
        exercises: Vec<Exercise>,
        start_another: impl Fn() + 'static,
    ) -> Self {
        let position = |exercise| Position {
            lesson: Lesson::new(&Arc::new(exercise)),
            was_right: None,
        };
        Self {
            context: context.clone(),
            scene: scene.clone(),
            positions: RefCell::new(exercises.into_iter().map(position).collect()),
            start_another: Box::new(start_another),
        }
    }

    pub fn answer(&self, step: usize, color: Color) {
        let position = &mut self.positions.borrow_mut()[step];
        if let Some(right) = position.lesson.answer(color) {
            self.record(position, color, right);
        }
    }

    fn record(&self, position: &mut Position, color: Color, right: bool) {
        if position.was_right.is_none() {
            position.was_right = Some(right);
            let board = &position.lesson.exercise.board;
            self.context.seen.note(board);
            let answer = Answer::new(practice::key_of(board), color, right);
            self.context
                .scorecard
                .store()
                .save(answer, PageDetails::default());
        }
    }

    fn is_done(&self) -> bool {
        (0..self.steps()).all(|step| !self.is_mistake(step))
    }
}

/// The first that can be asked, each from another game.
fn choose(due: Vec<Misplay>, cancel: &Cancel) -> Vec<Exercise> {
    let mut games = HashSet::new();
    let exercise = |misplay: Misplay| {
        if games.contains(&misplay.game) || cancel.is_cancelled() {
            return None;
        }
        let exercise = Exercise::of_mistake(&misplay.board, misplay.played, misplay.idea, cancel)?;
        games.insert(misplay.game);
        Some(exercise)
    };
    due.into_iter()
        .filter_map(exercise)
        .take(POSITIONS)
        .collect()
}

impl Analysis for PracticeRound {
    fn steps(&self) -> usize {
        self.positions.borrow().len()
    }

    fn describe(&self, step: usize) -> StepText {
        let (positions, look) = (self.positions.borrow(), self.scene.look());
        let lesson = &positions[step].lesson;
        let verdict = tr!("{} cost a move", look.color_name(lesson.exercise.played()));
        let right = positions.iter().filter(|it| it.was_right == Some(true));
        let mut count = tr!("Position {} of {}", step + 1, self.steps());
        if self.is_done() {
            count = tr!(
                "Position {} of {} · {} right",
                step + 1,
                self.steps(),
                right.count()
            );
        }
        StepText {
            count,
            ..lesson.text(verdict, look)
        }
    }

    /// The panel's button goes from one open question to the next.
    fn is_mistake(&self, step: usize) -> bool {
        self.positions.borrow()[step].lesson.reason().is_none()
    }

    /// A chip for each position, with a tick or a dash for its first answer.
    fn draw_chart(
        &self,
        area: &gtk::Widget,
        cairo: &cairo::Context,
        width: f64,
        height: f64,
        step: usize,
    ) -> Drawn {
        let pitch = width / POSITIONS as f64;
        for (index, position) in self.positions.borrow().iter().enumerate() {
            let x = index as f64 * pitch;
            let chip = Rect {
                x,
                y: 0.0,
                width: pitch,
                height,
            }
            .grown(-6.0);
            let (color, sign) = match position.was_right {
                Some(true) => ("success_bg_color", "✓".into()),
                Some(false) => ("error_bg_color", "–".into()),
                None => ("shade_color", (index + 1).to_string()),
            };
            widgets::rounded_rectangle(cairo, chip, 9.0);
            widgets::use_named_color(cairo, area, color, position.was_right.map_or(1.0, |_| 0.35));
            cairo.fill_preserve()?;
            widgets::use_ink(cairo, area, if index == step { 0.9 } else { 0.2 });
            cairo.set_line_width(if index == step { 2.0 } else { 1.0 });
            cairo.stroke()?;
            widgets::use_ink(cairo, area, 1.0);
            widgets::centered_text(
                cairo,
                area,
                &sign,
                widgets::for_text(area, 15).min(30).into(),
                chip.center(),
            );
        }
        Ok(())
    }

    fn step_at(&self, x: f64, width: f64) -> usize {
        (x / width * POSITIONS as f64) as usize
    }

    fn chart_height(&self) -> i32 {
        46
    }

    fn show(&self, step: usize) {
        let scene = self.positions.borrow()[step].lesson.scene();
        self.scene.show(scene);
    }

    /// To be shown the move counts as a miss.
    fn take_offer(&self, step: usize) {
        let position = &mut self.positions.borrow_mut()[step];
        position.lesson.take_offer();
        self.record(position, position.lesson.exercise.played(), false);
    }

    fn can_play_from(&self) -> bool {
        true
    }

    fn play_from(&self, _: usize) {
        (self.start_another)();
    }

    fn suggests_playing(&self, _: usize) -> bool {
        self.is_done()
    }

    fn labels(&self) -> Labels {
        Labels {
            step: tr!("Position"),
            previous: tr!("Previous Position"),
            next: tr!("Next Position"),
            next_mistake: tr!("Next Question"),
            first_mistake: tr!("Next Question"),
            play: tr!("New Round"),
            chart: tr!("The positions of this round, ticked if the first answer was right"),
        }
    }
}
