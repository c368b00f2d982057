//! Watching the solution: a timer plays its moves on a copy of the board.

use std::cell::RefCell;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::color_bar::ColorBar;
use super::part::Part;
use super::position::Position;
use super::state::FloodState;
use crate::gui::widgets::Timer;
use crate::model::flood::Color;

const PACE: Duration = Duration::from_millis(600);
/// A long solution is played faster, down to this pace.
const FASTEST_PACE: Duration = Duration::from_millis(120);
const LONGEST_SHOW: Duration = Duration::from_secs(20);

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/flood/playback.ui")]
    #[properties(wrapper_type = super::Playback)]
    pub struct Playback {
        #[property(get, construct_only)]
        state: RefCell<Option<FloodState>>,
        #[template_child]
        pub(super) copy: TemplateChild<Position>,
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        pub(super) timer: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Playback {
        const NAME: &str = "FloodPlayback";
        type Type = super::Playback;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            ColorBar::ensure_type();
            Position::ensure_type();
            class.bind_template();
            class.install_action("playback.stop", None, |playback, _, _| playback.stop());
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Playback {
        fn constructed(&self) {
            self.parent_constructed();
            let playback = self.obj();
            playback
                .game()
                .position()
                .bind_property("look", &*self.copy, "look")
                .sync_create()
                .build();
            playback.game().connect_solution_notify(glib::clone!(
                #[weak]
                playback,
                move |_| playback.start()
            ));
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
    pub fn game(&self) -> FloodState {
        self.state().expect("the page's template gives it")
    }

    fn stop(&self) {
        self.imp().timer.stop();
        self.action_set_enabled("playback.stop", false);
    }

    fn start(&self) {
        let Some((board, moves)) = self.game().solution().0.as_deref().cloned() else {
            return;
        };
        let pace = (LONGEST_SHOW / moves.len().max(1) as u32).clamp(FASTEST_PACE, PACE);
        self.imp().copy.lay(board);
        self.action_set_enabled("playback.stop", true);
        self.play_later(moves.into_iter(), pace);
    }

    /// Shows the next of `moves` as a hint, and then plays it.
    fn play_later(&self, mut moves: std::vec::IntoIter<Color>, pace: Duration) {
        let (title, left) = (&self.imp().title, moves.len());
        title.set_label(&match left {
            0 => tr!("Solved for You"),
            _ => tr!("{n} move to go" | "{n} moves to go" % left),
        });
        self.game().announce(&title.label());
        let Some(color) = moves.next() else {
            return self.stop();
        };
        self.imp().copy.hint(Some(color));
        self.imp().timer.start_on(self, pace, move |playback| {
            playback.imp().copy.flood(color);
            playback.play_later(moves, pace);
        });
    }
}

impl Part for Playback {
    fn heading(&self) -> gtk::Widget {
        self.imp().heading.get()
    }

    fn copy(&self) -> Option<Position> {
        Some(self.imp().copy.get())
    }
}
