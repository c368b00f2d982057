use std::collections::HashSet;

use super::*;
use crate::controller::concentration::InPlay;
use crate::formats::deck::Pair;
use crate::model::concentration::{Card, Suit, Value};

const PLAYING: Faces = Faces::Playing { four_color: false };
const QUEEN: Side = Side::Face(Card::new(Value::Queen, Suit::Clubs));

/// An image as rows of alpha, red, green and blue.
fn pixels(side: Side, width: i32, four_color: bool) -> Vec<Vec<[u8; 4]>> {
    pixels_in(&Faces::Playing { four_color }, side, width)
}

fn pixels_in(faces: &Faces, side: Side, width: i32) -> Vec<Vec<[u8; 4]>> {
    let mut image = CardImageCache::default()
        .image(side, width, 1, faces)
        .unwrap();
    let stride = image.stride() as usize;
    let pixel = |bytes: &[u8; 4]| u32::from_ne_bytes(*bytes).to_be_bytes();
    let data = image.data().unwrap();
    data.chunks(stride)
        .map(|row| row.as_chunks().0.iter().map(pixel).collect())
        .collect()
}

/// The pixels of each connected patch of red or black ink.
fn patches(rows: &[Vec<[u8; 4]>]) -> Vec<Vec<(usize, usize)>> {
    let mut inked: HashSet<_> = (0..rows.len())
        .flat_map(|y| (0..rows[y].len()).map(move |x| (x, y)))
        .filter(|&(x, y)| matches!(rows[y][x], [255, _, ..128, _]))
        .collect();
    let mut patches = Vec::new();
    while let Some(&start) = inked.iter().next() {
        let mut patch = Vec::new();
        let mut frontier = vec![start];
        while let Some((x, y)) = frontier.pop() {
            if inked.remove(&(x, y)) {
                patch.push((x, y));
                frontier.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
        patches.push(patch);
    }
    patches
}

/// How many pixels differ by enough for an eye to see.
fn visible_differences(a: &[Vec<[u8; 4]>], b: &[Vec<[u8; 4]>]) -> usize {
    let pairs = a.iter().flatten().zip(b.iter().flatten());
    pairs
        .filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 64))
        .count()
}

fn is_same_surface(a: &ImageSurface, b: &ImageSurface) -> bool {
    a.to_raw_none() == b.to_raw_none()
}

#[test]
fn a_side_is_rendered_once_for_a_style() {
    let mut deck = CardImageCache::default();
    let first = deck.image(QUEEN, 70, 1, &PLAYING).unwrap();
    deck.image(Side::Back, 70, 1, &PLAYING).unwrap();
    assert!(is_same_surface(
        &first,
        &deck.image(QUEEN, 70, 1, &PLAYING).unwrap()
    ));
}

#[test]
fn a_new_style_drops_the_old_images() {
    for (width, scale, four_color) in [(71, 1, false), (70, 2, false), (70, 1, true)] {
        let mut deck = CardImageCache::default();
        let old = deck.image(QUEEN, 70, 1, &PLAYING).unwrap();
        deck.image(Side::Back, 70, 1, &PLAYING).unwrap();
        let new = deck
            .image(QUEEN, width, scale, &Faces::Playing { four_color })
            .unwrap();
        assert!(!is_same_surface(&old, &new));
        assert_eq!(deck.images.len(), 1);
    }
}

#[test]
fn a_side_drawn_ahead_looks_the_same_and_never_outlives_its_style() {
    for width in [70, 90] {
        let mut deck = CardImageCache::default();
        deck.image(Side::Back, 70, 1, &PLAYING).unwrap();
        deck.prepare(QUEEN);
        assert_eq!(deck.ahead.len(), 1);
        let mut ahead = deck.image(QUEEN, width, 1, &PLAYING).unwrap();
        drop(deck);
        let mut direct = CardImageCache::default()
            .image(QUEEN, width, 1, &PLAYING)
            .unwrap();
        assert_eq!(*ahead.data().unwrap(), *direct.data().unwrap());
    }
}

#[test]
fn an_image_has_the_size_and_scale_asked_for() {
    let image = CardImageCache::default()
        .image(Side::Back, 72, 2, &PLAYING)
        .unwrap();
    assert_eq!((image.width(), image.height()), (144, 202));
    assert_eq!(image.device_scale(), (2.0, 2.0));
}

#[test]
fn only_an_impossible_size_is_an_error() {
    let mut deck = CardImageCache::default();
    for (width, scale) in [(0, 1), (-70, -1), (70, 0), (i32::MAX, 2)] {
        assert_eq!(
            deck.image(QUEEN, width, scale, &PLAYING).err(),
            Some(cairo::Error::InvalidSize)
        );
    }
    assert!(deck.image(QUEEN, 1, 1, &PLAYING).is_ok());
}

#[test]
fn the_corners_are_clear_and_the_rim_is_one_solid_pixel() {
    let rows = pixels(QUEEN, 110, false);
    assert_eq!(rows[0][0], [0; 4]);
    assert_eq!(rows[153][109], [0; 4]);
    assert_eq!(
        rows[77][..2],
        [[0xff, 0xa9, 0xa5, 0x9d], [0xff, 0xff, 0xfd, 0xf8]]
    );
}

