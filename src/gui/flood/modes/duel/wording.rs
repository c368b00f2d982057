//! The duel in the window's words, which are translated.

use tr::tr;

use crate::ai::duel::{Hint, Reason, Verdict};
use crate::controller::Seat;
use crate::controller::flood::modes::duel::ReviewedDuel;
use crate::gui::flood::look::Look;
use crate::gui::seats;
use crate::model::duel::{IDLE_LIMIT, Outcome, Player, Position};
use crate::model::flood::Color;
use crate::model::grid::Grid;

/// Who plays, by name. A person who faces the computer is spoken to.
pub struct Names {
    names: [String; 2],
    you: Option<Player>,
    look: Look,
}

impl Names {
    pub fn of(seats: [Seat; 2], typed: &[String], look: Look) -> Self {
        let is_person = |player: Player| seats[player.index()] == Seat::Human;
        let is_alone = |&player: &Player| is_person(player) && !is_person(player.other());
        let (you, players) = (
            Player::BOTH.into_iter().find(is_alone),
            seats::players(&seats, typed),
        );
        let name = |player: Player| match you == Some(player) {
            true => tr!("as the one spoken to" => "You"),
            false => players[player.index()].name.clone(),
        };
        Self {
            names: Player::BOTH.map(name),
            you,
            look,
        }
    }

    pub fn name(&self, player: Player) -> &str {
        &self.names[player.index()]
    }

    /// Whether this player's win is the loss of the only person.
    pub fn beats_you(&self, winner: Player) -> bool {
        self.you == Some(winner.other())
    }

    /// Whose turn it is, or who has won.
    pub fn title(&self, position: &Position) -> String {
        match position.outcome() {
            None if self.you == Some(position.turn()) => tr!("Your turn"),
            None => tr!("{}’s turn", self.name(position.turn())),
            Some(Outcome::Draw) => tr!("Draw"),
            Some(Outcome::Won(player)) if self.you == Some(player) => tr!("You win"),
            Some(Outcome::Won(player)) => tr!("{} wins", self.name(player)),
        }
    }

    /// Who starts a rematch.
    pub fn swapped(&self) -> String {
        let first = self.name(Player::One);
        match self.you {
            Some(Player::One) => tr!("Corners are swapped: you start, at the top left."),
            Some(Player::Two) => tr!("Corners are swapped: you are at the bottom right."),
            None if first == seats::unnamed(0) => tr!(
                "Corners are swapped: whoever had the bottom right is now Player 1, and starts."
            ),
            None => tr!("Corners are swapped: {} starts, at the top left.", first),
        }
    }

    pub fn score(&self, position: &Position) -> String {
        let of = |player| format!("{}: {}", self.name(player), position.score(player));
        Player::BOTH.map(of).join(", ")
    }

    pub fn played(&self, player: Player, color: Color) -> String {
        match self.you == Some(player) {
            true => tr!("You play {}", self.look.color_name(color)),
            false => tr!(
                "{} plays {}",
                self.name(player),
                self.look.color_name(color)
            ),
        }
    }

    pub fn holding(&self, position: &Position, player: Player) -> String {
        let (name, color) = (
            self.name(player),
            self.look.color_name(position.color(player)),
        );
        tr!(
            "{}: {n} cell, in {}" | "{}: {n} cells, in {}" % position.score(player),
            name,
            color
        )
    }

    /// What ends the name of a cell that this player holds.
    pub fn holder(&self, player: Player) -> String {
        match self.you == Some(player) {
            true => tr!("a cell" => "yours"),
            false => tr!("held by {}", self.name(player)),
        }
    }

    /// All that a glance at the page would tell.
    pub fn glance(&self, position: &Position) -> String {
        let mut sentences = vec![self.title(position)];
        sentences.extend(Player::BOTH.map(|player| self.holding(position, player)));
        let takes = |color| {
            tr!(
                "{} takes {}",
                self.look.color_name(color),
                position.gain(color).len()
            )
        };
        sentences.extend(position.moves().map(takes));
        sentences.join(". ")
    }

