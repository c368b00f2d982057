//! The Concentration page: the table, the scoreboard and the result.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::deck::Faces;
use super::ending::Ending;
use super::history_presenter::ConcentrationPresenter;
use super::next_steps::NextSteps;
use super::result::CardsResult;
use super::review::CardsReview;
use super::scoreboard::{self, Scoreboard};
use super::setup::SetupCard;
use super::state::{CardsState, Phase};
use super::table::TableView;
use super::{actions, chooser, explain, wording};
use crate::controller::concentration::{Command, Concentration, ConcentrationController, Update};
use crate::controller::{Message, Protocol};
use crate::gui::bridge::Bridge;
use crate::gui::caption_card::CaptionCard;
use crate::gui::folders;
use crate::gui::history::{HistoryPresenter, Scorecard};
use crate::gui::home::Home;
use crate::gui::keys::{self, Key};
use crate::gui::page::{GamePage, Page};
use crate::gui::places::{InnerLevel, Places, Screen};
use crate::gui::sounds::Sound;
use crate::gui::widgets::{self, GameBar, Stage, add_action, enable_while};
use crate::model::concentration::Event;

/// A headline of more characters is set smaller, so that it is not cut.
const LONG_HEADLINE: usize = 19;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/concentration/page.ui")]
    pub struct ConcentrationPage {
        #[template_child]
        pub(super) state: TemplateChild<CardsState>,
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
        #[template_child]
        pub(super) bar_slot: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) decks: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) pause: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) menu: TemplateChild<gio::MenuModel>,
        #[template_child]
        pub(super) headline: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) turns: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) praise: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) resume: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) table: TemplateChild<TableView>,
        #[template_child]
        pub(super) result: TemplateChild<CardsResult>,
        #[template_child]
        pub(super) players: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) below: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) caption: TemplateChild<CaptionCard>,
        #[template_child]
        pub(super) next_steps: TemplateChild<NextSteps>,
        #[template_child]
        pub(super) views: TemplateChild<gtk::Box>,
        pub(super) actions: gio::SimpleActionGroup,
        pub(super) scoreboard: Scoreboard,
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
            self.players.set_child(Some(self.scoreboard.widget()));
            let bar = self
                .bar
                .get_or_init(|| GameBar::new(&*self.decks, &*self.name, &*self.pause));
            self.bar_slot.set_child(Some(bar.widget()));
            self.caption.observe(&self.state.caption());
            self.next_steps.observe(&self.state);
            widgets::ignore_second_enter(&*self.stage, &*self.below);
            self.obj().add_actions();
            self.obj().connect_parts();
        }
    }

    impl WidgetImpl for ConcentrationPage {
        /// Taken pairs cross from the table to the scoreboard, so they are drawn over both.
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            self.parent_snapshot(snapshot);
            let Some(table) = self.table.compute_bounds(&*self.obj()) else {
                return;
            };
            snapshot.save();
            snapshot.translate(&table.top_left());
            let pile = |player| match self.players.get_visible() {
                true => self.scoreboard.pile(player, &*self.table),
                false => scoreboard::landing_place(&*self.headline, &*self.table),
            };
            if let Err(error) = self.table.snapshot_flights(snapshot, pile) {
                glib::g_warning!("flood", "cannot draw: {error}");
            }
            snapshot.restore();
        }
    }
    impl BinImpl for ConcentrationPage {}
}

