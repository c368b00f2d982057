//! The page: the board, and the panel of the current mode.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::board::{BoardView, Comparison};
use super::context::Context;
use super::history_presenter::FloodPresenter;
use super::modes::{self, ModePanel, Modes, Phase};
use super::scene_model::{SceneChange, SceneModel};
use super::tools::Tools;
use super::{actions, explain, home, keys, puzzles};
use crate::controller::flood::{FloodController, FloodIt, Update};
use crate::controller::{self, Message, Protocol};
use crate::gui::bridge::Bridge;
use crate::gui::compat;
use crate::gui::history::{HistoryPresenter, Scorecard};
use crate::gui::keys::Key;
use crate::gui::page::{GamePage, Page};
use crate::gui::places::Places;
use crate::gui::widgets::{self, GameBar, Stage};
use crate::model::flood::Color;
use crate::model::grid::Coord;

/// The panel on show, with the state and the phase that it was made for.
#[derive(Clone)]
struct ShownPanel {
    state: glib::Object,
    phase: Phase,
    panel: Rc<dyn ModePanel>,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/flood/page.ui")]
    pub struct FloodPage {
        #[template_child]
        pub(super) scene: TemplateChild<SceneModel>,
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
        #[template_child]
        pub(super) top: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) heading: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) board: TemplateChild<BoardView>,
        #[template_child]
        pub(super) zoom: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) body: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) menu: TemplateChild<gio::MenuModel>,
        pub(super) tools: Tools,
        pub(super) modes: OnceCell<Rc<Modes>>,
        pub(super) shown: RefCell<Option<ShownPanel>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FloodPage {
        const NAME: &str = "FloodPage";
        type Type = super::FloodPage;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            Comparison::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for FloodPage {}
    impl WidgetImpl for FloodPage {}
    impl BinImpl for FloodPage {}
}

