//! The decks of pictures. The art is Twemoji's: see `resources/deck/README.md` for its licence.
//!
//! No two of a deck look alike, so there is one apple and no tomato, one bus and no minibus.

use gtk::cairo;
use tr::tr;
use twemoji_assets::svg::SvgTwemojiAsset;

use super::canvas::{Canvas, parse};

/// The width of a picture in the units of the art.
const WIDTH: f32 = 204.0;

/// Sky, sun, grass, rose and lilac.
const GROUNDS: [[u8; 3]; 5] = [
    [158, 210, 244],
    [255, 226, 150],
    [184, 226, 164],
    [250, 190, 200],
    [206, 192, 242],
];

pub struct Drawing {
    pub emoji: &'static str,
    art: &'static SvgTwemojiAsset,
    /// What a screen reader says.
    pub name: fn() -> String,
}

impl Drawing {
    /// The drawing of an emoji that one of the decks has.
    pub fn of(emoji: &str) -> &'static Self {
        let mut all = [ANIMALS, FOOD, VEHICLES].into_iter().flatten();
        all.find(|it| it.emoji == emoji)
            .expect("the tests draw every deck")
    }
    /// Draws it on a ground from which it stands out.
    pub fn draw(&self, canvas: &mut Canvas) -> Result<(), cairo::Error> {
        let picture = parse(self.art, String::new());
        // A sample of fixed size gives a picture the same ground on every size of card.
        let mut sample = Canvas::new(20, 28)?;
        sample.picture(&picture, WIDTH);
        let likeness = |ground: &[u8; 3]| -> u32 {
            let distance = |color: [u8; 3]| {
                (0..3)
                    .map(|it| u32::from(color[it].abs_diff(ground[it])).pow(2))
                    .sum::<u32>()
            };
            sample
                .colors()
                .map(|color| 1_000_000 / (2000 + distance(color)))
                .sum()
        };
        let best = GROUNDS.iter().map(likeness).min().unwrap_or_default();
        let mut fitting = GROUNDS.to_vec();
        fitting.retain(|ground| likeness(ground) <= best + 2000);
        // Any fixed choice will do that spreads the grounds over a deck.
        canvas.ground(fitting[self.art.len() % fitting.len()]);
        canvas.picture(&picture, WIDTH);
        Ok(())
    }
}

macro_rules! drawings {
    ($($emoji:tt $name:expr,)+) => {
        &[$(Drawing {
            emoji: $emoji,
            art: twemoji_assets::svg_twemoji_asset!($emoji),
            name: || $name,
        }),+]
    };
}

pub static ANIMALS: &[Drawing] = drawings![
    "🐶" tr!("picture" => "Dog"),
    "🐱" tr!("picture" => "Cat"),
    "🐭" tr!("picture" => "Mouse"),
    "🐰" tr!("picture" => "Rabbit"),
    "🦊" tr!("picture" => "Fox"),
    "🐼" tr!("picture" => "Panda"),
    "🦁" tr!("picture" => "Lion"),
    "🐷" tr!("picture" => "Pig"),
    "🐸" tr!("picture" => "Frog"),
    "🐒" tr!("picture" => "Monkey"),
    "🐄" tr!("picture" => "Cow"),
    "🐎" tr!("picture" => "Horse"),
    "🦓" tr!("picture" => "Zebra"),
    "🦒" tr!("picture" => "Giraffe"),
    "🐘" tr!("picture" => "Elephant"),
    "🐑" tr!("picture" => "Sheep"),
    "🦔" tr!("picture" => "Hedgehog"),
    "🐿" tr!("picture" => "Squirrel"),
    "🦇" tr!("picture" => "Bat"),
    "🐅" tr!("picture" => "Tiger"),
    "🐫" tr!("picture" => "Camel"),
    "🦘" tr!("picture" => "Kangaroo"),
    "🦥" tr!("picture" => "Sloth"),
    "🦨" tr!("picture" => "Skunk"),
    "🦍" tr!("picture" => "Gorilla"),
    "🐓" tr!("picture" => "Rooster"),
    "🐥" tr!("picture" => "Chick"),
    "🐧" tr!("picture" => "Penguin"),
    "🦆" tr!("picture" => "Duck"),
    "🦉" tr!("picture" => "Owl"),
    "🦩" tr!("picture" => "Flamingo"),
    "🦚" tr!("picture" => "Peacock"),
    "🦜" tr!("picture" => "Parrot"),
    "🦢" tr!("picture" => "Swan"),
    "🐊" tr!("picture" => "Crocodile"),
    "🐢" tr!("picture" => "Turtle"),
    "🐍" tr!("picture" => "Snake"),
    "🦕" tr!("picture" => "Dinosaur"),
    "🐳" tr!("picture" => "Whale"),
    "🦈" tr!("picture" => "Shark"),
    "🦭" tr!("picture" => "Seal"),
    "🐠" tr!("picture" => "Fish"),
    "🐙" tr!("picture" => "Octopus"),
    "🦀" tr!("picture" => "Crab"),
    "🪼" tr!("picture" => "Jellyfish"),
    "🐌" tr!("picture" => "Snail"),
    "🦋" tr!("picture" => "Butterfly"),
    "🐛" tr!("picture" => "Caterpillar"),
    "🐜" tr!("picture" => "Ant"),
    "🐝" tr!("picture" => "Bee"),
    "🐞" tr!("picture" => "Ladybird"),
    "🦄" tr!("picture" => "Unicorn"),
];

