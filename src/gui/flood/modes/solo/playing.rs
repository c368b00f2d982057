//! A game that is under way: the count above the board, and the colours below it.

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use super::gauge;
use super::state::SoloState;
use crate::gui::caption_card::CaptionCard;
use crate::gui::flood::color_bar::ColorBar;
use crate::gui::flood::modes::mode::ModePanel;
use crate::gui::flood::puzzles;
use crate::gui::widgets;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/flood/solo/playing.ui")]
    #[properties(wrapper_type = super::Playing)]
    pub struct Playing {
        #[property(get, construct_only)]
        state: OnceCell<SoloState>,
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) subtitle: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) gauge: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub(super) colors: TemplateChild<ColorBar>,
        #[template_child]
        pub(super) caption: TemplateChild<CaptionCard>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Playing {
        const NAME: &str = "FloodPlaying";
        type Type = super::Playing;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Playing {
        fn constructed(&self) {
            self.parent_constructed();
            let state = self.obj().state();
            for (property, label) in [("title", &self.title), ("subtitle", &self.subtitle)] {
                state
                    .bind_property(property, &**label, "label")
                    .sync_create()
                    .build();
            }
            self.colors.observe(&state.context().scene);
            self.caption.observe(&state.context().caption);
            widgets::bind_class(&state, "urgency", &*self.title);
            widgets::bind_class(&state, "urgency", &*self.gauge);
            widgets::set_painter(&self.gauge, move |area, cairo, _, _| {
                widgets::mirror_if_rtl(cairo, area);
                match state.standing() {
                    Some(now) => {
                        gauge::draw(area, cairo, now, state.game().par.map(|par| par.moves))
                    }
                    None => Ok(()),
                }
            });
        }
    }

    impl WidgetImpl for Playing {}
    impl BinImpl for Playing {}
}

glib::wrapper! {
    pub struct Playing(ObjectSubclass<imp::Playing>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ModePanel for Playing {
    fn heading(&self) -> gtk::Widget {
        self.imp().heading.get()
    }

    fn body(&self) -> gtk::Widget {
        self.clone().upcast()
    }

    fn refresh(&self) {
        let (imp, state) = (self.imp(), self.state());
        imp.gauge.queue_draw();
        let picture = |chapter| puzzles::picture(chapter, state.context().look());
        imp.caption
            .set_picture(state.opening_chapter().map(picture).as_ref());
    }
}