glib::wrapper! {
    pub struct FloodPage(ObjectSubclass<imp::FloodPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl FloodPage {
    fn modes(&self) -> &Rc<Modes> {
        self.imp().modes.get().expect("it is made with them")
    }

    fn context(&self) -> &Context {
        &self.modes().context
    }

    fn connect_board(&self) {
        let (page, grid) = (self, self.imp().board.grid());
        grid.connect_activated(glib::clone!(
            #[weak]
            page,
            move |at| page.activate_cell(at)
        ));
        grid.connect_dragged(glib::clone!(
            #[weak]
            page,
            move |at| page.modes().current().mode().drag_over_cell(at)
        ));
        let click = gtk::GestureClick::builder()
            .propagation_phase(gtk::PropagationPhase::Capture)
            .build();
        click.connect_pressed(glib::clone!(
            #[weak]
            grid,
            move |_, _, _, _| grid.show_cursor(false)
        ));
        self.add_controller(click);
        self.context()
            .bridge
            .bind_property("typing", grid, "rulers")
            .build();
    }

    fn add_zooming(&self) {
        let (imp, grid) = (self.imp(), self.imp().board.grid());
        grid.bind_property("needs-zoom-buttons", &*imp.zoom, "visible")
            .build();
        for (name, factor) in [
            ("zoom-in", 1.5),
            ("zoom-out", 1.0 / 1.5),
            ("zoom-whole", 0.0),
        ] {
            widgets::add_action(&self.modes().actions, name, grid, move |grid| {
                grid.zoom_by(factor, Some(grid.cursor()))
            });
        }
    }

    fn activate_cell(&self, at: Coord) {
        let bridge = &self.context().bridge;
        if bridge.listening() {
            bridge.send(controller::Command::Interrupt);
        } else {
            self.modes().current().mode().activate_cell(at);
        }
    }

    /// Observes the current mode's state, if that is another than before.
    fn follow_mode(&self) {
        let state = self.modes().current().mode().object().clone();
        if self.shown().is_none_or(|shown| shown.state != state) {
            widgets::observe(&state, self, Self::refresh_panel);
        }
    }

    fn shown(&self) -> Option<ShownPanel> {
        self.imp().shown.borrow().clone()
    }

    /// Enter clicks a button only after the key is up, and by then GTK draws no ring on a new focus.
    fn pass_on_focus_ring(&self) {
        if let Some(window) = self.root().and_downcast::<gtk::Window>()
            && let Some(focus) = GtkWindowExt::focus(&window)
            && focus.state_flags().contains(gtk::StateFlags::FOCUS_VISIBLE)
        {
            window.set_focus_visible(true);
        }
    }

    fn refresh_panel(&self) {
        let (imp, current) = (self.imp(), self.modes().current());
        let (state, phase) = (current.mode().object().clone(), current.mode().phase());
        imp.tools
            .show(&current.mode().name(), current.mode().details());
        self.places().set_inner_level(current.mode().inner_level());
        imp.board.grid().set_paints(current.mode().paints());
        if let Some(shown) = self
            .shown()
            .filter(|shown| (&shown.state, shown.phase) == (&state, phase))
        {
            return shown.panel.refresh();
        }
        // The focus waits on the board, as it would be lost with the old panel.
        let had_focus = imp.stage.focus_child().is_some();
        if had_focus {
            self.pass_on_focus_ring();
            imp.board.grid().focus_cursor();
        }
        let panel: Rc<dyn ModePanel> = current.panel().into();
        imp.shown.replace(Some(ShownPanel {
            state,
            phase,
            panel: panel.clone(),
        }));
        for (slot, widget) in [(&imp.heading, panel.heading()), (&imp.body, panel.body())] {
            compat::prepare_content(&widget);
            slot.set_child(Some(&widget));
        }
        panel.refresh();
        if had_focus && phase == Phase::Result {
            self.activate_action("win.focus-result", None).ok();
        } else if had_focus {
            panel.take_focus();
        }
        if let Some(window) = self.root().and_downcast::<gtk::Window>() {
            widgets::after_next_frame(&window, compat::fix_accessible_names);
        }
    }
}

impl GamePage for FloodPage {
    type Game = FloodIt;
    type Controller = FloodController;

    fn new(bridge: &Bridge, places: &Places) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        let context = Context::new(bridge, &imp.scene, Some(page.upcast_ref()));
        let modes = imp.modes.get_or_init(|| Rc::new(Modes::new(context)));
        let weak = page.downgrade();
        places.fill(page.upcast_ref(), move || {
            let page = weak.upgrade()?;
            Some(Rc::new(home::new(page.modes(), page.history_presenter())))
        });
        imp.top.prepend(imp.tools.bar.widget());
        modes
            .context
            .presenter
            .get_or_init(|| page.history_presenter());
        actions::add(modes, page.upcast_ref());
        // The window has the group too, for its menus; but only once the page is in it.
        page.insert_action_group(FloodIt::WORD, Some(&modes.actions));
        widgets::ignore_double_click_across_pages(&*imp.body);
        widgets::ignore_second_enter(&page, &*imp.body);
        imp.tools.popover().connect_closed(glib::clone!(
            #[weak]
            page,
            move |_| {
                glib::idle_add_local_once(move || page.focus_board());
            }
        ));
        modes.context.scorecard.connect_note_notify(glib::clone!(
            #[weak]
            page,
            move |scorecard| {
                page.context().announce(&scorecard.note());
                widgets::emit_changed(page.modes().current().mode().object());
            }
        ));
        imp.scene.observe(&page, |page, change| {
            if let SceneChange::Restyled = change {
                page.refresh_panel();
            }
        });
        page.connect_board();
        page.add_zooming();
        page.follow_mode();
        page
    }

    fn take(&self, message: &Message<FloodIt>) {
        self.modes().take(message);
        self.follow_mode();
    }

    fn mirror() -> (gtk::Widget, impl Fn(Update) + 'static) {
        let board = BoardView::plain();
        let model = board.model();
        (board.upcast(), move |update| modes::mirror(&model, &update))
    }
}

impl Page for FloodPage {
    fn word(&self) -> &'static str {
        FloodIt::WORD
    }

    fn title(&self) -> String {
        tr!("Flood It")
    }

    fn places(&self) -> Places {
        Places::of(self).expect("it has filled them")
    }

    fn game_bar(&self) -> GameBar {
        self.imp().tools.bar.clone()
    }

    fn settings(&self) -> Vec<glib::Object> {
        self.modes().settings()
    }

    fn scorecard(&self) -> Scorecard {
        self.context().scorecard.clone()
    }

    fn history_presenter(&self) -> Rc<dyn HistoryPresenter> {
        Rc::new(FloodPresenter {
            settings: self.context().settings.clone(),
            modes: Rc::downgrade(self.modes()),
        })
    }

    fn deal(&self) {
        self.context().deal();
    }

    fn focus_board(&self) {
        if !self.shown().is_some_and(|shown| shown.panel.take_focus()) {
            self.imp().board.grid().focus_cursor();
        }
    }

    fn headline(&self) -> String {
        self.modes().current().mode().headline()
    }

    fn actions(&self) -> gio::ActionGroup {
        self.modes().actions.clone().upcast()
    }

    fn menu(&self) -> gio::MenuModel {
        self.imp().menu.get()
    }

    fn keys(&self) -> Vec<Key> {
        keys::all()
    }

    fn word_for(&self, name: &str) -> Option<String> {
        let look = self.context().look();
        let is_meant =
            |&color: &Color| look.color_name(color).to_lowercase() == name.to_lowercase();
        Some(Color::first(Color::COUNT).find(is_meant)?.to_string())
    }

    fn legend(&self) -> gtk::Widget {
        explain::legend(
            self.imp().scene.colors().max(Color::CLASSIC),
            self.context().look(),
        )
    }

    fn rules(&self) -> gtk::Widget {
        let look = self.context().look();
        let own = self
            .modes()
            .current()
            .mode()
            .rules()
            .filter(|_| self.places().shows_game());
        own.unwrap_or_else(|| puzzles::with_strategy(&explain::rules(look), look))
    }

    fn preferences(&self) -> adw::PreferencesGroup {
        explain::preferences(&self.context().settings)
    }
}
