//! The built-in decks whose pairs are two different faces.

use tr::tr;

use super::drawings::Drawing;
use super::face::{CardFace, FacePair};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    German,
}

/// A drawing's emoji with its English and its German word, whatever the window's language.
const WORDS: [(&str, &str, &str); 52] = [
    ("🐶", "dog", "der Hund"),
    ("🐱", "cat", "die Katze"),
    ("🐭", "mouse", "die Maus"),
    ("🐰", "rabbit", "der Hase"),
    ("🦊", "fox", "der Fuchs"),
    ("🦁", "lion", "der Löwe"),
    ("🐷", "pig", "das Schwein"),
    ("🐸", "frog", "der Frosch"),
    ("🐒", "monkey", "der Affe"),
    ("🐄", "cow", "die Kuh"),
    ("🐎", "horse", "das Pferd"),
    ("🦓", "zebra", "das Zebra"),
    ("🦒", "giraffe", "die Giraffe"),
    ("🐘", "elephant", "der Elefant"),
    ("🐑", "sheep", "das Schaf"),
    ("🦔", "hedgehog", "der Igel"),
    ("🐅", "tiger", "der Tiger"),
    ("🐫", "camel", "das Kamel"),
    ("🐧", "penguin", "der Pinguin"),
    ("🦆", "duck", "die Ente"),
    ("🦉", "owl", "die Eule"),
    ("🦢", "swan", "der Schwan"),
    ("🐍", "snake", "die Schlange"),
    ("🐳", "whale", "der Wal"),
    ("🦈", "shark", "der Hai"),
    ("🐠", "fish", "der Fisch"),
    ("🐌", "snail", "die Schnecke"),
    ("🐜", "ant", "die Ameise"),
    ("🐝", "bee", "die Biene"),
    ("🍎", "apple", "der Apfel"),
    ("🍐", "pear", "die Birne"),
    ("🍋", "lemon", "die Zitrone"),
    ("🍌", "banana", "die Banane"),
    ("🥕", "carrot", "die Karotte"),
    ("🍞", "bread", "das Brot"),
    ("🧀", "cheese", "der Käse"),
    ("🍕", "pizza", "die Pizza"),
    ("🎂", "cake", "die Torte"),
    ("🍯", "honey", "der Honig"),
    ("🥛", "milk", "die Milch"),
    ("🧃", "juice", "der Saft"),
    ("🥗", "salad", "der Salat"),
    ("🥨", "pretzel", "die Brezel"),
    ("🚗", "car", "das Auto"),
    ("🚌", "bus", "der Bus"),
    ("🚜", "tractor", "der Traktor"),
    ("🚲", "bicycle", "das Fahrrad"),
    ("🚄", "train", "der Zug"),
    ("✈", "plane", "das Flugzeug"),
    ("🚀", "rocket", "die Rakete"),
    ("🚢", "ship", "das Schiff"),
    ("🛶", "canoe", "das Kanu"),
];

fn pair(first: CardFace, second: CardFace) -> FacePair {
    FacePair {
        first,
        second: Some(second),
    }
}

pub fn letters() -> Vec<FacePair> {
    let both = |capital: char| {
        let small = capital.to_ascii_lowercase();
        pair(
            CardFace::Text {
                text: capital.into(),
                spoken: tr!("Capital {}", capital),
            },
            CardFace::Text {
                text: small.into(),
                spoken: tr!("Small {}", small),
            },
        )
    };
    ('A'..='Z').map(both).collect()
}

pub fn numbers() -> Vec<FacePair> {
    (1..=20)
        .map(|count| pair(CardFace::Dots(count), CardFace::text(count)))
        .collect()
}

pub fn sums() -> Vec<FacePair> {
    exercises(1, |a, b| {
        (format!("{a} + {b}"), tr!("{} plus {}", a, b), a + b)
    })
}

pub fn times_tables() -> Vec<FacePair> {
    exercises(2, |a, b| {
        (format!("{a} × {b}"), tr!("{} times {}", a, b), a * b)
    })
}

/// A pair for every two numbers from `least` to ten: the task, how it is said, and its answer.
fn exercises(least: u32, task: fn(u32, u32) -> (String, String, u32)) -> Vec<FacePair> {
    let tasks = (least..=10).flat_map(|a| (least..=10).map(move |b| task(a, b)));
    let with_answer =
        |(text, spoken, answer)| pair(CardFace::Text { text, spoken }, CardFace::text(answer));
    tasks.map(with_answer).collect()
}

pub fn words(language: Language) -> Vec<FacePair> {
    let with_word = |(emoji, english, german)| {
        let word = match language {
            Language::English => english,
            Language::German => german,
        };
        pair(CardFace::Drawing(Drawing::of(emoji)), CardFace::text(word))
    };
    WORDS.into_iter().map(with_word).collect()
}
