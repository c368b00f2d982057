//! Shows a [`HistoryModel`] in a list view, with a [`GameRow`] for each game.

use std::rc::Rc;

use gtk::prelude::*;
use gtk::{gdk, glib};

use super::context::{HistoryAction, HistoryContext};
use super::model::HistoryModel;
use super::row::GameRow;
use super::wording;
use crate::gui::{compat, widgets};

/// A click or Enter opens a game, and Delete deletes it. `deleted` is called after that.
pub fn bind_game_list(
    view: &gtk::ListView,
    model: &Rc<HistoryModel>,
    context: &HistoryContext,
    deleted: impl Fn() + 'static,
) {
    let mut row_context = context.clone();
    let perform = context.perform.clone();
    row_context.perform = Rc::new(glib::clone!(
        #[weak]
        view,
        #[strong]
        model,
        move |action| {
            perform(action);
            if let HistoryAction::Delete(id) = action {
                focus_neighbor(&view);
                model.remove(id);
                deleted();
            }
        }
    ));
    view.add_css_class("game-list");
    view.set_single_click_activate(true);
    view.set_factory(Some(&factory(model, row_context)));
    view.set_model(Some(&gtk::NoSelection::new(Some(model.items().clone()))));
    view.add_controller(delete_key());

    let model = model.clone();
    let context = context.clone();
    view.connect_activate(move |_, position| {
        if let Some(row) = model.row(position).filter(|row| row.can_open) {
            (context.perform)(HistoryAction::Open(row.id));
        }
    });
}

fn factory(model: &Rc<HistoryModel>, context: HistoryContext) -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    let row_context = context.clone();
    factory.connect_setup(move |_, item| {
        if let Some(item) = item.downcast_ref::<gtk::ListItem>() {
            item.set_child(Some(&GameRow::new(&row_context)));
        }
    });
    let model = model.clone();
    factory.connect_bind(move |_, item| {
        if let Some(item) = item.downcast_ref::<gtk::ListItem>()
            && let Some(widget) = item.child().and_downcast::<GameRow>()
            && let Some(row) = model.row(item.position())
        {
            item.set_activatable(row.can_open);
            compat::name_list_item(item, &wording::spoken_row(&*context.presenter, &row));
            widget.show_game(row);
        }
    });
    factory
}

/// The list handles the key, since the focus is on a [`GameRow`]'s parent.
fn delete_key() -> gtk::ShortcutController {
    let delete = gtk::CallbackAction::new(|view, _| {
        let row = view.focus_child().and_then(|item| item.first_child());
        let is_handled = row.is_some_and(|row| row.activate_action("game.delete", None).is_ok());
        is_handled.into()
    });
    let key = gtk::KeyvalTrigger::new(gdk::Key::Delete, gdk::ModifierType::empty());
    let keys = gtk::ShortcutController::new();
    keys.add_shortcut(gtk::Shortcut::new(Some(key), Some(delete)));
    keys
}

/// Moves the focus off a row that is about to be removed.
fn focus_neighbor(view: &gtk::ListView) {
    // GTK 4.22 has no focus child while the question's dialog is the active window.
    let focus = view.root().and_then(|root| root.focus());
    let has_focus = |item: &gtk::Widget| {
        focus
            .as_ref()
            .is_some_and(|focus| focus == item || focus.is_ancestor(item))
    };
    if let Some(item) = widgets::children(view).find(has_focus)
        && let Some(neighbor) = item.next_sibling().or(item.prev_sibling())
    {
        neighbor.grab_focus();
    }
}
