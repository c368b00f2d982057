//! The Concentration page, as the window sees it: the game or its review, with their bar, actions and keys.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::deck::Faces;
use super::game_view::GameView;
use super::history_presenter::ConcentrationPresenter;
use super::review::CardsReview;
use super::setup::SetupCard;
use super::state::CardsState;
use super::table::TableView;
use super::{actions, chooser, explain};
use crate::controller::concentration::{Concentration, ConcentrationController, Update};
use crate::controller::{Message, Protocol};
use crate::gui::bridge::Bridge;
use crate::gui::folders;
use crate::gui::history::{HistoryPresenter, Scorecard};
use crate::gui::home::Home;
use crate::gui::keys::{self, Key};
use crate::gui::page::{GamePage, Page};
use crate::gui::places::{InnerLevel, Places, Screen};
use crate::gui::widgets::{self, GameBar, add_action, enable_while};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/concentration/page.ui")]
    pub struct ConcentrationPage {
        #[template_child]
        pub(super) decks: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) pause: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) menu: TemplateChild<gio::MenuModel>,
        #[template_child]
        pub(super) views: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) game: TemplateChild<GameView>,
        pub(super) actions: gio::SimpleActionGroup,
        pub(super) bar: OnceCell<GameBar>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ConcentrationPage {
        const NAME: &str = "FloodConcentrationPage";
        type Type = super::ConcentrationPage;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ConcentrationPage {
        fn constructed(&self) {
            self.parent_constructed();

            let bar = self
                .bar
                .get_or_init(|| GameBar::new(&*self.decks, &*self.name, &*self.pause));
            self.game.set_bar(bar);
            self.obj().add_actions();
            self.obj().follow_state();
        }
    }

    impl WidgetImpl for ConcentrationPage {}
    impl BinImpl for ConcentrationPage {}
}

