//! A game that is over: how it went, and what to do next.

use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{cairo, glib};
use tr::tr;

use super::next_steps::NextStep;
use super::state::SoloState;
use super::timeline::ALARM;
use super::wording;
use crate::controller::flood::modes::solo::Origin;
use crate::gui::flood::board::shade;
use crate::gui::flood::modes::mode::ModePanel;
use crate::gui::flood::puzzles::Progress;
use crate::gui::widgets::{self, Drawn, Rect, Stage, rounded_rectangle};
use crate::gui::{compat, progress};
use crate::model::flood::Status;
use crate::storage::number_of;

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
        pub(super) stars: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) subtitle: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) legend: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) meaning: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) key: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub(super) praise: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) milestone: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) extra: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) next: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) others: TemplateChild<gtk::Box>,
        pub(super) progress: RefCell<Progress>,
        pub(super) offered: Cell<Option<[NextStep; 4]>>,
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

            let state = self.obj().state();
            let scorecard = &state.context().scorecard;
            scorecard
                .bind_property("praise", &*self.praise, "label")
                .sync_create()
                .build();
            Progress::follow(scorecard, &*self.obj(), |panel, progress| {
                panel.imp().progress.replace(progress);
                panel.refresh();
            });
            let context = state.context().clone();
            self.praise
                .connect_label_notify(move |praise| context.announce(&praise.label()));
            widgets::set_painter(&self.key, move |area, cairo, width, height| {
                widgets::mirror_if_rtl(cairo, area);
                draw_key(&state, cairo, width, height)
            });
        }
    }

    impl WidgetImpl for ResultPanel {
        /// A low or narrow window has room only for the key's two ends, and not for the week.
        fn root(&self) {
            self.parent_root();
            if let Some(stage) = self.obj().ancestor(Stage::static_type()) {
                for part in [
                    self.meaning.upcast_ref::<gtk::Widget>(),
                    self.extra.upcast_ref(),
                ] {
                    stage
                        .bind_property("roomy", part, "visible")
                        .sync_create()
                        .build();
                }
            }
        }
    }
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
        widgets::set_name(&*imp.heading, &state.title());
        let outcome = wording::outcome(&now, game.par, game.shortfall());
        // How short a loss fell is known a moment later, and is news then.
        if now.status == Status::Lost && game.shortfall().is_some() && imp.title.label() != outcome
        {
            state.context().announce(&outcome);
        }
        imp.title.set_label(&outcome);
        imp.subtitle.set_label(
            &state
                .context()
                .with_note(wording::against_par(&now, game.par)),
        );
        let is_won = now.status == Status::Won;
        widgets::set_class(&*imp.praise, "accent", is_won);
        widgets::set_class(&*imp.praise, "dim-label", !is_won);
        imp.stars.set_visible(is_won);
        widgets::set_name(&*imp.stars, &wording::stars(game.stars.into()));
        for (index, star) in (0..).zip(widgets::children(&*imp.stars)) {
            widgets::set_class(&star, "earned", index < game.stars);
        }
    }

    /// The week after a daily, or what a puzzle has completed.
    fn show_extra(&self) {
        let (imp, state) = (self.imp(), self.state());
        let context = state.context();
        let origin = state.game().origin;
        match (origin.day(), context.presenter.get()) {
            (Some(_), Some(presenter)) if imp.extra.child().is_none() => {
                let card = progress::streak_card(&context.scorecard, presenter.clone());
                imp.extra.set_child(Some(&card));
            }
            (Some(_), _) => {}
            _ => imp.extra.set_child(gtk::Widget::NONE),
        }
        let milestone = match origin {
            Origin::Puzzle(puzzle) if !state.lost() => imp.progress.borrow().milestone(puzzle),
            _ => None,
        };
        let text = milestone.map(wording::milestone).unwrap_or_default();
        if imp.milestone.label() != text {
            context.announce(&text);
            imp.milestone.set_label(&text);
        }
        imp.milestone.set_visible(milestone.is_some());
    }

    fn show_legend(&self) {
        let (imp, state) = (self.imp(), self.state());
        let review = state.game().review.clone();
        let has_dots = review.is_some_and(|review| review.costly_steps().next().is_some());
        imp.meaning.set_label(&match has_dots {
            true => tr!("Darker cells were taken earlier · Dots are mistakes"),
            false => tr!("Darker cells were taken earlier"),
        });
        imp.legend.set_visible(state.can_review() && !state.lost());
        imp.key.queue_draw();
    }

    fn show_buttons(&self) {
        let (imp, state) = (self.imp(), self.state());
        let Some(now) = state.standing() else { return };
        let origin = state.game().origin;
        let next_puzzle = match origin {
            Origin::Puzzle(puzzle) => imp.progress.borrow().after(puzzle),
            _ => None,
        };
        let scorecard = &state.context().scorecard;
        let today = number_of(scorecard.today()).unsigned_abs();
        let waiting_daily = scorecard.daily_waiting().then_some(today);
        let steps = NextStep::after(now.status, origin, next_puzzle, waiting_daily);
        if imp.offered.replace(Some(steps)) == Some(steps) {
            return;
        }
        let had_focus = imp.next.is_focus();
        steps[0].assign_to(&imp.next);
        if had_focus {
            imp.next.grab_focus();
        }
        widgets::clear(&*imp.others);
        for step in &steps[1..] {
            let button = gtk::Button::builder().focus_on_click(false).build();
            step.assign_to(&button);
            imp.others.append(&button);
        }
        compat::shorten_buttons(self);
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
        self.show_extra();
        self.show_buttons();
        self.show_legend();
    }

    fn take_focus(&self) -> bool {
        self.imp().next.grab_focus()
    }
}

/// The map's shades in the order of the moves, with a dot over each mistake.
fn draw_key(state: &SoloState, cairo: &cairo::Context, width: f64, height: f64) -> Drawn {
    let Some(review) = state.game().review.clone() else {
        return Ok(());
    };
    let steps = review.steps().len();
    let edge = |step: usize| (width * step as f64 / steps as f64).round();
    for step in review.costly_steps() {
        let x = (edge(step) + edge(step + 1)) / 2.0;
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
