//! Every place and level of both games, and a way to each from its home, in any language.

use std::borrow::Cow;

use crate::harness::App;

use Step::*;

/// Names are the English ones, and are translated on the way.
enum Step {
    Type(&'static str),
    /// Types a line, and waits for what a timer then shows.
    TypeUntil(&'static str, &'static str),
    Press(&'static str),
    Use(&'static str),
}

pub struct Stop {
    pub name: &'static str,
    way: &'static [Step],
    /// The name of something that shows here, and not one level up.
    pub sign: &'static str,
    /// How the name of the obvious next thing begins or ends. If this is empty, any name will do.
    pub focus: &'static str,
    /// The name of the back button, and the stop that it leads to.
    pub up: Option<(&'static str, &'static str)>,
    /// Whether it is a screen that may be higher than the window.
    pub scrolls: bool,
}

pub struct Itinerary {
    /// The key that shows the page.
    pub key: &'static str,
    /// Gives the page a finished game, so that its screens are not empty.
    past: &'static str,
    pub stops: &'static [Stop],
}

/// Turns an English name into the window's.
pub type Translate = fn(&str) -> Cow<'_, str>;

pub const ENGLISH: Translate = |name| name.into();

impl Itinerary {
    pub fn begin(&self, app: &App) {
        app.keys(self.key);
        app.set_up(self.past);
    }

    #[track_caller]
    pub fn go_to(&self, app: &App, stop: &Stop, translate: Translate) {
        app.keys("ctrl+m");
        for step in stop.way {
            match step {
                Type(lines) | TypeUntil(lines, _) => app.set_up(lines),
                Press(keys) => app.keys(keys),
                Use(name) => app.operate(&translate(name)),
            }
        }
        app.find_laid_out(&translate(stop.sign));
        app.settle();
    }

    /// Goes there one input at a time. `listen` is called after each.
    #[track_caller]
    pub fn creep_to(&self, app: &App, stop: &Stop, listen: impl Fn()) {
        let press = |key| {
            app.keys(key);
            listen();
        };
        press("ctrl+m");
        for step in stop.way {
            match step {
                Type(line) | TypeUntil(line, _) => {
                    press("ctrl+l");
                    app.command(line);
                    if let TypeUntil(_, sign) = step {
                        app.find(sign);
                    }
                    listen();
                    press("Escape");
                }
                Press(keys) => keys.split(' ').for_each(press),
                Use(name) => {
                    app.find(name);
                    listen();
                    app.operate(name);
                    listen();
                }
            }
        }
        app.find_laid_out(stop.sign);
        listen();
    }

    pub fn stop(&self, name: &str) -> &Stop {
        self.stops
            .iter()
            .find(|stop| stop.name == name)
            .expect(name)
    }
}

const TO_HOME: Option<(&str, &str)> = Some(("Home", "home"));
const TILE: &str = "row ";

/// Red and then Black wins. Black first costs a move.
const BOARD: Step = Type("load 3x3:011222111,4");
const WIN: Step = Press("1 2 1");
const DUEL: Step = Type("duel 4x4:0123123023013012 players=human,human");
const ENDED_DUEL: Step = Type("duel 4x4:0112111212222223 players=human,human switch 1 switch 2");
const CARDS: Step = Type("deal 2x2 players=human seed=1");
const CLEAR: Step = TypeUntil(
    "flip 0 0 flip 0 1 flip 0 0 flip 1 0 flip 0 1 flip 1 1",
    "Review",
);
const PROGRESS: Step = Press("ctrl+shift+h");

const fn level(
    name: &'static str,
    way: &'static [Step],
    sign: &'static str,
    focus: &'static str,
    up: Option<(&'static str, &'static str)>,
) -> Stop {
    Stop {
        name,
        way,
        sign,
        focus,
        up,
        scrolls: false,
    }
}

const fn screen(
    name: &'static str,
    way: &'static [Step],
    sign: &'static str,
    focus: &'static str,
    up: Option<(&'static str, &'static str)>,
) -> Stop {
    Stop {
        scrolls: true,
        ..level(name, way, sign, focus, up)
    }
}

#[rustfmt::skip]
pub const FLOOD_IT: Itinerary = Itinerary {
    key: "ctrl+1",
    past: "load 3x3:022111222,4 switch 2 switch 1 switch 2",
    stops: &[
        screen("home", &[], "Draw a Board", "Play Today’s Daily", None),
        screen("progress", &[PROGRESS], "Previous Month", "Not played", TO_HOME),
        screen("past games", &[PROGRESS, Use("All Past Games")], "Clear History…", "", Some(("Progress", "progress"))),
        screen("puzzles", &[Use("All Puzzles")], "Puzzle 100, not won yet", "Puzzle 1,", TO_HOME),
        screen("practice", &[Use("Practice")], "New Round", "Position", TO_HOME),
        level("result", &[BOARD, WIN], "Try Again", "New Game", TO_HOME),
        level("review", &[BOARD, WIN, Use("Review")], "Play From Here", "Move", Some(("Result", "result"))),
        screen("share", &[BOARD, WIN, Use("Share")], "Copy Link", "Copy Picture", Some(("Game", "result"))),
        level("loss", &[Type("load 3x3:011222111,2"), Press("1 2")], "Play On", "Try Again", TO_HOME),
        level("game", &[BOARD], "Red", TILE, TO_HOME),
        level("daily", &[Type("daily 2026-02-11")], "Red", TILE, TO_HOME),
        level("editor", &[BOARD, Use("3×3 · From a code"), Use("Edit This Board")], "Editor", TILE, Some(("My Game", "game"))),
        level("solution", &[BOARD, Use("Main Menu"), Use("Watch the Solution")], "Solved for You", "", Some(("My Game", "game"))),
        level("drawing", &[Use("Draw a Board")], "Editor", TILE, TO_HOME),
        level("duel", &[DUEL], "Red", TILE, TO_HOME),
        level("duel's result", &[ENDED_DUEL], "Rematch", "Rematch", TO_HOME),
        level("duel's review", &[ENDED_DUEL, Use("Review")], "Play From Here", "Move", Some(("Result", "duel's result"))),
    ],
};

#[rustfmt::skip]
pub const CONCENTRATION: Itinerary = Itinerary {
    key: "ctrl+2",
    past: "deal 2x2 players=human seed=1\nflip 0 0 flip 1 0 flip 0 1 flip 1 1",
    stops: &[
        screen("home", &[], "Play Today’s Daily", "Play Today’s Daily", None),
        screen("progress", &[PROGRESS], "Previous Month", "Not played", TO_HOME),
        screen("past games", &[PROGRESS, Use("All Past Games")], "Clear History…", "", Some(("Progress", "progress"))),
        screen("decks", &[Press("ctrl+d")], "Things That Go", "Playing Cards", TO_HOME),
        screen("deck", &[Press("ctrl+d"), Use("New Deck")], "Add Photos…", "Add Photos…", Some(("Decks", "decks"))),
        level("result", &[CARDS, CLEAR], "Review", "New Game", TO_HOME),
        level("review", &[CARDS, CLEAR, Use("Review")], "Next Turn", "Turn", Some(("Result", "result"))),
        level("game", &[CARDS], "Pause", TILE, TO_HOME),
    ],
};
