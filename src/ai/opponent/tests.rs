use std::rc::{Rc, Weak};

use super::odds::{Ending, expect, positions, zeros};
use super::*;
use crate::model::concentration::{Game, Layout, MatchRule, Suit, Turn, Value};
use crate::model::grid::Shape;

const LEVELS: [Level; 4] = [Level::Novice, Level::Casual, Level::Sharp, Level::Master];

/// The published figures: pairs, turns alone, the value of moving first between masters, and the
/// master's lead over perfect memory that always tries a new card.
const PUBLISHED: [(usize, &str, &str, &str); 4] = [
    (2, "2.666667", "-0.666666667", "0.000"),
    (8, "12.392985", "0.048194768", "0.823"),
    (12, "18.849791", "-0.004945002", "1.219"),
    (26, "41.443524", "-0.009952808", "2.423"),
];

#[derive(Clone, Copy)]
enum Player {
    Computer(Level),
    /// Remembers the last so many cards flipped, and otherwise tries one that is not among them.
    Recent(usize),
}
use Player::{Computer, Recent};

const MASTER: Player = Computer(Level::Master);

fn deal(pairs: usize, rule: MatchRule, seed: u64) -> Layout {
    let rows = if pairs.is_multiple_of(2) { 4 } else { 2 };
    let shape = Shape::new(2 * pairs / rows, rows).unwrap();
    Layout::deal(shape, rule, seed).unwrap()
}

struct Match {
    game: Game,
    players: Vec<(Player, Rc<Opponent>)>,
    scores: Vec<u32>,
    rng: ChaCha8Rng,
}

impl Match {
    fn new(layout: Layout, players: &[Player], seed: u64) -> Self {
        let seated = players.iter().enumerate().map(|(seat, &player)| {
            let level = if let Computer(level) = player {
                level
            } else {
                Level::Master
            };
            (player, Rc::new(Opponent::new(level, Dice::new(seed, seat))))
        });
        let players: Vec<_> = seated.collect();
        let watching = players.iter();
        let watching = watching.map(|(_, mind)| Rc::downgrade(mind) as Weak<dyn Observer<_>>);
        Self {
            game: Game::new(layout, players.len(), watching),
            scores: vec![0; players.len()],
            players,
            rng: seeded(!seed),
        }
    }

    fn card(&self, at: Coord) -> Option<Card> {
        self.game.board()[at].card()
    }

    /// The next flip, or `None` at the end.
    fn choice(&mut self) -> Option<Coord> {
        self.game.turn_back();
        let count = match &self.players[self.game.next_player()] {
            (Computer(_), mind) => return mind.choose(),
            (Recent(count), _) => *count,
        };
        let down = |at: &Coord| self.game.check_flip(*at).is_ok();
        let earlier = &self.game.flips()[..self.game.flips().len() & !1];
        let recent = earlier.iter().rev().take(count).copied().filter(down);
        let recent: Vec<_> = recent.collect();
        let twin = |of| {
            let mut others = recent.iter().copied();
            let kind = |at| self.card(at).map(|it| self.game.layout().rule().kind(it));
            others.find(|&at| at != of && kind(at) == kind(of))
        };
        let known = match self.game.turn() {
            Turn::OneUp(first) => twin(first),
            _ => recent.iter().find_map(|&at| twin(at)),
        };
        let places = self.game.layout().shape().coords().filter(down);
        let others: Vec<_> = places.filter(|at| !recent.contains(at)).collect();
        known.or_else(|| self.rng.pick(&others))
    }

    fn flip(&mut self, at: Coord) {
        self.game.turn_back();
        let player = self.game.next_player();
        self.game.flip(at).unwrap();
        self.scores[player] += u32::from(self.card(at).is_none());
    }

    fn played(pairs: usize, players: &[Player], seed: u64) -> Self {
        Self::played_by(MatchRule::Identical, pairs, players, seed)
    }

    fn played_by(rule: MatchRule, pairs: usize, players: &[Player], seed: u64) -> Self {
        let mut this = Self::new(deal(pairs, rule, seed), players, seed);
        while let Some(at) = this.choice() {
            this.flip(at);
        }
        assert!(matches!(this.game.turn(), Turn::Over(_)));
        this
    }

    fn lead(&self, seat: usize) -> f64 {
        f64::from(self.scores[seat]) - f64::from(self.scores[1 - seat])
    }
}

/// The leads of `one` over `other` in that many games, with the seats alternating.
fn leads(rule: MatchRule, pairs: usize, [one, other]: [Player; 2], games: u64) -> Vec<f64> {
    let lead = |seed| match seed % 2 {
        0 => Match::played_by(rule, pairs, &[one, other], seed).lead(0),
        _ => Match::played_by(rule, pairs, &[other, one], seed).lead(1),
    };
    (0..games).map(lead).collect()
}

/// The mean and its standard error.
fn estimate(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    (mean, squares.sqrt() / count)
}

