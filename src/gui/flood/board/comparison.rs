//! Plays the line of a mistake and that of the better move side by side.

use std::cell::{OnceCell, RefCell};
use std::sync::Arc;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::view::BoardView;
use crate::ai::review::Exercise;
use crate::gui::flood::scene::{Scene, Signs};
use crate::gui::flood::scene_model::{SceneChange, SceneModel};
use crate::gui::widgets::{self, Timer};
use crate::model::flood::Color;

const PACE: Duration = Duration::from_millis(800);
/// Long lines are played faster, down to this pace.
const FASTEST_PACE: Duration = Duration::from_millis(120);
const LONGEST_SHOW: Duration = Duration::from_secs(16);
/// The time to see the first moves, and what the mistake has left when the better line is done.
const PAUSE: Duration = Duration::from_secs(2);

struct Line {
    moves: Vec<Color>,
    scene: SceneModel,
    count: gtk::Label,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Comparison)]
    pub struct Comparison {
        #[property(get, construct_only)]
        model: OnceCell<SceneModel>,
        pub(super) shown: RefCell<Option<Arc<Exercise>>>,
        pub(super) timer: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Comparison {
        const NAME: &str = "FloodComparison";
        type Type = super::Comparison;
        type ParentType = adw::Bin;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Comparison {
        fn constructed(&self) {
            self.parent_constructed();
            let comparison = self.obj();
            comparison.set_visible(false);
            comparison.set_css_classes(&["background", "comparison"]);
            comparison
                .model()
                .observe(&*comparison, super::Comparison::follow);
        }
    }

    impl WidgetImpl for Comparison {}
    impl BinImpl for Comparison {}
}

glib::wrapper! {
    /// It is laid over a board, and shows while the scene has a comparison.
    pub struct Comparison(ObjectSubclass<imp::Comparison>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Comparison {
    fn follow(&self, change: &SceneChange) {
        let imp = self.imp();
        let wanted = self
            .model()
            .scene()
            .and_then(|scene| scene.comparison.clone());
        if imp.shown.replace(wanted.clone()) == wanted && !matches!(change, SceneChange::Restyled) {
            return;
        }
        imp.timer.stop();
        self.set_visible(wanted.is_some());
        let Some(exercise) = wanted else {
            return self.set_child(gtk::Widget::NONE);
        };
        let row = gtk::Box::builder().homogeneous(true).spacing(6).build();
        let lines = [&exercise.played_line, &exercise.reason.line]
            .map(|moves| self.add_line(&row, &exercise, moves));
        self.set_child(Some(&row));
        self.show_move(lines, 0);
    }

    fn add_line(&self, row: &gtk::Box, exercise: &Exercise, moves: &[Color]) -> Line {
        let look = self.model().look();
        let board = BoardView::picture(Scene::flood(exercise.board.clone()), look, -1);
        let label = || gtk::Label::builder().ellipsize(gtk::pango::EllipsizeMode::End);
        let title = label()
            .label(tr!("{} first", look.color_name(moves[0])))
            .css_classes(["heading"]);
        let count = label().css_classes(["numeric"]).build();
        let column = gtk::Box::new(gtk::Orientation::Vertical, 2);
        column.append(&title.build());
        column.append(&board);
        column.append(&count);
        board.set_vexpand(true);
        // The frame keeps the labels beside a board that is much less high than its room.
        let frame = gtk::AspectFrame::builder()
            .obey_child(false)
            .ratio(0.8)
            .child(&column);
        row.append(&frame.build());
        Line {
            moves: moves.to_vec(),
            scene: board.model(),
            count,
        }
    }

    /// Points out the move of each line that follows the `made` ones, and plays it after a while.
    fn show_move(&self, lines: [Line; 2], made: usize) {
        for line in &lines {
            line.scene
                .set_signs(Signs::of_color(line.moves.get(made).copied()));
            let left = line.moves.len().saturating_sub(made);
            widgets::set_class(&line.count, "heading", left == 0);
            line.count.set_label(&match left {
                0 => tr!("Flooded in {}", line.moves.len()),
                _ => tr!("{n} move to go" | "{n} moves to go" % left),
            });
        }
        let [longer, shorter] = [0, 1].map(|index| lines[index].moves.len());
        let wait = match made {
            _ if made >= longer => return,
            _ if made == 0 || made == shorter => PAUSE,
            _ => (LONGEST_SHOW / longer as u32).clamp(FASTEST_PACE, PACE),
        };
        self.imp().timer.start_on(self, wait, move |comparison| {
            for line in &lines {
                let board = line.scene.scene().map(|scene| scene.board.clone());
                if let Some((mut board, &color)) = board.zip(line.moves.get(made)) {
                    let ripple = Arc::new(board.flood(color));
                    line.scene.show_after(Some(ripple), Scene::flood(board));
                }
            }
            comparison.show_move(lines, made + 1);
        });
    }
}
