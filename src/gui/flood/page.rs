//! The page: the board, and the panel of the present mode.

use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::board::BoardView;
use super::editor::Editor;
use super::playback::Playback;
use super::playing::Playing;
use super::portrayal::FloodPortrayal;
use super::result::ResultPanel;
use super::state::{FloodState, Mode};
use super::{actions, explain};
use crate::controller::flood::{Command, FloodController, FloodIt, Update};
use crate::controller::{self, Protocol};
use crate::gui::bridge::Bridge;
use crate::gui::history::{Portrayal, Scorecard};
use crate::gui::keys::{self, Key};
use crate::gui::page::{GamePage, Page};
use crate::gui::widgets::{self, Stage};
use crate::model::flood::Color;
use crate::model::grid::Coord;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/flood/page.ui")]
    pub struct FloodPage {
        #[template_child]
        pub(super) state: TemplateChild<FloodState>,
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) board: TemplateChild<BoardView>,
        #[template_child]
        pub(super) panel: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) editor: TemplateChild<Editor>,
        #[template_child]
        pub(super) playback: TemplateChild<Playback>,
        #[template_child]
        pub(super) menu: TemplateChild<gio::MenuModel>,
        pub(super) actions: gio::SimpleActionGroup,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FloodPage {
        const NAME: &str = "FloodPage";
        type Type = super::FloodPage;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            Playing::ensure_type();
            ResultPanel::ensure_type();
            class.bind_template();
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
            widgets::bind_class(&*self.state, "title-style", &*self.title);
            widgets::ignore_double_click_across_pages(&self.panel);
            actions::add(&self.actions, page.upcast_ref(), &self.state, &self.editor);
            // The window has the group too, for its menus; but only once the page is in it.
            page.insert_action_group(FloodIt::WORD, Some(&self.actions));
            page.connect_parts();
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

    fn show_mode(&self) {
        let (imp, mode) = (self.imp(), self.imp().state.mode());
        // The stack would pass the focus on to whatever comes first in the next panel.
        if imp.panel.focus_child().is_some() {
            self.focus_board();
        }
        if let Some((_, mode)) = glib::EnumValue::from_value(&mode.to_value()) {
            imp.panel.set_visible_child_name(mode.nick());
        }
        imp.playback.stop();
        imp.board.show(&match mode {
            Mode::Playback => imp.playback.position(),
            _ => imp.state.position(),
        });
    }

    /// A cell plays its colour.
    fn activate_cell(&self, at: Coord) {
        let (state, position) = (&self.imp().state, self.imp().state.position());
        let Some(color) = position.color_at(at) else {
            return;
        };
        let is_classic = position.standing().is_some_and(|now| now.rules.classic);
        match state.mode() {
            _ if state.bridge().listening() => state.bridge().send(controller::Command::Interrupt),
            Mode::Editor => self.imp().editor.begin_stroke(at),
            Mode::Playback => state.return_to_game(),
            // The second half of a double click lands on the flood's own colour.
            Mode::Playing if position.flood_color() == Some(color) && !is_classic => {
                state
                    .bridge()
                    .announce(&tr!("The flood has that colour already"));
            }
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
        bridge.watch(&*page.imp().state, super::mistakes::keep);
        bridge
            .bind_property("typing", page.imp().board.grid(), "rulers")
            .build();
        page
    }

    fn mirror() -> (gtk::Widget, impl Fn(Update) + 'static) {
        let board = BoardView::plain();
        let position = board.position();
        (board.upcast(), move |update| {
            if let Update::Game(event) = update {
                position.apply(event);
            }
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

    fn portrayal(&self) -> Rc<dyn Portrayal> {
        Rc::new(FloodPortrayal(self.imp().state.settings()))
    }

    fn deal(&self) {
        let state = &self.imp().state;
        state.send(Command::Deal(state.settings().usual_deal()));
    }

    fn focus_board(&self) {
        self.imp().board.grid().focus_cursor();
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
        let mut keys = vec![
            Key::digits(tr!("Play that colour"), "flood.color"),
            Key::explained("Return space", tr!("Play the cell's colour")),
        ];
        keys.extend(keys::of_every_game(self.word()));
        keys.extend([
            Key::new("<Control>z", tr!("Undo"), "flood.undo"),
            Key::new("<Control><Shift>z", tr!("Redo"), "flood.redo"),
            Key::new("<Control>h", tr!("Hint"), "flood.hint"),
            Key::new("<Control>c", tr!("Copy game code"), "flood.copy"),
        ]);
        keys
    }

    fn legend(&self) -> gtk::Widget {
        let position = self.imp().state.position();
        explain::legend(position.colors().max(Color::CLASSIC), position.look())
    }

    fn rules(&self) -> gtk::Widget {
        explain::rules(self.imp().state.position().look())
    }

    fn preferences(&self) -> adw::PreferencesGroup {
        explain::preferences(&self.imp().state.settings())
    }
}
