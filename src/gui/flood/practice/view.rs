//! One position at a time: the question, and then the verdict with its reason.

use std::cell::{OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;
use gtk::{gio, glib};
use tr::tr;

use super::round::PracticeRound;
use crate::ai::practice::{Exercise, Verdict};
use crate::gui::flood::board::BoardView;
use crate::gui::flood::color_bar::ColorBar;
use crate::gui::flood::look::Look;
use crate::gui::flood::reasons;
use crate::gui::flood::scene::{Scene, Signs};
use crate::gui::flood::scene_model::SceneModel;
use crate::gui::widgets::{self, Stage};
use crate::model::flood::Color;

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
        pub(super) stage: TemplateChild<Stage>,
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
        pub(super) round: OnceCell<PracticeRound>,
        /// The exercise that waits for its answer.
        pub(super) asked: RefCell<Option<Exercise>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PracticeView {
        const NAME: &str = "FloodPractice";
        type Type = super::PracticeView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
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
            self.obj().round().cancel.cancel();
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
    pub fn new(round: PracticeRound, look: Look) -> Self {
        let view: Self = glib::Object::new();
        let imp = view.imp();
        imp.round.get_or_init(|| round);
        imp.model.set_look(look);
        imp.colors.observe(&imp.model);
        widgets::ignore_double_click_across_pages(&*imp.panel);
        imp.board.grid().connect_activated(glib::clone!(
            #[weak]
            view,
            move |at| view.answer(view.imp().model.color_at(at))
        ));
        view.go_on();
        view
    }

    pub fn actions(&self) -> gio::SimpleActionGroup {
        let actions = gio::SimpleActionGroup::new();
        widgets::add_action_with(&actions, "color", self, |view, number: i32| {
            view.answer(Color::new(number));
        });
        actions
    }

    fn round(&self) -> &PracticeRound {
        self.imp().round.get().expect("it is made with one")
    }

    fn go_on(&self) {
        self.action_set_enabled("practice.next", false);
        let view = self.clone();
        glib::spawn_future_local(async move {
            match view.round().next().await {
                Some(exercise) => view.ask(exercise),
                None => view.end(),
            }
        });
    }

    fn ask(&self, exercise: Exercise) {
        let (imp, left) = (self.imp(), self.round().left());
        let left = tr!("{n} position left" | "{n} positions left" % left);
        let spoken = self.head(&tr!("Find a Best Move"), "", &left);
        let grid = imp.board.grid();
        grid.update_property(&[Property::Description(&spoken)]);
        imp.model.show(Scene::flood(exercise.board.clone()));
        imp.asked.replace(Some(exercise));
        imp.pages.set_visible_child_name("exercise");
        imp.panel.set_visible_child_name("question");
        grid.focus_cursor();
    }

    fn answer(&self, color: Option<Color>) {
        let imp = self.imp();
        let judge = |exercise: &Exercise| exercise.verdict(color?).cloned().zip(color);
        let Some((verdict, color)) = imp.asked.borrow().as_ref().and_then(judge) else {
            return;
        };
        let Some(exercise) = imp.asked.take() else {
            return;
        };
        let right = matches!(verdict, Verdict::Right(_));
        let fate = match (self.round().answer(&exercise, color, right), right) {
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

    fn end(&self) {
        let (imp, round) = (self.imp(), self.round());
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
        imp.close.grab_focus();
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
