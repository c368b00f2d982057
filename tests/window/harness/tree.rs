//! What a window showed when it was last walked.
//!
//! A walk costs two D-Bus calls an object, which made up most of the tests' time. So an object is first
//! sought where it was last seen, and the program is asked only whether it is still there.

use super::{Node, State};

/// How the name of each cell and card begins.
pub const TILE: &str = "row ";

#[derive(Clone)]
pub struct Seen {
    pub node: Node,
    pub parent: Node,
    /// The tiles of a large board are not asked for their names.
    pub name: Option<String>,
}

impl Seen {
    fn is_tile(&self) -> bool {
        self.name.as_ref().is_none_or(|name| name.starts_with(TILE))
    }
}

/// All that shows in one window, in reading order.
#[derive(Clone, Default)]
pub struct Tree(pub Vec<Seen>);

impl Tree {
    /// Each object with its name.
    pub fn named(self) -> Vec<(Node, String)> {
        let unnamed = self.0.iter().filter(|it| it.name.is_none());
        let mut missing = Node::names(unnamed.map(|it| &it.node)).into_iter();
        let named = |it: Seen| (it.node, it.name.or_else(|| missing.next()).unwrap());
        self.0.into_iter().map(named).collect()
    }

    /// The first object whose name was accepted at the walk. A tile that has none is asked for it.
    pub fn find(&self, may_be_tile: bool, accept: impl Fn(&str) -> bool) -> Option<&Seen> {
        let named = self
            .0
            .iter()
            .find(|it| it.name.as_deref().is_some_and(&accept));
        let mut unnamed = self.0.iter().filter(|it| may_be_tile && it.name.is_none());
        named.or_else(|| unnamed.find(|it| accept(&it.node.name())))
    }

    /// As [`Tree::find`], by the names of now, among the objects that had a name and still show.
    pub fn find_again(&self, may_be_tile: bool, accept: impl Fn(&str) -> bool) -> Option<Node> {
        let unchanged = self.find(may_be_tile, &accept);
        let found = unchanged.filter(|it| accept(&it.node.name())).or_else(|| {
            let has_name = |it: &&Seen| it.name.as_ref().is_some_and(|name| !name.is_empty());
            let named = self.0.iter().filter(has_name);
            let named: Vec<_> = named.filter(|it| may_be_tile || !it.is_tile()).collect();
            let names = Node::names(named.iter().map(|it| &it.node));
            Some(named[names.iter().position(|name| accept(name))?])
        })?;
        self.still_shows(found).then(|| found.node.clone())
    }

    /// The names that the tiles have now, if their board still shows.
    pub fn tiles_again(&self) -> Option<Vec<String>> {
        let tile = self.0.iter().find(|it| it.is_tile())?;
        let names = || Node::names(&tile.parent.children());
        self.still_shows(tile).then(names)
    }

    /// The innermost object that has the focus now.
    pub fn focused(&self) -> Option<Node> {
        let (tiles, others): (Vec<_>, Vec<_>) = self.0.iter().partition(|it| it.is_tile());
        let others = others.into_iter().map(|it| it.node.clone()).collect();
        let mut tiles = tiles.into_iter().map(|it| &it.node);
        let innermost = Node::all_in(State::Focused, others).pop();
        innermost.or_else(|| tiles.find(|tile| tile.is(State::Focused)).cloned())
    }

    /// GTK lists no hidden children, so an object shows if each ancestor still lists the next.
    fn still_shows(&self, seen: &Seen) -> bool {
        let parent = |child: &&Seen| self.0.iter().find(|it| it.node == child.parent);
        let line: Vec<_> = std::iter::successors(Some(seen), parent).collect();
        let listed = Node::children_of_each(line.iter().map(|it| &it.parent));
        line.iter()
            .zip(listed)
            .all(|(it, siblings)| siblings.contains(&it.node))
    }
}
