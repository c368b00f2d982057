//! A game's layout: the board between its heading and its panel, or beside both in a wide window.
//!
//! Only the window's size decides where each goes, so nothing moves when a game is dealt.
//! The lengths here suit text of the usual size, and grow with larger text.

use std::cell::Cell;

use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{glib, graphene, gsk};

use super::style::{for_text, text_scale};
use super::tree::children;

/// The width of the heading and the panel when they stand beside the board.
const COLUMN: i32 = 350;
/// Their most width above and below the board.
const WIDEST: i32 = 480;
/// The height that the column is centred by, whatever is in it.
const COLUMN_HEIGHT: i32 = 400;
/// The width inside the narrowest window.
const NARROWEST: i32 = 330;
/// In less width, a panel leaves the board no room. Text above 200% does not widen this.
const CRAMPED: i32 = 260;
/// A stage is narrower than this on a phone that is held upright.
const PHONE: i32 = 480;
/// The height that the heading and the panel usually take from a board between them.
const USUAL_PANELS: i32 = 240;
/// On a stage larger than this, the heading and the panel grow in proportion.
const USUAL_SIZE: (f64, f64) = (620.0, 660.0);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Stage)]
    pub struct Stage {
        /// The most width over height that the board's room has beside the column.
        #[property(get, set, construct, minimum = 1.0, default = 1.15)]
        board_aspect: Cell<f64>,
        /// Whether the panel has height to spare, for what is nice to have.
        #[property(get)]
        roomy: Cell<bool>,
        /// Whether the text is so large for the width that the panel must save room for the board.
        #[property(get)]
        cramped: Cell<bool>,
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

    #[glib::derived_properties]
    impl ObjectImpl for Stage {
        fn dispose(&self) {
            super::super::tree::clear(&*self.obj());
        }
    }

    impl WidgetImpl for Stage {
        /// Tab goes from the heading to the board to the panel, wherever they stand.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            let mut parts: Vec<_> = children(&*self.obj()).collect();
            match direction {
                gtk::DirectionType::TabForward => {}
                gtk::DirectionType::TabBackward => parts.reverse(),
                _ => return self.parent_focus(direction),
            }
            let current = self.obj().focus_child();
            let first = parts.iter().position(|part| Some(part) == current.as_ref());
            parts[first.unwrap_or(0)..]
                .iter()
                .any(|part| part.child_focus(direction))
        }

        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let parts: Vec<_> = children(&*self.obj()).collect();
            let width = parts.iter().map(least_width).max().unwrap_or(0);
            // A window has one least height for all widths, so that must do for the narrowest.
            let height = |part| least_height(part, width.max(for_text(&*self.obj(), NARROWEST)));
            let size = match orientation {
                Horizontal => width,
                // The board gives way: in so low a window, it stands beside the others.
                _ => parts.iter().step_by(2).map(height).sum(),
            };
            (size, size, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let [heading, board, panel] = &children(&*self.obj()).collect::<Vec<_>>()[..] else {
                return;
            };
            let stage = self.obj();
            let scale = stage.scale(width, height);
            let least = least_width(heading).max(least_width(panel));
            let column = scale.grow(for_text(&*stage, COLUMN).max(least));
            let column_height = for_text(&*stage, COLUMN_HEIGHT);
            let heights = |width| {
                [heading, panel].map(|part| scale.grow(least_height(part, scale.shrink(width))))
            };
            let [upper, lower] = heights(column);
            let is_beside =
                stage.is_wide(width, height) && upper + lower <= height && column < width;
            let is_roomy = is_beside && scale.shrink(height) >= column_height + 60;
            self.set_flag("roomy", &self.roomy, is_roomy);
            let is_cramped = width < for_text(&*stage, CRAMPED).min(2 * CRAMPED);
            self.set_flag("cramped", &self.cramped, is_cramped);
            self.set_class("low", height < column_height);
            self.set_class("narrow", !is_beside && width < for_text(&*stage, PHONE));
            if !is_beside {
                let inner = width.min(scale.grow(for_text(&*stage, WIDEST).max(least)));
                let left = (width - inner) / 2;
                let [above, below] = heights(inner);
                scale.place(heading, left, 0, inner, above);
                Scale(1.0).place(board, 0, above, width, (height - above - below).max(0));
                return scale.place(panel, left, height - below, inner, below);
            }
            let room = (width - column).min(self.obj().widest_board(height));
            let left = (width - column - room) / 2;
            let (board_x, column_x) = match self.obj().direction() {
                gtk::TextDirection::Rtl => (left + column, left),
                _ => (left, left + room),
            };
            let top = ((height - scale.grow(column_height)) / 2).clamp(0, height - upper - lower);
            Scale(1.0).place(board, board_x, 0, room, height);
            scale.place(heading, column_x, top, column, upper);
            scale.place(panel, column_x, top + upper, column, height - top - upper);
        }
    }

    impl Stage {
        /// The style class `low` is for a phone on its side, and `narrow` for one that is upright.
        fn set_class(&self, class: &'static str, is_set: bool) {
            let stage = self.obj().clone();
            if stage.has_css_class(class) != is_set {
                glib::idle_add_local_once(move || super::super::set_class(&stage, class, is_set));
            }
        }

        /// Sets a property, and the style class of the same name.
        fn set_flag(&self, name: &'static str, flag: &Cell<bool>, is_set: bool) {
            if flag.replace(is_set) != is_set {
                // A widget may not change in the middle of a layout.
                let stage = self.obj().clone();
                glib::idle_add_local_once(move || {
                    super::super::set_class(&stage, name, stage.property(name));
                    stage.notify(name);
                });
            }
        }
    }
}

