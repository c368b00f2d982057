//! A small modal window with a header bar.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gdk, glib};

use crate::gui::compat;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/dialog.ui")]
    pub struct Dialog {
        #[template_child]
        pub(super) header: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub(super) body: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) cancel: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) confirm: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Dialog {
        const NAME: &str = "FloodDialog";
        type Type = super::Dialog;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.add_binding_action(gdk::Key::Escape, gdk::ModifierType::empty(), "window.close");
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Dialog {}
    impl WidgetImpl for Dialog {}
    impl WindowImpl for Dialog {}
    impl AdwWindowImpl for Dialog {}
}

glib::wrapper! {
    pub struct Dialog(ObjectSubclass<imp::Dialog>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl Dialog {
    /// A dialog around `body`, which should scroll.
    pub fn new(title: &str, body: &impl IsA<gtk::Widget>) -> Self {
        let dialog: Self = glib::Object::builder().property("title", title).build();
        dialog.imp().body.set_child(Some(body));
        compat::fit_narrow_window(body);
        dialog
    }

    /// Puts Cancel and a suggested button in place of the close button, and returns the latter.
    pub fn ask(&self, label: &str, confirmed: impl Fn() + 'static) -> gtk::Button {
        let imp = self.imp();
        imp.header.set_show_start_title_buttons(false);
        imp.header.set_show_end_title_buttons(false);
        imp.cancel.set_visible(true);
        imp.confirm.set_visible(true);
        imp.confirm.set_label(label);
        imp.confirm.connect_clicked(move |button| {
            // Leaving a spin button makes it take the number that was typed into it.
            button.grab_focus();
            confirmed();
            close_dialog(button);
        });
        self.set_default_widget(Some(&*imp.confirm));
        compat::let_enter_confirm(self);
        GtkWindowExt::set_focus(self, Some(&*imp.confirm));
        imp.confirm.get()
    }
}

/// Presents `dialog` over the window of `widget`, and no larger than that.
pub fn present_over(widget: &impl IsA<gtk::Widget>, dialog: &impl IsA<gtk::Window>) {
    if let Some(parent) = widget.root().and_downcast::<gtk::Window>() {
        let (width, height) = dialog.default_size();
        dialog.set_default_size(width.min(parent.width()), height.min(parent.height()));
        dialog.set_transient_for(Some(&parent));
    }
    compat::prepare_content(dialog.as_ref());
    compat::keep_popups_in_sight(dialog.as_ref());
    dialog.set_modal(true);
    dialog.set_destroy_with_parent(true);
    dialog.present();
}

/// Closes the dialog that `widget` is in, and keeps the widget alive until its running action
/// handler has returned: GTK holds no reference to it meanwhile.
fn close_dialog(widget: &impl IsA<gtk::Widget>) {
    let alive = (widget.as_ref().clone(), widget.root());
    widget.activate_action("window.close", None).ok();
    glib::idle_add_local_once(move || drop(alive));
}
