use std::collections::HashMap;

use super::*;
use crate::model::duel::{Game, Outcome, Player};
use crate::model::grid::{Shape, Shaped};

/// `FLOOD_DUEL_ROUNDS=20` makes the seeded tests twenty times as long.
fn seeds(count: u64) -> std::ops::Range<u64> {
    let rounds = std::env::var("FLOOD_DUEL_ROUNDS").map_or(1, |text| text.parse().unwrap());
    0..count * rounds
}

fn dealt(width: usize, height: usize, colors: u8, seed: u64) -> Deal {
    Deal::new(Shape::new(width, height).unwrap(), colors, seed).unwrap()
}

fn first_candidate(width: usize, height: usize, colors: u8, seed: u64) -> Position {
    let board = dealt(width, height, colors, seed).candidates().next();
    Position::start(board.unwrap()).unwrap()
}

/// A board on which neighbours may be alike, as those of a code may.
fn patchy(width: usize, height: usize, colors: u8, random: &mut impl Draw) -> Position {
    let shape = Shape::new(width, height).unwrap();
    loop {
        let cells = (0..shape.area()).filter_map(|_| Color::new(random.below(colors.into())));
        if let Ok(position) = Position::start(Board::new(shape, colors, cells).unwrap()) {
            return position;
        }
    }
}

fn after(position: &Position, color: Color) -> Position {
    let mut next = position.clone();
    next.play(color).unwrap();
    next
}

fn verdict(position: &Position) -> Verdict {
    judge(position, &Cancel::default()).unwrap()
}

/// Plain minimax on the model's own rules. It prunes nothing, and only remembers positions.
#[derive(Default)]
struct Minimax(HashMap<Vec<u8>, i32>);

impl Minimax {
    fn lead(&mut self, position: &Position) -> i32 {
        let cells = position.board().shape().coords();
        let holders = cells.map(|at| position.holder(at).map_or(0, |by| by.number() as u8));
        let colors = Player::BOTH.map(|player| position.color(player).number());
        let rest = [position.turn() as u8, position.idle_moves()];
        let key: Vec<_> = holders.chain(colors).chain(rest).collect();
        if let Some(&lead) = self.0.get(&key) {
            return lead;
        }
        let sign = position.turn().sign();
        let leads = position
            .moves()
            .map(|color| self.lead(&after(position, color)));
        let lead = leads.max_by_key(|lead| sign * lead);
        let lead = lead.unwrap_or(position.lead());
        self.0.insert(key, lead);
        lead
    }

    fn verdict(&mut self, position: &Position) -> Verdict {
        let lead = self.lead(position);
        let keeps = |&color: &Color| self.lead(&after(position, color)) == lead;
        let takes = |color| after(position, color).score(position.turn());
        let best = position.moves().filter(keeps);
        Verdict {
            lead,
            best: best.max_by_key(|&color| (takes(color), std::cmp::Reverse(color))),
            proven: true,
        }
    }
}

/// Every position of a game of random moves, idle ones among them.
fn random_game(first: Position, random: &mut impl Draw) -> Vec<Position> {
    let next = |position: &Position| {
        let moves: Vec<_> = position.moves().collect();
        Some(after(position, random.pick(&moves)?))
    };
    std::iter::successors(Some(first), next).collect()
}

#[test]
fn the_exact_search_agrees_with_plain_minimax() {
    let boards = [
        (4, 4, 4),
        (5, 4, 4),
        (4, 6, 4),
        (4, 4, 5),
        (4, 4, 4),
        (5, 5, 4),
    ];
    for seed in seeds(12) {
        let (width, height, colors) = boards[seed as usize / 2 % boards.len()];
        let random = &mut seeded(seed);
        let first = match seed % 2 {
            0 => first_candidate(width, height, colors, seed),
            _ => patchy(width, height, colors, random),
        };
        let mut minimax = Minimax::default();
        for _ in 0..3 {
            for position in random_game(first.clone(), random) {
                assert_eq!(
                    verdict(&position),
                    minimax.verdict(&position),
                    "seed {seed}"
                );
            }
        }
    }
}

#[test]
fn proofs_in_endgames_of_any_size_agree_with_plain_minimax() {
    let boards = [
        (8, 7, 6),
        (4, 14, 6),
        (8, 8, 5),
        (5, 4, 8),
        (30, 4, 4),
        (4, 30, 4),
    ];
    let mut proven = 0;
    for seed in seeds(12) {
        let (width, height, colors) = boards[seed as usize % boards.len()];
        let mut position = patchy(width, height, colors, &mut seeded(seed));
        let free = |position: &Position| width * height - position.scores().iter().sum::<usize>();
        while free(&position) > 12 - usize::from(colors) {
            let color = choose(Level::Novice, &position, seed, &Cancel::default());
            position.play(color.unwrap()).unwrap();
        }
        let found = verdict(&position);
        if found.proven {
            assert_eq!(found, Minimax::default().verdict(&position), "seed {seed}");
            proven += 1;
        }
    }
    assert!(proven >= 10, "only {proven} endgames were proven");
}

