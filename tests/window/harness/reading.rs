//! What the window shows, found by its accessible names.

use super::tree::{TILE, Tree};
use super::{App, Node, wait_for};

impl App {
    /// All that shows in the window that has the focus.
    pub fn nodes(&self) -> Vec<Node> {
        self.walk_again().0.into_iter().map(|it| it.node).collect()
    }

    pub fn names(&self) -> Vec<String> {
        self.named_nodes()
            .into_iter()
            .map(|(_, name)| name)
            .filter(|name| !name.is_empty())
            .collect()
    }

    /// Whether an object of that name shows now.
    pub fn shows(&self, name: &str) -> bool {
        self.walk()
            .find(name.starts_with(TILE), |found| found == name)
            .is_some()
    }

    /// Waits for an object of that name to show.
    #[track_caller]
    pub fn find(&self, name: &str) -> Node {
        self.find_where(name, name.starts_with(TILE), |found| found == name)
    }

    /// As [`App::find`], until the object has a size. The one found first may be on its way out.
    #[track_caller]
    pub fn find_laid_out(&self, name: &str) -> Node {
        wait_for(|| {
            let node = self.find(name);
            (node.extents().2 > 0)
                .then_some(node)
                .ok_or(format!("{name:?} has no size"))
        })
    }

    #[track_caller]
    pub fn find_starting(&self, start: &str) -> Node {
        self.find_where(start, start.starts_with(TILE), |found| {
            found.starts_with(start)
        })
    }

    #[track_caller]
    pub fn find_containing(&self, part: &str) -> Node {
        self.find_where(part, true, |found| found.contains(part))
    }

    /// What the names of the cells or cards say after their place, in reading order.
    pub fn tiles(&self) -> Vec<String> {
        let known = self.last_walk.borrow().tiles_again();
        known
            .unwrap_or_else(|| self.names())
            .into_iter()
            .filter(|name| name.starts_with(TILE))
            .filter_map(|name| Some(name.splitn(3, ", ").nth(2)?.to_owned()))
            .collect()
    }

    pub fn tile(&self, row: usize, column: usize) -> Node {
        self.find_starting(&format!("row {row}, column {column},"))
    }

    /// The name of the object that has the keyboard's focus.
    pub fn focused(&self) -> String {
        self.walk_again()
            .focused()
            .map(|node| node.name())
            .unwrap_or_default()
    }

    #[track_caller]
    fn find_where(&self, sought: &str, may_be_tile: bool, accept: impl Fn(&str) -> bool) -> Node {
        if let Some(node) = self.last_walk.borrow().find_again(may_be_tile, &accept) {
            return node;
        }
        let mut tries = 0;
        wait_for(|| {
            tries += 1;
            // Now and then in full, since a container may have been given the name.
            let tree = if tries % 4 == 0 {
                self.walk()
            } else {
                self.walk_again()
            };
            let found = tree.find(may_be_tile, &accept).map(|it| it.node.clone());
            found.ok_or_else(|| {
                let mut names: Vec<_> = tree.0.into_iter().filter_map(|it| it.name).collect();
                names.retain(|name| !name.is_empty() && !name.starts_with(TILE));
                format!("no {sought:?} among {names:?}")
            })
        })
    }

    pub fn named_nodes(&self) -> Vec<(Node, String)> {
        self.walk().named()
    }

    pub(super) fn walk(&self) -> Tree {
        self.last_walk.take();
        self.walk_again()
    }

    fn walk_again(&self) -> Tree {
        let earlier = self.last_walk.take();
        let tree = wait_for(|| {
            let tree = self.active_frame().walk(&earlier);
            (!tree.0.is_empty()).then_some(tree).ok_or("nothing shows")
        });
        self.last_walk.replace(tree.clone());
        tree
    }
}