/// The master's exact lead over perfect memory that always tries a new card.
fn lead_over_the_curious(pairs: usize) -> f64 {
    let mut leads = [zeros(), zeros()];
    for (pairs, known) in positions() {
        let seconds = [
            TwoPlayerOdds::get().second_card(pairs, known),
            SecondCard::New,
        ];
        for (mover, second) in seconds.into_iter().enumerate() {
            let worth = |ending, pairs: usize, known: usize| match ending {
                Ending::Match => 1.0 + leads[mover][pairs][known],
                Ending::Miss => -leads[1 - mover][pairs][known],
                Ending::Gift => -1.0 - leads[1 - mover][pairs][known],
            };
            leads[mover][pairs][known] = expect(pairs, known, second, worth);
        }
    }
    (leads[0][pairs][0] - leads[1][pairs][0]) / 2.0
}

#[test]
fn the_programme_gives_the_published_figures() {
    for (pairs, alone, first, lead) in PUBLISHED {
        assert_eq!(format!("{:.6}", average_turns_alone(pairs)), alone);
        assert_eq!(format!("{:.9}", TwoPlayerOdds::get().lead[pairs][0]), first);
        assert_eq!(format!("{:.3}", lead_over_the_curious(pairs)), lead);
    }
}

#[test]
fn played_games_agree_with_the_published_figures() {
    for (pairs, alone, first, lead) in PUBLISHED {
        let games = 24_000 / pairs as u64;
        let played = |players| (0..games).map(move |seed| Match::played(pairs, players, seed));
        let turns = played(&[MASTER]).map(|it| it.game.flips().len() as f64 / 2.0);
        let firsts = played(&[MASTER; 2]).map(|it| it.lead(0));
        for (figure, samples) in [
            (alone, turns.collect()),
            (first, firsts.collect()),
            (
                lead,
                leads(
                    MatchRule::Identical,
                    pairs,
                    [MASTER, Recent(usize::MAX)],
                    games,
                ),
            ),
        ] {
            let (mean, error) = estimate(&samples);
            println!("{pairs} pairs: {mean:.3} ± {error:.3} for {figure}");
            assert!((mean - figure.parse::<f64>().unwrap()).abs() < 3.0 * error);
        }
    }
}

/// With `--nocapture` this prints the table in the manual.
#[test]
fn each_level_beats_the_one_below() {
    levels_keep_their_order(MatchRule::Identical);
}

#[test]
fn each_level_beats_the_one_below_by_rank() {
    levels_keep_their_order(MatchRule::Rank);
}

/// The odds behind holding back are those of pairs that all differ, so by rank they are a guide.
#[test]
fn holding_back_pays_by_rank_too() {
    for pairs in [8, 12, 26] {
        let players = [MASTER, Recent(usize::MAX)];
        let (mean, error) = estimate(&leads(MatchRule::Rank, pairs, players, 4000));
        println!("{pairs} pairs: lead {mean:.2} ± {error:.2}");
        assert!(mean > 3.0 * error);
    }
}

fn levels_keep_their_order(rule: MatchRule) {
    let [novice, casual, sharp, master] = LEVELS.map(Computer);
    for (name, players) in [
        ("last four cards, novice", [Recent(4), novice]),
        ("casual, novice", [casual, novice]),
        ("sharp, casual", [sharp, casual]),
        ("master, sharp", [master, sharp]),
    ] {
        for pairs in [8, 12, 26] {
            let leads = leads(rule, pairs, players, 2000);
            let share = |sign: f64| leads.iter().filter(|&lead| lead * sign > 0.0).count() as f64;
            let (won, lost, (mean, error)) = (share(1.0), share(-1.0), estimate(&leads));
            let [won_percent, lost_percent] = [won, lost].map(|games| games / 20.0);
            println!(
                "{rule:?}: {name}, {pairs} pairs: won {won_percent:.0}%, lost {lost_percent:.0}%, \
                 lead {mean:.1} ± {error:.2}"
            );
            assert!(won > 1.4 * lost && mean > 5.0 * error);
        }
    }
}

#[test]
fn a_novice_forgets_older_cards_and_mixes_up_neighbors() {
    // By the flips since the wanted card was seen: the tries, the hits, and the misses by one place.
    let mut tally = [[0.0; 3]; 3];
    for seed in 0..300 {
        let played = Match::played(18, &[Computer(Level::Novice)], seed);
        let (layout, flips) = (played.game.layout(), played.game.flips());
        let card = |at| layout.cards()[layout.shape().index(at)];
        for turn in (0..flips.len()).step_by(2) {
            let (first, second) = (flips[turn], flips[turn + 1]);
            let is_twin = |&at: &Coord| at != first && card(at) == card(first);
            let Some(seen) = flips[..turn].iter().rposition(is_twin) else {
                continue;
            };
            let row = &mut tally[[2, 6].partition_point(|&age| age < turn - seen)];
            row[0] += 1.0;
            row[1] += f64::from(second == flips[seen]);
            row[2] += f64::from(layout.shape().neighbors(flips[seen]).any(|at| at == second));
        }
    }
    let [fresh, fading, old] = tally.map(|[tries, hits, _]| hits / tries);
    let [_, near, by_chance] = tally.map(|[tries, hits, beside]| beside / (tries - hits));
    println!("found {fresh:.2} {fading:.2} {old:.2}, beside {near:.2} {by_chance:.2}");
    assert!(fresh > 0.7 && fresh > fading + 0.2 && fading > old + 0.2);
    assert!(near > 2.0 * by_chance);
}

