//! A hint or a lesson beside the board, in text of full size.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};

use super::caption::Caption;
use super::widgets::{Stage, for_text};

/// Two lines and a button, in pixels.
const LEAST_HEIGHT: i32 = 58;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/caption_card.ui")]
    pub struct CaptionCard {
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) card: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) picture: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) label: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) button: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CaptionCard {
        const NAME: &str = "FloodCaptionCard";
        type Type = super::CaptionCard;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for CaptionCard {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_layout_manager(None::<gtk::LayoutManager>);
        }
    }

    impl WidgetImpl for CaptionCard {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        /// A scrolled window would not ask its child for a height that suits the width.
        fn measure(&self, orientation: gtk::Orientation, width: i32) -> (i32, i32, i32, i32) {
            let (least, natural, ..) = self.scroller.measure(orientation, -1);
            if orientation == gtk::Orientation::Horizontal {
                return (least, natural, -1, -1);
            }
            let least = least.max(for_text(&*self.obj(), LEAST_HEIGHT));
            let width = width.max(self.card.measure(gtk::Orientation::Horizontal, -1).0);
            (
                least,
                least.max(self.card.measure(orientation, width).1),
                -1,
                -1,
            )
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            self.scroller.allocate(width, height, -1, None);
        }

        /// Where there is room, the picture, the text and the button stand below each other.
        fn root(&self) {
            self.parent_root();
            if let Some(stage) = self.obj().ancestor(Stage::static_type()) {
                stage
                    .bind_property("roomy", &*self.card, "orientation")
                    .transform_to(|_, roomy: bool| {
                        Some(if roomy {
                            gtk::Orientation::Vertical
                        } else {
                            gtk::Orientation::Horizontal
                        })
                    })
                    .sync_create()
                    .build();
            }
        }
    }

    impl BinImpl for CaptionCard {}
}

glib::wrapper! {
    /// Its least height is the same whatever it says, so it moves nothing. Text that lacks room scrolls.
    pub struct CaptionCard(ObjectSubclass<imp::CaptionCard>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl CaptionCard {
    /// To be called once.
    pub fn observe(&self, caption: &Caption) {
        let follow = glib::closure_local!(
            #[watch(rename_to = card)]
            self,
            move |caption: Caption, _: glib::ParamSpec| card.show(&caption)
        );
        caption.connect_closure("notify", false, follow);
        self.show(caption);
    }

    /// Shows a picture before the text. The style sheet gives it its size.
    pub fn set_picture(&self, picture: Option<&gtk::Widget>) {
        self.imp().picture.set_visible(picture.is_some());
        self.imp().picture.set_child(picture);
    }

    fn show(&self, caption: &Caption) {
        let imp = self.imp();
        let tone = caption.tone();
        imp.card.set_visible(!caption.text().is_empty());
        imp.card.set_css_classes(&[
            "caption-card",
            if tone.is_empty() { "quiet" } else { &tone },
        ]);
        imp.label.set_label(&caption.text());
        if caption.button().is_empty() && imp.button.is_focus() {
            self.activate_action("win.board", None).ok();
        }
        imp.button.set_visible(!caption.button().is_empty());
        // Tab would stall on a scrolled window with nothing in it to focus.
        self.set_can_focus(imp.card.get_visible() && imp.button.get_visible());
        imp.button.set_label(&caption.button());
        // GTK sets the name before the target, and warns of the mismatch in between.
        if let Ok((name, target)) = gio::Action::parse_detailed_name(&caption.action()) {
            imp.button.set_action_name(None);
            imp.button.set_action_target_value(target.as_ref());
            imp.button.set_action_name(Some(&name));
        }
    }
}
