use std::collections::HashSet;

use super::*;
use crate::model::concentration::{Suit, Value};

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

/// The decks of pictures, each with as many cards as it has pictures.
fn picture_decks() -> [(DeckChoice, Vec<Card>); 3] {
    let sizes = [
        (DeckChoice::Animals, 52),
        (DeckChoice::Food, 52),
        (DeckChoice::Vehicles, 32),
    ];
    sizes.map(|(deck, count)| (deck, Card::deck().take(count).collect()))
}

#[test]
fn no_two_pictures_of_a_deck_share_a_name_or_look_alike() {
    for (deck, cards) in picture_decks() {
        let faces = deck.faces(&cards, 1, false).unwrap();
        let look = |&card| {
            (
                faces.picture(card).unwrap().name(),
                pixels_in(&faces, Side::Face(card), 40),
            )
        };
        let pictures: Vec<_> = cards.iter().map(look).collect();
        for (index, (name, image)) in pictures.iter().enumerate() {
            for (other_name, other) in &pictures[..index] {
                // A picture covers about 700 pixels.
                let count = visible_differences(image, other);
                assert!(
                    name != other_name && count > 120,
                    "{name}, {other_name}: {count}"
                );
            }
        }
    }
}

#[test]
fn a_seed_decides_the_pictures_and_a_short_deck_says_so() {
    let cards: Vec<_> = Card::deck().take(33).collect();
    let names = |seed| {
        let faces = DeckChoice::Food.faces(&cards[..8], seed, false).unwrap();
        let names = cards[..8]
            .iter()
            .map(|&it| faces.picture(it).unwrap().name());
        names.collect::<Vec<_>>()
    };
    assert_eq!(names(7), names(7));
    assert_ne!(names(7), names(8));
    assert_eq!(
        DeckChoice::Vehicles.faces(&cards, 7, false).err(),
        Some(TooFewPictures(32))
    );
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