#[test]
fn reshuffling_the_unseen_cards_changes_no_choice() {
    let mut reshuffled = 0;
    for (seed, level) in (0..40).zip(LEVELS.into_iter().cycle()) {
        let players = vec![Computer(level); 1 + seed as usize % 3];
        let layout = deal(12, MatchRule::ALL[seed as usize / 4 % 3], seed);
        let (shape, mut real) = (layout.shape(), Match::new(layout.clone(), &players, seed));
        while let Some(choice) = real.choice() {
            let unseen = shape.coords().filter(|at| !real.game.flips().contains(at));
            let unseen: Vec<_> = unseen.map(|at| shape.index(at)).collect();
            let (mut sources, mut cards) = (unseen.clone(), layout.cards().to_vec());
            real.rng.shuffle(&mut sources);
            for (&to, from) in unseen.iter().zip(sources) {
                cards[to] = layout.cards()[from];
            }
            reshuffled += usize::from(cards != layout.cards());
            let other = Layout::new(shape, layout.rule(), cards).unwrap();
            let mut other = Match::new(other, &players, seed);
            real.game.flips().iter().for_each(|&at| other.flip(at));
            assert_eq!(other.choice(), Some(choice));
            real.flip(choice);
        }
    }
    assert!(reshuffled > 1000);
}

#[test]
fn perfect_memory_scores_in_full_on_every_deal() {
    for (seed, rule) in (0..3000).zip(MatchRule::ALL.into_iter().cycle()) {
        let (pairs, players) = (2 + seed as usize % 25, 1 + seed as usize % 4);
        let played = Match::played_by(rule, pairs, &vec![MASTER; players], seed);
        let (layout, flips) = (played.game.layout(), played.game.flips());
        for score in memory_scores(&review(layout, players, flips), players) {
            assert_eq!(score.percent(), (score.chances > 0).then_some(100));
        }
        if players == 1 {
            assert_eq!(2 * perfect_turns(layout, flips) as usize, flips.len());
        }
    }
}

#[test]
fn known_slips_score_what_they_should() {
    let shape = Shape::new(8, 1).unwrap();
    let cards = [0, 1, 2, 3, 0, 1, 2, 3].map(|value| Card::new(Value::ALL[value], Suit::Hearts));
    let layout = Layout::new(shape, MatchRule::Identical, cards.to_vec()).unwrap();
    // Each word is a turn, and a capital is the partner of its small letter.
    let flips = |turns: &str| -> Vec<Coord> {
        let places = turns.chars().filter_map(|letter| "abcdABCD".find(letter));
        places.filter_map(|x| shape.coords().nth(x)).collect()
    };
    let scores = |players, turns| -> Vec<_> {
        let scores = memory_scores(&review(&layout, players, &flips(turns)), players);
        scores.iter().map(|s| (s.taken, s.chances)).collect()
    };
    for (turns, score, perfect) in [
        ("aA bB cC dD", (0, 0), 4),
        ("ab Aa Bb cC dD", (2, 2), 5),
        // The partner of the first card was known, and missed.
        ("ab Ab Aa Bb cC dD", (2, 3), 5),
        // A known pair was passed over, and a lucky match does not make up for it.
        ("ab cA dD aA Bb Cc", (3, 4), 6),
        ("ab cA db aA Bb Cc Dd", (4, 5), 7),
        // Turning up old cards wastes turns, but misses no pair.
        ("ab ab ab Aa Bb cC dD", (2, 2), 5),
    ] {
        assert_eq!(scores(1, turns), [score], "{turns}");
        assert_eq!(perfect_turns(&layout, &flips(turns)), perfect, "{turns}");
    }
    assert_eq!(scores(2, "ab Ab Aa Bb cC dD"), [(2, 2), (0, 1)]);
    let [chances, taken] = [300, 299];
    assert_eq!(MemoryScore { chances, taken }.percent(), Some(99));

    let shown = |letter, turns_ago| Shown {
        at: flips(letter)[0],
        turns_ago,
    };
    let turns = review(&layout, 2, &flips("ab cd Ab dc Aa"));
    let chances: Vec<_> = turns.iter().map(|it| (it.player, it.chance)).collect();
    assert_eq!(
        chances,
        [
            (0, Chance::None),
            (1, Chance::None),
            (0, Chance::MissedPartner(shown("a", 2))),
            (1, Chance::MissedPair([shown("A", 1), shown("a", 3)])),
            (0, Chance::Taken(shown("a", 4))),
        ]
    );
}
