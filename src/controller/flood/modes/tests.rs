//! Going from one mode to another, as the window does it.

use super::solo::Analysis;
use super::{Snapshot, Update, duel, editor, solo};
use crate::controller::concentration::{self, Concentration};
use crate::controller::flood::{Command, CommonRefusal, FloodIt};
use crate::controller::shell::Shell;
use crate::controller::testing::{self, Recorder, solo_snapshot, type_in};
use crate::controller::{self, Help, LeaveReason, Message, OpenPurpose, Protocol, Session};
use crate::model::flood::{Color, Event, Level, Start};
use crate::model::grid::{Coord, Shape};

const SOLO: &str = "load 3x2:012012,5\nswitch 1";
const WON: &str = "load 3x2:012012,5\nswitch 1\nswitch 2";
const DUEL: &str = "duel 4x4:0123123023013012 players=human,human\nswitch 1";
const DRAWING: &str = "new 3 init 0 0 1 1 1 2 -1 -1";
/// Its replay is a job.
const HUGE: &str = "new 500 init 0 0 1 1 1 2 -1 -1 game 9 switch 0";

struct Window {
    session: Session,
    view: Recorder<FloodIt>,
}

impl Window {
    fn after(script: &str) -> Self {
        let mut session = testing::session();
        let view = Recorder::attach(&mut session);
        let mut window = Self { session, view };
        window.type_in(script);
        window.view.take(|_| Some(()));
        window
    }

    fn type_in(&mut self, script: &str) {
        type_in(&mut self.session, script);
        self.session.run_jobs();
    }

    fn act(&mut self, command: impl Into<controller::Command>) {
        self.session.act(command);
        self.session.run_jobs();
    }

    fn snapshot(&self) -> Snapshot {
        self.session.snapshot::<FloodIt>().unwrap()
    }

    /// The updates since the last call, without `Busy`.
    fn updates(&self) -> Vec<Update> {
        self.view.take(|message| match message {
            Message::Update(Update::Busy(_)) => None,
            Message::Update(update) => Some(update.clone()),
            _ => None,
        })
    }
}

fn board_file() -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "01\n10\n").unwrap();
    file
}

#[test]
fn a_modes_own_command_does_nothing_in_another_mode() {
    let file = board_file();
    let of_editor = || -> Vec<controller::Command> {
        use editor::Command::*;
        let commands = [
            Open(file.path().into()),
            Paint(vec![(Coord::ORIGIN, Color::new(2).unwrap())]),
            Resize(Shape::new(5, 5).unwrap(), 4, Start::default()),
            Play(Level::Easy),
            FindPar,
            Leave,
        ];
        commands.map(Into::into).into()
    };
    let of_solo = || -> Vec<controller::Command> {
        use solo::Command::*;
        [
            PlayOn,
            Watch,
            Analyze(Analysis::Par),
            Analyze(Analysis::Review),
        ]
        .map(Into::into)
        .into()
    };
    let of_duel = || -> Vec<controller::Command> {
        use duel::Command::*;
        [Another, Rematch, Proceed, Review].map(Into::into).into()
    };
    for (script, foreign) in [
        (DUEL, [of_editor(), of_solo()]),
        (SOLO, [of_editor(), of_duel()]),
        (DRAWING, [of_solo(), of_duel()]),
    ] {
        // The editor has been alive before, as when `duel` is typed in it.
        let mut window = Window::after(&format!("{DRAWING}\n{script}"));
        let before = window.snapshot();
        for command in foreign.into_iter().flatten() {
            let name = format!("{command:?} after {script}");
            window.act(command);
            assert_eq!(window.snapshot(), before, "{name}");
            assert_eq!(
                window.view.take(|message| Some(format!("{message:?}"))),
                [""; 0],
                "{name}"
            );
        }
    }
}

#[test]
fn a_file_that_is_still_being_opened_cannot_end_a_duel() {
    let file = board_file();
    let mut window = Window::after(DRAWING);
    window
        .session
        .act(editor::Command::Open(file.path().into()));
    window.session.next_job().unwrap()();
    let source = duel::Source::Given(Window::after(DUEL).snapshot().first_board().clone());
    window.session.act(duel::Command::Start(duel::Request {
        source,
        ..Default::default()
    }));
    window.session.take_answers();
    assert!(matches!(window.snapshot(), Snapshot::Duel(_)));
}

#[test]
fn leaving_the_editor_brings_back_the_game_it_was_entered_from() {
    let file = board_file();
    for script in [SOLO, DUEL] {
        let mut window = Window::after(script);
        let game = window.snapshot();
        window.act(editor::Command::Enter);
        assert!(
            matches!(window.snapshot(), Snapshot::Editor(it) if it.board == *game.first_board())
        );
        window.act(editor::Command::Open(file.path().into()));
        assert_eq!(window.snapshot().first_board().to_string(), "01\n10\n");
        window.act(editor::Command::Leave);
        assert_eq!(window.snapshot(), game);
    }

    let mut window = Window::after(DRAWING);
    let drawing = window.snapshot();
    window.act(editor::Command::Leave);
    assert_eq!(window.snapshot(), drawing);
}

#[test]
fn a_drawing_keeps_its_id_until_it_is_played() {
    let mut window = Window::after(DRAWING);
    let id = window.snapshot().id();
    window.act(editor::Command::Resize(
        Shape::new(4, 4).unwrap(),
        5,
        Start::default(),
    ));
    window.act(editor::Command::Play(Level::Easy));
    assert_eq!(solo_snapshot(&window.session).id, id);
    window.act(editor::Command::Enter);
    assert_eq!(window.snapshot().id(), id);
    window.type_in("game 5\nswitch 0");
    window.act(editor::Command::Enter);
    assert_ne!(window.snapshot().id(), id);
}

