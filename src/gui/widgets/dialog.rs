//! A small modal window with a header bar.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gdk, glib, pango};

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
        let inside = super::descendants(body).into_iter();
        inside.for_each(|widget| suit_narrow_window(&widget));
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
            button.activate_action("window.close", None).ok();
        });
        self.set_default_widget(Some(&*imp.confirm));
        // Enter then confirms in a spin button too, which has no property for that in GTK 4.8.
        for widget in super::descendants(self) {
            if let Some(text) = widget.downcast_ref::<gtk::Text>() {
                text.set_activates_default(true);
            }
        }
        GtkWindowExt::set_focus(self, Some(&*imp.confirm));
        imp.confirm.get()
    }
}

/// Large text would otherwise widen the dialog, or leave only dots of what a row has chosen.
fn suit_narrow_window(widget: &gtk::Widget) {
    if let Some(row) = widget.downcast_ref::<adw::ComboRow>() {
        let whole = gtk::BuilderListItemFactory::from_resource(
            gtk::BuilderScope::NONE,
            "/flood/ui/choice.ui",
        );
        row.set_list_factory(row.factory().as_ref());
        row.set_factory(Some(&whole));
    } else if let Some(label) = widget.downcast_ref::<gtk::Label>()
        && label.ancestor(gtk::StackSwitcher::static_type()).is_some()
    {
        label.set_ellipsize(pango::EllipsizeMode::End);
    }
}

/// Presents `dialog` over the window of `widget`, and no larger than that.
pub fn present_over(widget: &impl IsA<gtk::Widget>, dialog: &impl IsA<gtk::Window>) {
    if let Some(parent) = widget.root().and_downcast::<gtk::Window>() {
        let (width, height) = dialog.default_size();
        dialog.set_default_size(width.min(parent.width()), height.min(parent.height()));
        dialog.set_transient_for(Some(&parent));
    }
    dialog.set_modal(true);
    dialog.set_destroy_with_parent(true);
    dialog.present();
}