    pub fn outlook(&self, verdict: Verdict) -> String {
        let margin = verdict.lead.unsigned_abs();
        let result = match Outcome::of_lead(verdict.lead) {
            Outcome::Draw => tr!("a draw"),
            Outcome::Won(player) if self.you == Some(player) => {
                tr!("you win by {n} cell" | "you win by {n} cells" % margin)
            }
            Outcome::Won(player) => tr!(
                "{} wins by {n} cell" | "{} wins by {n} cells" % margin,
                self.name(player)
            ),
        };
        match verdict.proven {
            true => tr!("With perfect play, {}", result),
            false => tr!("By estimate, {}", result),
        }
    }

    /// What the move with this index was, and what it cost.
    pub fn judgement(&self, game: &ReviewedDuel, index: usize) -> (String, String) {
        let played = self.played(Player::of_move(index), game.moves[index]);
        let (review, cost) = (&game.review, game.review.cost(index));
        let Some(better) = review.0[index]
            .best
            .filter(|&best| cost > 0 && best != game.moves[index])
        else {
            return match review.is_proven(index) {
                true => (played, tr!("No move was better.")),
                false => (played, tr!("No better move was found.")),
            };
        };
        let worth = self.hint(&Hint {
            color: better,
            rival: game.moves[index],
            margin: cost,
            proven: review.is_proven(index),
            reason: Reason::of(&game.positions[index], better, game.moves[index]),
        });
        (played, worth)
    }

    /// What a move wins beside its rival, and why.
    pub fn hint(&self, hint: &Hint) -> String {
        let [name, rival] = [hint.color, hint.rival].map(|color| self.look.color_name(color));
        let worth = match (hint.margin, hint.proven) {
            (0, true) => tr!("{} is a best move, and so is {}.", name, rival),
            (0, false) => tr!("{} looks best, and {} about as good.", name, rival),
            (cells, true) => tr!(
                "{} ends {n} cell better than {}." | "{} ends {n} cells better than {}." % cells,
                name,
                rival
            ),
            (cells, false) => tr!(
                "{} should end about {n} cell better than {}."
                    | "{} should end about {n} cells better than {}." % cells,
                name,
                rival
            ),
        };
        let why = match hint.reason {
            None => return worth,
            Some(Reason::CutsOff(cells, _)) => tr!("It cuts off {n} cell of another colour."
                | "It cuts off {n} cells of other colours." % cells),
            Some(Reason::Bars(left, cells)) => tr!(
                "It bars a reply that takes {n} cell, and leaves at most {}."
                    | "It bars a reply that takes {n} cells, and leaves at most {}." % cells,
                left
            ),
            Some(Reason::TakesMore(cells, fewer)) => {
                tr!(
                    "It takes {n} cell, against {}." | "It takes {n} cells, against {}." % cells,
                    fewer
                )
            }
            Some(Reason::Nearer(cells, fewer)) => tr!(
                "It gets nearest to {n} free cell, against {}."
                    | "It gets nearest to {n} free cells, against {}." % cells,
                fewer
            ),
        };
        format!("{worth} {why}")
    }
}

/// What decided the game.
pub fn summary(game: &ReviewedDuel) -> String {
    let review = &game.review;
    match review.turning_point() {
        Some(index) if review.is_proven(index) => tr!("Move {} gave the game away", index + 1),
        Some(index) => tr!("Move {} seems to have given the game away", index + 1),
        None => tr!("No move changed the outcome"),
    }
}

/// Warns that moves which take nothing are about to end the duel, or says that they have.
pub fn standstill(position: &Position) -> Option<String> {
    match IDLE_LIMIT - position.idle_moves() {
        0 => Some(tr!(
            "The duel has ended, since four moves in a row took nothing"
        )),
        left @ 1..=2 => Some(tr!("The duel ends if this move takes nothing"
            | "The duel ends if the next {n} moves take nothing" % left)),
        _ => None,
    }
}

pub fn name(position: &Position) -> String {
    let board = position.board();
    format!("{}×{} · {}", board.width(), board.height(), tr!("Duel"))
}

pub fn details(position: &Position, is_fair: bool) -> String {
    let board = crate::gui::flood::wording::board(position.board());
    if is_fair {
        format!("{board} · {}", tr!("fair to both corners"))
    } else {
        board
    }
}

pub fn rules() -> String {
    tr!("Take turns to recolour your corner. Whoever holds more cells at the end wins.")
}
