//! A game that is under way: the count above the board, and the colours below it.

use std::cell::RefCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use super::color_bar::ColorBar;
use super::gauge;
use super::part::Part;
use super::state::FloodState;
use crate::gui::widgets;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/flood/playing.ui")]
    #[properties(wrapper_type = super::Playing)]
    pub struct Playing {
        #[property(get, construct_only)]
        state: RefCell<Option<FloodState>>,
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) gauge: TemplateChild<gtk::DrawingArea>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Playing {
        const NAME: &str = "FloodPlaying";
        type Type = super::Playing;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            ColorBar::ensure_type();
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
            let (game, area) = (self.obj().game(), self.gauge.get());
            widgets::bind_class(&game, "urgency", &*self.title);
            widgets::bind_class(&game, "urgency", &area);
            game.connect_subtitle_notify(glib::clone!(
                #[weak]
                area,
                move |_| area.queue_draw()
            ));
            widgets::set_painter(&area, move |area, cairo, _, _| {
                widgets::mirror_if_rtl(cairo, area);
                match game.position().standing() {
                    Some(now) => gauge::draw(area, cairo, now, game.par().map(|par| par.moves)),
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

impl Playing {
    pub fn game(&self) -> FloodState {
        self.state().expect("the page's template gives it")
    }
}

impl Part for Playing {
    fn heading(&self) -> gtk::Widget {
        self.imp().heading.get()
    }
}
