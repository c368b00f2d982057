//! An import's progress with its Cancel button, and then its report.

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use crate::gui::concentration::library::Importer;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/concentration/import_bar.ui")]
    pub struct ImportBar {
        pub(super) importer: OnceCell<Importer>,
        #[template_child]
        pub(super) running: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) progress: TemplateChild<gtk::ProgressBar>,
        #[template_child]
        pub(super) cancel: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) report: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ImportBar {
        const NAME: &str = "FloodImportBar";
        type Type = super::ImportBar;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ImportBar {}
    impl WidgetImpl for ImportBar {}
    impl BinImpl for ImportBar {}
}

glib::wrapper! {
    pub struct ImportBar(ObjectSubclass<imp::ImportBar>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl ImportBar {
    /// To be called once.
    pub fn observe(&self, importer: &Importer) {
        let imp = self.imp();
        imp.importer.get_or_init(|| importer.clone());
        importer
            .bind_property("busy", &*imp.running, "visible")
            .sync_create()
            .build();
        importer
            .bind_property("progress", &*imp.progress, "fraction")
            .sync_create()
            .build();
        importer
            .bind_property("report", &*imp.report, "label")
            .sync_create()
            .build();
        importer
            .bind_property("report", &*imp.report, "visible")
            .transform_to(|_, report: &str| Some(!report.is_empty()))
            .sync_create()
            .build();
        let show = |bar: &Self| {
            bar.set_visible(bar.imp().running.get_visible() || bar.imp().report.get_visible())
        };
        for part in [
            imp.running.upcast_ref::<gtk::Widget>(),
            imp.report.upcast_ref(),
        ] {
            part.connect_visible_notify(glib::clone!(
                #[weak(rename_to = bar)]
                self,
                move |_| show(&bar)
            ));
        }
        show(self);
    }

    /// Gives Cancel the focus, if an import is running.
    pub fn take_focus(&self) -> bool {
        self.imp().running.get_visible() && self.imp().cancel.grab_focus()
    }

    #[template_callback]
    fn cancel(&self) {
        self.imp().importer.get().expect("it is observed").cancel();
    }
}
