//! The cards on the table.

mod mirror;
mod paint;
mod scene;
#[cfg(test)]
mod tests;

use std::cell::{Cell, Ref, RefCell};
use std::sync::LazyLock;
use std::time::Instant;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::subclass::Signal;
use gtk::glib;
use tr::tr;

use self::scene::{NextRedraw, TableAnimation};
use super::deck::{self, CardImageCache, Faces};
use super::wording;
use crate::ai::opponent::Shown;
use crate::controller::concentration::{TableCopy, Update};
use crate::gui::widgets::{self, TileGrid, TileStyle, Timer};
use crate::model::concentration::Event;
use crate::model::grid::Coord;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::TableView)]
    pub struct TableView {
        pub(super) grid: TileGrid,
        pub(super) picture: RefCell<TableCopy>,
        pub(super) scene: RefCell<TableAnimation>,
        pub(super) deck: RefCell<CardImageCache>,
        pub(super) resting_back: RefCell<Option<gtk::cairo::ImageSurface>>,
        pub(super) ticking: Cell<bool>,
        pub(super) alarm: Timer,
        /// With `-graphics`: a `TurnedBack` event, delayed until `lingering` fires.
        pub(super) held_back: Cell<Option<Event>>,
        pub(super) lingering: Timer,
        #[property(get, set)]
        faces: RefCell<Faces>,
        /// Whether a match stays where it lies.
        #[property(get, set)]
        holding: Cell<bool>,
        /// Whether all the cards lie open, for the opening look.
        pub(super) looking: Cell<bool>,
        /// In a review, the cards that would have made a pair.
        pub(super) missed: RefCell<Vec<Shown>>,
        /// Whether the cards are hidden, from sight and from screen readers.
        #[property(get, set)]
        covered: Cell<bool>,
        /// Whether a person may flip, so that a card rises to the pointer.
        #[property(get, set)]
        can_flip: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TableView {
        const NAME: &str = "FloodTableView";
        type Type = super::TableView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("cardtable");
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for TableView {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("advanced").build()]);
            &*SIGNALS
        }

        fn constructed(&self) {
            self.parent_constructed();
            let table = self.obj();
            table.set_child(Some(&self.grid));
            widgets::set_name(&self.grid, &tr!("Table"));
            table.set_tight(false);
            self.grid.set_painter(glib::clone!(
                #[weak]
                table,
                #[upgrade_or]
                Ok(()),
                move |cairo, geometry| table.paint(cairo, geometry)
            ));
            self.grid.set_namer(glib::clone!(
                #[weak]
                table,
                #[upgrade_or_default]
                move |at| wording::place(&table.picture(), at, table.covered(), &table.faces())
            ));
            self.grid.connect_hovered(glib::clone!(
                #[weak]
                table,
                move |_| table.grid().redraw()
            ));
            table.connect_faces_notify(|table| {
                table.grid().rename();
                table.grid().redraw();
            });
            table.connect_holding_notify(|table| {
                table.imp().scene.borrow_mut().release(Instant::now());
                table.advance();
            });
            table.connect_can_flip_notify(|table| table.grid().redraw());
            table.connect_covered_notify(|table| table.grid().rename());
        }
    }

    impl WidgetImpl for TableView {
        fn unmap(&self) {
            self.parent_unmap();
            self.obj().settle();
        }
    }

    impl BinImpl for TableView {}
}

