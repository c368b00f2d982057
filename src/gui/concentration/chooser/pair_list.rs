//! A deck's pairs, a page at a time, so that a thousand cost no more than twenty.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::pair_screen::PairScreen;
use crate::formats::deck::{Deck, Face, Pair, Photo};
use crate::formats::printable;
use crate::gui::concentration::library::{Library, Likeness, Undone};
use crate::gui::concentration::state::CardsState;
use crate::gui::concentration::{sample, wording};
use crate::gui::places::Places;
use crate::gui::widgets;

const PAGE: usize = 20;
const CARD_WIDTH: i32 = 40;

#[derive(Clone)]
struct PairRow {
    pair: Pair,
    row: gtk::Box,
    open: gtk::Button,
    warning: gtk::Label,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/concentration/pair_list.ui")]
    pub struct PairList {
        pub(super) game: OnceCell<CardsState>,
        pub(super) id: OnceCell<String>,
        pub(super) page: Cell<usize>,
        pub(super) rows: RefCell<Vec<PairRow>>,
        /// The place of the pair whose own screen is open.
        pub(super) opened: Cell<Option<usize>>,
        /// By the photo's file. One that does not open has none.
        pub(super) likenesses: RefCell<HashMap<String, Option<Likeness>>>,
        pub(super) is_comparing: Cell<bool>,
        #[template_child]
        pub(super) undo: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) list: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) empty: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) pager: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) range: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PairList {
        const NAME: &str = "FloodPairList";
        type Type = super::PairList;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for PairList {}
    impl WidgetImpl for PairList {}
    impl BinImpl for PairList {}
}

