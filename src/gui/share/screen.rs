//! Shows what there is to send, with a button for each.

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gdk, glib};
use tr::tr;

use super::picture;
use crate::formats::Code;
use crate::formats::share::Shared;
use crate::gui::bridge::Bridge;
use crate::gui::history::HistoryPresenter;
use crate::gui::places::Screen;
use crate::gui::widgets::{self, Columns};

struct Parts {
    bridge: Bridge,
    text: String,
    link: Option<String>,
    file_name: String,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/share.ui")]
    pub struct ShareScreen {
        #[template_child]
        pub(super) picture: TemplateChild<gtk::Picture>,
        #[template_child]
        pub(super) picture_buttons: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) copy_picture: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) text_card: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) text: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) link_card: TemplateChild<gtk::Box>,
        pub(super) parts: OnceCell<Parts>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ShareScreen {
        const NAME: &str = "FloodShareScreen";
        type Type = super::ShareScreen;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("share.copy-picture", None, |screen, _, _| {
                screen.copy_picture()
            });
            class.install_action_async("share.save-picture", None, |screen, _, _| {
                screen.save_picture()
            });
            class.install_action("share.copy-text", None, |screen, _, _| {
                screen.copy(
                    &screen.parts().text,
                    &tr!("Text copied, to paste into a chat"),
                )
            });
            class.install_action("share.copy-link", None, |screen, _, _| {
                let link = screen.parts().link.as_deref().unwrap_or_default();
                screen.copy(link, &tr!("Link copied, to paste into a chat"));
            });
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ShareScreen {}
    impl WidgetImpl for ShareScreen {}
    impl BinImpl for ShareScreen {}
}

glib::wrapper! {
    pub struct ShareScreen(ObjectSubclass<imp::ShareScreen>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ShareScreen {
    pub fn new(shared: &Shared, game: &dyn HistoryPresenter, bridge: &Bridge) -> Self {
        let screen: Self = glib::Object::new();
        let imp = screen.imp();
        let parts = imp.parts.get_or_init(|| Parts {
            bridge: bridge.clone(),
            text: shared.to_string(),
            file_name: format!("{} {}.png", shared.game, shared.title).replace(" · ", " "),
            link: shared.code.as_ref().and_then(Code::link),
        });
        match picture::draw(shared, game, screen.upcast_ref()) {
            Ok(texture) => imp.picture.set_paintable(Some(&texture)),
            Err(error) => glib::g_warning!("flood", "cannot draw: {error}"),
        }
        widgets::set_name(&*imp.picture, &picture::describe(shared));
        imp.text.set_label(&preview(&parts.text));

        let columns = Columns::default();
        columns.start().append(&*imp.picture);
        columns.end().set_valign(gtk::Align::Center);
        columns.end().append(&*imp.picture_buttons);
        columns.end().append(&*imp.text_card);
        if parts.link.is_some() {
            columns.end().append(&*imp.link_card);
        }
        screen.set_child(Some(&columns));
        screen
    }

    fn parts(&self) -> &Parts {
        self.imp().parts.get().expect("it is made with them")
    }

    fn texture(&self) -> Option<gdk::Texture> {
        self.imp().picture.paintable().and_downcast()
    }

    fn copy(&self, text: &str, notice: &str) {
        self.clipboard().set_text(text);
        self.parts().bridge.tell(notice);
    }

    fn copy_picture(&self) {
        if let Some(texture) = self.texture() {
            self.clipboard().set_texture(&texture);
            self.parts()
                .bridge
                .tell(&tr!("Picture copied, to paste into a chat"));
        }
    }

    async fn save_picture(self) {
        let Some(texture) = self.texture() else {
            return;
        };
        let png = move || texture.save_to_png_bytes();
        if let Some(outcome) =
            widgets::save_file(&self, &tr!("Save Picture"), &self.parts().file_name, png).await
        {
            self.parts().bridge.tell(&outcome);
        }
    }
}

impl Screen for ShareScreen {
    fn widget(&self) -> gtk::Widget {
        self.clone().upcast()
    }

    fn title(&self) -> String {
        tr!("Share")
    }

    fn take_focus(&self) {
        widgets::focus_in_sight(&*self.imp().copy_picture);
    }
}

/// The text with its long lines cut short. A code may have 10,000 digits.
fn preview(text: &str) -> String {
    const LONGEST: usize = 90;
    let short = |line: &str| match line.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    };
    text.lines().map(short).collect::<Vec<_>>().join("\n")
}