glib::wrapper! {
    pub struct ConcentrationPage(ObjectSubclass<imp::ConcentrationPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ConcentrationPage {
    fn state(&self) -> &CardsState {
        self.imp().game.state()
    }

    fn add_actions(&self) {
        let actions = &self.imp().actions;
        let state = self.state();
        actions::add(actions, self.upcast_ref(), state);
        add_action(actions, "close-review", self, Self::close_review);
        let review = add_action(actions, "review", self, Self::open_review);
        enable_while(&review, state, "over");
    }

    fn follow_state(&self) {
        let page = self;
        let state = self.state();
        state
            .bind_property("name", &*self.imp().name, "label")
            .build();
        state.connect_paused_notify(glib::clone!(
            #[weak]
            page,
            move |_| page.show_pause()
        ));
        state.deck().connect_faces_notify(glib::clone!(
            #[weak]
            page,
            move |deck| {
                let is_large = matches!(deck.faces(), Faces::LargePrint { .. });
                widgets::set_class(&page, "large-print", is_large);
            }
        ));
    }

    fn home(&self) -> Rc<dyn Screen> {
        let state = self.state();
        let ways = vec![SetupCard::new(state).upcast()];
        Rc::new(Home::new(
            &state.scorecard(),
            self.history_presenter(),
            ways,
        ))
    }

    /// Tells the header and Escape what going up would leave.
    fn show_level(&self) {
        let level = match self.review() {
            Some(_) => Some(InnerLevel {
                label: Some(tr!("Result")),
                action: "concentration.close-review",
            }),
            None => self.state().paused().then_some(InnerLevel {
                label: None,
                action: "concentration.pause",
            }),
        };
        if let Some(places) = Places::of(self) {
            places.set_inner_level(level);
        }
    }

    fn review(&self) -> Option<CardsReview> {
        self.imp().views.last_child().and_downcast()
    }

    /// An unfinished game has no review, which would show cards that are still to be remembered.
    fn open_review(&self) {
        let imp = self.imp();
        if self.review().is_some() {
            return;
        }
        let Some(review) = CardsReview::new(self.state()) else {
            return self
                .state()
                .bridge()
                .tell(&tr!("The review opens when the game is over"));
        };
        imp.views.append(&review);
        review.open();
        imp.game.set_visible(false);
        self.show_level();
    }

    fn close_review(&self) {
        if let Some(review) = self.review() {
            self.imp().game.set_visible(true);
            let had_focus = review.focus_child().is_some();
            if had_focus {
                self.imp().game.grid().focus_cursor();
            }
            self.imp().views.remove(&review);
            self.show_level();
            if had_focus {
                self.focus_board();
            }
        }
    }

    fn show_pause(&self) {
        let imp = self.imp();
        let (icon, name) = match self.state().paused() {
            true => ("media-playback-start-symbolic", tr!("Resume")),
            false => ("media-playback-pause-symbolic", tr!("Pause")),
        };
        imp.pause.set_icon_name(icon);
        imp.pause.set_tooltip_text(Some(&name));
        widgets::set_name(&*imp.pause, &name);
        self.show_level();
    }
}

impl GamePage for ConcentrationPage {
    type Game = Concentration;
    type Controller = ConcentrationController;

    fn new(bridge: &Bridge, places: &Places) -> Self {
        let page: Self = glib::Object::new();
        page.state().attach(bridge, folders::data().join("decks"));
        bridge
            .bind_property("typing", page.imp().game.grid(), "rulers")
            .build();
        let weak = page.downgrade();
        places.fill(page.upcast_ref(), move || Some(weak.upgrade()?.home()));
        page
    }

    fn take(&self, message: &Message<Concentration>) {
        self.state().take(message);
        if let Message::Update(update) = message {
            if let Update::Began(_) = update {
                self.close_review();
            }
            self.imp().game.show_update(update);
            if let Update::ReviewWanted = update {
                self.open_review();
            }
        }
    }

    fn mirror() -> (gtk::Widget, impl Fn(Update) + 'static) {
        let table = TableView::plain();
        (table.clone().upcast(), move |update| table.mirror(&update))
    }
}

impl Page for ConcentrationPage {
    fn word(&self) -> &'static str {
        Concentration::WORD
    }

    fn title(&self) -> String {
        tr!("Concentration")
    }

    fn places(&self) -> Places {
        Places::of(self).expect("`new` puts it there")
    }

    fn game_bar(&self) -> GameBar {
        self.imp()
            .bar
            .get()
            .expect("it is made with the page")
            .clone()
    }

    fn settings(&self) -> Vec<glib::Object> {
        vec![self.state().settings().upcast()]
    }

    fn scorecard(&self) -> Scorecard {
        self.state().scorecard()
    }

    fn history_presenter(&self) -> Rc<dyn HistoryPresenter> {
        Rc::new(ConcentrationPresenter::new(self.state().settings()))
    }

    fn deal(&self) {
        let state = self.state();
        state.start(state.settings().usual_deal());
    }

    fn focus_board(&self) {
        match self.review() {
            Some(review) => review.focus_panel(),
            None => self.imp().game.take_focus(),
        }
    }

    fn headline(&self) -> String {
        self.state().title()
    }

    fn actions(&self) -> gio::ActionGroup {
        self.imp().actions.clone().upcast()
    }

    fn menu(&self) -> gio::MenuModel {
        self.imp().menu.get()
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = vec![Key::explained("Return space", tr!("Flip the card"))];
        keys.extend(keys::of_every_game(self.word()));
        keys.extend([
            Key::new("<Control>p", tr!("Pause"), "concentration.pause"),
            Key::new("<Control>d", tr!("Decks"), "concentration.decks").anywhere(),
            Key::new(
                "<Control>k",
                tr!("Look at all cards first"),
                "concentration.look",
            ),
            Key::explained(
                "Page_Up Page_Down",
                tr!("In the review, go from miss to miss"),
            ),
        ]);
        keys
    }

    fn legend(&self) -> gtk::Widget {
        explain::legend(self.state())
    }

    fn rules(&self) -> gtk::Widget {
        explain::rules(self.state())
    }

    fn preferences(&self) -> adw::PreferencesGroup {
        explain::preferences(&self.state().settings())
    }

    fn open_files(&self, paths: &[PathBuf], are_dropped: bool) -> bool {
        chooser::take_files(&self.places(), self.state(), paths, are_dropped);
        true
    }

    fn paste(&self, text: &str) -> bool {
        chooser::paste(&self.places(), self.state(), text)
    }

    fn close(&self) {
        self.state().deck().library().close();
    }
}
