//! A run of the program, without the window.

use jiff::ZonedDateTime;

use super::*;
use crate::controller::concentration::Concentration;
use crate::controller::flood::FloodIt;
use crate::controller::testing::{self, Recorder};
use crate::controller::{Command, GameId, LeaveReason, OpenPurpose, Protocol, Session};

pub struct Player {
    pub writer: HistoryWriter,
    pub details: PageDetails,
    pub now: ZonedDateTime,
    session: Session,
    recorders: (Recorder<FloodIt>, Recorder<Concentration>),
}

impl Player {
    /// Opens the folder, and goes on with its games.
    pub fn at(folder: &Path) -> Self {
        let mut session = testing::session();
        let mut player = Self {
            writer: open_writer(folder),
            details: PageDetails::default(),
            now: ZonedDateTime::now(),
            recorders: (
                Recorder::attach(&mut session),
                Recorder::attach(&mut session),
            ),
            session,
        };
        for game in ["flood", "concentration"] {
            let current = player.writer.read(|history| history.current(game));
            current.inspect(|&id| player.open(id));
        }
        player
    }

    pub fn open(&mut self, id: GameId) {
        match self.writer.read(|history| history.game(id)) {
            Some(kept) if kept.entry.game == FloodIt::WORD => self.restore::<FloodIt>(id),
            Some(_) => self.restore::<Concentration>(id),
            None => {}
        }
    }

    /// Deals as the window does, with more than a typed deal can say.
    pub fn acts(&mut self, command: concentration::Command) -> &mut Self {
        self.session.act(Command::of::<Concentration>(command));
        self.save();
        self
    }

    fn restore<P: Protocol<Snapshot: Saved>>(&mut self, id: GameId) {
        let game = self.writer.load(id).unwrap();
        self.session
            .act(Command::of::<P>(P::open(game, OpenPurpose::Play)));
        self.save();
    }

    /// Saves after each line. The line `back` returns to the last game of Flood It.
    pub fn plays(&mut self, script: &str) -> &mut Self {
        for line in script.lines() {
            if line == "back" {
                let previous = self.writer.read(|history| history.previous("flood"));
                self.open(previous.unwrap());
            } else {
                testing::type_in(&mut self.session, line);
                self.save();
            }
        }
        self
    }

    pub fn flood(&self) -> flood::Snapshot {
        self.session.snapshot::<FloodIt>().unwrap()
    }

    pub fn solo(&self) -> flood::modes::solo::Snapshot {
        testing::solo_snapshot(&self.session)
    }

    pub fn cards(&self) -> concentration::Snapshot {
        self.session.snapshot::<Concentration>().unwrap()
    }

    fn save(&mut self) {
        self.session.run_jobs();
        let (flood, cards) = &self.recorders;
        let (flood, cards) = (self.games(flood), self.games(cards));
        for game in &flood {
            self.writer.save(game, PageDetails::default(), &self.now);
        }
        for game in &cards {
            self.writer.save(game, self.details.clone(), &self.now);
        }
        self.writer.write();
    }

    /// Those that have ended or were left, and the present one.
    fn games<P: Protocol>(&self, recorder: &Recorder<P>) -> Vec<P::Snapshot> {
        let refusals = recorder.refusals();
        assert!(refusals.is_empty(), "{refusals:?}");
        let mut games = recorder.games_left(LeaveReason::Attempted);
        games.extend(self.session.snapshot::<P>());
        games
    }
}

pub fn play(folder: &Path, script: &str) -> Player {
    let mut player = Player::at(folder);
    player.plays(script);
    player
}