#[test]
fn every_side_differs_visibly_from_every_other() {
    let sides: Vec<_> = Card::deck().map(Side::Face).chain([Side::Back]).collect();
    for (width, four_color) in [(24, false), (24, true), (60, false), (110, true)] {
        let images: Vec<_> = sides
            .iter()
            .map(|&side| pixels(side, width, four_color))
            .collect();
        for a in 0..sides.len() {
            for b in 0..a {
                let count = visible_differences(&images[a], &images[b]);
                assert!(
                    count >= 12,
                    "{:?} and {:?} at {width}: {count}",
                    sides[a],
                    sides[b]
                );
            }
        }
    }
}

#[test]
fn a_number_card_shows_that_many_separate_pips() {
    let numbers = Value::Two..=Value::Ten;
    for card in Card::deck().filter(|card| numbers.contains(&card.value())) {
        let between_the_indices =
            |patch: &&Vec<(usize, usize)>| patch.iter().all(|(x, _)| (52..198).contains(x));
        let pips = patches(&pixels(Side::Face(card), 250, false))
            .iter()
            .filter(between_the_indices)
            .count();
        assert_eq!(pips, usize::from(card.value().number()), "{card}");
    }
}

#[test]
fn the_back_the_courts_and_the_ten_are_the_same_upside_down() {
    let cards = Card::deck()
        .filter(|card| card.value() >= Value::Ten)
        .map(Side::Face);
    for (side, width) in cards
        .chain([Side::Back])
        .map(|side| (side, 300))
        .chain([(Side::Back, 40)])
    {
        let upright = pixels(side, width, false);
        let turned: Vec<Vec<_>> = upright
            .iter()
            .rev()
            .map(|row| row.iter().rev().copied().collect())
            .collect();
        // Edges are not smoothed quite alike both ways up.
        let count = visible_differences(&upright, &turned);
        assert!(count <= width as usize / 10, "{side:?}: {count}");
    }
}

#[test]
fn four_colors_make_clubs_green_and_diamonds_blue() {
    let middle_pip = |suit, four_color| {
        let [_, red, green, blue] =
            pixels(Side::Face(Card::new(Value::Three, suit)), 100, four_color)[70][50];
        match (red, green, blue) {
            (..64, ..64, ..64) => "black",
            (128.., ..64, ..64) => "red",
            (..64, 96.., ..96) => "green",
            (..64, _, 160..) => "blue",
            _ => "another colour",
        }
    };
    assert_eq!(
        Suit::ALL.map(|suit| middle_pip(suit, false)),
        ["black", "red", "red", "black"]
    );
    assert_eq!(
        Suit::ALL.map(|suit| middle_pip(suit, true)),
        ["green", "blue", "red", "black"]
    );
}

fn lend(deck: &[FacePair], count: usize, seed: u64) -> Faces {
    let in_play = InPlay {
        cards: Card::deck().take(count).collect(),
        ..InPlay::default()
    };
    Faces::lend(deck, &in_play, seed)
}

/// Every different side of the cards that have a pair of the deck.
fn sides_of(faces: &Faces) -> Vec<Side> {
    let sides = |card| {
        let count = faces.pair(card).map_or(0, |pair| pair.faces().count());
        [Side::Face(card), Side::SecondFace(card)]
            .into_iter()
            .take(count)
    };
    Card::deck().flat_map(sides).collect()
}

fn names_of(faces: &Faces) -> Vec<String> {
    let name = |side| {
        faces
            .face(side)
            .unwrap()
            .spoken(faces.has_two_faced_pairs())
    };
    sides_of(faces).into_iter().map(name).collect()
}

fn built_in_decks() -> impl Iterator<Item = DeckChoice> {
    DeckChoice::PLAIN
        .into_iter()
        .chain(DeckChoice::LEARNING)
        .filter(|it| !it.has_suits())
}

#[test]
fn no_two_faces_on_a_table_share_a_name_or_look_alike() {
    for choice in built_in_decks() {
        let faces = lend(&choice.built_in_pairs(), MOST_PAIRS, 1);
        let look = |side| pixels_in(&faces, side, 40);
        let images: Vec<_> = sides_of(&faces).into_iter().map(look).collect();
        let names = names_of(&faces);
        // A picture covers about 700 pixels, and two small words may differ in one letter.
        let least = if faces.has_two_faced_pairs() { 8 } else { 120 };
        for a in 0..images.len() {
            for b in 0..a {
                let count = visible_differences(&images[a], &images[b]);
                assert!(
                    names[a] != names[b] && count > least,
                    "{}, {}: {count}",
                    names[a],
                    names[b]
                );
            }
        }
    }
}

