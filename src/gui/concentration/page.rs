//! The page: the table, the players, and at last the result.

use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::portrayal::ConcentrationPortrayal;
use super::result::CardsResult;
use super::scoreboard::Scoreboard;
use super::state::CardsState;
use super::table::TableView;
use super::{deal_form, explain, wording};
use crate::controller::concentration::{
    Command, Concentration, ConcentrationController, Deal, Update,
};
use crate::controller::{Protocol, language};
use crate::gui::bridge::Bridge;
use crate::gui::history::{Portrayal, Scorecard};
use crate::gui::keys::{self, Key};
use crate::gui::page::{GamePage, Page};
use crate::gui::widgets::{self, Stage, add_action};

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
        pub(super) pause: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) resume: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) table: TemplateChild<TableView>,
        #[template_child]
        pub(super) result: TemplateChild<CardsResult>,
        #[template_child]
        pub(super) players: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) footnote: TemplateChild<gtk::Label>,
        pub(super) actions: gio::SimpleActionGroup,
        pub(super) scoreboard: Scoreboard,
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
            self.stage.fit_to(self.table.grid());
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
            let pile = |player| self.scoreboard.pile(player, &*self.table);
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
        let (actions, state) = (&self.imp().actions, &*self.imp().state);
        add_action(actions, "new", self, Self::deal);
        add_action(actions, "new-custom", self, |page| {
            let state = page.imp().state.get();
            deal_form::ask(page, &state.settings(), move |deal| {
                state.send(Command::Deal(deal))
            });
        });
        add_action(actions, "daily", state, |state| {
            state.send(Command::Deal(Deal::daily(language::today())))
        });
        add_action(actions, "restart", state, |state| {
            state.send(Command::Restart)
        });
        add_action(actions, "describe", state, |state| {
            if let Some(game) = state.describe() {
                state
                    .bridge()
                    .tell(&tr!("{}. {} in {}", game, state.turns(), state.clock()));
            }
        });
        let pause = add_action(actions, "pause", state, |state| {
            state.send(Command::Pause(!state.paused()))
        });
        widgets::enable_while(&pause, state, "open");
    }

    fn connect_parts(&self) {
        let (imp, page, state) = (self.imp(), self, self.imp().state.get());
        imp.table.grid().connect_activated(glib::clone!(
            #[weak]
            state,
            move |at| {
                state.send(Command::Point(at));
                state.send(Command::Pick(at));
            }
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
        state.connect_updated(glib::clone!(
            #[weak]
            page,
            move |update| page.follow(update)
        ));
        state.connect_paused_notify(glib::clone!(
            #[weak]
            page,
            move |_| page.show_pause()
        ));
        state.connect_four_color_notify(glib::clone!(
            #[weak]
            page,
            move |_| page.show_scene()
        ));
        state
            .bind_property("footnote", &*imp.footnote, "visible")
            .transform_to(|_, text: &str| Some(!text.is_empty()))
            .sync_create()
            .build();
    }

    fn follow(&self, update: &Update) {
        let (imp, state) = (self.imp(), &self.imp().state);
        imp.table.show(update);
        match update {
            Update::Began(_) => imp.scoreboard.seat(&state.players()),
            Update::Game(event) if state.is_ready() => {
                let grid = imp.table.grid();
                let focus = grid.focus_child().map(|_| grid.cursor());
                state.announce(wording::news(
                    event,
                    &state.picture(),
                    &state.players(),
                    focus,
                ));
            }
            Update::Finished(_) => self.show_scene(),
            _ => {}
        }
        if state.is_ready() {
            imp.scoreboard
                .show_scores(&state.picture(), &state.players());
            widgets::set_class(&*imp.table, "idle", !state.open() || state.paused());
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
        if imp.resume.is_focus() {
            self.focus_board();
        }
    }

    /// Shows what waits for the cards to arrive: the piles, and at last the result.
    fn show_scene(&self) {
        let (imp, scene) = (self.imp(), self.imp().table.scene());
        imp.scoreboard
            .show_piles(scene.piles(), imp.state.four_color());
        match imp.state.summary().filter(|_| scene.is_cleared()) {
            Some(_) if imp.result.get_visible() => {}
            Some(summary) => imp
                .result
                .present(&summary, scene.piles(), imp.table.height()),
            None if imp.result.focus_child().is_some() => {
                self.focus_board();
                imp.result.set_visible(false);
            }
            None => imp.result.set_visible(false),
        }
        self.queue_draw();
    }
}

impl GamePage for ConcentrationPage {
    type Game = Concentration;
    type Controller = ConcentrationController;

    fn new(bridge: &Bridge) -> Self {
        let page: Self = glib::Object::new();
        page.imp().state.follow(bridge);
        bridge
            .bind_property("typing", page.imp().table.grid(), "rulers")
            .build();
        page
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

    fn widget(&self) -> &gtk::Widget {
        self.upcast_ref()
    }

    fn settings(&self) -> glib::Object {
        self.imp().state.settings().upcast()
    }

    fn scorecard(&self) -> Scorecard {
        self.imp().state.scorecard()
    }

    fn portrayal(&self) -> Rc<dyn Portrayal> {
        Rc::new(ConcentrationPortrayal(self.imp().state.settings()))
    }

    fn deal(&self) {
        let state = &self.imp().state;
        state.send(Command::Deal(state.settings().usual_deal()));
    }

    fn focus_board(&self) {
        self.imp().table.grid().focus_cursor();
    }

    fn headline(&self) -> String {
        self.imp().state.title()
    }

    fn actions(&self) -> gio::ActionGroup {
        self.imp().actions.clone().upcast()
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = vec![Key::explained("Return space", tr!("Flip the card"))];
        keys.extend(keys::of_every_game(self.word()));
        keys.push(Key::new("<Control>p", tr!("Pause"), "concentration.pause"));
        keys
    }

    fn legend(&self) -> gtk::Widget {
        explain::legend(self.imp().state.rule(), self.imp().state.four_color())
    }

    fn rules(&self) -> gtk::Widget {
        explain::rules(self.imp().state.rule(), self.imp().state.four_color())
    }

    fn preferences(&self) -> adw::PreferencesGroup {
        explain::preferences(&self.imp().state.settings())
    }
}
