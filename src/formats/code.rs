//! Game codes, in the format of Simon Tatham's Flood, and his links and saves, which hold one.

use std::fmt;
use std::str::FromStr;

use super::wording::CodeError;
use crate::model::flood::{Board, Color, MAX_LIMIT, MAX_PUZZLE_SIDE, MIN_SIDE, Start};
use crate::model::grid::{Shape, Shaped};

/// How a save of Tatham's begins.
pub(super) const SAVE_MARK: &str = "SAVEFILE:41:";

/// Where his game is played in a browser.
const WEB_PAGE: &str = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/flood.html";
/// His game refuses a code with more colours than its default.
const MOST_LINKED_COLORS: u8 = 6;

/// A first board and its move limit. It prints as `3x2:012210,4`, or with a start other than
/// Tatham's as `3x2@center:012210,4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    pub board: Board,
    pub limit: Option<u32>,
}

impl Code {
    /// The code, link or save that is somewhere in a message. A code may be broken across lines.
    pub fn find(message: &str) -> Result<Self, CodeError> {
        if let Some((_, save)) = message.split_once(SAVE_MARK) {
            return Self::of_save(save);
        }
        let wraps = |c: char| c.is_whitespace() || "\"'`*()<>[]|“”„«»".contains(c);
        let mut words = message.split(wraps).filter(|word| !word.is_empty());
        let mut first_error = None;
        while let Some(word) = words.next() {
            let word = word.trim_start_matches("Code:");
            let mut text = word.to_owned();
            let parse = |text: &str| text.trim_end_matches(['.', ',', '!', '?', ';']).parse();
            let mut code = parse(&text);
            let has_no_limit = |code: &Self| code.limit.is_none();
            let mut rest = words.clone();
            while let Err(CodeError::CellCount { shape, found }) = code
                && found < shape.area()
                && let Some(more) = rest
                    .next()
                    .filter(|more| more.starts_with(char::is_numeric) && !more.contains(':'))
            {
                text += more;
                // Each try reads it all again, so wait until it can be long enough.
                if text.len() > shape.area() || rest.clone().next().is_none() {
                    code = parse(&text);
                }
            }
            if let Some(more) = rest
                .next()
                .filter(|_| code.as_ref().is_ok_and(has_no_limit))
                && (text.ends_with(',') || more.starts_with(','))
            {
                code = parse(&(text + more)).or(code);
            }
            // Without its `x`, a size is more likely an hour, and a `#` a tag.
            let is_meant = word.contains(['x', 'X']) || word.contains("puzzles/");
            match code {
                Ok(code) => return Ok(code),
                Err(error) if is_meant && error != CodeError::Malformed => {
                    first_error.get_or_insert(error);
                }
                Err(_) => {}
            }
        }
        Err(first_error.unwrap_or(CodeError::Malformed))
    }

    /// A link that opens this game in Tatham's Flood, if that takes the code.
    pub fn link(&self) -> Option<String> {
        let is_taken = self.limit.is_some()
            && self.board.start() == Start::TopLeft
            && self
                .board
                .cells()
                .all(|color| color.number() < MOST_LINKED_COLORS);
        is_taken.then(|| format!("{WEB_PAGE}#{}", self.to_string().replace(',', "%2C")))
    }

    /// Each line of a save is `KEY:LENGTH:VALUE`. Its moves are not read.
    fn of_save(save: &str) -> Result<Self, CodeError> {
        let field = |key| {
            let mut records = save.split(['\n', '\r']).map(|line| line.splitn(3, ':'));
            let value = records
                .find_map(|mut record| (record.next()?.trim() == key).then(|| record.nth(1))?);
            value.map(str::trim).ok_or(CodeError::Malformed)
        };
        if field("GAME")? != "Flood" {
            return Err(CodeError::OtherPuzzle);
        }
        let size = field("CPARAMS").or_else(|_| field("PARAMS"))?;
        format!("{size}:{}", field("DESC")?).parse()
    }
}

/// Reads a code, or a link that ends in one.
impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let text = without_link(text)?;
        let Some((header, rest)) = text.split_once(':') else {
            return Err(match text.split_once('@') {
                Some((size, _)) if parse_header(size).is_ok() => CodeError::Order,
                _ if text.contains('#') => CodeError::Seed,
                _ => CodeError::Malformed,
            });
        };
        let (size, start) = header
            .split_once('@')
            .unwrap_or((header, Start::default().word()));
        let start = start.parse().map_err(|_| CodeError::Start);
        if size.is_empty() && header.contains('@') && start.is_ok() {
            return Err(CodeError::Order);
        }
        let (shape, start) = (parse_header(size)?, start?);
        if rest.contains('@') {
            return Err(CodeError::Order);
        }
        let (digits, limit) = match rest.split_once(',') {
            Some((digits, limit)) => (digits, Some(parse_limit(limit)?)),
            None => (rest, None),
        };
        let cells: Vec<Color> = digits
            .chars()
            .map(|digit| Color::from_digit(digit).ok_or(CodeError::Cell(digit)))
            .collect::<Result<_, _>>()?;
        let found = cells.len();
        let colors = cells.iter().max().map_or(0, |highest| highest.number() + 1);
        let board =
            Board::new(shape, colors, cells).ok_or(CodeError::CellCount { shape, found })?;
        Ok(Self {
            board: board.starting_at(start),
            limit,
        })
    }
}

fn without_link(text: &str) -> Result<String, CodeError> {
    match text.split_once(".html#") {
        Some((page, code)) if page.ends_with("flood") => {
            Ok(percent_encoding::percent_decode_str(code)
                .decode_utf8_lossy()
                .into())
        }
        Some((page, _)) if page.contains("puzzles/") => Err(CodeError::OtherPuzzle),
        _ => Ok(text.into()),
    }
}

