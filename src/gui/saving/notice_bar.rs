//! Trouble with the saved files. Unlike a message, it stays until the player has seen it.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/notice_bar.ui")]
    pub struct NoticeBar {
        #[template_child]
        pub(super) label: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for NoticeBar {
        const NAME: &str = "FloodNoticeBar";
        type Type = super::NoticeBar;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("notice.dismiss", None, |bar, _, _| {
                bar.set_visible(false);
                bar.activate_action("win.board", None).ok();
            });
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for NoticeBar {}
    impl WidgetImpl for NoticeBar {}
    impl BinImpl for NoticeBar {}
}

glib::wrapper! {
    pub struct NoticeBar(ObjectSubclass<imp::NoticeBar>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl NoticeBar {
    /// Shows plain text, below any that has not been dismissed.
    pub fn add(&self, text: &str) {
        let label = &self.imp().label;
        if self.get_visible() {
            label.set_text(&format!("{}\n{text}", label.text()));
        } else {
            label.set_text(text);
        }
        self.set_visible(true);
    }
}
