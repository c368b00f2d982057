//! Reads the drawings in `resources/deck`, whose README describes their notation.

use std::collections::HashMap;
use std::f64::consts::TAU;
use std::sync::LazyLock;

use kurbo::{Affine, BezPath, Circle, RoundedRect, Shape};

const SOURCES: [&str; 8] = [
    include_str!("../../../../resources/deck/aces.art"),
    include_str!("../../../../resources/deck/anatomy.art"),
    include_str!("../../../../resources/deck/back.art"),
    include_str!("../../../../resources/deck/faces.art"),
    include_str!("../../../../resources/deck/jacks.art"),
    include_str!("../../../../resources/deck/kings.art"),
    include_str!("../../../../resources/deck/queens.art"),
    include_str!("../../../../resources/deck/symbols.art"),
];

/// How far a circle may stray from the curves that stand for it, in the units of the art.
const TOLERANCE: f64 = 0.01;

/// The name of a colour or of a part.
pub type Name = &'static str;

/// One line of a drawing, with the lines that it governs.
pub struct Step {
    pub action: Action,
    pub children: Vec<Step>,
}

/// What a step does.
pub enum Action {
    /// Fills a path, and paints the children inside it.
    Fill {
        color: Name,
        path: BezPath,
        outlined: bool,
    },
    /// Strokes a path, or sets dots along it `spacing` apart.
    Stroke {
        color: Name,
        width: f64,
        spacing: Option<f64>,
        path: BezPath,
    },
    /// Paints the children inside a path.
    Clip(BezPath),
    /// Paints the children once for each transform.
    Copies(Vec<Affine>),
    /// Paints the children with each first name standing for the second.
    With(Vec<(Name, Name)>),
    /// Paints another part.
    Use(Name),
}

/// The steps of the part of that name, if there is one.
pub fn part(name: &str) -> Option<&'static [Step]> {
    static PARTS: LazyLock<HashMap<Name, Vec<Step>>> =
        LazyLock::new(|| SOURCES.into_iter().flat_map(parse_parts).collect());
    PARTS.get(name).map(Vec::as_slice)
}

/// The art is compiled in and the tests paint all of it, so a bad line is a bug, and panics.
fn parse_parts(source: &'static str) -> Vec<(Name, Vec<Step>)> {
    let lines: Vec<_> = source
        .lines()
        .filter(|line| !matches!(line.trim_start().chars().next(), None | Some('#')))
        .collect();
    blocks(&lines)
        .map(|(name, body)| (name, parse_steps(body)))
        .collect()
}

/// Splits lines into the outermost ones, each with those indented under it.
fn blocks<'a>(
    mut lines: &'a [&'static str],
) -> impl Iterator<Item = (&'static str, &'a [&'static str])> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    std::iter::from_fn(move || {
        let (head, rest) = lines.split_first()?;
        let length = rest
            .iter()
            .take_while(|line| indent(line) > indent(head))
            .count();
        let body;
        (body, lines) = rest.split_at(length);
        Some((head.trim(), body))
    })
}

fn parse_steps(lines: &[&'static str]) -> Vec<Step> {
    blocks(lines)
        .flat_map(|(line, body)| {
            line.rsplit(" > ")
                .fold(parse_steps(body), |children, text| {
                    let action = parse_action(text).unwrap_or_else(|| panic!("bad art: {text}"));
                    vec![Step { action, children }]
                })
        })
        .collect()
}

fn parse_action(text: &'static str) -> Option<Action> {
    let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
    Some(match verb {
        "fill" | "shape" => {
            let (color, path) = rest.split_once(' ')?;
            Action::Fill {
                color,
                path: parse_path(path)?,
                outlined: verb == "shape",
            }
        }
        "line" | "dots" => {
            let (color, rest) = rest.split_once(' ')?;
            let (width, rest) = leading_number(rest)?;
            let (spacing, path) = match verb {
                "dots" => leading_number(rest).map(|(spacing, path)| (Some(spacing), path))?,
                _ => (None, rest),
            };
            Action::Stroke {
                color,
                width,
                spacing,
                path: parse_path(path)?,
            }
        }
        "clip" => Action::Clip(parse_path(rest)?),
        "with" => Action::With(
            rest.split(' ')
                .map(|pair| pair.split_once('='))
                .collect::<Option<_>>()?,
        ),
        "use" => Action::Use(rest),
        _ => Action::Copies(transforms(verb, &numbers(rest)?)?),
    })
}

fn transforms(verb: &str, arguments: &[f64]) -> Option<Vec<Affine>> {
    let place = |x, y, scale, degrees: f64| {
        Affine::translate((x, y)) * Affine::rotate(degrees.to_radians()) * Affine::scale(scale)
    };
    let indices = |count: f64| (0..count as u32).map(f64::from);
    Some(match (verb, arguments) {
        ("at", &[x, y]) => vec![place(x, y, 1.0, 0.0)],
        ("at", &[x, y, scale]) => vec![place(x, y, scale, 0.0)],
        ("at", &[x, y, scale, degrees]) => vec![place(x, y, scale, degrees)],
        ("flip", []) => vec![Affine::FLIP_X],
        ("mirror", []) => vec![Affine::IDENTITY, Affine::FLIP_X],
        ("row", &[count, x, y]) => indices(count)
            .map(|i| Affine::translate((i * x, i * y)))
            .collect(),
        ("fan", &[count, degrees]) => indices(count)
            .map(|i| Affine::rotate((i - (count - 1.0) / 2.0) * degrees.to_radians()))
            .collect(),
        ("spin", &[count]) => indices(count)
            .map(|i| Affine::rotate(i * TAU / count))
            .collect(),
        _ => return None,
    })
}

fn parse_path(text: &str) -> Option<BezPath> {
    if text.starts_with('M') {
        return BezPath::from_svg(text).ok();
    }
    let (kind, rest) = text.split_once(' ')?;
    match (kind, numbers(rest)?.as_slice()) {
        ("circle", &[x, y, radius]) => Some(Circle::new((x, y), radius).to_path(TOLERANCE)),
        ("box", &[left, top, right, bottom, radius]) => {
            Some(RoundedRect::new(left, top, right, bottom, radius).to_path(TOLERANCE))
        }
        _ => None,
    }
}

fn leading_number(text: &str) -> Option<(f64, &str)> {
    let (number, rest) = text.split_once(' ')?;
    Some((number.parse().ok()?, rest))
}

fn numbers(text: &str) -> Option<Vec<f64>> {
    text.split_whitespace()
        .map(|word| word.parse().ok())
        .collect()
}
