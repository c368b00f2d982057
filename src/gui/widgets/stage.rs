//! A page's layout: the board between its status and its panel, or beside both in a low window.

use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{glib, graphene, gsk};

use super::{TileGrid, children};

/// The width of the status and the panel when they stand beside the board.
const COLUMN: i32 = 350;
/// The width inside the narrowest window.
const NARROWEST: i32 = 330;
/// How much larger the board must become for them to move there.
const WORTH_MOVING: f64 = 1.2;
/// On a stage larger than this, the status and the panel grow in proportion.
const USUAL_SIZE: (f64, f64) = (620.0, 660.0);

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Stage {
        pub(super) grid: glib::WeakRef<TileGrid>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Stage {
        const NAME: &str = "FloodStage";
        type Type = super::Stage;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for Stage {
        fn dispose(&self) {
            self.parts().iter().for_each(|part| part.unparent());
        }
    }

    impl WidgetImpl for Stage {
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let parts = self.parts();
            let width = parts.iter().map(least_width).max().unwrap_or(0);
            // A window has one minimum height for all widths, so it must be enough for the
            // narrowest.
            let height = |part| least_height(part, width.max(NARROWEST));
            let size = match orientation {
                Horizontal => width,
                // The board's height is not added: in a window this low, it is beside the other
                // two.
                _ => parts.iter().step_by(2).map(height).sum(),
            };
            (size, size, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let [status, board, panel] = &self.parts()[..] else {
                return;
            };
            let aspect = self
                .grid
                .upgrade()
                .and_then(|grid| grid.aspect())
                .unwrap_or(1.0);
            let scale = self.obj().scale();
            let grown = |size: i32| (f64::from(size) * scale).ceil() as i32;
            let shrunk = |size: i32| (f64::from(size) / scale) as i32;
            let heights =
                |width| [status, panel].map(|part| grown(least_height(part, shrunk(width))));
            let place_grown = |part: &gtk::Widget, x: i32, y: i32, width, height| {
                let origin =
                    gsk::Transform::new().translate(&graphene::Point::new(x as f32, y as f32));
                part.allocate(
                    shrunk(width),
                    shrunk(height),
                    -1,
                    Some(origin.scale(scale as f32, scale as f32)),
                );
            };
            let fitted = |width: i32, height: i32| (f64::from(width) / aspect).min(height.into());

            let [above, below] = heights(width);
            let between = (height - above - below).max(0);
            let column = grown(COLUMN.max(least_width(status)).max(least_width(panel)));
            let [upper, lower] = heights(column);
            if upper + lower > height
                || fitted(width - column, height) < WORTH_MOVING * fitted(width, between)
            {
                place_grown(status, 0, 0, width, above);
                place(board, 0, above, width, between);
                return place_grown(panel, 0, height - below, width, below);
            }

            // An overlay on the board, such as a result, needs the narrowest window's width.
            let wanted = NARROWEST.max((f64::from(height) * aspect.max(1.0)) as i32);
            let room = (width - column).min(wanted);
            let spare = height - upper - lower;
            let left = (width - column - room) / 2;
            let gap = (spare / 3).min(grown(32));
            let top = (spare - gap) / 2;
            let (board_x, column_x) = match self.obj().direction() {
                gtk::TextDirection::Rtl => (left + column, left),
                _ => (left, left + room),
            };
            place(board, board_x, 0, room, height);
            place_grown(status, column_x, top, column, upper);
            place_grown(panel, column_x, top + upper + gap, column, lower);
        }
    }

    impl Stage {
        fn parts(&self) -> Vec<gtk::Widget> {
            children(&*self.obj()).collect()
        }
    }

    fn least_width(part: &gtk::Widget) -> i32 {
        part.measure(Horizontal, -1).0
    }

    fn least_height(part: &gtk::Widget, width: i32) -> i32 {
        part.measure(Vertical, width).0
    }

    fn place(part: &gtk::Widget, x: i32, y: i32, width: i32, height: i32) {
        part.size_allocate(&gtk::Allocation::new(x, y, width, height), -1);
    }
}

glib::wrapper! {
    /// It has three children: the status, the board and the panel.
    pub struct Stage(ObjectSubclass<imp::Stage>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Stage {
    /// In eighths, so that lines stay sharp.
    fn scale(&self) -> f64 {
        let width = f64::from(self.width());
        let height = f64::from(self.height());
        ((width / USUAL_SIZE.0).min(height / USUAL_SIZE.1) * 8.0)
            .floor()
            .max(8.0)
            / 8.0
    }

    /// The widths and heights that the board could have, between the other parts and beside them.
    pub fn rooms(&self) -> [(i32, i32); 2] {
        let width = self.width();
        let height = self.height();
        let others = children(self)
            .step_by(2)
            .map(|it| it.measure(Vertical, width).0);
        [
            (width, height - others.sum::<i32>()),
            (width - COLUMN, height),
        ]
    }

    /// Takes the board's proportions from `grid`.
    pub fn fit_to(&self, grid: &TileGrid) {
        self.imp().grid.set(Some(grid));
    }
}