glib::wrapper! {
    pub struct PairList(ObjectSubclass<imp::PairList>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl PairList {
    /// To be called once.
    pub fn observe(&self, game: &CardsState, id: &str) {
        self.imp().game.get_or_init(|| game.clone());
        self.imp().id.get_or_init(|| id.into());
        widgets::observe(&self.library(), self, Self::refresh);
    }

    pub fn show_last_page(&self) {
        self.imp().page.set(usize::MAX);
        self.refresh();
    }

    /// Gives the focus back to the pair whose screen has just closed, if one has.
    pub fn focus_opened_pair(&self) -> bool {
        self.imp()
            .opened
            .take()
            .is_some_and(|index| self.focus_pair(index))
    }

    #[template_callback]
    pub fn undo(&self) {
        let news = match self.library().undo(self.id()) {
            None => return,
            Some(Undone::BroughtBack(index)) => {
                self.focus_pair(index);
                tr!("Brought back {}", wording::pair(&self.deck().pairs[index]))
            }
            Some(Undone::Removed(pairs)) => {
                self.show_last_page();
                // It would still say that they were added.
                self.game().deck().importer().clear_report();
                let what = match &pairs[..] {
                    [pair] => wording::pair(pair),
                    _ => wording::pairs(pairs.len() as u32),
                };
                tr!("Removed {}", what)
            }
        };
        self.game().announce(Some(news));
    }

    #[template_callback]
    fn show_previous_page(&self) {
        self.turn_page(-1);
    }

    #[template_callback]
    fn show_next_page(&self) {
        self.turn_page(1);
    }

    fn game(&self) -> &CardsState {
        self.imp().game.get().expect("it is observed")
    }

    fn id(&self) -> &str {
        self.imp().id.get().expect("it is observed")
    }

    fn library(&self) -> Library {
        self.game().deck().library()
    }

    fn deck(&self) -> Rc<Deck> {
        self.library().deck(self.id()).unwrap_or_default()
    }

    /// The pages go round, so that no button is ever disabled under the focus.
    fn turn_page(&self, by: isize) {
        let pages = self.deck().pairs.len().div_ceil(PAGE).max(1);
        self.imp()
            .page
            .update(|page| (page + pages).saturating_add_signed(by) % pages);
        self.refresh();
        self.game().announce(Some(self.imp().range.label().into()));
    }

    fn focus_pair(&self, index: usize) -> bool {
        self.imp().page.set(index / PAGE);
        self.refresh();
        let row = self.imp().rows.borrow().get(index % PAGE).cloned();
        row.map(|row| widgets::focus_in_sight(&row.open)).is_some()
    }

    /// A pair that has not changed keeps its row, and so its picture and the focus.
    fn refresh(&self) {
        let imp = self.imp();
        let deck = self.deck();
        let count = deck.pairs.len();
        imp.page
            .update(|page| page.min(count.saturating_sub(1) / PAGE));
        let start = imp.page.get() * PAGE;
        let shown = &deck.pairs[start..count.min(start + PAGE)];

        let mut old = imp.rows.take();
        let mut rows: Vec<PairRow> = Vec::new();
        for pair in shown {
            let row = match old.iter().position(|row| row.pair == *pair) {
                Some(kept) => old.remove(kept),
                None => self.add_row(pair),
            };
            imp.list
                .reorder_child_after(&row.row, rows.last().map(|last| &last.row));
            rows.push(row);
        }
        imp.rows.replace(rows);
        for row in old {
            imp.list.remove(&row.row);
        }
        imp.list.set_visible(count > 0);
        imp.empty.set_visible(count == 0);
        imp.pager.set_visible(count > PAGE);
        imp.range.set_label(&tr!(
            "{} to {} of {}",
            start + 1,
            start + shown.len(),
            count
        ));
        imp.undo.set_sensitive(self.library().can_undo(self.id()));
        self.mark_look_alikes();
        self.compare_photos();
    }

    fn add_row(&self, pair: &Pair) -> PairRow {
        let name = wording::pair(pair);
        let label = |class| {
            gtk::Label::builder()
                .xalign(0.0)
                .wrap(true)
                .wrap_mode(gtk::pango::WrapMode::WordChar)
                .natural_wrap_mode(gtk::NaturalWrapMode::None)
                .lines(2)
                .ellipsize(gtk::pango::EllipsizeMode::End)
                .css_classes([class])
                .build()
        };
        let title = label("title");
        title.set_label(&name);
        let warning = label("look-alike");
        let lines = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .valign(gtk::Align::Center)
            .hexpand(true)
            .build();
        lines.append(&title);
        lines.append(&warning);
        let content = gtk::Box::builder().spacing(8).build();
        content.append(&sample::pair(self.game(), self.id(), pair, CARD_WIDTH));
        content.append(&lines);
        let open = gtk::Button::builder()
            .child(&content)
            .hexpand(true)
            .css_classes(["flat", "pair"])
            .build();
        let remove = gtk::Button::builder().valign(gtk::Align::Center).build();
        widgets::set_icon(&remove, "window-close-symbolic", &tr!("Remove {}", name));
        let row = gtk::Box::builder().build();
        row.append(&open);
        row.append(&remove);
        self.imp().list.append(&row);
        self.on_click(&open, Self::open_pair);
        self.on_click(&remove, Self::remove_pair);
        PairRow {
            pair: pair.clone(),
            row,
            open,
            warning,
        }
    }

    /// Calls `act` with the place that the button's pair then has in the deck.
    fn on_click(&self, button: &gtk::Button, act: fn(&Self, usize)) {
        button.connect_clicked(glib::clone!(
            #[weak(rename_to = list)]
            self,
            move |button| {
                // GTK would not show the ring where the focus goes next, if the last Tab was a while ago.
                if button
                    .state_flags()
                    .contains(gtk::StateFlags::FOCUS_VISIBLE)
                    && let Some(window) = button.root().and_downcast::<gtk::Window>()
                {
                    window.set_focus_visible(true);
                }
                let place = list
                    .imp()
                    .rows
                    .borrow()
                    .iter()
                    .position(|it| button.is_ancestor(&it.row));
                if let Some(place) = place {
                    act(&list, list.imp().page.get() * PAGE + place);
                }
            }
        ));
    }

    fn open_pair(&self, index: usize) {
        if let Some(places) = Places::of(self) {
            self.imp().opened.set(Some(index));
            places.push(Rc::new(PairScreen::new(self.game(), self.id(), index)));
        }
    }

    fn remove_pair(&self, index: usize) {
        let name = wording::pair(&self.deck().pairs[index]);
        self.library().remove(self.id(), index);
        self.game().deck().importer().clear_report();
        let last = self.deck().pairs.len().checked_sub(1);
        if !last.is_some_and(|last| self.focus_pair(index.min(last))) {
            self.imp().undo.grab_focus();
        }
        self.game().announce(Some(tr!("Removed {}", name)));
    }

    /// Reads the photos that have no likeness yet, one after the other, while the list lives.
    fn compare_photos(&self) {
        if self.imp().is_comparing.replace(true) {
            return;
        }
        let weak = self.downgrade();
        let library = self.library();
        let id = self.id().to_owned();
        glib::spawn_future_local(async move {
            while let Some(photo) = weak.upgrade().and_then(|list| list.next_to_compare()) {
                let likeness = library.likeness(&id, &photo).await;
                if let Some(list) = weak.upgrade() {
                    list.imp()
                        .likenesses
                        .borrow_mut()
                        .insert(photo.file, likeness);
                }
            }
            if let Some(list) = weak.upgrade() {
                list.imp().is_comparing.set(false);
                list.mark_look_alikes();
            }
        });
    }

    fn next_to_compare(&self) -> Option<Photo> {
        let known = self.imp().likenesses.borrow();
        self.deck()
            .photos()
            .find(|photo| !known.contains_key(&photo.file))
            .cloned()
    }

    /// Marks pairs that share a face, and photos that look alike. Framing one of those takes its mark off.
    fn mark_look_alikes(&self) {
        let deck = self.deck();
        let known = self.imp().likenesses.borrow();
        let likeness = |photo: &Photo| known.get(&photo.file).and_then(Option::as_ref);
        let twin_of = |photo: &Photo| {
            let own = likeness(photo)?;
            let mut others = deck
                .photos()
                .filter(|other| other.file != photo.file && other.frame == photo.frame);
            others.find(|other| likeness(other).is_some_and(|it| it.resembles(own)))
        };
        let first = self.imp().page.get() * PAGE;
        for (index, row) in (first..).zip(self.imp().rows.borrow().iter()) {
            let twin = row.pair.faces().filter_map(Face::photo).find_map(twin_of);
            let mut others = deck.pairs.iter().enumerate().filter(|it| it.0 != index);
            let rival = others.find(|(_, other)| other.shares_a_face(&row.pair));
            let warning = match (rival, twin) {
                (Some((_, rival)), _) => {
                    Some(tr!("Has a card in common with “{}”", wording::pair(rival)))
                }
                (None, Some(twin)) => Some(tr!("Looks like “{}”", printable(&twin.name))),
                (None, None) => None,
            };
            row.warning
                .set_label(warning.as_deref().unwrap_or_default());
            row.warning.set_visible(warning.is_some());
            let name = std::iter::once(tr!("Edit {}", wording::pair(&row.pair))).chain(warning);
            widgets::set_name(&row.open, &name.collect::<Vec<_>>().join(". "));
        }
    }
}
