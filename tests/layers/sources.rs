//! The crate's files, and what each of them names and imports.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A path as it is written, or a module from the top of the crate.
type Segments = Vec<String>;

#[derive(Default)]
struct File {
    /// The source in lower case, with its comments.
    text: String,
    /// Every identifier and literal.
    words: BTreeSet<String>,
    /// What each name that `use` brings in stands for.
    uses: BTreeMap<String, Segments>,
    /// Each path that it refers to. A re-export is no such reference.
    paths: Vec<Segments>,
}

/// The files by their module, without the unit tests.
#[derive(Default)]
pub struct Sources(BTreeMap<Segments, File>);

impl Sources {
    pub fn of_the_crate() -> Self {
        let mut sources = Self::default();
        sources.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "");
        sources
    }

    /// `module` is such as `gui/flood/page`.
    pub fn add(&mut self, module: &str, source: &str) {
        let mut file = File {
            text: source.to_lowercase(),
            ..File::default()
        };
        file.read(source.parse().unwrap(), 0);
        self.0
            .insert(module.split('/').map(String::from).collect(), file);
    }

    pub fn words(&self) -> impl Iterator<Item = (String, &BTreeSet<String>)> {
        self.0
            .iter()
            .map(|(module, file)| (module.join("/"), &file.words))
    }

    /// The files in which `word` stands anywhere, in any case.
    pub fn mentioning(&self, word: &str) -> Vec<String> {
        let files = self.0.iter().filter(|(_, file)| file.text.contains(word));
        files.map(|(module, _)| module.join("/")).collect()
    }

    /// For each file, the others that define what it uses.
    pub fn imports(&self) -> BTreeMap<String, BTreeSet<String>> {
        let of = |(module, file): (&Segments, &File)| {
            let found = file
                .paths
                .iter()
                .filter_map(|path| self.resolve(module, path));
            let others = found
                .filter(|(other, is_item)| other != module && (*is_item || !self.is_folder(other)));
            (
                module.join("/"),
                others.map(|(other, _)| other.join("/")).collect(),
            )
        };
        self.0.iter().map(of).collect()
    }

    fn add_folder(&mut self, folder: &Path, module: &str) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            match path.file_stem().unwrap().to_str().unwrap() {
                "tests" | "testing" | "bin" | "lib" | "main" => {}
                name if path.is_dir() => self.add_folder(&path, &format!("{module}{name}/")),
                _ if path.extension().is_none_or(|extension| extension != "rs") => {}
                "mod" => self.add(
                    module.trim_end_matches('/'),
                    &fs::read_to_string(&path).unwrap(),
                ),
                name => self.add(
                    &format!("{module}{name}"),
                    &fs::read_to_string(&path).unwrap(),
                ),
            }
        }
    }

    fn is_folder(&self, module: &Segments) -> bool {
        self.0
            .keys()
            .any(|other| other.len() > module.len() && other.starts_with(module))
    }

    /// The module in which a path ends, and whether it names an item there. `None` if it leaves
    /// the crate.
    fn resolve(&self, from: &Segments, path: &[String]) -> Option<(Segments, bool)> {
        let mut at = from.clone();
        for (index, segment) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(segment)].concat();
            let used = self.0.get(&at).and_then(|file| file.uses.get(segment));
            match (segment.as_str(), used) {
                ("crate", _) => at.clear(),
                ("self", _) => {}
                ("super", _) => drop(at.pop()),
                _ if self.0.contains_key(&child) => at = child,
                (_, Some(target)) if target[0] != *segment => match self.resolve(&at, target)? {
                    (module, false) => at = module,
                    item => return Some(item),
                },
                (_, None) if index > 0 && !at.is_empty() => return Some((at, true)),
                _ => return None,
            }
        }
        Some((at, false))
    }
}

impl File {
    /// `nested` counts the inline modules around the tokens.
    fn read(&mut self, tokens: TokenStream, nested: usize) {
        let mut before: Vec<String> = Vec::new();
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.next() {
            let ago = |steps: usize| before.len().checked_sub(steps).map_or("", |at| &before[at]);
            match &token {
                TokenTree::Ident(name)
                    if name == "use"
                        && tokens.peek().is_some_and(|next| next.to_string() != "<") =>
                {
                    let is_export = ago(1) == "pub" || ago(2) == "pub";
                    let tree = tokens.by_ref().take_while(|token| token.to_string() != ";");
                    self.read_use(&[], tree.collect(), nested, is_export);
                }
                TokenTree::Ident(name) if ago(1) == ":" && ago(2) == ":" => {
                    self.words.insert(name.to_string());
                    self.paths.last_mut().unwrap().push(name.to_string());
                }
                TokenTree::Ident(name) => {
                    self.words.insert(name.to_string());
                    let leads_on = tokens.peek().is_some_and(|next| matches!(next, TokenTree::Punct(mark) if mark.as_char() == ':' && mark.spacing() == proc_macro2::Spacing::Joint));
                    let stays_in_file = name == "super" && nested > 0;
                    let head = if stays_in_file {
                        "self".into()
                    } else {
                        name.to_string()
                    };
                    self.paths
                        .push(if leads_on { vec![head] } else { Vec::new() });
                }
                TokenTree::Group(group) if ago(2) == "mod" => {
                    if ago(1) != "tests" {
                        self.read(group.stream(), nested + 1);
                    }
                }
                // Doc comments come as attributes.
                TokenTree::Group(group)
                    if group.delimiter() == Delimiter::Bracket
                        && ["#", "!"].contains(&ago(1))
                        && group.to_string().starts_with("[doc") => {}
                TokenTree::Group(group) => self.read(group.stream(), nested),
                TokenTree::Literal(literal) => drop(self.words.insert(literal.to_string())),
                TokenTree::Punct(_) => {}
            }
            before.push(match token {
                TokenTree::Group(_) => String::new(),
                token => token.to_string(),
            });
        }
    }

    fn read_use(
        &mut self,
        prefix: &[String],
        tree: Vec<TokenTree>,
        nested: usize,
        is_export: bool,
    ) {
        for branch in tree
            .split(|token| token.to_string() == ",")
            .filter(|branch| !branch.is_empty())
        {
            let (mut path, mut alias) = (prefix.to_vec(), None);
            let mut names = branch
                .iter()
                .filter(|token| matches!(token, TokenTree::Ident(_)))
                .map(ToString::to_string);
            while let Some(name) = names.next() {
                self.words.insert(name.clone());
                match name.as_str() {
                    "as" => alias = names.next(),
                    "super" if path.is_empty() && nested > 0 => path.push("self".into()),
                    "self" if !path.is_empty() => {}
                    _ => path.push(name),
                }
            }
            if let Some(TokenTree::Group(group)) = branch.last() {
                self.read_use(
                    &path,
                    group.stream().into_iter().collect(),
                    nested,
                    is_export,
                );
                continue;
            }
            self.uses.insert(
                alias.unwrap_or_else(|| path.last().unwrap().clone()),
                path.clone(),
            );
            self.paths.extend((!is_export).then_some(path));
        }
    }
}
