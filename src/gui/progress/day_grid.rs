//! Days under the names of their weekdays. It is one Tab stop, and the arrow keys move within it.

use std::cell::{Cell, RefCell};
use std::ops::RangeInclusive;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use jiff::ToSpan;
use jiff::civil::Date;

use super::day_tile::DayTile;
use crate::gui::history::{HistoryPresenter, wording};
use crate::gui::{locale, widgets};
use crate::storage::Calendar;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct DayGrid {
        pub(super) grid: gtk::Grid,
        pub(super) tiles: RefCell<Vec<DayTile>>,
        /// The index of the tile that Tab stops at.
        pub(super) cursor: Cell<usize>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DayGrid {
        const NAME: &str = "FloodDayGrid";
        type Type = super::DayGrid;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("days");
        }
    }

    impl ObjectImpl for DayGrid {
        fn constructed(&self) {
            self.parent_constructed();
            self.grid.set_column_homogeneous(true);
            self.grid.set_column_spacing(4);
            self.grid.set_row_spacing(4);
            self.obj().set_child(Some(&self.grid));
        }
    }

    impl WidgetImpl for DayGrid {
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            let focused = self
                .tiles
                .borrow()
                .iter()
                .position(|tile| tile.button.is_focus());
            let Some(focused) = focused else {
                return self.grab_focus();
            };
            self.cursor.set(focused);
            let forward = if widgets::is_rtl(&*self.obj()) { -1 } else { 1 };
            let step = match direction {
                gtk::DirectionType::Left => -forward,
                gtk::DirectionType::Right => forward,
                gtk::DirectionType::Up => -7,
                gtk::DirectionType::Down => 7,
                _ => return false,
            };
            focused
                .checked_add_signed(step)
                .is_some_and(|index| self.focus_tile(index))
        }

        fn grab_focus(&self) -> bool {
            self.focus_tile(self.cursor.get())
        }
    }

    impl BinImpl for DayGrid {}

    impl DayGrid {
        fn focus_tile(&self, index: usize) -> bool {
            let button = self
                .tiles
                .borrow()
                .get(index)
                .map(|tile| tile.button.clone());
            let has_focus =
                button.is_some_and(|button| button.is_sensitive() && button.grab_focus());
            if has_focus {
                self.cursor.set(index);
            }
            has_focus
        }
    }
}

glib::wrapper! {
    pub struct DayGrid(ObjectSubclass<imp::DayGrid>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Default for DayGrid {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl DayGrid {
    /// The same dates keep their tiles, and so the focus.
    pub fn show_days(
        &self,
        presenter: &Rc<dyn HistoryPresenter>,
        dates: RangeInclusive<Date>,
        calendar: &Calendar,
        today: Date,
    ) {
        let tiles = &self.imp().tiles;
        let first = tiles.borrow().first().map(|tile| tile.date);
        if first != Some(*dates.start()) {
            self.make_tiles(dates, today);
        }
        for tile in tiles.borrow().iter() {
            tile.show(presenter, calendar.0.get(&tile.date), today);
        }
    }

    /// Gives the focus to the day that last had it, or else to the latest that can be played.
    pub fn take_focus(&self) {
        let imp = self.imp();
        let button = imp
            .tiles
            .borrow()
            .get(imp.cursor.get())
            .map(|tile| tile.button.clone());
        if let Some(button) = button {
            widgets::focus_in_sight(&button);
        }
    }

    fn make_tiles(&self, dates: RangeInclusive<Date>, today: Date) {
        let imp = self.imp();
        widgets::clear(&imp.grid);
        let first = *dates.start();
        let series = first
            .series(1.day())
            .take_while(|date| dates.contains(date));
        let tiles: Vec<_> = series.map(DayTile::new).collect();
        let offset = i32::from(first.weekday().since(locale::first_weekday()));
        for (place, tile) in (offset..).zip(&tiles) {
            if place < offset + 7 {
                imp.grid.attach(&weekday(tile.date), place % 7, 0, 1, 1);
            }
            imp.grid
                .attach(&tile.button, place % 7, 1 + place / 7, 1, 1);
        }
        let latest = tiles.iter().rposition(|tile| tile.date <= today);
        imp.cursor.set(latest.unwrap_or_default());
        imp.tiles.replace(tiles);
    }
}

fn weekday(date: Date) -> gtk::Label {
    gtk::Label::builder()
        .label(wording::day(date, "%a"))
        .ellipsize(gtk::pango::EllipsizeMode::End)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .css_classes(["caption", "dim-label"])
        .build()
}
