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

use self::scene::{Change, Scene};
use super::deck::{self, Deck, Side};
use super::wording;
use crate::controller::concentration::{Picture, Update};
use crate::gui::widgets::{self, TileGrid, TileStyle, Timer};
use crate::model::concentration::Event;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::TableView)]
    pub struct TableView {
        pub(super) grid: TileGrid,
        pub(super) picture: RefCell<Picture>,
        pub(super) scene: RefCell<Scene>,
        pub(super) deck: RefCell<Deck>,
        pub(super) resting_back: RefCell<Option<gtk::cairo::ImageSurface>>,
        pub(super) ticking: Cell<bool>,
        pub(super) alarm: Timer,
        /// In the mirror, a turning back that waits for `lingering`.
        pub(super) held_back: Cell<Option<Event>>,
        pub(super) lingering: Timer,
        #[property(get, set)]
        four_color: Cell<bool>,
        /// Whether the cards are hidden, from sight and from screen readers.
        #[property(get, set)]
        covered: Cell<bool>,
        /// Whether a person may flip, so that a card rises to the pointer.
        #[property(get, set)]
        inviting: Cell<bool>,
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
            self.grid.set_style(TileStyle {
                aspect: deck::ASPECT,
                gap: 0.11,
                margin: 22.0,
            });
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
                move |at| wording::place(&table.picture(), at, table.covered())
            ));
            self.grid.connect_hovered(glib::clone!(
                #[weak]
                table,
                move |_| table.grid().redraw()
            ));
            table.connect_four_color_notify(|table| table.grid().redraw());
            table.connect_inviting_notify(|table| table.grid().redraw());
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

    /// The game as it is now. The cards on the screen may still be on their way there.
    pub fn picture(&self) -> Ref<'_, Picture> {
        self.imp().picture.borrow()
    }

    pub fn scene(&self) -> Ref<'_, Scene> {
        self.imp().scene.borrow()
    }

    pub fn show(&self, update: &Update) {
        match update {
            Update::Game(event) => self.show_event(event),
            Update::Restored => self.settle(),
            Update::Tempo(tempo) if tempo.paused != self.covered() => {
                self.set_covered(tempo.paused);
                self.settle();
            }
            _ => {}
        }
    }

    /// The scene has moved on.
    pub fn connect_advanced(&self, handler: impl Fn() + 'static) {
        let closure = glib::closure_local!(move |_: Self| handler());
        self.connect_closure("advanced", false, closure);
    }

    fn show_event(&self, event: &Event) {
        let (imp, grid) = (self.imp(), self.grid());
        imp.picture.borrow_mut().apply(event);
        if let Event::Flipped { card, .. } = *event {
            // Its face shows only halfway through the flip.
            imp.deck.borrow_mut().prepare(Side::Face(card));
        }
        let animated = widgets::animates(self);
        imp.scene
            .borrow_mut()
            .apply(event, Instant::now(), animated);
        let Picture { shape, cursor, .. } = *self.picture();
        if let (Event::Dealt { .. } | Event::CursorMoved(_), Some(shape), Some(cursor)) =
            (event, shape, cursor)
        {
            grid.set_shape(shape);
            grid.set_cursor(cursor);
        }
        grid.rename();
        self.advance();
    }

    fn settle(&self) {
        self.imp().scene.borrow_mut().settle();
        self.advance();
    }

    /// Draws the scene as it is now, and arranges to be called when it next changes.
    fn advance(&self) -> Change {
        let imp = self.imp();
        let change = imp.scene.borrow_mut().advance(Instant::now());
        imp.alarm.stop();
        match change {
            Change::EveryFrame if !imp.ticking.replace(true) => {
                self.add_tick_callback(|table, _| {
                    let moving = table.advance() == Change::EveryFrame;
                    table.imp().ticking.set(moving);
                    glib::ControlFlow::from(moving)
                });
            }
            Change::After(delay) => {
                let table = self.downgrade();
                imp.alarm.start(delay, move || {
                    table.upgrade().map(|table| table.advance());
                });
            }
            Change::EveryFrame | Change::Never => {}
        }
        self.grid().redraw();
        self.emit_by_name::<()>("advanced", &[]);
        change
    }
}
