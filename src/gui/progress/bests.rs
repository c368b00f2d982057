//! The best game of each setting and person.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;
use tr::tr;

use super::section::{Section, column, label};
use crate::gui::history::{self, HistoryAction, HistoryContext, wording};
use crate::gui::widgets;
use crate::storage::{Best, Entry, Person};

/// How many show until the player asks for all.
const FEW: usize = 3;

pub struct BestList {
    pub section: Section,
    list: gtk::ListBox,
    expander: gtk::Button,
    shows_all: Cell<bool>,
    bests: RefCell<Vec<Best>>,
    context: HistoryContext,
}

impl BestList {
    pub fn new(context: &HistoryContext) -> Rc<Self> {
        let list = gtk::ListBox::builder()
            .selection_mode(gtk::SelectionMode::None)
            .css_classes(["boxed-list"])
            .build();
        widgets::set_name(&list, &tr!("Bests"));
        let expander = gtk::Button::new();
        let bests = Rc::new(Self {
            section: Section::new(
                &tr!("Bests"),
                &expander,
                &list,
                &tr!("Win a daily or Free Play at the first try to set a best"),
            ),
            list,
            expander,
            shows_all: Cell::default(),
            bests: RefCell::default(),
            context: context.clone(),
        });
        bests.expander.set_visible(false);
        bests.expander.connect_clicked(glib::clone!(
            #[weak]
            bests,
            move |_| {
                bests.shows_all.update(|shows_all| !shows_all);
                bests.show();
            }
        ));
        bests.list.connect_row_activated(glib::clone!(
            #[weak]
            bests,
            move |_, row| {
                let id = bests.bests.borrow()[row.index() as usize].row.id;
                (bests.context.perform)(HistoryAction::Open(id));
            }
        ));
        bests
    }

    pub fn refresh(self: &Rc<Self>) {
        let game = self.context.presenter.word();
        let bests = self.context.store.ask(move |history| history.bests(game));
        let list = self.clone();
        glib::spawn_future_local(async move {
            let bests = bests.await;
            list.bests.replace(bests);
            list.show();
        });
    }

    fn show(&self) {
        let bests = self.bests.borrow();
        let (count, verb) = match self.shows_all.get() {
            true => (bests.len(), tr!("Show Fewer")),
            false => (FEW, tr!("Show More")),
        };
        self.section.set_empty(bests.is_empty());
        self.expander.set_visible(bests.len() > FEW);
        self.expander.set_label(&verb);
        widgets::clear(&self.list);
        for best in bests.iter().take(count) {
            self.list.append(&self.row(best));
        }
    }

    fn row(&self, Best { person, row }: &Best) -> gtk::ListBoxRow {
        let presenter = &self.context.presenter;
        let entry = &row.entry;
        let mut title = result(entry, person);
        if *person != Person::Unnamed(1) {
            title = format!("{}: {title}", wording::person(person));
        }
        let setting = wording::setting(&**presenter, &entry.setting);
        let words = column(2, &[]);
        words.set_valign(gtk::Align::Center);
        words.append(&label(&title, &[]));
        words.append(&label(&setting, &["caption", "dim-label"]));
        let content = gtk::Box::builder()
            .spacing(12)
            .css_classes(["game-row"])
            .build();
        content.append(&history::thumbnail(presenter.clone(), &entry.picture, 40));
        content.append(&words);
        let item = gtk::ListBoxRow::builder()
            .child(&content)
            .activatable(row.can_open)
            .build();
        widgets::set_name(
            &item,
            &tr!("Best: {}, {}", title, setting).replace(" · ", ", "),
        );
        item
    }
}

/// The person's score, set against the best rival's or against par.
fn result(entry: &Entry, person: &Person) -> String {
    let (own, rivals): (Vec<_>, Vec<_>) = entry
        .seats
        .iter()
        .partition(|seat| seat.person.as_ref() == Some(person));
    let score = own.first().and_then(|seat| seat.score).unwrap_or_default();
    let par = entry.par.unwrap_or_default();
    // Of some seats, Flood 0.1 kept only the best score, in the place of par.
    if let Some(rival) = rivals.iter().map(|seat| seat.score.unwrap_or(par)).max() {
        return tr!("Won {}–{}", score, rival);
    }
    let margin = match score.saturating_sub(par) {
        0 if entry.proven => tr!("Perfect"),
        0 => tr!("As good as the best found"),
        over if entry.unit == "turns" => tr!("{} over perfect memory", over),
        over if entry.proven => tr!("{} over par", over),
        over => tr!("{} over the best found", over),
    };
    let mut parts = vec![margin, wording::score(score, &entry.unit)];
    parts.extend(entry.milliseconds.map(|time| wording::clock(time / 1000)));
    parts.join(" · ")
}