glib::wrapper! {
    pub struct ConcentrationPage(ObjectSubclass<imp::ConcentrationPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ConcentrationPage {
    fn add_actions(&self) {
        let actions = &self.imp().actions;
        let state = &*self.imp().state;
        actions::add(actions, self.upcast_ref(), state);
        add_action(actions, "close-review", self, Self::close_review);
        let review = add_action(actions, "review", self, Self::open_review);
        enable_while(&review, state, "over");
    }

    fn connect_parts(&self) {
        let imp = self.imp();
        let page = self;
        let state = self.imp().state.get();
        imp.table.grid().connect_activated(glib::clone!(
            #[weak]
            state,
            move |at| state.pick(Some(at))
        ));
        imp.table.grid().connect_missed(glib::clone!(
            #[weak]
            state,
            move || state.pick(None)
        ));
        imp.headline.connect_label_notify(|headline| {
            widgets::set_class(
                headline,
                "long",
                headline.label().chars().count() > LONG_HEADLINE,
            );
        });
        imp.stage.connect_css_classes_notify(glib::clone!(
            #[weak]
            page,
            move |_| page.make_room()
        ));
        imp.table.grid().connect_rulers_notify(glib::clone!(
            #[weak]
            page,
            move |_| page.make_room()
        ));
        imp.stage.connect_roomy_notify(glib::clone!(
            #[weak]
            page,
            move |stage| page.imp().scoreboard.set_roomy(stage.roomy())
        ));
        state.scorecard().connect_praise_notify(glib::clone!(
            #[weak]
            page,
            move |_| page.show_praise()
        ));
        state.scorecard().connect_note_notify(glib::clone!(
            #[weak]
            page,
            move |_| page.imp().result.show_note(&page.imp().state)
        ));
        imp.table.grid().connect_stepped(glib::clone!(
            #[weak]
            state,
            move |at| state.send(Command::Point(at))
        ));
        imp.table.connect_advanced(glib::clone!(
            #[weak]
            page,
            move || page.show_scene()
        ));
        state.connect_paused_notify(glib::clone!(
            #[weak]
            page,
            move |_| page.show_pause()
        ));
        state.deck().connect_faces_notify(glib::clone!(
            #[weak]
            page,
            move |deck| {
                widgets::set_class(
                    &page,
                    "large-print",
                    matches!(deck.faces(), Faces::LargePrint { .. }),
                );
                page.refresh_result();
            }
        ));
        state.settings().connect_figures_notify(glib::clone!(
            #[weak]
            page,
            move |_| page.refresh_result()
        ));
    }

    fn home(&self) -> Rc<dyn Screen> {
        let state = &self.imp().state;
        let ways = vec![SetupCard::new(state).upcast()];
        Rc::new(Home::new(
            &state.scorecard(),
            self.history_presenter(),
            ways,
        ))
    }

    /// On a phone the cards get the margin, and the place of a lone player's score, which the headline tells.
    fn make_room(&self) {
        let imp = self.imp();
        let is_narrow = imp.stage.has_css_class("narrow");
        imp.table.set_tight(is_narrow && !imp.table.grid().rulers());
        imp.players
            .set_visible(!is_narrow || imp.state.players().len() > 1);
    }

    /// Tells the header and Escape what going up would leave.
    fn show_level(&self) {
        let level = match self.review() {
            Some(_) => Some(InnerLevel {
                label: Some(tr!("Result")),
                action: "concentration.close-review",
            }),
            None => self.imp().state.paused().then_some(InnerLevel {
                label: None,
                action: "concentration.pause",
            }),
        };
        if let Some(places) = Places::of(self) {
            places.set_inner_level(level);
        }
    }

    fn show_update(&self, update: &Update) {
        let imp = self.imp();
        let state = &self.imp().state;
        imp.table.show(update);
        match update {
            Update::Began(deal) => {
                self.close_review();
                imp.scoreboard.seat(deal, &state.players());
                self.make_room();
            }
            Update::Game(event) if state.phase() != Phase::Dealing => {
                let grid = imp.table.grid();
                let focus = grid.read_aloud();
                state.announce(wording::news(
                    event,
                    &state.picture(),
                    &state.players(),
                    focus,
                    &state.deck().faces(),
                ));
                if let Some(sound) = sound_of(event, state) {
                    state.bridge().play(sound);
                }
            }
            Update::Finished(_) => self.show_scene(),
            Update::ReviewWanted => self.open_review(),
            _ => {}
        }
        if state.phase() != Phase::Dealing {
            imp.scoreboard
                .show_scores(&state.picture(), &state.players());
            widgets::set_class(&*imp.table, "idle", state.over() || state.paused());
            let rivals = state
                .deal()
                .filter(|deal| deal.seats.len() > 1 && !state.over());
            let color = rivals.map(|deal| scoreboard::color_class(&deal, state.picture().player));
            for class in scoreboard::COLOR_CLASSES {
                widgets::set_class(&*imp.table, class, color == Some(class));
            }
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
        let Some(review) = CardsReview::new(&imp.state) else {
            return imp
                .state
                .bridge()
                .tell(&tr!("The review opens when the game is over"));
        };
        imp.views.append(&review);
        review.open();
        imp.stage.set_visible(false);
        self.show_level();
    }

    fn close_review(&self) {
        if let Some(review) = self.review() {
            self.imp().stage.set_visible(true);
            let had_focus = review.focus_child().is_some();
            if had_focus {
                self.imp().table.grid().focus_cursor();
            }
            self.imp().views.remove(&review);
            self.show_level();
            if had_focus {
                self.focus_board();
            }
        }
    }

    fn refresh_result(&self) {
        let imp = self.imp();
        imp.scoreboard
            .show_piles(imp.table.scene().piles(), &imp.state.deck().faces());
        if imp.result.get_visible() {
            imp.result.present(&imp.state, imp.table.scene().piles());
        }
    }

    /// The history may answer before the result shows, or after.
    fn show_praise(&self) {
        let imp = self.imp();
        let praise = imp.state.scorecard().praise();
        let is_shown = imp.result.get_visible() && !praise.is_empty();
        imp.praise.set_label(&praise);
        imp.praise.set_visible(is_shown);
        if is_shown && imp.result.is_mapped() {
            imp.state.announce(Some(praise));
        }
    }

    fn show_pause(&self) {
        let imp = self.imp();
        let (icon, name) = match imp.state.paused() {
            true => ("media-playback-start-symbolic", tr!("Resume")),
            false => ("media-playback-pause-symbolic", tr!("Pause")),
        };
        imp.pause.set_icon_name(icon);
        imp.pause.set_tooltip_text(Some(&name));
        widgets::set_name(&*imp.pause, &name);
        self.show_level();
        if imp.resume.is_focus() || imp.table.focus_child().is_some() {
            imp.resume.set_visible(imp.state.paused());
            self.focus_board();
        }
    }

    /// Updates the piles as cards land on them, and shows the result once the last has landed.
    fn show_scene(&self) {
        let imp = self.imp();
        let scene = self.imp().table.scene();
        imp.scoreboard
            .show_piles(scene.piles(), &imp.state.deck().faces());
        match imp.state.summary().filter(|_| scene.is_cleared()) {
            Some(_) if imp.result.get_visible() => {}
            Some(summary) => self.show_result(summary.restored),
            None if imp.result.get_visible() => self.hide_result(),
            None => {}
        }
        self.queue_draw();
    }

    fn show_result(&self, is_restored: bool) {
        let imp = self.imp();
        imp.result.present(&imp.state, imp.table.scene().piles());
        imp.next_steps.refresh();
        imp.below.set_child(Some(&*imp.next_steps));
        // The headline of a game for one has the turns.
        imp.turns.set_visible(imp.state.players().len() > 1);
        widgets::set_class(
            self,
            "lost",
            imp.state.ending().is_some_and(Ending::is_loss),
        );
        if imp.table.focus_child().is_some() {
            self.activate_action("win.focus-result", None).ok();
        }
        if !is_restored {
            imp.state.announce(imp.state.describe());
        }
        self.show_praise();
    }

    fn hide_result(&self) {
        let imp = self.imp();

        if imp.result.focus_child().is_some() || imp.next_steps.focus_child().is_some() {
            imp.table.grid().focus_cursor();
        }
        imp.result.set_visible(false);
        imp.below.set_child(Some(&*imp.caption));
        imp.turns.set_visible(true);
        self.remove_css_class("lost");
        self.show_praise();
    }
}

fn sound_of(event: &Event, state: &CardsState) -> Option<Sound> {
    Some(match event {
        Event::Flipped { .. } => Sound::Move,
        Event::Matched { .. } => Sound::Match,
        Event::Mismatched { .. } => Sound::Miss,
        Event::Ended(_) if state.ending()?.is_loss() => Sound::Loss,
        Event::Ended(_) => Sound::Win,
        _ => return None,
    })
}

impl GamePage for ConcentrationPage {
    type Game = Concentration;
    type Controller = ConcentrationController;

    fn new(bridge: &Bridge, places: &Places) -> Self {
        let page: Self = glib::Object::new();
        page.imp()
            .state
            .attach(bridge, folders::data().join("decks"));
        let stage = page.imp().stage.downgrade();
        // The stage is out of sight at home, and so its own size is out of date.
        page.imp().state.set_room(move || {
            let room = |stage: Stage| {
                Places::of(&stage).map(|it| stage.board_room(it.width(), it.height()))
            };
            stage.upgrade().and_then(room).unwrap_or_default()
        });
        bridge
            .bind_property("typing", page.imp().table.grid(), "rulers")
            .build();
        let weak = page.downgrade();
        places.fill(page.upcast_ref(), move || Some(weak.upgrade()?.home()));
        page
    }

    fn take(&self, message: &Message<Concentration>) {
        self.imp().state.take(message);
        if let Message::Update(update) = message {
            self.show_update(update);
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
        vec![self.imp().state.settings().upcast()]
    }

    fn scorecard(&self) -> Scorecard {
        self.imp().state.scorecard()
    }

    fn history_presenter(&self) -> Rc<dyn HistoryPresenter> {
        Rc::new(ConcentrationPresenter::new(self.imp().state.settings()))
    }

    fn deal(&self) {
        let state = &self.imp().state;
        state.start(state.settings().usual_deal());
    }

    fn focus_board(&self) {
        let imp = self.imp();
        match self.review() {
            Some(review) => review.focus_panel(),
            None if imp.result.get_visible() => imp.next_steps.take_focus(),
            None if imp.state.paused() && imp.resume.grab_focus() => {}
            None => imp.table.grid().focus_cursor(),
        }
    }

    fn headline(&self) -> String {
        self.imp().state.title()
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
        explain::legend(&self.imp().state)
    }

    fn rules(&self) -> gtk::Widget {
        explain::rules(&self.imp().state)
    }

    fn preferences(&self) -> adw::PreferencesGroup {
        explain::preferences(&self.imp().state.settings())
    }

    fn open_files(&self, paths: &[PathBuf], are_dropped: bool) -> bool {
        chooser::take_files(&self.places(), &self.imp().state, paths, are_dropped);
        true
    }

    fn paste(&self, text: &str) -> bool {
        chooser::paste(&self.places(), &self.imp().state, text)
    }

    fn close(&self) {
        self.imp().state.deck().library().close();
    }
}
