//! The editor's panel, which shows while no game is played on the board.

mod files;
mod strokes;

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use self::strokes::{Cells, Strokes};
use super::color_bar::ColorBar;
use super::part::Part;
use super::position::Pick;
use super::state::FloodState;
use super::{deal_form, wording};
use crate::controller::flood::{Command, EditorCommand, FloodIt, Snapshot};
use crate::controller::{Intent, Protocol};
use crate::gui::widgets;
use crate::model::flood::{Color, Deal};
use crate::model::grid::{Coord, Shaped};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/flood/editor.ui")]
    #[properties(wrapper_type = super::Editor)]
    pub struct Editor {
        #[property(get, construct_only)]
        state: RefCell<Option<FloodState>>,
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Widget>,
        pub(super) brush: Cell<Option<Color>>,
        pub(super) strokes: RefCell<Strokes>,
        /// The game that the menu has left for the editor.
        pub(super) left_behind: RefCell<Option<Snapshot>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Editor {
        const NAME: &str = "FloodEditor";
        type Type = super::Editor;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            ColorBar::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Editor {
        fn constructed(&self) {
            self.parent_constructed();
            crate::gui::compat::shorten_buttons(&*self.obj());
            let editor = self.obj();
            editor.game().connect_closure(
                "began",
                false,
                glib::closure_local!(
                    #[watch]
                    editor,
                    move |_: FloodState| {
                        editor.imp().strokes.take();
                    }
                ),
            );
            editor.game().connect_editing_notify(glib::clone!(
                #[weak]
                editor,
                move |_| editor.show_tools()
            ));
        }
    }

    impl WidgetImpl for Editor {}
    impl BinImpl for Editor {}
}

glib::wrapper! {
    pub struct Editor(ObjectSubclass<imp::Editor>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Editor {
    pub fn game(&self) -> FloodState {
        self.state().expect("the page's template gives it")
    }

    pub fn add_actions(&self, actions: &gio::SimpleActionGroup) {
        let add = |name, activate: fn(&Self)| {
            widgets::enable_while(
                &widgets::add_action(actions, name, self, activate),
                &self.game(),
                "editing",
            );
        };
        let edit = widgets::add_action(actions, "edit", self, Self::open);
        widgets::enable_while(&edit, &self.game(), "has-game");
        add("leave-editor", Self::leave);
        add("clear", Self::clear);
        add("resize", Self::choose_board);
        add("play-board", |editor| {
            editor.edit(EditorCommand::Play(
                editor.game().settings().usual_deal().level,
            ))
        });
        add("open", |editor| {
            drop(glib::spawn_future_local(files::open(
                editor.clone().upcast(),
                editor.game(),
            )))
        });
        add("save", |editor| {
            drop(glib::spawn_future_local(files::save(
                editor.clone().upcast(),
                editor.game(),
            )))
        });
    }

    pub fn set_brush(&self, color: Color) {
        if color.number() < self.game().position().colors() {
            self.imp().brush.set(Some(color));
            self.game()
                .bridge()
                .announce(&tr!("Painting with {}", wording::color_name(color)));
            self.show_tools();
        }
    }

    pub fn begin_stroke(&self, at: Coord) {
        self.imp().strokes.borrow_mut().finish();
        self.paint(at);
    }

    pub fn paint(&self, at: Coord) {
        let old = self.game().position().color_at(at);
        if let Some(old) = old.filter(|&old| old != self.brush() && self.game().editing()) {
            self.repaint(|strokes| strokes.cover(vec![(at, old)], self.brush()));
        }
    }

    pub fn undo(&self) {
        self.repaint(Strokes::undo);
    }

    pub fn redo(&self) {
        self.repaint(Strokes::redo);
    }

    /// The colour that paints. Until the player picks one, it is not the colour of a blank board.
    fn brush(&self) -> Color {
        let picked = self.imp().brush.get().or(Color::new(2));
        picked
            .filter(|color| color.number() < self.game().position().colors())
            .unwrap_or_default()
    }

    fn show_tools(&self) {
        let (game, strokes) = (self.game(), self.imp().strokes.borrow());
        if game.editing() {
            game.position().set_chosen(Pick(Some(self.brush())));
            game.set_can_undo(strokes.can_undo());
            game.set_can_redo(strokes.can_redo());
        } else {
            self.imp().left_behind.take();
        }
    }

    fn open(&self) {
        let game = self.game().bridge().snapshot::<FloodIt>();
        self.imp().left_behind.replace(game);
        self.edit(EditorCommand::Enter);
    }

    /// The drawing stays in the history.
    fn leave(&self) {
        self.game().send(match self.imp().left_behind.take() {
            Some(game) => FloodIt::open(game, Intent::Play),
            None => Command::Deal(self.game().settings().usual_deal()),
        });
    }

    /// Paints the whole board in one stroke.
    fn clear(&self) {
        let (blank, position) = (Color::default(), self.game().position());
        let cells = position.board().map(|board| {
            board
                .shape()
                .coords()
                .zip(board.cells())
                .filter(|&(_, old)| old != blank)
                .collect::<Cells>()
        });
        if let Some(cells) = cells.filter(|cells| !cells.is_empty()) {
            self.imp().strokes.borrow_mut().finish();
            self.repaint(|strokes| strokes.cover(cells, blank));
        }
    }

    fn repaint(&self, change: impl FnOnce(&mut Strokes) -> Cells) {
        let cells = change(&mut self.imp().strokes.borrow_mut());
        self.edit(EditorCommand::Paint(cells));
    }

    fn choose_board(&self) {
        let (game, position) = (self.game(), self.game().position());
        let Some((shape, colors, start)) = position
            .board()
            .map(|board| (board.shape(), board.colors(), board.start()))
        else {
            return;
        };
        let present = Deal {
            shape,
            colors,
            start,
            ..game.settings().usual_deal()
        };
        deal_form::ask(
            self,
            &tr!("Board"),
            &tr!("_Apply"),
            present,
            move |chosen| {
                game.settings().set_flood_level(chosen.level.word());
                if (chosen.shape, chosen.colors, chosen.start) != (shape, colors, start) {
                    game.send(Command::Editor(EditorCommand::Resize(
                        chosen.shape,
                        chosen.colors,
                        chosen.start,
                    )));
                }
            },
        );
    }

    fn edit(&self, command: EditorCommand) {
        self.game().send(Command::Editor(command));
    }
}

impl Part for Editor {
    fn heading(&self) -> gtk::Widget {
        self.imp().heading.get()
    }
}
