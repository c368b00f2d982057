//! One game, and what is known about it besides the rules.

use super::{Origin, Snapshot};
use crate::ai::advisor::Advisor;
use crate::controller::{GameId, Help};
use crate::model::flood::{Board, Game, Rules, Status, Step};

pub(super) struct Play {
    pub game: Game,
    pub origin: Origin,
    pub advisor: Advisor,
    id: GameId,
    help: Help,
    drawn: bool,
    /// The game at its end, once it has had one. Nothing that follows changes it: to undo and play
    /// otherwise begins another game.
    ending: Option<Snapshot>,
}

impl Play {
    /// A board, with a game on it if there are rules.
    pub fn new(board: Board, rules: Option<Rules>, origin: Origin) -> Self {
        let mut game = Game::new(board);
        if let Some(rules) = rules {
            game.start(rules);
        }
        Self {
            game,
            origin,
            advisor: Advisor::default(),
            id: GameId::fresh(),
            help: Help::None,
            drawn: false,
            ending: None,
        }
    }

    /// `game` is the snapshot, replayed.
    pub fn restored(snapshot: Snapshot, game: Game) -> Self {
        let mut advisor = Advisor::default();
        snapshot
            .par
            .iter()
            .for_each(|par| advisor.learn_par(par.clone()));
        Self {
            game,
            advisor,
            origin: snapshot.origin,
            id: snapshot.id,
            help: snapshot.help,
            drawn: snapshot.drawn,
            ending: snapshot.has_ended().then_some(snapshot),
        }
    }

    /// A drawing stays one entry of the history when it is resized, played or edited again.
    pub fn continuing(self, old: Option<&Self>) -> Self {
        match old.filter(|old| old.drawn && old.steps().is_empty() && old.help == Help::None) {
            Some(old) => Self {
                id: old.id,
                drawn: true,
                ..self
            },
            None => self,
        }
    }

    /// The board on which the game began, or the board itself while there is no game.
    pub fn first_board(&self) -> &Board {
        self.game
            .round()
            .map_or(self.game.board(), |round| round.first())
    }

    /// Whether the history should keep it.
    pub fn is_touched(&self) -> bool {
        self.drawn || self.help != Help::None || !self.steps().is_empty()
    }

    /// A game that has ended stays as it was, so this then counts for the next.
    pub fn take_help(&mut self) {
        self.help = Help::Used;
    }

    /// Follows the setting of cells, which during a game is help.
    pub fn note_edit(&mut self) {
        self.drawn |= self.game.round().is_err();
        if self.steps().iter().any(|step| step.color().is_none()) {
            self.take_help();
        }
    }

    /// Follows every step. If the player has left the way of a game that had ended, this becomes
    /// another game, and the old one is returned.
    pub fn follow(&mut self) -> Option<Snapshot> {
        let has_round = self.game.round().is_ok();
        let strayed = |ending: &Snapshot| !has_round || !self.steps().starts_with(&ending.steps);
        let left = self
            .ending
            .as_ref()
            .is_some_and(strayed)
            .then(|| self.final_snapshot());
        if left.is_some() {
            (self.id, self.ending) = (GameId::fresh(), None);
            self.drawn = !has_round;
            self.take_help();
            if self.drawn {
                (self.origin, self.help) = (Origin::Handmade, Help::None);
            }
        }
        let is_over = |status| status != Status::Playing;
        if self
            .game
            .standing()
            .is_some_and(|now| is_over(now.status) && !now.can_redo)
        {
            self.ending = Some(self.snapshot());
        }
        left
    }

    pub fn snapshot(&self) -> Snapshot {
        let (round, ending) = (self.game.round().ok(), self.ending.as_ref());
        let status = self.game.standing().map(|now| now.status);
        Snapshot {
            id: self.id,
            first: self.first_board().clone(),
            rules: round.map(|round| round.rules()),
            steps: self.steps().to_vec(),
            position: round.map_or(0, |round| round.history().taken().len()),
            playing_on: status == Some(Status::PlayingOn),
            origin: self.origin,
            // An edit after a game's end leaves just the board, which has another.
            par: round.and(self.advisor.par()).cloned(),
            help: ending.map_or(self.help, |ending| ending.help),
            flooded: ending.is_some_and(|ending| ending.flooded)
                || matches!(status, Some(Status::Won | Status::FloodedLate)),
            drawn: self.drawn && !self.first_board().is_one_color(),
        }
    }

    /// The game as it should be found again: at its end, if it has had one.
    pub fn final_snapshot(&self) -> Snapshot {
        match self.ending.clone() {
            Some(ending) => Snapshot {
                position: ending.steps.len(),
                par: self.advisor.par().cloned(),
                ..ending
            },
            None => self.snapshot(),
        }
    }

    fn steps(&self) -> &[Step] {
        self.game.round().map_or(&[], |round| round.history().all())
    }
}