glib::wrapper! {
    pub struct TableView(ObjectSubclass<imp::TableView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl TableView {
    pub fn grid(&self) -> &TileGrid {
        &self.imp().grid
    }

    /// A tight table leaves no room around the cards for the numbers of rows and columns.
    pub fn set_tight(&self, is_tight: bool) {
        self.grid().set_style(TileStyle {
            aspect: deck::ASPECT,
            gap: 0.09,
            margin: if is_tight { 8.0 } else { 17.0 },
        });
    }

    /// The game as it is now. The cards on the screen may still be on their way there.
    fn picture(&self) -> Ref<'_, TableCopy> {
        self.imp().picture.borrow()
    }

    pub fn scene(&self) -> Ref<'_, TableAnimation> {
        self.imp().scene.borrow()
    }

    pub fn show(&self, update: &Update) {
        // Any update but a cursor move ends the opening look.
        let keeps_looking = match update {
            Update::Timing(timing) => timing.looking,
            _ => matches!(update, Update::Game(Event::CursorMoved(_))),
        };
        if !keeps_looking && self.imp().looking.take() {
            let places = self.places();
            self.show_events(
                places
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&pair| Event::TurnedBack { pair }),
            );
        }
        match update {
            Update::Game(event) => self.show_event(event),
            Update::Looking(cards) => {
                self.imp().looking.set(true);
                let open = self.places().into_iter().zip(cards);
                self.show_events(open.map(|(at, &card)| Event::Flipped {
                    player: 0,
                    at,
                    card,
                }));
            }
            Update::Restored => self.settle(),
            Update::Timing(timing) if timing.paused != self.covered() => {
                self.set_covered(timing.paused);
                self.settle();
            }
            _ => {}
        }
    }

    /// Shows at once where the events lead, with a mark on each card that was `missed`.
    pub fn show_still(&self, events: impl IntoIterator<Item = Event>, missed: Vec<Shown>) {
        self.imp().missed.replace(missed);
        self.show_events(events);
        self.settle();
    }

    /// Called after each step of the animation.
    pub fn connect_advanced(&self, handler: impl Fn() + 'static) {
        let closure = glib::closure_local!(move |_: Self| handler());
        self.connect_closure("advanced", false, closure);
    }

    fn places(&self) -> Vec<Coord> {
        self.picture()
            .shape
            .into_iter()
            .flat_map(|it| it.coords())
            .collect()
    }

    fn show_event(&self, event: &Event) {
        self.show_events([*event]);
    }

    fn show_events(&self, events: impl IntoIterator<Item = Event>) {
        let imp = self.imp();
        let grid = self.grid();
        // The deal that the window opens with is there at once.
        let animated = widgets::animates(self) && self.picture().shape.is_some();
        for event in events {
            imp.picture.borrow_mut().apply(&event);
            imp.scene
                .borrow_mut()
                .apply(&event, Instant::now(), animated);
            match event {
                // Its face shows only halfway through the flip.
                Event::Flipped { at, card, .. } => imp
                    .deck
                    .borrow_mut()
                    .prepare(self.faces().side_at(at, card)),
                Event::Matched { pair, .. } if self.holding() => imp.scene.borrow_mut().hold(pair),
                Event::Dealt { shape, .. } => {
                    grid.set_shape(shape);
                    grid.set_cursor(Coord::ORIGIN);
                }
                Event::CursorMoved(at) => grid.set_cursor(at),
                _ => {}
            }
        }
        grid.rename();
        self.advance();
    }

    fn settle(&self) {
        self.imp().scene.borrow_mut().settle();
        self.advance();
    }

    /// Draws the scene as it is now, and arranges to be called when it next changes.
    fn advance(&self) -> NextRedraw {
        let imp = self.imp();
        let change = imp.scene.borrow_mut().advance(Instant::now());
        imp.alarm.stop();
        match change {
            NextRedraw::EveryFrame if !imp.ticking.replace(true) => {
                self.add_tick_callback(|table, _| {
                    let moving = table.advance() == NextRedraw::EveryFrame;
                    table.imp().ticking.set(moving);
                    glib::ControlFlow::from(moving)
                });
            }
            NextRedraw::After(delay) => imp.alarm.start_on(self, delay, |table| {
                table.advance();
            }),
            NextRedraw::EveryFrame | NextRedraw::Never => {}
        }
        self.grid().redraw();
        self.emit_by_name::<()>("advanced", &[]);
        change
    }
}
