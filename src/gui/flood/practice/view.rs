//! One position at a time: the question, and then the verdict with its reason.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;
use gtk::{gio, glib};
use tr::tr;

use super::round::PracticeRound;
use crate::ai::practice::{Exercise, Verdict};
use crate::gui::flood::board::BoardView;
use crate::gui::flood::color_bar::ColorBar;
use crate::gui::flood::context::Context;
use crate::gui::flood::scene::{Scene, Signs};
use crate::gui::flood::scene_model::SceneModel;
use crate::gui::flood::{picture, reasons};
use crate::gui::keys::{self, Key};
use crate::gui::places::Screen;
use crate::gui::widgets::{self, Stage};
use crate::model::flood::Color;
use crate::storage::Store;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/flood/practice.ui")]
    pub struct PracticeView {
        #[template_child]
        pub(super) model: TemplateChild<SceneModel>,
        #[template_child]
        pub(super) colors: TemplateChild<ColorBar>,
        #[template_child]
        pub(super) pages: TemplateChild<gtk::Stack>,

        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) subtitle: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) board: TemplateChild<BoardView>,
        #[template_child]
        pub(super) panel: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) reason: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) next: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) end: TemplateChild<adw::StatusPage>,
        #[template_child]
        pub(super) close: TemplateChild<gtk::Button>,
        pub(super) store: OnceCell<Rc<Store>>,
        /// Each visit has a round of its own.
        pub(super) round: RefCell<Option<Rc<PracticeRound>>>,
        /// The exercise that waits for its answer.
        pub(super) asked: RefCell<Option<Exercise>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PracticeView {
        const NAME: &str = "FloodPractice";
        type Type = super::PracticeView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            Stage::ensure_type();
            class.bind_template();
            class.install_action("practice.next", None, |view, _, _| view.go_on());
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for PracticeView {}

    impl WidgetImpl for PracticeView {
        fn unrealize(&self) {
            if let Some(round) = self.round.take() {
                round.cancel.cancel();
            }
            self.parent_unrealize();
        }
    }

    impl BinImpl for PracticeView {}
}

