//! Walks the widgets inside a widget.

use gtk::prelude::*;

pub fn children(widget: &impl IsA<gtk::Widget>) -> impl Iterator<Item = gtk::Widget> {
    std::iter::successors(widget.first_child(), |child| child.next_sibling())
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