#[test]
fn every_deck_fills_every_table_that_it_allows_with_different_faces() {
    let mut capacities = Vec::new();
    for choice in built_in_decks() {
        assert_eq!(DeckChoice::from_word(&choice.to_string()), choice);
        let deck = choice.built_in_pairs();
        capacities.push(capacity(&deck));
        for count in 2..=capacity(&deck) {
            let faces = lend(&deck, count, count as u64);
            let names = names_of(&faces);
            assert_eq!(faces.pair_count(), count, "{choice}");
            assert_eq!(
                names.iter().collect::<HashSet<_>>().len(),
                names.len(),
                "{choice}"
            );
        }
        assert_eq!(names_of(&lend(&deck, 8, 7)), names_of(&lend(&deck, 8, 7)));
        assert_ne!(names_of(&lend(&deck, 8, 7)), names_of(&lend(&deck, 8, 8)));
    }
    assert_eq!(capacities, [52, 52, 32, 25, 20, 19, 37, 52, 52]);
}

#[test]
fn a_screen_reader_says_each_face_as_what_it_is() {
    let said =
        |choice: &DeckChoice| names_of(&lend(&choice.built_in_pairs()[6..7], 1, 0)).join(", ");
    assert_eq!(
        DeckChoice::LEARNING.each_ref().map(said),
        [
            "Capital G, Small g",
            "7 dots, 7",
            "1 plus 7, 8",
            "2 times 8, 16",
            "Picture: Pig, pig",
            "Picture: Pig, das Schwein"
        ]
    );
}

#[test]
fn a_card_shows_as_many_separate_dots_as_its_number() {
    for (count, pair) in (1..).zip(DeckChoice::Numbers.built_in_pairs()) {
        let faces = lend(&[pair], 1, 0);
        assert_eq!(
            patches(&pixels_in(&faces, sides_of(&faces)[0], 60)).len(),
            count
        );
    }
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded_cases(200))]

    #[test]
    fn pairs_with_an_equal_face_never_share_a_table(
        texts in proptest::collection::vec(["[a-g]"; 2], 1..14),
        seed: u64,
    ) {
        let deck: Vec<FacePair> = texts.iter().map(|[a, b]| (&Pair::of_texts(a, b)).into()).collect();
        let faces = lend(&deck, MOST_PAIRS, seed);
        let mut seen = HashSet::new();
        for pair in Card::deck().filter_map(|card| faces.pair(card)) {
            let own: HashSet<_> = pair.faces().map(|face| face.spoken(false)).collect();
            proptest::prop_assert!(own.into_iter().all(|face| seen.insert(face)));
        }
        proptest::prop_assert_eq!(faces.pair_count(), capacity(&deck));
    }
}

#[test]
fn a_pair_that_would_rule_out_two_others_is_passed_over() {
    let deck = [["a", "1"], ["a", "2"], ["b", "1"]].map(|[a, b]| (&Pair::of_texts(a, b)).into());
    assert!((0..20).all(|seed| lend(&deck, 2, seed).pair_count() == 2));
}

#[test]
fn a_text_fills_its_card_and_no_word_is_cut_or_split() {
    let room = Rect {
        width: 200.0,
        height: 300.0,
        ..Rect::default()
    };
    let long = "many short words ".repeat(11);
    for (text, lines) in [
        ("Donaudampfschifffahrtskapitän", 1..=1),
        ("la bibliothèque", 1..=2),
        ("der Bär", 2..=2),
        ("10 × 10", 1..=1),
        ("שלום עולם", 2..=2),
        ("مكتبة", 1..=1),
        ("图书馆在哪里", 2..=3),
        ("👩‍🔬", 1..=1),
        (long.trim(), 8..=20),
    ] {
        let fitted = FittedText::new(text, room);
        let layout = &fitted.layout;
        assert!(
            lines.contains(&layout.line_count()),
            "{text}: {}",
            layout.line_count()
        );
        assert_eq!(layout.unknown_glyphs_count(), 0, "{text}");
        for line in &layout.lines_readonly()[1..] {
            let (before, after) = text.split_at(line.start_index() as usize);
            assert!(
                before.ends_with(' ') || after.starts_with(|it| it > '\u{4e00}'),
                "{before}|{after}"
            );
        }
        let (width, height) = layout.pixel_size();
        let filled =
            fitted.scale * (f64::from(width) / room.width).max(f64::from(height) / room.height);
        assert!((0.9..=1.001).contains(&filled), "{text}: {filled}");
    }
    // The first letter of a text that runs from right to left is on the right.
    let hebrew = FittedText::new("אב", room).layout;
    assert!(hebrew.index_to_pos(0).x() > hebrew.index_to_pos(2).x());
}

#[test]
fn large_print_grows_with_the_card() {
    let index_height = |width| {
        let rows = pixels_in(&Faces::LargePrint { four_color: false }, QUEEN, width);
        let top_half = patches(&rows[..rows.len() / 2]).concat();
        top_half
            .iter()
            .map(|(_, y)| y)
            .collect::<HashSet<_>>()
            .len()
    };
    for width in [40, 59, 60, 200] {
        assert!(index_height(width) > width as usize / 2, "{width}");
    }
}
