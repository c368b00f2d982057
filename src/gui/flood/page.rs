//! The page: the board, and the panel of the present mode.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gdk, gio, glib};
use tr::tr;

use super::board::BoardView;
use super::duel::DuelView;
use super::editor::Editor;
use super::history_presenter::FloodPresenter;
use super::part::Part;
use super::playback::Playback;
use super::playing::Playing;
use super::result::ResultPanel;
use super::review::ReviewPanel;
use super::state::{FloodState, Mode};
use super::{actions, explain, menus, mistakes, replies, wording};
use crate::controller::flood::{Command, FloodController, FloodIt, Origin, Update};
use crate::controller::{self, Message, Protocol};
use crate::gui::bridge::Bridge;
use crate::gui::caption::Caption;
use crate::gui::history::{HistoryPresenter, Scorecard};
use crate::gui::keys::Key;
use crate::gui::page::{GamePage, Page};
use crate::gui::widgets::{self, Stage};
use crate::model::flood::Color;
use crate::model::grid::Coord;

/// A mode, as a widget and as a part of the page.
type Panel = (gtk::Widget, Rc<dyn Part>);

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/flood/page.ui")]
    pub struct FloodPage {
        #[template_child]
        pub(super) state: TemplateChild<FloodState>,
        #[template_child]
        pub(super) modes: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
        #[template_child]
        pub(super) headings: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) board: TemplateChild<BoardView>,
        #[template_child]
        pub(super) zoom: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) panels: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) editor: TemplateChild<Editor>,
        #[template_child]
        pub(super) menu: TemplateChild<gio::MenuModel>,
        pub(super) actions: gio::SimpleActionGroup,
        /// Each is made when its mode first shows, which spares the window's start.
        pub(super) parts: RefCell<HashMap<Mode, Panel>>,
        pub(super) duel: OnceCell<DuelView>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FloodPage {
        const NAME: &str = "FloodPage";
        type Type = super::FloodPage;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.add_binding_action(
                gdk::Key::Escape,
                gdk::ModifierType::empty(),
                "flood.own-game",
            );
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for FloodPage {
        fn constructed(&self) {
            self.parent_constructed();
            let page = self.obj();
            self.stage.fit_to(self.board.grid());

            widgets::ignore_double_click_across_pages(&self.panels);
            actions::add(&self.actions, page.upcast_ref(), &self.state, &self.editor);
            // The window has the group too, for its menus; but only once the page is in it.
            page.insert_action_group(FloodIt::WORD, Some(&self.actions));
            page.connect_parts();
            page.add_zooming();
            page.show_mode();
        }
    }

    impl WidgetImpl for FloodPage {}
    impl BinImpl for FloodPage {}
}

