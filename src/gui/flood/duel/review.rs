//! Walks through a finished duel. The board shows the position before a move, and the best one.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gdk, glib};
use tr::tr;

use super::chart::Chart;
use super::scene::Scene;
use super::state::DuelState;
use crate::controller::flood::Command;
use crate::gui::compat;
use crate::gui::flood::position::Pick;
use crate::gui::widgets::{self, Steps};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/flood/duel/review.ui")]
    #[properties(wrapper_type = super::DuelReview)]
    pub struct DuelReview {
        #[property(get, construct_only)]
        state: RefCell<Option<DuelState>>,
        /// The index of the move on show.
        pub(super) shown: Cell<usize>,
        #[template_child]
        pub(super) chart: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub(super) judgement: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) outlook: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) next: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DuelReview {
        const NAME: &str = "FloodDuelReview";
        type Type = super::DuelReview;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("review.previous", None, |review, _, _| review.step_by(-1));
            class.install_action("review.next", None, |review, _, _| review.step_by(1));
            class.install_action("review.next-mistake", None, |review, _, _| {
                review.seek_mistake(true)
            });
            class.install_action("review.play", None, |review, _, _| review.play_from_here());
            class.install_action("review.close", None, |review, _, _| {
                review.game().return_to_game()
            });
            class.add_binding_action(gdk::Key::Escape, gdk::ModifierType::empty(), "review.close");
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for DuelReview {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().connect_chart();
            self.obj().add_step_keys();
            compat::shorten_buttons(&*self.obj());
        }
    }

    impl WidgetImpl for DuelReview {}
    impl BinImpl for DuelReview {}
}

glib::wrapper! {
    pub struct DuelReview(ObjectSubclass<imp::DuelReview>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DuelReview {
    fn game(&self) -> DuelState {
        self.state().expect("the view's template gives it")
    }

    /// Opens at the move that gave the game away.
    pub fn open(&self) {
        if let Some(game) = self.game().analysis().0 {
            self.take_focus();
            self.action_set_enabled("review.next-mistake", !self.mistakes().is_empty());
            self.show_step(game.review.turning_point().unwrap_or(0));
        }
    }

    pub fn take_focus(&self) {
        self.imp().next.grab_focus();
    }

    fn connect_chart(&self) {
        let (review, area) = (self, self.imp().chart.get());
        widgets::set_painter(
            &area,
            glib::clone!(
                #[weak]
                review,
                #[upgrade_or]
                Ok(()),
                move |area, cairo, width, height| {
                    widgets::mirror_if_rtl(cairo, area);
                    let shown = review.imp().shown.get();
                    review.game().analysis().0.map_or(Ok(()), |game| {
                        Chart {
                            review: &game.review,
                            width,
                            height,
                        }
                        .draw(area, cairo, shown)
                    })
                }
            ),
        );
        let drag = gtk::GestureDrag::new();
        let follow = glib::clone!(
            #[weak]
            review,
            move |drag: &gtk::GestureDrag, _, _| {
                let [start, offset] =
                    [drag.start_point(), drag.offset()].map(Option::unwrap_or_default);
                review.pick(start.0 + offset.0);
            }
        );
        drag.connect_drag_begin(follow.clone());
        drag.connect_drag_update(follow);
        area.add_controller(drag);
    }

    fn pick(&self, x: f64) {
        let Some(game) = self.game().analysis().0 else {
            return;
        };
        let (review, area) = (&game.review, &self.imp().chart);
        let (width, height) = (area.width().into(), area.height().into());
        let x = if widgets::is_rtl(self) { width - x } else { x };
        let index = Chart {
            review,
            width,
            height,
        }
        .move_at(x);
        if index != self.imp().shown.get() {
            self.show_step(index);
        }
    }

    fn play_from_here(&self) {
        let (state, advised) = (self.game(), self.game().advised());
        state.bridge().send(Command::Branch(self.imp().shown.get()));
        if state.can_move() {
            state.set_advised(advised);
        }
    }
}

impl Steps for DuelReview {
    fn step_count(&self) -> usize {
        self.game().analysis().0.map_or(0, |game| game.moves.len())
    }

    fn shown_step(&self) -> usize {
        self.imp().shown.get()
    }

    fn show_step(&self, index: usize) {
        let (imp, state) = (self.imp(), self.game());
        let Some(game) = state.analysis().0 else {
            return;
        };
        let (index, names) = (index.min(game.moves.len() - 1), state.names().clone());
        let title = tr!("Move {} of {}", index + 1, game.moves.len());
        let (judgement, outlook) = (
            names.judgement(&game, index),
            names.outlook(game.review.0[index + 1]),
        );
        imp.shown.set(index);
        imp.chart.queue_draw();
        imp.judgement.set_label(&judgement);
        imp.outlook.set_label(&outlook);
        for sentence in [&title, &judgement, &outlook] {
            state.bridge().announce(sentence);
        }
        state.set_title(title);
        state.set_title_style("");
        state.set_scene(Scene::new(&game.positions[index], None));
        let better = game.review.0[index]
            .best
            .filter(|_| game.review.cost(index) > 0);
        state.set_advised(Pick(better.or(Some(game.moves[index]))));
    }

    fn mistakes(&self) -> Vec<usize> {
        let game = self.game().analysis().0;
        let costs = |&step: &usize| game.as_ref().is_some_and(|it| it.review.cost(step) > 0);
        (0..self.step_count()).filter(costs).collect()
    }
}
