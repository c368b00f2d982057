//! Watching the solution: a timer plays its moves on a copy of the board.

use std::cell::{OnceCell, RefCell};
use std::sync::Arc;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::game::Solution;
use super::state::SoloState;
use crate::gui::flood::color_bar::ColorBar;
use crate::gui::flood::modes::mode::ModePanel;
use crate::gui::flood::scene::{Scene, Signs};
use crate::gui::widgets::Timer;
use crate::model::flood::{Board, Color, Ripple};

const PACE: Duration = Duration::from_millis(600);
/// A long solution is played faster, down to this pace.
const FASTEST_PACE: Duration = Duration::from_millis(120);
const LONGEST_SHOW: Duration = Duration::from_secs(20);

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/flood/solo/playback.ui")]
    #[properties(wrapper_type = super::Playback)]
    pub struct Playback {
        #[property(get, construct_only)]
        state: OnceCell<SoloState>,
        #[template_child]
        pub(super) colors: TemplateChild<ColorBar>,
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        pub(super) solution: RefCell<Option<Solution>>,
        pub(super) timer: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Playback {
        const NAME: &str = "FloodPlayback";
        type Type = super::Playback;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("playback.stop", None, |playback, _, _| playback.stop());
            class.install_action("playback.again", None, |playback, _, _| playback.start());
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Playback {
        fn constructed(&self) {
            self.parent_constructed();
            self.colors.observe(&self.obj().state().context().scene);
        }
    }

    impl WidgetImpl for Playback {
        fn unmap(&self) {
            self.parent_unmap();
            self.obj().stop();
        }
    }
    impl BinImpl for Playback {}
}

glib::wrapper! {
    pub struct Playback(ObjectSubclass<imp::Playback>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Playback {
    fn start(&self) {
        let Some(solution) = self.state().solution() else {
            return;
        };
        let (board, moves) = Arc::unwrap_or_clone(solution);
        let pace = (LONGEST_SHOW / moves.len().max(1) as u32).clamp(FASTEST_PACE, PACE);
        self.action_set_enabled("playback.stop", true);
        self.show_step(board, None, moves.into_iter(), pace);
    }

    fn stop(&self) {
        self.imp().timer.stop();
        self.action_set_enabled("playback.stop", false);
    }

    /// Shows the board with the next of `moves` as a hint, and plays that after a while.
    fn show_step(
        &self,
        mut board: Board,
        ripple: Option<Ripple>,
        mut moves: std::vec::IntoIter<Color>,
        pace: Duration,
    ) {
        let (state, title) = (self.state(), &self.imp().title);
        title.set_label(&match moves.len() {
            0 => tr!("Solved for You"),
            left => tr!("{n} move to go" | "{n} moves to go" % left),
        });
        state.context().announce(&title.label());
        let next = moves.next();
        let scene = Scene::flood(board.clone()).with_signs(Signs::of_color(next));
        state
            .context()
            .scene
            .show_after(ripple.map(Arc::new), scene);
        let Some(color) = next else {
            return self.stop();
        };
        self.imp().timer.start_on(self, pace, move |playback| {
            let ripple = board.flood(color);
            playback.show_step(board, Some(ripple), moves, pace);
        });
    }
}

impl ModePanel for Playback {
    fn heading(&self) -> gtk::Widget {
        self.imp().heading.get()
    }

    fn body(&self) -> gtk::Widget {
        self.clone().upcast()
    }

    /// Starts when a solution has come.
    fn refresh(&self) {
        let Some(solution) = self.state().solution() else {
            return;
        };
        let shown = self.imp().solution.replace(Some(solution.clone()));
        if !shown.is_some_and(|shown| Arc::ptr_eq(&shown, &solution)) {
            self.start();
        }
    }
}