#[test]
fn an_edit_after_the_end_keeps_the_game_and_begins_the_editor() {
    let mut window = Window::after(WON);
    let won = window.snapshot();
    window.type_in("init 0 0 1 -1 -1");
    assert_eq!(
        window.view.games_left(LeaveReason::Attempted),
        std::slice::from_ref(&won)
    );
    assert!(matches!(window.snapshot(), Snapshot::Editor(it) if it.drawn && it.id != won.id()));
    let updates = window.updates();
    let has_no_game = |update: &_| {
        matches!(
            update,
            Update::Solo(solo::Update::Game(Event::Stands(None)))
        )
    };
    assert!(!updates.iter().any(has_no_game));
    assert!(matches!(
        updates[..],
        [
            ..,
            Update::Editor(editor::Update::Began),
            Update::Editor(editor::Update::Board(Event::Replaced(_))),
            _
        ]
    ));
}

#[test]
fn a_restored_win_is_described_whole_and_gets_its_stars_again_with_par() {
    use solo::Update::*;
    let won = Window::after(WON).snapshot();
    let mut window = Window::after("");
    window.act(FloodIt::open(won, OpenPurpose::Play));
    window.act(solo::Command::Analyze(Analysis::Par));
    let own = |update| match update {
        Update::Solo(own) => own,
        other => panic!("{other:?}"),
    };
    let updates: Vec<_> = window.updates().into_iter().map(own).collect();
    assert!(
        matches!(
            updates[..],
            [
                Began(_),
                Game(Event::Replaced(_)),
                Game(Event::Stands(Some(_))),
                Stars(1),
                Par(_),
                Stars(3)
            ]
        ),
        "{updates:?}"
    );
}

#[test]
fn a_review_is_wanted_once_the_game_is_back() {
    for script in [SOLO, WON, DUEL, HUGE] {
        let game = Window::after(script).snapshot();
        for showing in [script, DRAWING] {
            let mut window = Window::after(showing);
            window.act(FloodIt::open(game.clone(), OpenPurpose::Review));
            assert_eq!(window.snapshot(), game);
            assert!(
                matches!(window.updates().last(), Some(Update::ReviewWanted)),
                "{script}"
            );
        }
    }

    let mut window = Window::after("play concentration\ndeal seed=1\nflip 0 0");
    let cards = Recorder::<Concentration>::attach(&mut window.session);
    let game = window.session.snapshot::<Concentration>().unwrap();
    window.act(Concentration::open(game, OpenPurpose::Review));
    let is_wanted = cards.take(|message| {
        Some(matches!(
            message,
            Message::Update(concentration::Update::ReviewWanted)
        ))
    });
    assert_eq!(is_wanted.last(), Some(&true));
}

#[test]
fn an_ended_game_is_reviewed_at_its_end() {
    let mut window = Window::after(&format!("{WON}\nrestart"));
    window.act(FloodIt::open(window.snapshot(), OpenPurpose::Review));
    assert_eq!(solo_snapshot(&window.session).position, 2);
}

#[test]
fn a_review_before_the_end_is_help() {
    for (script, help) in [(SOLO, Help::Used), (WON, Help::None)] {
        let mut window = Window::after(script);
        window.act(solo::Command::Analyze(Analysis::Review));
        let game = solo_snapshot(&window.session);
        let Some(Update::Solo(solo::Update::Review(id, review))) = window.updates().pop() else {
            panic!("no review of {script}");
        };
        assert!(review.is_complete() && review.steps() == game.steps);
        assert_eq!((id, game.help), (game.id, help));
    }

    let mut window = Window::after(DUEL);
    window.act(duel::Command::Review);
    assert!(matches!(window.snapshot(), Snapshot::Duel(it) if it.help == Help::Used));
}

#[test]
fn a_game_too_large_or_too_long_for_a_review_is_refused() {
    let long = format!("{DRAWING} game 2000 {}", "switch 3 switch 4 ".repeat(501));
    for (script, refusal) in [
        (HUGE, CommonRefusal::TooLarge),
        (&long, CommonRefusal::TooLongToReview),
    ] {
        let mut window = Window::after(script);
        window.act(solo::Command::Analyze(Analysis::Par));
        window.act(solo::Command::Analyze(Analysis::Review));
        assert_eq!(window.view.refusals(), [refusal.into()]);
    }
}

#[test]
fn a_daily_ends_an_open_init_and_is_not_typed_into_it() {
    let mut window = Window::after("new 3\ninit 0 0 1");
    let shell = Recorder::<Shell>::attach(&mut window.session);
    window.act(FloodIt::daily(20260131));
    window.type_in("show");
    assert_eq!(
        solo_snapshot(&window.session).origin,
        solo::Origin::Daily(20260131)
    );
    assert_eq!((window.view.refusals(), shell.refusals()), (vec![], vec![]));
    assert!(
        matches!(&window.view.games_left(LeaveReason::Attempted)[..], [Snapshot::Editor(it)] if it.drawn)
    );
}

#[test]
fn nothing_after_its_end_changes_an_attempt() {
    let whole_duel = "duel 4x4:0000000022222231 players=human,human\nswitch 2 switch 3";
    for script in [WON, whole_duel] {
        let mut window = Window::after(script);
        let ended = window.snapshot();
        window.act(Command::Restart);

        assert_eq!(window.snapshot().id(), ended.id());
        window.type_in("switch 2");
        assert_ne!(window.snapshot().id(), ended.id(), "{script}");
        assert_eq!(window.view.games_left(LeaveReason::Attempted)[0], ended);
    }
}