/// On a full board plain minimax is out of reach, but a value must be the best of the next ones.
#[test]
fn exact_values_agree_from_move_to_move() {
    for seed in seeds(2) {
        let random = &mut seeded(seed);
        let first = [first_candidate(7, 6, 6, seed), patchy(8, 7, 6, random)];
        for position in random_game(first[seed as usize % 2].clone(), random) {
            let leads = position
                .moves()
                .map(|color| verdict(&after(&position, color)).lead);
            let best = leads.max_by_key(|lead| position.turn().sign() * lead);
            assert_eq!(verdict(&position).lead, best.unwrap_or(position.lead()));
        }
    }
}

#[test]
fn a_seed_deals_its_first_fair_candidate() {
    let mut unfair = 0;
    for seed in seeds(6) {
        let dealt = dealt(4, 4, 4, seed);
        let fair = dealt.candidates().find(|board| {
            let lead = Minimax::default().lead(&Position::start(board.clone()).unwrap());
            unfair += usize::from(lead.abs() > 1);
            lead.abs() <= 1
        });
        assert_eq!(deal(&dealt, &Cancel::default()), fair);
    }
    assert!(unfair > 0);
}

fn play_out(board: Board, players: [Level; 2], seed: u64) -> Game {
    let mut game = Game::new(board).unwrap();
    while game.position().outcome().is_none() {
        let level = players[game.position().turn().index()];
        let color = choose(level, game.position(), seed, &Cancel::default());
        game.switch(color.unwrap()).unwrap();
    }
    game
}

#[test]
fn masters_end_a_default_deal_within_one_cell() {
    for seed in seeds(2) {
        let board = deal(&dealt(8, 7, 6, seed), &Cancel::default()).unwrap();
        let game = play_out(board, [Level::Master; 2], seed);
        assert!(game.position().lead().abs() <= 1, "seed {seed}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let levels = [Level::Novice, Level::Casual, Level::Sharp, Level::Master];
    for pair in levels.windows(2) {
        let (mut wins, mut losses) = (0, 0);
        for seed in seeds(20) {
            let board = dealt(6, 6, 6, seed / 2).candidates().next().unwrap();
            let stronger = Player::of_move(seed as usize);
            let mut players = [pair[0]; 2];
            players[stronger.index()] = pair[1];
            let lead = stronger.sign() * play_out(board, players, seed).position().lead();
            wins += u32::from(lead > 0);
            losses += u32::from(lead < 0);
        }
        assert!(wins > losses, "{pair:?}: {wins} to {losses}");
    }
}

#[test]
fn a_large_board_gets_an_estimate_and_the_same_one_each_time() {
    let position = first_candidate(30, 30, 10, 1);
    let found = verdict(&position);
    assert!(!found.proven && !position.gain(found.best.unwrap()).is_empty());
    assert_eq!(verdict(&position), found);
}

#[test]
fn a_cancelled_search_gives_no_answer() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(deal(&dealt(8, 7, 6, 1), &cancel), None);
    for side in [7, 8, 20] {
        assert_eq!(judge(&first_candidate(side, side, 6, 1), &cancel), None);
    }
}

#[test]
fn the_review_finds_the_move_that_gave_the_game_away() {
    let cancel = Cancel::default();
    let board = deal(&dealt(6, 5, 6, 3), &cancel).unwrap();
    let game = play_out(board, [Level::Novice, Level::Master], 3);
    assert_eq!(game.position().outcome(), Some(Outcome::Won(Player::Two)));
    let review = Review::of(game.positions(), &cancel).unwrap();
    let costs = |player: Player| {
        let moves = (player.index()..game.moves().len()).step_by(2);
        moves.map(|index| review.cost(index)).sum::<u32>() as i32
    };
    assert_eq!(costs(Player::Two), 0);
    assert_eq!(
        review.0[0].lead - costs(Player::One),
        game.position().lead()
    );
    let index = review.turning_point().unwrap();
    assert!(review.0[index].lead >= 0 && review.0[index + 1..].iter().all(|v| v.lead < 0));

    let perfect = play_out(game.first_board().clone(), [Level::Master; 2], 3);
    let positions = perfect.positions();
    assert_eq!(
        Review::of(positions, &cancel).unwrap().turning_point(),
        None
    );
}