glib::wrapper! {
    /// It has three children: the heading, the board and the panel. Beside the board, the panel
    /// gets all the height that is left, so its content should be aligned to the start.
    pub struct Stage(ObjectSubclass<imp::Stage>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Stage {
    /// The width and the height that the board would have on a stage of this size.
    pub fn board_room(&self, width: i32, height: i32) -> (i32, i32) {
        let (beside, between) = self.left_over(width, height);
        match self.is_wide(width, height) {
            true => (beside.min(self.widest_board(height)), height),
            false => (width, between),
        }
    }

    /// Whether a square board is larger beside the column than between the heading and the panel.
    fn is_wide(&self, width: i32, height: i32) -> bool {
        let (beside, between) = self.left_over(width, height);
        height.min(beside) > width.min(between).max(0)
    }

    /// The width beside the column, and the height between the heading and the panel.
    fn left_over(&self, width: i32, height: i32) -> (i32, i32) {
        let taken = |length| self.scale(width, height).grow(for_text(self, length));
        (width - taken(COLUMN), height - taken(USUAL_PANELS))
    }

    fn scale(&self, width: i32, height: i32) -> Scale {
        Scale::within(self, width, height, USUAL_SIZE)
    }

    fn widest_board(&self, height: i32) -> i32 {
        NARROWEST.max((f64::from(height) * self.board_aspect()) as i32)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Scale(f64);

impl Scale {
    /// The largest at which `usual` still fits. It goes in eighths, so that lines stay sharp.
    pub(super) fn within(
        widget: &impl IsA<gtk::Widget>,
        width: i32,
        height: i32,
        usual: (f64, f64),
    ) -> Self {
        let fit =
            (f64::from(width) / usual.0).min(f64::from(height) / usual.1) / text_scale(widget);
        Self((fit * 8.0).floor().max(8.0) / 8.0)
    }

    fn grow(self, size: i32) -> i32 {
        (f64::from(size) * self.0).ceil() as i32
    }

    fn shrink(self, size: i32) -> i32 {
        (f64::from(size) / self.0) as i32
    }

    pub(super) fn place(self, part: &gtk::Widget, x: i32, y: i32, width: i32, height: i32) {
        let origin = gsk::Transform::new().translate(&graphene::Point::new(x as f32, y as f32));
        let transform = origin.scale(self.0 as f32, self.0 as f32);
        part.allocate(self.shrink(width), self.shrink(height), -1, Some(transform));
    }
}

fn least_width(part: &gtk::Widget) -> i32 {
    part.measure(Horizontal, -1).0
}

fn least_height(part: &gtk::Widget, width: i32) -> i32 {
    part.measure(Vertical, width).0
}