glib::wrapper! {
    pub struct FloodPage(ObjectSubclass<imp::FloodPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl FloodPage {
    fn connect_parts(&self) {
        let (imp, page) = (self.imp(), self);
        let (board, editor) = (imp.board.get(), imp.editor.get());
        board.grid().connect_activated(glib::clone!(
            #[weak]
            page,
            move |at| page.activate_cell(at)
        ));
        board.grid().connect_dragged(glib::clone!(
            #[weak]
            editor,
            move |at| editor.paint(at)
        ));
        imp.state.connect_mode_notify(glib::clone!(
            #[weak]
            page,
            move |_| page.show_mode()
        ));
        imp.state.connect_map_notify(glib::clone!(
            #[weak]
            page,
            move |_| page.show_map()
        ));
        let click = gtk::GestureClick::builder()
            .propagation_phase(gtk::PropagationPhase::Capture)
            .build();
        click.connect_pressed(glib::clone!(
            #[weak]
            board,
            move |_, _, _, _| board.grid().show_cursor(false)
        ));
        self.add_controller(click);
        imp.state.connect_closure(
            "won",
            false,
            glib::closure_local!(
                #[watch]
                board,
                move |_: FloodState| board.celebrate()
            ),
        );
    }

    fn add_zooming(&self) {
        let (imp, grid) = (self.imp(), self.imp().board.grid());
        grid.allow_zooming();
        grid.bind_property("crowded", &*imp.zoom, "visible").build();
        for (name, factor) in [
            ("zoom-in", 1.5),
            ("zoom-out", 1.0 / 1.5),
            ("zoom-whole", 0.0),
        ] {
            widgets::add_action(&imp.actions, name, grid, move |grid| {
                grid.zoom_by(factor, Some(grid.cursor()))
            });
        }
    }

    /// The panel of the present mode.
    fn part(&self) -> Panel {
        let (imp, mode) = (self.imp(), self.imp().state.mode());
        let known = imp.parts.borrow().get(&mode).cloned();
        known.unwrap_or_else(|| {
            let part = match mode {
                Mode::Playing => self.add_part(self.make::<Playing>()),
                Mode::Editor => self.add_part(imp.editor.get()),
                Mode::Result => self.add_part(self.make::<ResultPanel>()),
                Mode::Review => self.add_part(self.make::<ReviewPanel>()),
                Mode::Playback => self.add_part(self.make::<Playback>()),
            };
            imp.parts.borrow_mut().insert(mode, part.clone());
            part
        })
    }

    fn make<P: IsA<glib::Object> + glib::object::IsClass>(&self) -> P {
        glib::Object::builder()
            .property("state", &*self.imp().state)
            .build()
    }

    fn add_part(&self, part: impl Part + IsA<gtk::Widget>) -> Panel {
        self.imp().headings.add_child(&part.heading());
        self.imp().panels.add_child(&part);
        (part.clone().upcast(), Rc::new(part))
    }

    fn show_mode(&self) {
        let (imp, (panel, part)) = (self.imp(), self.part());
        let had_focus = imp.stage.focus_child().is_some();
        // The stacks would pass the focus on to whatever comes first in their next pages.
        if had_focus {
            imp.board.grid().focus_cursor();
        }
        part.enter();
        imp.headings.set_visible_child(&part.heading());
        imp.panels.set_visible_child(&panel);
        imp.board
            .show(&part.copy().unwrap_or_else(|| imp.state.position()));
        self.show_map();
        if had_focus {
            part.take_focus();
        }
    }

    fn show_map(&self) {
        let state = &self.imp().state;
        self.imp()
            .board
            .show_map(state.map().0.filter(|_| state.mode() == Mode::Result));
    }

    /// Makes the duel's view when the first duel begins, and passes the messages on to it.
    fn follow_duels(&self, message: Message<FloodIt>) {
        let (imp, state) = (self.imp(), &self.imp().state);
        let began = match message {
            Message::Update(Update::Began(origin)) => Some(matches!(origin, Origin::Duel(_))),
            _ => None,
        };
        if began == Some(true) && imp.duel.get().is_none() {
            let view = DuelView::new(
                state.bridge(),
                &state.settings(),
                &state.scorecard(),
                &imp.actions,
            );
            imp.modes.add_named(&view, Some("duel"));
            let (own, shown) = (view.state().caption(), state.caption());
            own.connect_text_notify(move |own| shown.say(&own.text(), ""));
            imp.duel.get_or_init(|| view);
        }
        if let Some(view) = imp.duel.get() {
            view.state().take(message);
        }
        if let Some(is_duel) = began {
            let had_focus = imp.modes.focus_child().is_some();
            let name = if is_duel { "duel" } else { "solo" };
            if imp
                .modes
                .visible_child_name()
                .is_some_and(|old| old != name)
            {
                imp.modes.set_visible_child_name(name);
                if had_focus {
                    self.focus_board();
                }
            }
        }
    }

    fn duel(&self) -> Option<&DuelView> {
        self.imp().duel.get().filter(|view| view.state().active())
    }

    /// A cell plays its colour.
    fn activate_cell(&self, at: Coord) {
        let (state, position) = (&self.imp().state, self.imp().state.position());
        let Some(color) = position.color_at(at) else {
            return;
        };
        match state.mode() {
            _ if state.bridge().listening() => state.bridge().send(controller::Command::Interrupt),
            Mode::Editor => self.imp().editor.begin_stroke(at),
            Mode::Playback | Mode::Review => {}
            _ => state.play(color),
        }
    }
}

impl GamePage for FloodPage {
    type Game = FloodIt;
    type Controller = FloodController;

    fn new(bridge: &Bridge) -> Self {
        let page: Self = glib::Object::new();
        page.imp().state.follow(bridge);
        bridge.watch(&*page.imp().state, replies::pass_on);
        bridge.watch(&*page.imp().state, mistakes::keep);
        bridge.watch(&page, Self::follow_duels);
        bridge
            .bind_property("typing", page.imp().board.grid(), "rulers")
            .build();
        page
    }

    fn take(&self, _message: &Message<FloodIt>) {}

    fn mirror() -> (gtk::Widget, impl Fn(Update) + 'static) {
        let board = BoardView::plain();
        let position = board.position();
        (board.upcast(), move |update| match update {
            Update::Game(event) => position.apply(event),
            Update::Duel(update) => update
                .board()
                .into_iter()
                .for_each(|it| position.lay(it.clone())),
            _ => {}
        })
    }
}

impl Page for FloodPage {
    fn word(&self) -> &'static str {
        FloodIt::WORD
    }

    fn title(&self) -> String {
        tr!("Flood It")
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

    fn history_presenter(&self) -> Rc<dyn HistoryPresenter> {
        Rc::new(FloodPresenter(self.imp().state.settings()))
    }

    fn deal(&self) {
        let state = &self.imp().state;
        state.send(Command::Deal(state.settings().usual_deal()));
    }

    fn caption(&self) -> Caption {
        self.imp().state.caption()
    }

    fn new_menu(&self) -> gio::MenuModel {
        menus::new_game(&self.imp().state).upcast()
    }

    fn focus_board(&self) {
        if let Some(duel) = self.duel() {
            duel.focus_board();
        } else if !self.part().1.take_focus() {
            self.imp().board.grid().focus_cursor();
        }
    }

    fn headline(&self) -> String {
        self.duel()
            .map_or_else(|| self.imp().state.title(), |duel| duel.state().title())
    }

    fn actions(&self) -> gio::ActionGroup {
        self.imp().actions.clone().upcast()
    }

    fn menu(&self) -> gio::MenuModel {
        self.imp().menu.get()
    }

    fn keys(&self) -> Vec<Key> {
        menus::keys()
    }

    fn word_for(&self, name: &str) -> Option<String> {
        let is_meant =
            |&color: &Color| wording::color_name(color).to_lowercase() == name.to_lowercase();
        Some(Color::first(Color::COUNT).find(is_meant)?.to_string())
    }

    fn legend(&self) -> gtk::Widget {
        let position = self.imp().state.position();
        let duel = self.duel().and_then(|duel| duel.state().scene().position);
        let colors = duel.map_or(position.colors(), |duel| duel.board().colors());
        explain::legend(colors.max(Color::CLASSIC), position.look())
    }

    fn rules(&self) -> gtk::Widget {
        let look = self.imp().state.position().look();
        super::puzzles::with_strategy(&explain::rules(look), look)
    }

    fn preferences(&self) -> adw::PreferencesGroup {
        explain::preferences(&self.imp().state.settings())
    }
}