glib::wrapper! {
    pub struct PracticeView(ObjectSubclass<imp::PracticeView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PracticeView {
    pub fn new(context: &Context) -> Self {
        let view: Self = glib::Object::new();
        let imp = view.imp();
        imp.store.get_or_init(|| context.scorecard.store().clone());
        imp.model.set_look(context.look());
        picture::follow_look(&imp.model, &context.settings);
        imp.colors.observe(&imp.model);
        widgets::ignore_double_click_across_pages(&*imp.panel);
        imp.board.grid().connect_activated(glib::clone!(
            #[weak]
            view,
            move |at| view.answer(view.imp().model.color_at(at))
        ));
        view.take_over_colors();
        view
    }

    /// The board and the colours are the game's widgets, but here their action is an answer.
    fn take_over_colors(&self) {
        let actions = gio::SimpleActionGroup::new();
        widgets::add_action_with(&actions, "color", self, |view, number: i32| {
            view.answer(Color::new(number));
        });
        self.insert_action_group("flood", Some(&actions));
        keys::add(self, &[Key::digits(String::new(), "flood.color")]);
    }

    fn round(&self) -> Option<Rc<PracticeRound>> {
        self.imp().round.borrow().clone()
    }

    fn go_on(&self) {
        let Some(round) = self.round() else { return };
        self.action_set_enabled("practice.next", false);
        let view = self.clone();
        glib::spawn_future_local(async move {
            match round.next().await {
                _ if round.cancel.is_cancelled() => {}
                Some(exercise) => view.ask(exercise, round.left()),
                None => view.end(&round),
            }
        });
    }

    fn ask(&self, exercise: Exercise, left: usize) {
        let imp = self.imp();
        let left = tr!("{n} position left" | "{n} positions left" % left);
        let spoken = self.head(&tr!("Find a Best Move"), "", &left);
        let grid = imp.board.grid();
        grid.update_property(&[Property::Description(&spoken)]);
        imp.model.show(Scene::flood(exercise.board.clone()));
        imp.asked.replace(Some(exercise));
        imp.pages.set_visible_child_name("exercise");
        imp.panel.set_visible_child_name("question");
        self.take_focus();
    }

    fn answer(&self, color: Option<Color>) {
        let imp = self.imp();
        let judge = |exercise: &Exercise| exercise.verdict(color?).cloned().zip(color);
        let Some((verdict, color)) = imp.asked.borrow().as_ref().and_then(judge) else {
            return;
        };
        let Some((exercise, round)) = imp.asked.take().zip(self.round()) else {
            return;
        };
        let right = matches!(verdict, Verdict::Right(_));
        let fate = match (round.answer(&exercise, color, right), right) {
            (true, _) => tr!("This position is mastered"),
            (false, true) => tr!("This position comes back once more"),
            (false, false) => tr!("This position comes back later"),
        };
        let (title, style, reason, worse) = match verdict {
            Verdict::Right(reason) => (tr!("Right"), "success", reason, exercise.played),
            Verdict::Wrong(reason) => (tr!("That Costs a Move"), "error", reason, color),
        };
        let sentence = reasons::for_mistake(&reason, worse, imp.model.look());
        let spoken = format!("{} {sentence}", self.head(&title, style, &fate));
        imp.reason.set_label(&sentence);
        imp.model.set_signs(Signs::of_color(Some(reason.color())));
        imp.next.update_property(&[Property::Description(&spoken)]);
        self.action_set_enabled("practice.next", true);
        imp.panel.set_visible_child_name("verdict");
        imp.next.grab_focus();
    }

    fn end(&self, round: &PracticeRound) {
        let imp = self.imp();
        let (title, text) = match (round.has_positions(), round.left()) {
            (false, _) => (
                tr!("Nothing to Practise Yet"),
                tr!("Play a game to its end. The moves that cost you come back here."),
            ),
            (true, 0) => (
                tr!("All Mastered"),
                tr!("New positions come from your next games."),
            ),
            (true, left) => (
                tr!("Done for Now"),
                tr!("{n} position comes back next time."
                    | "{n} positions come back next time." % left),
            ),
        };
        imp.end.set_title(&title);
        imp.end.set_description(Some(&text));
        let spoken = format!("{title}. {text}");
        imp.close.update_property(&[Property::Description(&spoken)]);
        imp.pages.set_visible_child_name("end");
        self.take_focus();
    }

    /// Sets the two lines above the board, and returns them as a screen reader should say them.
    fn head(&self, title: &str, style: &str, subtitle: &str) -> String {
        let imp = self.imp();
        imp.title.set_label(title);
        for class in ["success", "error"] {
            widgets::set_class(&*imp.title, class, class == style);
        }
        imp.subtitle.set_label(subtitle);
        format!("{title}. {subtitle}.")
    }
}

impl Screen for PracticeView {
    fn widget(&self) -> gtk::Widget {
        self.clone().upcast()
    }

    fn title(&self) -> String {
        tr!("Practice")
    }

    fn enter(&self) {
        let imp = self.imp();
        let Some(store) = imp.store.get().cloned() else {
            return;
        };
        imp.asked.take();
        imp.pages.set_visible_child_name("thinking");
        let view = self.clone();
        glib::spawn_future_local(async move {
            let round = PracticeRound::begin(store).await;
            if view.is_realized() {
                view.imp().round.replace(Some(Rc::new(round)));
                view.go_on();
            }
        });
    }

    fn take_focus(&self) {
        let imp = self.imp();
        if imp.close.is_mapped() {
            imp.close.grab_focus();
        } else if imp.next.is_mapped() {
            imp.next.grab_focus();
        } else if imp.board.is_mapped() {
            imp.board.grid().focus_cursor();
        }
    }
}