pub static FOOD: &[Drawing] = drawings![
    "🍎" tr!("picture" => "Apple"),
    "🍐" tr!("picture" => "Pear"),
    "🍊" tr!("picture" => "Orange"),
    "🍋" tr!("picture" => "Lemon"),
    "🍌" tr!("picture" => "Banana"),
    "🍉" tr!("picture" => "Watermelon"),
    "🍇" tr!("picture" => "Grapes"),
    "🍓" tr!("picture" => "Strawberry"),
    "🫐" tr!("picture" => "Blueberries"),
    "🍒" tr!("picture" => "Cherries"),
    "🍍" tr!("picture" => "Pineapple"),
    "🥥" tr!("picture" => "Coconut"),
    "🥝" tr!("picture" => "Kiwi"),
    "🥑" tr!("picture" => "Avocado"),
    "🍆" tr!("picture" => "Aubergine"),
    "🥕" tr!("picture" => "Carrot"),
    "🌽" tr!("picture" => "Sweetcorn"),
    "🌶" tr!("picture" => "Chilli"),
    "🥦" tr!("picture" => "Broccoli"),
    "🧄" tr!("picture" => "Garlic"),
    "🍤" tr!("picture" => "Prawn"),
    "🥜" tr!("picture" => "Peanuts"),
    "🫛" tr!("picture" => "Peas"),
    "🍞" tr!("picture" => "Bread"),
    "🥐" tr!("picture" => "Croissant"),
    "🥨" tr!("picture" => "Pretzel"),
    "🥞" tr!("picture" => "Pancakes"),
    "🧇" tr!("picture" => "Waffle"),
    "🧀" tr!("picture" => "Cheese"),
    "🍗" tr!("picture" => "Drumstick"),
    "🍔" tr!("picture" => "Burger"),
    "🍟" tr!("picture" => "Chips"),
    "🍕" tr!("picture" => "Pizza"),
    "🌭" tr!("picture" => "Hot dog"),
    "🥪" tr!("picture" => "Sandwich"),
    "🌮" tr!("picture" => "Taco"),
    "🍳" tr!("picture" => "Fried egg"),
    "🥗" tr!("picture" => "Salad"),
    "🍿" tr!("picture" => "Popcorn"),
    "🍝" tr!("picture" => "Spaghetti"),
    "🍣" tr!("picture" => "Sushi"),
    "🍦" tr!("picture" => "Ice cream"),
    "🍩" tr!("picture" => "Doughnut"),
    "🍪" tr!("picture" => "Biscuit"),
    "🎂" tr!("picture" => "Cake"),
    "🧁" tr!("picture" => "Cupcake"),
    "🍫" tr!("picture" => "Chocolate"),
    "🍬" tr!("picture" => "Sweet"),
    "🍭" tr!("picture" => "Lollipop"),
    "🍯" tr!("picture" => "Honey"),
    "🥛" tr!("picture" => "Milk"),
    "🧃" tr!("picture" => "Juice"),
];

pub static VEHICLES: &[Drawing] = drawings![
    "🚗" tr!("picture" => "Car"),
    "🚕" tr!("picture" => "Taxi"),
    "🚌" tr!("picture" => "Bus"),
    "🏎" tr!("picture" => "Racing car"),
    "🚔" tr!("picture" => "Police car"),
    "🚑" tr!("picture" => "Ambulance"),
    "🚒" tr!("picture" => "Fire engine"),
    "🚛" tr!("picture" => "Lorry"),
    "🚜" tr!("picture" => "Tractor"),
    "🛺" tr!("picture" => "Rickshaw"),
    "🚲" tr!("picture" => "Bicycle"),
    "🛴" tr!("picture" => "Scooter"),
    "🏍" tr!("picture" => "Motorbike"),
    "🛹" tr!("picture" => "Skateboard"),
    "🛼" tr!("picture" => "Roller skate"),
    "🦽" tr!("picture" => "Wheelchair"),
    "🛷" tr!("picture" => "Sledge"),
    "🚂" tr!("picture" => "Steam engine"),
    "🚄" tr!("picture" => "Fast train"),
    "🚊" tr!("picture" => "Tram"),
    "🚠" tr!("picture" => "Cable car"),
    "✈" tr!("picture" => "Aeroplane"),
    "🚁" tr!("picture" => "Helicopter"),
    "🚀" tr!("picture" => "Rocket"),
    "🛸" tr!("picture" => "Flying saucer"),
    "🪂" tr!("picture" => "Parachute"),
    "🛰" tr!("picture" => "Satellite"),
    "⛵" tr!("picture" => "Sailing boat"),
    "🛶" tr!("picture" => "Canoe"),
    "🚢" tr!("picture" => "Ship"),
    "🛒" tr!("picture" => "Shopping trolley"),
    "🎠" tr!("picture" => "Carousel"),
];
