//! The review's screen, on the positions of a round. It leaves the game on the page alone.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;
use gtk::glib;
use tr::tr;

use super::round::{NoRound, PracticeRound};
use crate::ai::reasons::Idea;
use crate::ai::review::Exercise;
use crate::ai::solver::Cancel;
use crate::gui::flood::board::{BoardView, Comparison};
use crate::gui::flood::context::Context;
use crate::gui::flood::scene_model::SceneModel;
use crate::gui::keys::{self, Key};
use crate::gui::places::Screen;
use crate::gui::review::ReviewPanel;
use crate::gui::widgets::Stage;
use crate::model::flood::Color;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/flood/practice.ui")]
    pub struct PracticeView {
        #[template_child]
        pub(super) model: TemplateChild<SceneModel>,
        #[template_child]
        pub(super) pages: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) heading: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) board: TemplateChild<BoardView>,
        #[template_child]
        pub(super) panel: TemplateChild<ReviewPanel>,
        #[template_child]
        pub(super) end: TemplateChild<adw::StatusPage>,
        #[template_child]
        pub(super) close: TemplateChild<gtk::Button>,
        pub(super) context: OnceCell<Context>,
        pub(super) idea: Cell<Option<Idea>>,
        pub(super) round: RefCell<Option<Rc<PracticeRound>>>,
        /// Of the search for the next round.
        pub(super) cancel: RefCell<Cancel>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PracticeView {
        const NAME: &str = "FloodPractice";
        type Type = super::PracticeView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            Stage::ensure_type();
            Comparison::ensure_type();
            class.bind_template();
            let number = Some(glib::VariantTy::INT32);
            class.install_action("practice.answer", number, |view, _, number| {
                view.answer(number.and_then(i32::from_variant).and_then(Color::new));
            });
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for PracticeView {}

    impl WidgetImpl for PracticeView {
        fn unrealize(&self) {
            self.cancel.take().cancel();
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
    /// With an `idea`, it asks only the positions in which that was missed.
    pub fn new(context: &Context, idea: Option<Idea>) -> Self {
        let view: Self = glib::Object::new();
        let imp = view.imp();
        imp.context.get_or_init(|| context.clone());
        imp.idea.set(idea);
        imp.heading.set_child(Some(&imp.panel.heading()));
        imp.model.follow_look(&context.settings);
        imp.board.grid().connect_activated(glib::clone!(
            #[weak]
            view,
            move |at| view.answer(view.imp().model.color_at(at))
        ));
        keys::add(&view, &[Key::digits(String::new(), "practice.answer")]);
        view
    }

    fn context(&self) -> &Context {
        self.imp().context.get().expect("it is made with one")
    }

    fn answer(&self, color: Option<Color>) {
        let imp = self.imp();
        let round = imp.round.borrow().clone();
        if let Some((round, color)) = round.zip(color) {
            round.answer(imp.panel.step(), color);
            imp.panel.update(round);
        }
    }

    fn start_round(&self) {
        let (view, cancel) = (self.clone(), Cancel::default());
        self.imp().cancel.replace(cancel.clone()).cancel();
        glib::spawn_future_local(async move {
            let idea = view.imp().idea.get();
            match PracticeRound::exercises(view.context(), idea, cancel.clone()).await {
                _ if cancel.is_cancelled() => return,
                Ok(exercises) => view.ask(exercises),
                Err(why) => view.end(why),
            }
            view.take_focus();
        });
    }

    fn ask(&self, exercises: Vec<Exercise>) {
        let imp = self.imp();
        let start_another = glib::clone!(
            #[weak(rename_to = view)]
            self,
            move || view.start_round()
        );
        let round = Rc::new(PracticeRound::new(
            self.context(),
            &imp.model,
            exercises,
            start_another,
        ));
        imp.round.replace(Some(round.clone()));
        imp.pages.set_visible_child_name("round");
        imp.panel.open(round, 0);
    }

    fn end(&self, why: NoRound) {
        let imp = self.imp();
        let (title, text) = match why {
            NoRound::NoMistakes => (
                tr!("Nothing to Practise Yet"),
                tr!("Play a game to its end. The moves that cost you come back here."),
            ),
            NoRound::AllMastered => (
                tr!("All Mastered"),
                tr!("New positions come from your next games."),
            ),
            NoRound::TooSoon => (
                tr!("Done for Now"),
                tr!("You have just seen the other positions. They come back in a few minutes."),
            ),
        };
        imp.round.take();
        imp.end.set_title(&title);
        imp.end.set_description(Some(&text));
        let spoken = format!("{title}. {text}");
        imp.close.update_property(&[Property::Description(&spoken)]);
        imp.pages.set_visible_child_name("end");
    }
}

impl Screen for PracticeView {
    fn widget(&self) -> gtk::Widget {
        self.clone().upcast()
    }

    fn title(&self) -> String {
        tr!("Practice")
    }

    /// A round that is under way goes on.
    fn enter(&self) {
        if self.imp().round.borrow().is_none() {
            self.start_round();
        }
    }

    fn take_focus(&self) {
        let imp = self.imp();
        if imp.close.is_mapped() {
            imp.close.grab_focus();
        } else if imp.panel.is_mapped() {
            imp.panel.focus();
        }
    }
}
