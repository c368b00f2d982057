//! A game that is over: how it went, and what to do next.

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{cairo, glib};
use tr::tr;

use super::state::SoloState;
use super::timeline::ALARM;
use super::wording;
use crate::gui::compat;
use crate::gui::flood::board::shade;
use crate::gui::flood::modes::mode::ModePanel;
use crate::gui::widgets::{self, Drawn, Rect, rounded_rectangle};
use crate::model::flood::Status;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/flood/solo/result.ui")]
    #[properties(wrapper_type = super::ResultPanel)]
    pub struct ResultPanel {
        #[property(get, construct_only)]
        state: OnceCell<SoloState>,
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) summary: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) stars: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) subtitle: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) legend: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) key: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub(super) praise: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) review: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) share: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) new_game: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ResultPanel {
        const NAME: &str = "FloodResult";
        type Type = super::ResultPanel;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for ResultPanel {
        fn constructed(&self) {
            self.parent_constructed();
            compat::shorten_buttons(&*self.obj());
            let state = self.obj().state();
            let scorecard = &state.context().scorecard;
            scorecard
                .bind_property("praise", &*self.praise, "label")
                .sync_create()
                .build();
            let context = state.context().clone();
            self.praise
                .connect_label_notify(move |praise| context.announce(&praise.label()));
            state
                .bind_property("lost", &*self.share, "visible")
                .invert_boolean()
                .sync_create()
                .build();
            widgets::set_painter(&self.key, move |area, cairo, width, height| {
                widgets::mirror_if_rtl(cairo, area);
                draw_key(&state, cairo, width, height)
            });
        }
    }

    impl WidgetImpl for ResultPanel {}
    impl BinImpl for ResultPanel {}
}

glib::wrapper! {
    pub struct ResultPanel(ObjectSubclass<imp::ResultPanel>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ResultPanel {
    fn show_score(&self) {
        let (imp, state) = (self.imp(), self.state());
        let (game, Some(now)) = (state.game(), state.standing()) else {
            return;
        };
        widgets::set_name(&*imp.summary, &state.title());
        imp.title.set_label(&wording::outcome(&now, game.par));
        imp.subtitle
            .set_label(&wording::against_par(&now, game.par));
        imp.stars.set_visible(now.status == Status::Won);
        widgets::set_name(&*imp.stars, &wording::stars(game.stars.into()));
        for (index, star) in (0..).zip(widgets::children(&*imp.stars)) {
            widgets::set_class(&star, "earned", index < game.stars);
        }
    }

    /// The suggestion is the review, unless there is nothing to learn from it.
    fn show_buttons(&self) {
        let (imp, state) = (self.imp(), self.state());
        let review = state
            .game()
            .review
            .clone()
            .filter(|review| review.is_complete());
        let found = review.map(|review| review.mistakes().count());
        imp.review.set_label(&match found {
            None | Some(0) => tr!("Review"),
            Some(mistakes) => tr!("Review {n} Mistake" | "Review {n} Mistakes" % mistakes),
        });
        imp.new_game.set_label(&match state.next_puzzle() {
            Some(_) => tr!("Next Puzzle"),
            None => tr!("New Game"),
        });
        let is_advised = state.can_review() && found != Some(0);
        widgets::set_class(&*imp.review, "suggested-action", is_advised);
        widgets::set_class(&*imp.new_game, "suggested-action", !is_advised);
        imp.legend.set_visible(state.can_review());
        imp.key.queue_draw();
    }
}

impl ModePanel for ResultPanel {
    fn heading(&self) -> gtk::Widget {
        self.imp().heading.get()
    }

    fn body(&self) -> gtk::Widget {
        self.clone().upcast()
    }

    fn refresh(&self) {
        self.show_score();
        self.show_buttons();
    }

    /// One Enter too many opens the review, and does not deal the result away.
    fn take_focus(&self) -> bool {
        let state = self.state();
        let par = state.game().par.map(|par| par.moves as u32);
        let leads_on =
            state.next_puzzle().is_some() && state.standing().map(|now| now.moves) == par;
        (!leads_on && self.imp().review.grab_focus()) || self.imp().new_game.grab_focus()
    }
}

/// The map's shades in the order of the moves, with a dot over each mistake.
fn draw_key(state: &SoloState, cairo: &cairo::Context, width: f64, height: f64) -> Drawn {
    let Some(review) = state.game().review.clone() else {
        return Ok(());
    };
    let steps = review.steps().len();
    let edge = |step: usize| (width * step as f64 / steps as f64).round();
    for mistake in review.mistakes() {
        let x = (edge(mistake.position) + edge(mistake.position + 1)) / 2.0;
        cairo.arc(x, 2.5, 2.5, 0.0, std::f64::consts::TAU);
        ALARM.set_source(cairo, 1.0);
        cairo.fill()?;
    }
    rounded_rectangle(
        cairo,
        Rect {
            x: 0.0,
            y: 6.0,
            width,
            height: height - 10.0,
        },
        4.0,
    );
    cairo.clip();
    for step in 0..steps {
        cairo.rectangle(edge(step), 0.0, edge(step + 1) - edge(step), height);
        shade(step + 1, steps).set_source(cairo, 1.0);
        cairo.fill()?;
    }
    Ok(())
}
