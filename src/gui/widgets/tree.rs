//! Walks the widgets inside a widget.

use gtk::prelude::*;

pub fn children(widget: &impl IsA<gtk::Widget>) -> impl Iterator<Item = gtk::Widget> {
    std::iter::successors(widget.first_child(), |child| child.next_sibling())
}

/// Takes all children out of a box, a grid or a list.
pub fn clear(container: &impl IsA<gtk::Widget>) {
    let list = container.as_ref().downcast_ref::<gtk::ListBox>();
    while let Some(child) = container.first_child() {
        match list {
            Some(list) => list.remove(&child),
            None => child.unparent(),
        }
    }
}

/// Every widget inside `widget`, each before its own children.
pub fn descendants(widget: &impl IsA<gtk::Widget>) -> Vec<gtk::Widget> {
    children(widget)
        .flat_map(|child| std::iter::once(child.clone()).chain(descendants(&child)))
        .collect()
}

/// The text of each label inside `widget`.
pub fn texts(widget: &impl IsA<gtk::Widget>) -> Vec<String> {
    let inside = descendants(widget).into_iter();
    inside
        .filter_map(|widget| Some(widget.downcast::<gtk::Label>().ok()?.text().into()))
        .collect()
}
