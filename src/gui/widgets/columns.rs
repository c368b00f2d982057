//! Two columns: side by side in a wide window, and one below the other in a narrow one.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::Orientation::{Horizontal, Vertical};
use gtk::glib;

use super::{Scaled, for_text, is_rtl, scroller};

/// Between two children of a column, and around them all.
const SPACING: i32 = 10;
/// Between the columns, when they stand side by side.
const GUTTER: i32 = 16;
const NARROWEST_BESIDE: i32 = 330;
const WIDEST_BESIDE: i32 = 460;
const WIDEST_ALONE: i32 = 560;
/// Children that expand fill the columns up to this height.
const TALLEST: i32 = 640;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Columns {
        pub(super) columns: [gtk::Box; 2],
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Columns {
        const NAME: &str = "FloodColumns";
        type Type = super::Columns;
        type ParentType = adw::Bin;
    }

    impl ObjectImpl for Columns {
        fn constructed(&self) {
            self.parent_constructed();
            let pair = super::ColumnPair::new(&self.columns[0], &self.columns[1]);
            for column in &self.columns {
                column.set_orientation(Vertical);
                column.set_spacing(SPACING);
            }
            self.obj().set_child(Some(&Scaled::new(&scroller(&pair))));
        }
    }

    impl WidgetImpl for Columns {}
    impl BinImpl for Columns {}

    #[derive(Default)]
    pub struct ColumnPair;

    #[glib::object_subclass]
    impl ObjectSubclass for ColumnPair {
        const NAME: &str = "FloodColumnPair";
        type Type = super::ColumnPair;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for ColumnPair {
        fn dispose(&self) {
            super::super::clear(&*self.obj());
        }
    }

    impl WidgetImpl for ColumnPair {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: gtk::Orientation, width: i32) -> (i32, i32, i32, i32) {
            let pair = self.obj();
            let content = if orientation == Horizontal {
                pair.least_column_width()
            } else {
                let plan = pair.plan(width);
                let [first, second] = plan.heights;
                if plan.is_beside {
                    first.max(second)
                } else {
                    first + SPACING + second
                }
            };
            (content + 2 * SPACING, content + 2 * SPACING, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let pair = self.obj();
            let plan = pair.plan(width);
            let [first, second] = plan.heights;
            let places = if plan.is_beside {
                let room = (height - 2 * SPACING).min(for_text(&*pair, TALLEST));
                let top = (height - room.max(first).max(second)) / 2;
                let left = (width - GUTTER) / 2 - plan.width;
                let mut lefts = [left, left + plan.width + GUTTER];
                if is_rtl(&*pair) {
                    lefts.reverse();
                }
                [
                    (lefts[0], top, room.max(first)),
                    (lefts[1], top, room.max(second)),
                ]
            } else {
                let x = (width - plan.width) / 2;
                [(x, SPACING, first), (x, first + 2 * SPACING, second)]
            };
            for (column, (x, y, height)) in pair.columns().iter().zip(places) {
                column.size_allocate(&gtk::Allocation::new(x, y, plan.width, height), -1);
            }
        }
    }
}

glib::wrapper! {
    /// It scrolls when its columns are too tall, and grows on a large screen.
    pub struct Columns(ObjectSubclass<imp::Columns>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Default for Columns {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Columns {
    pub fn start(&self) -> gtk::Box {
        self.imp().columns[0].clone()
    }

    pub fn end(&self) -> gtk::Box {
        self.imp().columns[1].clone()
    }
}

glib::wrapper! {
    /// The layout of [`Columns`] alone, which neither scrolls nor grows.
    pub struct ColumnPair(ObjectSubclass<imp::ColumnPair>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

struct Plan {
    is_beside: bool,
    /// Of each column.
    width: i32,
    /// The least that each needs.
    heights: [i32; 2],
}

impl ColumnPair {
    pub fn new(start: &impl IsA<gtk::Widget>, end: &impl IsA<gtk::Widget>) -> Self {
        let pair: Self = glib::Object::new();
        start.set_parent(&pair);
        end.set_parent(&pair);
        pair
    }

    fn columns(&self) -> [gtk::Widget; 2] {
        [self.first_child(), self.last_child()].map(|column| column.expect("it is made with two"))
    }

    fn least_column_width(&self) -> i32 {
        let [first, second] = self
            .columns()
            .map(|column| column.measure(Horizontal, -1).0);
        first.max(second)
    }

    /// A negative width stands for any.
    fn plan(&self, width: i32) -> Plan {
        let least = self.least_column_width();
        let room = if width < 0 {
            i32::MAX
        } else {
            width - 2 * SPACING
        };
        let half = (room - GUTTER) / 2;
        let is_beside = half >= least.max(for_text(self, NARROWEST_BESIDE));
        let width = if is_beside {
            half.min(for_text(self, WIDEST_BESIDE))
        } else {
            room.min(for_text(self, WIDEST_ALONE))
        };
        let width = width.max(least);
        Plan {
            is_beside,
            width,
            heights: self
                .columns()
                .map(|column| column.measure(Vertical, width).0),
        }
    }
}
