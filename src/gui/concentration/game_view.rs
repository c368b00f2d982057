//! The game's screen: the headline, the table and the scoreboard, and at the end the result.

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use super::ending::Ending;
use super::news;
use super::next_steps::NextSteps;
use super::result::CardsResult;
use super::scoreboard::{self, Scoreboard};
use super::state::{CardsState, Phase};
use super::table::TableView;
use crate::controller::concentration::{Command, Update};
use crate::gui::caption_card::CaptionCard;
use crate::gui::compat;
use crate::gui::places::Places;
use crate::gui::widgets::{self, GameBar, Stage, TileGrid};

/// A headline of more characters is set smaller, so that it is not cut.
const LONG_HEADLINE: usize = 19;

/// What a finished game shows, on the table and below it.
struct Finale {
    result: CardsResult,
    next_steps: NextSteps,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/concentration/game_view.ui")]
    pub struct GameView {
        #[template_child]
        pub(super) state: TemplateChild<CardsState>,
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
        #[template_child]
        pub(super) bar_slot: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) headline: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) turns: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) praise: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) felt: TemplateChild<gtk::Overlay>,
        #[template_child]
        pub(super) table: TemplateChild<TableView>,
        #[template_child]
        pub(super) resume: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) players: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) below: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) caption: TemplateChild<CaptionCard>,
        pub(super) scoreboard: Scoreboard,
        /// Built when the first game ends.
        pub(super) finale: OnceCell<Finale>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameView {
        const NAME: &str = "FloodCardsGameView";
        type Type = super::GameView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for GameView {
        fn constructed(&self) {
            self.parent_constructed();
            self.players.set_child(Some(self.scoreboard.widget()));
            self.caption.observe(&self.state.caption());
            widgets::ignore_second_enter(&*self.stage, &*self.below);
            self.obj().send_input();
            self.obj().follow_layout();
            self.obj().follow_game();
        }
    }

    impl WidgetImpl for GameView {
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
    impl BinImpl for GameView {}
}

glib::wrapper! {
    /// Its template makes the page's state, to bind to it.
    pub struct GameView(ObjectSubclass<imp::GameView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl GameView {
    pub fn state(&self) -> &CardsState {
        &self.imp().state
    }

    pub fn grid(&self) -> &TileGrid {
        self.imp().table.grid()
    }

    /// Puts the bar above the headline.
    pub fn set_bar(&self, bar: &GameBar) {
        self.imp().bar_slot.set_child(Some(bar.widget()));
    }

    pub fn take_focus(&self) {
        match self.shown_finale() {
            Some(finale) => finale.next_steps.take_focus(),
            None if self.state().paused() && self.imp().resume.grab_focus() => {}
            None => self.grid().focus_cursor(),
        }
    }

    /// Shows an update that the state has taken.
    pub fn show_update(&self, update: &Update) {
        let state = self.state();
        let is_dealt = state.phase() != Phase::Dealing;
        self.imp().table.show(update);
        match update {
            Update::Began(deal) => {
                self.imp().scoreboard.seat(deal, &state.players());
                self.make_room();
            }
            Update::Game(event) if is_dealt => news::tell(event, state, self.grid().read_aloud()),
            Update::Finished(_) => self.show_scene(),
            _ => {}
        }
        if is_dealt {
            self.show_turn();
        }
    }

    fn send_input(&self) {
        let state = self.state();
        self.grid().connect_activated(glib::clone!(
            #[weak]
            state,
            move |at| state.pick(Some(at))
        ));
        self.grid().connect_missed(glib::clone!(
            #[weak]
            state,
            move || state.pick(None)
        ));
        self.grid().connect_stepped(glib::clone!(
            #[weak]
            state,
            move |at| state.send(Command::Point(at))
        ));
    }

    fn follow_layout(&self) {
        let imp = self.imp();
        let stage = imp.stage.downgrade();
        // The stage is out of sight at home, and so its own size is out of date.
        imp.state.set_room(move || {
            let room = |stage: Stage| {
                Places::of(&stage).map(|it| stage.board_room(it.width(), it.height()))
            };
            stage.upgrade().and_then(room).unwrap_or_default()
        });
        imp.headline.connect_label_notify(|headline| {
            let is_long = headline.label().chars().count() > LONG_HEADLINE;
            widgets::set_class(headline, "long", is_long);
        });
        self.on_notify(&*imp.stage, "css-classes", Self::make_room);
        self.on_notify(self.grid(), "rulers", Self::make_room);
        self.on_notify(&*imp.stage, "roomy", |view| {
            view.imp().scoreboard.set_roomy(view.imp().stage.roomy());
        });
    }

    fn follow_game(&self) {
        let state = self.state();
        self.imp().table.connect_advanced(glib::clone!(
            #[weak(rename_to = view)]
            self,
            move || view.show_scene()
        ));
        self.on_notify(state, "paused", Self::show_pause);
        self.on_notify(&state.scorecard(), "praise", Self::show_praise);
        self.on_notify(&state.scorecard(), "note", |view| {
            if let Some(finale) = view.shown_finale() {
                finale.result.show_note(view.state());
            }
        });
        self.on_notify(&state.deck(), "faces", Self::redraw_cards);
        self.on_notify(&state.settings(), "figures", Self::redraw_cards);
    }

    /// Calls `call` when that property changes, for as long as the view lives.
    fn on_notify(&self, source: &impl ObjectType, property: &str, call: fn(&Self)) {
        let weak = self.downgrade();
        source.connect_notify_local(Some(property), move |_, _| {
            if let Some(view) = weak.upgrade() {
                call(&view);
            }
        });
    }

    /// On a phone the cards get the margin, and the place of a lone player's score, which the headline tells.
    fn make_room(&self) {
        let imp = self.imp();
        let is_narrow = imp.stage.has_css_class("narrow");
        imp.table.set_tight(is_narrow && !imp.table.grid().rulers());
        imp.players
            .set_visible(!is_narrow || imp.state.players().len() > 1);
    }

    /// The scores, and the colour of the player whose turn it is.
    fn show_turn(&self) {
        let imp = self.imp();
        let state = self.state();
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

    fn show_pause(&self) {
        let imp = self.imp();
        if imp.resume.is_focus() || imp.table.focus_child().is_some() {
            imp.resume.set_visible(imp.state.paused());
            self.take_focus();
        }
    }

    /// Updates the piles as cards land on them, and shows the result once the last has landed.
    fn show_scene(&self) {
        let imp = self.imp();
        self.show_piles();
        let summary = imp
            .state
            .summary()
            .filter(|_| imp.table.scene().is_cleared());
        match (summary, self.shown_finale()) {
            (Some(summary), None) => self.show_finale(summary.restored),
            (None, Some(finale)) => self.hide_finale(finale),
            _ => {}
        }
        self.queue_draw();
    }

    fn show_piles(&self) {
        let imp = self.imp();
        imp.scoreboard
            .show_piles(imp.table.scene().piles(), &imp.state.deck().faces());
    }

    fn redraw_cards(&self) {
        self.show_piles();
        if let Some(finale) = self.shown_finale() {
            finale
                .result
                .present(self.state(), self.imp().table.scene().piles());
        }
    }

    fn shown_finale(&self) -> Option<&Finale> {
        self.imp().finale.get().filter(|it| it.result.get_visible())
    }

    fn build_finale(&self) -> Finale {
        let imp = self.imp();
        let result: CardsResult = glib::Object::new();
        compat::prepare_content(&result);
        imp.felt.add_overlay(&result);
        let next_steps = NextSteps::new(&imp.state);
        imp.stage
            .bind_property("roomy", &next_steps, "roomy")
            .sync_create()
            .build();
        Finale { result, next_steps }
    }

    fn show_finale(&self, is_restored: bool) {
        let imp = self.imp();
        let finale = imp.finale.get_or_init(|| self.build_finale());
        finale.result.present(&imp.state, imp.table.scene().piles());
        finale.next_steps.refresh();
        imp.below.set_child(Some(&finale.next_steps));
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

    fn hide_finale(&self, finale: &Finale) {
        let imp = self.imp();
        if finale.result.focus_child().is_some() || finale.next_steps.focus_child().is_some() {
            self.grid().focus_cursor();
        }
        finale.result.set_visible(false);
        imp.below.set_child(Some(&*imp.caption));
        imp.turns.set_visible(true);
        self.remove_css_class("lost");
        self.show_praise();
    }

    /// The history may answer before the result shows, or after.
    fn show_praise(&self) {
        let imp = self.imp();
        let praise = imp.state.scorecard().praise();
        let praised = self.shown_finale().filter(|_| !praise.is_empty());
        imp.praise.set_label(&praise);
        imp.praise.set_visible(praised.is_some());
        if praised.is_some_and(|it| it.result.is_mapped()) {
            imp.state.announce(Some(praise));
        }
    }
}
