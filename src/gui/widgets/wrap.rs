//! A row of equal children that breaks into two where it does not fit, and then narrows them.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

const SPACING: i32 = 6;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Wrap;

    #[glib::object_subclass]
    impl ObjectSubclass for Wrap {
        const NAME: &str = "FloodWrap";
        type Type = super::Wrap;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for Wrap {
        fn dispose(&self) {
            self.obj().clear();
        }
    }

    impl WidgetImpl for Wrap {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: gtk::Orientation, for_width: i32) -> (i32, i32, i32, i32) {
            let count = self.children().len() as i32;
            let (width, height) = self.cell_size();
            if orientation == gtk::Orientation::Horizontal {
                // Two rows at the most, so that the least height stays modest.
                let least = span((count + 1) / 2, self.least_cell_width());
                (least, span(count, width), -1, -1)
            } else {
                let height = span(self.rows(for_width), height);
                (height, height, -1, -1)
            }
        }

        fn size_allocate(&self, full_width: i32, _: i32, _: i32) {
            let mut children = self.children();
            let (width, height) = self.cell_size();
            let per_row = children
                .len()
                .div_ceil(self.rows(full_width) as usize)
                .max(1);
            let width = width.min((full_width + SPACING) / per_row as i32 - SPACING);
            for (row, members) in (0..).zip(children.chunks_mut(per_row)) {
                if self.obj().direction() == gtk::TextDirection::Rtl {
                    members.reverse();
                }
                let left = (full_width - span(members.len() as i32, width)) / 2;
                for (column, child) in (0..).zip(members) {
                    let x = left + column * (width + SPACING);
                    let y = row * (height + SPACING);
                    child.size_allocate(&gtk::Allocation::new(x, y, width, height), -1);
                }
            }
        }
    }

    impl Wrap {
        fn children(&self) -> Vec<gtk::Widget> {
            crate::gui::widgets::children(&*self.obj())
                .filter(|child| child.should_layout())
                .collect()
        }

        fn cell_size(&self) -> (i32, i32) {
            let sizes = self
                .children()
                .into_iter()
                .map(|child| child.preferred_size().1);
            sizes.fold((0, 0), |(width, height), size| {
                (width.max(size.width()), height.max(size.height()))
            })
        }

        fn least_cell_width(&self) -> i32 {
            let least = |child: &gtk::Widget| child.preferred_size().0.width();
            self.children().iter().map(least).max().unwrap_or(0)
        }

        /// A negative width asks for the natural one.
        fn rows(&self, width: i32) -> i32 {
            if width < 0 || span(self.children().len() as i32, self.cell_size().0) <= width {
                1
            } else {
                2
            }
        }
    }

    fn span(count: i32, size: i32) -> i32 {
        (count * (size + SPACING) - SPACING).max(0)
    }
}

glib::wrapper! {
    pub struct Wrap(ObjectSubclass<imp::Wrap>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Default for Wrap {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Wrap {
    pub fn append(&self, child: &impl IsA<gtk::Widget>) {
        child.set_parent(self);
    }

    pub fn clear(&self) {
        super::clear(self);
    }
}