/// Tatham's header may go on with his generator's settings, as in `12x12c6m5`.
fn parse_header(header: &str) -> Result<Shape, CodeError> {
    let header = header.to_ascii_lowercase();
    let well_formed = header.starts_with(|c: char| c.is_ascii_digit())
        && header
            .chars()
            .all(|c| c.is_ascii_digit() || "xcm".contains(c));
    if !well_formed {
        return Err(CodeError::Malformed);
    }
    let size = header.split(['c', 'm']).next().unwrap_or_default();
    size.parse()
        .ok()
        .filter(|shape: &Shape| shape.sides_within(MIN_SIDE, MAX_PUZZLE_SIDE))
        .ok_or(CodeError::Size)
}

fn parse_limit(text: &str) -> Result<u32, CodeError> {
    text.parse()
        .ok()
        .filter(|limit| (1..=MAX_LIMIT).contains(limit))
        .ok_or(CodeError::Limit)
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits: String = self.board.cells().map(Color::digit).collect();
        match self.board.start() {
            Start::TopLeft => write!(f, "{}:{digits}", self.board.shape())?,
            start => write!(f, "{}@{start}:{digits}", self.board.shape())?,
        }
        self.limit.map_or(Ok(()), |limit| write!(f, ",{limit}"))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded_cases;

    const LINK: &str = "https://example.org/puzzles/js/flood.html#4x3:012101201120%2C5";

    #[test]
    fn a_code_is_found_as_people_pass_it_on() {
        for message in [
            "Code: 4x3:012101201120,5\n",
            "At 12:30 I did `4x3:012101201120,5`. Your turn!",
            "load 4x3c3m1:0121\n0120\r\n1120,5",
            "4x3:012101201120,\n5",
            "4x3:012101201120\n,5",
            "not 3x2:01, but 4x3:012101201120,5.",
            &format!("Try [this]({LINK}) #flood"),
        ] {
            let found = Code::find(message).map(|code| code.to_string());
            assert_eq!(found.as_deref(), Ok("4x3:012101201120,5"), "{message}");
        }
    }

    #[test]
    fn a_message_without_a_code_gets_the_nearest_reason() {
        let other = LINK.replace("flood", "net");
        let seed = LINK.replace(":012101201120%2C", "%23");
        for (message, why) in [
            ("see you at 12:30 #games", CodeError::Malformed),
            ("this one: 2x2:01a1", CodeError::Cell('a')),
            (&other, CodeError::OtherPuzzle),
            (&seed, CodeError::Seed),
        ] {
            assert_eq!(Code::find(message), Err(why), "{message}");
        }
    }

    #[test]
    fn a_malformed_code_with_a_chosen_start_gets_the_cause() {
        let shape = Shape::new(2, 2).unwrap();
        for (code, why) in [
            ("2x2@choose", CodeError::Order),
            ("2x2@choose0110", CodeError::Order),
            ("@choose:0110", CodeError::Order),
            ("2x2:0110@choose", CodeError::Order),
            ("2x2:0110,4@choose", CodeError::Order),
            ("2x2@chose:0110", CodeError::Start),
            ("2x2@choose@center:0110", CodeError::Start),
            ("1x2@choose:01", CodeError::Size),
            ("2x2@choose:011", CodeError::CellCount { shape, found: 3 }),
            ("2x2@choose:01a0", CodeError::Cell('a')),
            ("2x2@choose:0110,0", CodeError::Limit),
            ("max@example.org", CodeError::Malformed),
        ] {
            assert_eq!(code.parse::<Code>(), Err(why), "{code}");
        }
    }

    /// Whether Tatham's own program, with its own defaults, takes the code.
    fn tatham_takes(code: &str) -> bool {
        // Debian keeps games off the path of scripts.
        let path = format!("{}:/usr/games", std::env::var("PATH").unwrap());
        let mut command = std::process::Command::new("sgt-flood");
        let output = command
            .env("PATH", path)
            .args(["--generate", "1", code])
            .output();
        output
            .expect("sgt-flood, from sgt-puzzles, is installed")
            .status
            .success()
    }

    #[test]
    fn there_is_a_link_exactly_where_tatham_takes_the_code() {
        let largest = format!("100x100:{},{MAX_LIMIT}", "01234".repeat(2000));
        for (text, has_link) in [
            ("2x2:0001,1", true),
            ("2x2:0000,3", true),
            ("3x2:012345,9", true),
            (&largest, true),
            ("3x2:012346,9", false),
            ("3x2:012012", false),
            ("3x2@center:012012,4", false),
            ("3x2@choose:012012,4", false),
        ] {
            let code: Code = text.parse().unwrap();
            assert_eq!(
                (code.link().is_some(), tatham_takes(text)),
                (has_link, has_link),
                "{text}"
            );
            if let Some(link) = code.link() {
                assert_eq!(without_link(&link).as_deref(), Ok(text));
            }
        }
    }

    proptest! {
        #![proptest_config(seeded_cases(300))]

        #[test]
        fn a_code_comes_back_unchanged(text in "(3x2(@center|@top-right|@choose)?:[0-9]{6}|2x5:[0-4]{10})(,[1-9][0-9]{0,3})?") {
            prop_assert_eq!(text.parse::<Code>().unwrap().to_string(), text);
        }

        #[test]
        fn a_code_that_is_accepted_has_every_cell(text in "[0-3]{1,2}(x[0-3])?(c6)?[:#][0-9a]{0,9}(,[0-9]?)?") {
            if let Ok(code) = text.parse::<Code>() {
                let digits = text.split([':', ',']).nth(1).unwrap();
                prop_assert_eq!(code.board.to_string().replace('\n', ""), digits);
            }
        }
    }
}
