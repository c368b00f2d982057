//! The page: it follows the bridge, and keeps its widgets in step.

mod game_page;
mod timing;

use std::cell::{OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::scoreboard::Scoreboard;
use super::wording::{self, Player};
use super::{TableView, deal_form, result};
use crate::controller;
use crate::controller::concentration::{Command, Seat, Step, Summary, Tempo, Update};
use crate::gui::bridge::Bridge;
use crate::gui::settings::Settings;
use crate::gui::widgets::{self, Stage, Timer};
use crate::model::concentration::MatchRule;

/// On a lower table, a fan of cards would push the buttons below four scores out of sight.
const FULL_RESULT_HEIGHT: i32 = 450;

/// What the page has been told besides the table.
#[derive(Default)]
struct Known {
    players: Vec<Player>,
    rule: MatchRule,
    pairs: usize,
    /// The seed, if it is a daily deal.
    day: Option<u64>,
    /// `None` while a game is being laid out, or replayed.
    tempo: Option<Tempo>,
    summary: Option<Summary>,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/concentration/page.ui")]
    #[properties(wrapper_type = super::ConcentrationPage)]
    pub struct ConcentrationPage {
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) turns: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) clock: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) pause: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) table: TemplateChild<TableView>,
        #[template_child]
        pub(super) resume: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) result: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) trophy: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) memory: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) players: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) footnote: TemplateChild<gtk::Label>,
        #[property(get, construct_only)]
        bridge: OnceCell<Bridge>,
        #[property(get, construct_only)]
        settings: OnceCell<Settings>,
        pub(super) actions: gio::SimpleActionGroup,
        pub(super) scoreboard: Scoreboard,
        pub(super) known: RefCell<Known>,
        pub(super) next_step: Timer,
        pub(super) next_second: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ConcentrationPage {
        const NAME: &str = "FloodConcentrationPage";
        type Type = super::ConcentrationPage;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            widgets::Wrap::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for ConcentrationPage {
        fn constructed(&self) {
            self.parent_constructed();
            self.players.set_child(Some(self.scoreboard.widget()));
            self.obj().add_actions();
            self.obj().follow_bridge();
            self.obj().follow_table();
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
    pub fn new(bridge: &Bridge, settings: &Settings) -> Self {
        glib::Object::builder()
            .property("bridge", bridge)
            .property("settings", settings)
            .build()
    }

    fn send(&self, command: Command) {
        self.bridge().send(command);
    }

    fn tempo(&self) -> Tempo {
        self.imp().known.borrow().tempo.unwrap_or_default()
    }

    fn rule(&self) -> MatchRule {
        self.imp().known.borrow().rule
    }

    /// Four colours would hide which cards make a pair by colour.
    fn four_color(&self) -> bool {
        self.settings().four_color() && self.rule() != MatchRule::Color
    }

    /// How the game stands, in sentences.
    fn state(&self) -> Option<String> {
        let (known, picture) = (self.imp().known.borrow(), self.imp().table.picture());
        let state = wording::state(&picture, &known.players, known.tempo?.paused);
        Some(match &known.summary {
            Some(summary) => format!(
                "{state}. {}",
                result::spoken(summary, &known.players, known.pairs)
            ),
            None => state,
        })
    }

    fn announce(&self, text: Option<String>) {
        if let Some(text) = text.filter(|_| self.is_mapped()) {
            self.bridge().announce(&text);
        }
    }

    fn follow_bridge(&self) {
        let (bridge, page) = (self.bridge(), self);
        bridge
            .bind_property("typing", self.imp().table.grid(), "rulers")
            .build();
        bridge.connect_update(glib::clone!(
            #[weak]
            page,
            move |update| {
                if let controller::Update::Concentration(update) = update {
                    page.take_update(update);
                }
            }
        ));
        self.settings().connect_four_color_notify(glib::clone!(
            #[weak]
            page,
            move |_| page.refresh()
        ));
    }

    fn follow_table(&self) {
        let (table, page) = (&self.imp().table, self);
        table.grid().connect_activated(glib::clone!(
            #[weak]
            page,
            move |at| {
                page.send(Command::Point(at));
                page.send(Command::Pick(at));
            }
        ));
        table.grid().connect_stepped(glib::clone!(
            #[weak]
            page,
            move |at| page.send(Command::Point(at))
        ));
        table.connect_advanced(glib::clone!(
            #[weak]
            page,
            move || page.show_scene()
        ));
    }

    fn take_update(&self, update: &Update) {
        let imp = self.imp();
        imp.table.show(update);
        match update {
            Update::Began(deal) => {
                let players = wording::players(&deal.seats, &deal_form::names(&self.settings()));
                imp.scoreboard.seat(&players);

                let footnote = wording::unusual(deal);
                imp.footnote.set_visible(footnote.is_some());
                imp.footnote.set_label(&footnote.unwrap_or_default());
                imp.known.replace(Known {
                    players,
                    rule: deal.rule,
                    day: deal.daily.then_some(deal.seed),
                    pairs: deal.shape.area() / 2,
                    ..Known::default()
                });
                if !deal.daily {
                    deal_form::remember(&self.settings(), deal);
                }
            }
            Update::Game(event) => {
                let (known, grid) = (imp.known.borrow(), imp.table.grid());
                let focus = grid.focus_child().map(|_| grid.cursor());
                let news = || wording::news(event, &imp.table.picture(), &known.players, focus);
                self.announce(known.tempo.and_then(|_| news()));
            }
            Update::Tempo(tempo) => {
                let before = imp.known.borrow_mut().tempo.replace(*tempo);
                self.keep_time();
                if before.is_none_or(|before| before.paused != tempo.paused) {
                    self.announce(self.state());
                }
            }
            Update::Finished(summary) => {
                imp.known.borrow_mut().summary = Some(summary.clone());
                self.announce(self.state().filter(|_| !summary.restored));
            }
            Update::Restored => {}
        }
        self.refresh();
    }

    /// Brings the labels, the scores and the actions up to date.
    fn refresh(&self) {
        let imp = self.imp();
        let (known, picture) = (imp.known.borrow(), imp.table.picture());
        let Some(Tempo { paused, due, .. }) = known.tempo else {
            return;
        };
        let over = picture.outcome.is_some();
        imp.stage.fit_to(imp.table.grid());
        imp.title
            .set_label(&wording::title(&picture, &known.players, paused));
        imp.turns.set_label(&wording::turns(picture.turns));
        imp.scoreboard.show_scores(&picture, &known.players);

        let (icon, name) = match paused {
            true => ("media-playback-start-symbolic", tr!("Resume")),
            false => ("media-playback-pause-symbolic", tr!("Pause")),
        };
        imp.pause.set_icon_name(icon);
        imp.pause.set_tooltip_text(Some(&name));
        widgets::set_name(&*imp.pause, &name);
        self.release_focus(&*imp.pause, over);
        widgets::enable_action(&imp.actions, "pause", !over);
        self.reveal(&*imp.resume, paused);

        let next = picture.player + usize::from(due == Some(Step::TurnBack));
        let next = &known.players[next % known.players.len()];
        imp.table.set_inviting(next.seat == Seat::Human);
        imp.table.set_four_color(self.four_color());
        widgets::set_class(&*imp.table, "idle", over || paused);
        self.show_scene();
    }

    /// Shows what waits for the cards to arrive: the piles, and at last the result.
    fn show_scene(&self) {
        let imp = self.imp();
        let (known, scene) = (imp.known.borrow(), imp.table.scene());
        imp.scoreboard.show_piles(scene.piles(), self.four_color());
        let summary = known.summary.as_ref().filter(|_| scene.is_cleared());
        if let Some(summary) = summary.filter(|_| !imp.result.get_visible()) {
            let trophy = result::trophy(scene.piles(), self.four_color());
            let has_room = known.players.len() <= 2 || imp.table.height() >= FULL_RESULT_HEIGHT;
            imp.trophy.set_child(has_room.then_some(&trophy));
            imp.memory
                .set_child(Some(&result::scores(summary, &known.players, known.pairs)));
        }
        self.reveal(&*imp.result, summary.is_some());
        self.queue_draw();
    }

    fn reveal(&self, widget: &impl IsA<gtk::Widget>, visible: bool) {
        self.release_focus(widget, !visible);
        widget.set_visible(visible);
    }

    /// Gives the table the focus of a widget that is `leaving`.
    fn release_focus(&self, widget: &impl IsA<gtk::Widget>, leaving: bool) {
        if leaving && (widget.is_focus() || widget.focus_child().is_some()) {
            self.imp().table.grid().focus_cursor();
        }
    }
}
