//! A container whose child grows in proportion on a large screen.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::stage::Scale;

/// The width and the height that the child keeps at least, however much it grows.
const USUAL_SIZE: (f64, f64) = (900.0, 620.0);

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Scaled;

    #[glib::object_subclass]
    impl ObjectSubclass for Scaled {
        const NAME: &str = "FloodScaled";
        type Type = super::Scaled;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for Scaled {
        fn dispose(&self) {
            super::super::clear(&*self.obj());
        }
    }

    impl WidgetImpl for Scaled {
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let child = self.obj().first_child();
            let least = child.map_or(0, |child| child.measure(orientation, -1).0);
            (least, least, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            if let Some(child) = self.obj().first_child() {
                Scale::within(&*self.obj(), width, height, USUAL_SIZE)
                    .place(&child, 0, 0, width, height);
            }
        }
    }
}

glib::wrapper! {
    pub struct Scaled(ObjectSubclass<imp::Scaled>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Scaled {
    pub fn new(child: &impl IsA<gtk::Widget>) -> Self {
        let scaled: Self = glib::Object::new();
        child.set_parent(&scaled);
        scaled
    }
}
