//! The keys that the monkey presses, and the lines that it types.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::harness::Desktop;

pub const KEYS: &str = "0 1 2 3 4 0 1 2 3 4 5 9 Left Right Up Down Left Right Up Down Home End \
    Prior Next Return Return Return space Escape Escape Tab Tab shift+Tab BackSpace Delete question";

pub const SHORTCUTS: &str = "ctrl+1 ctrl+1 ctrl+2 ctrl+z ctrl+z ctrl+z ctrl+shift+z ctrl+shift+z \
    ctrl+r ctrl+h ctrl+h ctrl+i ctrl+p ctrl+c ctrl+v ctrl+n ctrl+l ctrl+m ctrl+shift+h ctrl+d \
    ctrl+shift+c";

pub const DIALOG_KEYS: &str = "F1 F11 ctrl+question ctrl+comma ctrl+shift+n ctrl+shift+n";

/// Small games, which chance brings to an end. `S` stands for a seed, and `N` for a small number.
const LINES: &[&str] = &[
    "play flood deal 4 colors=3 seed=S",
    "play flood deal 6x5 level=hard start=center seed=S",
    "play flood deal 5 colors=10 seed=S",
    "play flood load 3x2:012012,N",
    "play flood load 4x2:01230123",
    "play flood puzzle N",
    "play flood puzzle 7N",
    "play flood deal 4 colors=3 start=choose seed=S",
    "play flood daily 2027-02-0N",
    "place N N",
    "play flood load 3x3:011222111,4 switch 1 switch 2 switch 1",
    "play flood duel 4x4 players=human,casual seed=S",
    "play flood duel 5x4 players=sharp,human seed=S",
    "play flood new N",
    "init N N N N N N -1 -1 game N",
    "init N N",
    "switch N switch N switch N",
    "play concentration deal 2x2 seed=S",
    "play concentration deal 3x2 players=human,human seed=S",
    "play concentration deal 4x2 players=human,master match=color seed=S",
    "play concentration deal 2x2 players=novice,sharp seed=S",
    "flip N N flip N N",
    "play concentration deal 2x2 players=human seed=1 flip 0 0 flip 1 0 flip 0 1 flip 1 1",
    "<b>%s{} & `",
    "N",
    "-1",
];

/// What Ctrl+V may find: pairs for a deck, a shared game, and neither.
pub const CLIPBOARDS: [&str; 3] = [
    "cat\tKatze\ndog\tHund\n<b>&\t%s{}\n7 × 8\t56\n",
    "3x3:011222111,4",
    "\"",
];

const ARGUMENTS: [&str; 12] = [
    "",
    "",
    "",
    "",
    "",
    "N",
    "N N",
    "red",
    "down",
    "4x4 seed=S",
    "2026-02-1N",
    "99999999999999999999",
];

/// The first word of each line of both games' help, but for the one that ends the program.
pub fn command_names(desktop: &Desktop) -> Vec<String> {
    let help = desktop.text("help\nplay concentration\nhelp\n");
    let names = help.lines().flat_map(|line| line.split_whitespace().next());
    let mut names: Vec<_> = names.map(String::from).collect();
    assert!(names.contains(&"switch".into()), "{help}");
    names.retain(|name| name != "quit");
    names
}

pub fn command(rng: &mut ChaCha8Rng, names: &[String]) -> String {
    let pattern = if rng.random() {
        LINES.choose(rng).unwrap().to_string()
    } else {
        let (name, arguments) = (names.choose(rng), ARGUMENTS.choose(rng));
        format!("{} {}", name.unwrap(), arguments.unwrap())
    };
    let fill = |letter| match letter {
        'S' => rng.random_range(0..1000).to_string(),
        'N' => rng.random_range(0..5).to_string(),
        _ => letter.to_string(),
    };
    pattern.chars().map(fill).collect()
}
