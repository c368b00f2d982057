//! Shows the controller's replies on the board, in the log and in the caption, and speaks them.

use tr::tr;

use super::state::SoloState;
use super::wording;
use crate::ai::reasons::Reason;
use crate::controller::flood::{Command, CommonReply, Question};
use crate::gui::bridge::Channel;
use crate::gui::flood::reasons;
use crate::gui::flood::scene::Signs;
use crate::gui::sounds::Sound;
use crate::model::flood::{Start, Status};

impl SoloState {
    pub fn answer(&self, reply: &CommonReply) {
        let context = self.context();
        let bridge = &context.bridge;
        if let Some(words) = wording::reply(reply).filter(|_| bridge.was_typed()) {
            bridge.say(Channel::Reply, &words);
        }
        match reply {
            CommonReply::Count(now) => {
                if now.moves == 0 && now.status.is_open() {
                    self.announce_ring();
                }
                self.narrate(&wording::count(now));
                if now.status == Status::FloodedLate {
                    bridge.announce(&self.title());
                }
            }
            CommonReply::Won => {
                self.narrate(&tr!("Won"));
                context.announce(&wording::stars(self.game().stars.into()));
                context.scene.celebrate();
                self.announce_score(Sound::Win);
            }
            CommonReply::Lost => {
                self.narrate(&tr!("Lost"));
                self.announce_score(Sound::Loss);
            }
            CommonReply::Hint(color) => {
                self.return_to_game();
                context.scene.set_signs(Signs::of_color(Some(*color)));
            }
            CommonReply::BestStart(at) => {
                let words = tr!("Start in row {}, column {}.", at.y(), at.x());
                if !bridge.was_typed() {
                    bridge.announce(&words);
                }
                self.return_to_game();
                context.scene.set_signs(Signs::of_starts(vec![*at]));
                context
                    .caption
                    .say(&tr!("Start at the group with the dashed edge."), "advice");
            }
            CommonReply::Why(reason) => {
                self.return_to_game();
                // The second step may have been asked for while the first was being worked out.
                let is_first_step = !bridge.was_typed() && self.game().hint.is_none();
                self.change(|game| game.hint = Some(reason.clone()));
                match reasons::clue(reason).filter(|_| is_first_step) {
                    Some(clue) => self.give_clue(reason, clue),
                    None => self.give_move(reason, &reasons::describe(&reason.drawing)),
                }
            }
            _ => {}
        }
    }

    /// The first step of a hint is its idea, and the second its move.
    pub fn next_hint(&self) {
        let hint = self.game().hint.clone();
        match hint {
            Some(reason) => {
                self.return_to_game();
                self.give_move(&reason, "");
            }
            None => {
                let question = match self.game().lacks_ring() {
                    true => Question::Hint,
                    false => Question::Why,
                };
                self.context().bridge.send(Command::Ask(question));
            }
        }
    }

    /// Points a move out, and says why until the next one. Returns those words.
    pub fn show_reason(&self, reason: &Reason) -> String {
        let context = self.context();
        context.scene.set_signs(Signs::of_reason(reason));
        let text = self.with_warning(reason, reasons::for_hint(reason, context.look()));
        context.caption.say(&text, "advice");
        text
    }

    fn give_clue(&self, reason: &Reason, clue: String) {
        let (context, text) = (self.context(), self.with_warning(reason, clue));
        context.scene.set_signs(Signs::of_idea(reason));
        context
            .caption
            .invite(&text, &tr!("Show Move"), "flood.hint");
        for words in [
            text,
            reasons::describe(&reason.drawing),
            tr!("The next hint names the move."),
        ] {
            context.bridge.announce(&words);
        }
    }

    /// `unseen` is only spoken.
    fn give_move(&self, reason: &Reason, unseen: &str) {
        let (bridge, words) = (&self.context().bridge, self.show_reason(reason));
        bridge.announce(&words);
        bridge.announce(unseen);
        bridge.say(Channel::Log, &words);
    }

    fn with_warning(&self, reason: &Reason, text: String) -> String {
        let now = self.standing().filter(|now| now.status == Status::Playing);
        let left = now.and_then(|now| now.rules.limit?.checked_sub(now.moves));
        match reason.line.len() {
            needed if left.is_some_and(|left| needed > left as usize) => {
                tr!(
                    "Too few moves are left: the best way found takes {}. {}",
                    needed,
                    text
                )
            }
            _ => text,
        }
    }

    /// For what the page shows anyway: it is spoken, and logged only after a typed command.
    fn narrate(&self, words: &str) {
        let bridge = &self.context().bridge;
        bridge.announce(words);
        if bridge.was_typed() {
            bridge.say(Channel::Log, words);
        }
    }

    fn announce_ring(&self) {
        let context = self.context();
        let scene = context
            .scene
            .scene()
            .filter(|scene| scene.board.start() == Start::Choose);
        if let Some(words) = scene.map(|scene| wording::ring(&scene.board)) {
            context.announce(&words);
        }
    }

    fn announce_score(&self, sound: Sound) {
        let context = self.context();
        context.bridge.play(sound);
        if let Some(now) = self.standing() {
            context.announce(&wording::against_par(&now, self.game().par));
        }
    }
}
