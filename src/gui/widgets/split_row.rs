//! A row of two children, of which the second has a set width whatever the first says.

use std::cell::Cell;

use gtk::Orientation::{Horizontal, Vertical};
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::for_text;
use super::tree::{children, clear};

/// The second child's share of the row, and its most width.
const SHARE: f64 = 0.42;
const WIDEST: i32 = 480;
/// In a narrower row, a second child that is in use takes it all.
const NARROW: i32 = 560;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::SplitRow)]
    pub struct SplitRow {
        #[property(get, set)]
        second_in_use: Cell<bool>,
        /// Whether the second child takes the whole row while it is in use.
        #[property(get)]
        narrow: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SplitRow {
        const NAME: &str = "FloodSplitRow";
        type Type = super::SplitRow;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for SplitRow {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj()
                .connect_second_in_use_notify(|row| row.queue_allocate());
        }

        fn dispose(&self) {
            clear(&*self.obj());
        }
    }

    impl WidgetImpl for SplitRow {
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let row = self.obj();
            let least = children(&*row).map(|child| child.measure(orientation, -1).0);
            let size = match orientation {
                Vertical => least.max().unwrap_or(0),
                _ => least.sum(),
            };
            (size, size, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let row = self.obj();
            let Some((first, second)) = row.first_child().zip(row.last_child()) else {
                return;
            };
            let narrow = width < for_text(&*row, NARROW);
            if self.narrow.replace(narrow) != narrow {
                // A widget may not change in the middle of a layout.
                let row = row.clone();
                glib::idle_add_local_once(move || row.notify_narrow());
            }
            let is_taken = row.second_in_use() && narrow;
            let own = match second.get_visible() {
                false => 0,
                true if is_taken => width,
                true => ((f64::from(width) * SHARE) as i32)
                    .min(for_text(&*row, WIDEST))
                    .max(second.measure(Horizontal, -1).0),
            };
            first.set_child_visible(!is_taken);
            let is_rtl = super::super::is_rtl(&*row);
            for (child, x, size) in [(first, 0, width - own), (second, width - own, own)] {
                if child.should_layout() && child.is_child_visible() {
                    let x = if is_rtl { width - x - size } else { x };
                    let height = height.max(child.measure(Vertical, size).0);
                    child.size_allocate(&gtk::Allocation::new(x, 0, size, height), -1);
                }
            }
        }
    }
}

glib::wrapper! {
    pub struct SplitRow(ObjectSubclass<imp::SplitRow>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
