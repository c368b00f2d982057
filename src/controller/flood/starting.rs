//! The commands that put another game in the place of the present one.

use std::rc::Rc;

use super::play::Play;
use super::solo::{Done, Purpose, Solo};
use super::{FloodIt, Origin, Refusal, Reply, Snapshot, Update};
use crate::ai::advisor;
use crate::ai::solver::Cancel;
use crate::controller::Leaving;
use crate::controller::game::Flow;
use crate::controller::view::Outbox;
use crate::controller::{Help, Intent};
use crate::formats::Code;
use crate::model::flood::{Board, Color, Deal, Game, Level, Rules, Status};
use crate::model::grid::{Shape, Shaped};

/// The most cells times steps that are replayed on the spot. A longer replay is a job.
const QUICK_REPLAY: usize = 200_000;

impl Solo {
    pub fn new_board(&mut self, side: usize) -> Done {
        self.refuse_during_classic_game()?;
        let board = Shape::new(side, side).and_then(|shape| Board::blank(shape, Color::CLASSIC));
        self.lay_board(board.ok_or(Refusal::TooLarge)?)
    }

    pub fn start_classic(&mut self, limit: u32) -> Done {
        self.refuse_during_classic_game()?;
        let rules = Rules {
            limit: Some(limit),
            classic: true,
        };
        let board = self.play()?.game.board().clone();
        self.replace_game(
            Play::new(board, Some(rules), Origin::Handmade).continuing(self.current.as_ref()),
        )?;
        self.report_standing()
    }

    pub fn deal(&mut self, deal: Deal, origin: Origin) -> Done {
        self.find_limit(deal.board().ok_or(Refusal::TooLarge)?, deal.level, origin)
    }

    /// Has the solver find par. The game starts when it has.
    pub fn find_limit(&mut self, board: Board, level: Level, origin: Origin) -> Done {
        self.start_job(Purpose::Deal, move |cancel| {
            let par = advisor::find_par(&board, cancel);
            move |solo: &mut Self| {
                let limit = level.limit(par.moves.len() as u32);
                let mut play = Play::new(
                    board,
                    Some(Rules {
                        limit,
                        classic: false,
                    }),
                    origin,
                );
                play.advisor.learn_par(par);
                if let Origin::Edited(_) = origin {
                    play = play.continuing(solo.current.as_ref());
                }
                solo.begin(play)
            }
        })
    }

    pub fn load(&mut self, code: Code) -> Done {
        let rules = Rules {
            limit: code.limit,
            classic: false,
        };
        self.begin(Play::new(code.board, Some(rules), Origin::Loaded))
    }

    /// The game that was played stays as it is. Its review has shown the way, which is help.
    pub fn branch(&mut self, position: usize) -> Done {
        let game = self.snapshot().ok_or(Refusal::NoBoard)?;
        let steps = game.steps.iter().take(position).cloned().collect();
        self.restore(
            Snapshot {
                steps,
                position,
                help: Help::Used,
                ..game.afresh()
            },
            Intent::Play,
        )
    }

    /// The snapshot is checked in full before it replaces the game.
    pub fn restore(&mut self, snapshot: Snapshot, intent: Intent) -> Done {
        let is_quick = snapshot.first.shape().area() * snapshot.steps.len() <= QUICK_REPLAY;
        let waiting = (!is_quick).then(|| snapshot.clone());
        let replay = move |cancel: &Cancel| {
            let parts = snapshot.replay(cancel).map(Game::into_parts);
            move |solo: &mut Self| {
                solo.restoring.take_if(|_| !is_quick);
                let flow = solo.replace_game(Play::restored(snapshot, Game::from_parts(parts?)))?;
                solo.pass_on(intent);
                Ok(flow)
            }
        };
        if is_quick {
            return replay(&Cancel::default())(self);
        }
        self.restoring = waiting;
        self.start_job(Purpose::Deal, replay)
    }

    pub fn pass_on(&self, intent: Intent) {
        if intent == Intent::Review {
            self.out.update(Update::ReviewWanted);
        }
    }

    pub fn lay_board(&mut self, board: Board) -> Done {
        self.replace_game(Play::new(board, None, Origin::Handmade))
    }

    /// The board takes the place of the present one in the editor.
    pub fn redraw(&mut self, board: Board) -> Done {
        self.replace_game(
            Play::new(board, None, Origin::Handmade).continuing(self.current.as_ref()),
        )
    }

    pub fn begin(&mut self, play: Play) -> Done {
        self.replace_game(play)?;
        self.out.say(Reply::Board);
        self.report_standing()
    }

    /// Drops the game with its jobs, for the `next` one or for a duel.
    pub fn leave(&mut self, next: Option<&Game>) {
        self.report_attempt();
        let unfinished = self.play().is_ok_and(|old| is_lost_to(&old.game, next));
        if let Some(game) = self
            .restoring
            .take()
            .or_else(|| unfinished.then(|| self.snapshot())?)
        {
            self.out.game_left(Leaving::PutAside, game);
        }
        self.jobs.cancel(|_| true);
        self.current = None;
    }

    /// Observes a new game in place of the old one.
    fn replace_game(&mut self, mut play: Play) -> Done {
        self.leave(Some(&play.game));
        self.out.update(Update::Began(play.origin));
        if let Some(par) = play.advisor.par() {
            self.out.update(Update::Par(par.into()));
        }
        play.game
            .observe(Rc::<Outbox<FloodIt>>::downgrade(&self.out));
        self.current = Some(play);
        Ok(Flow::Continue)
    }

    fn refuse_during_classic_game(&self) -> Result<(), Refusal> {
        match self.standing() {
            Some(now) if now.rules.classic && now.status == Status::Playing => {
                Err(Refusal::UnderWay)
            }
            _ => Ok(()),
        }
    }
}

/// Whether moves or painted cells would be lost if `next` took the place of `old`.
fn is_lost_to(old: &Game, next: Option<&Game>) -> bool {
    match old.standing() {
        Some(now) => now.can_undo && now.status.is_open(),
        None => !old.board().is_one_color() && Some(old.board()) != next.map(Game::board),
    }
}
