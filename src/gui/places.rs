//! The places inside one page: its home, its game, and whatever lies below home.

use std::cell::{OnceCell, RefCell};
use std::rc::{Rc, Weak};
use std::sync::LazyLock;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::subclass::Signal;
use gtk::glib;
use tr::tr;

use super::{compat, widgets};

/// A place other than the game, such as home or Progress.
pub trait Screen {
    fn widget(&self) -> gtk::Widget;

    /// It is spoken on arrival, and labels the way back from a place below.
    fn title(&self) -> String;

    /// Called each time that it comes into sight.
    fn enter(&self) {}

    /// Gives the focus to the obvious next thing.
    fn take_focus(&self);
}

/// A level inside the game, such as its review, which going up leaves first.
#[derive(Clone, PartialEq)]
pub struct InnerLevel {
    /// What the back button says. Without a label only Escape leaves the level.
    pub label: Option<String>,
    /// The action that leaves it.
    pub action: &'static str,
}

#[derive(Clone)]
enum Place {
    Game,
    Screen(Rc<dyn Screen>),
}

type MakeHome = Box<dyn Fn() -> Option<Rc<dyn Screen>>>;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Places {
        pub(super) stack: gtk::Stack,
        pub(super) game: adw::Bin,
        /// The stack's other pages, each for as long as its screen lives.
        pub(super) screens: RefCell<Vec<(gtk::Widget, Weak<dyn Screen>)>>,
        pub(super) make_home: OnceCell<MakeHome>,
        pub(super) home: OnceCell<Option<Rc<dyn Screen>>>,
        /// The way down from home. The last is in sight.
        pub(super) path: RefCell<Vec<Place>>,
        pub(super) inner_level: RefCell<Option<InnerLevel>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Places {
        const NAME: &str = "FloodPlaces";
        type Type = super::Places;
        type ParentType = adw::Bin;
    }

    impl ObjectImpl for Places {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("changed").build()]);
            &*SIGNALS
        }

        fn constructed(&self) {
            self.parent_constructed();
            self.stack.set_hhomogeneous(false);
            self.stack.set_vhomogeneous(false);
            self.stack.add_child(&self.game);

            self.obj().set_child(Some(&self.stack));
            self.path.replace(vec![Place::Game]);
        }
    }

    impl WidgetImpl for Places {}
    impl BinImpl for Places {}
}

glib::wrapper! {
    /// It begins on the game. Its signal `changed` follows every change of place or level.
    pub struct Places(ObjectSubclass<imp::Places>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Default for Places {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Places {
    /// Those that a widget is in.
    pub fn of(widget: &impl IsA<gtk::Widget>) -> Option<Self> {
        widget.ancestor(Self::static_type()).and_downcast()
    }

    /// Home is made when it first shows.
    pub fn fill(
        &self,
        game: &gtk::Widget,
        make_home: impl Fn() -> Option<Rc<dyn Screen>> + 'static,
    ) {
        self.imp().game.set_child(Some(game));
        widgets::ignore_double_click_across_pages(&self.imp().stack);

        self.imp().make_home.get_or_init(|| Box::new(make_home));
    }

    pub fn shows_game(&self) -> bool {
        matches!(self.imp().path.borrow().last(), Some(Place::Game))
    }

    /// `None` while the game shows.
    pub fn screen(&self) -> Option<Rc<dyn Screen>> {
        let last = self.imp().path.borrow().last().cloned();
        match last {
            Some(Place::Game) => None,
            Some(Place::Screen(screen)) => Some(screen),
            None => self
                .imp()
                .home
                .get_or_init(|| self.imp().make_home.get()?())
                .clone(),
        }
    }

    /// Where the back button leads, unless that is home or there is no way up.
    pub fn level_above(&self) -> Option<String> {
        let above = || match &self.imp().path.borrow()[..] {
            [.., Place::Screen(screen), _] => Some(screen.title()),
            [.., Place::Game, _] => Some(tr!("Game")),
            _ => None,
        };
        self.inner_level()
            .and_then(|level| level.label)
            .or_else(above)
    }

    pub fn is_at_home(&self) -> bool {
        self.imp().path.borrow().is_empty()
    }

    pub fn set_inner_level(&self, level: Option<InnerLevel>) {
        if self.imp().inner_level.replace(level.clone()) != level {
            self.emit_by_name::<()>("changed", &[]);
        }
    }

    /// Shows a screen one level below the present place.
    pub fn push(&self, screen: Rc<dyn Screen>) {
        self.walk(|path| path.push(Place::Screen(screen)));
    }

    /// Shows a screen one level below home.
    pub fn show_below_home(&self, screen: Rc<dyn Screen>) {
        self.walk(|path| *path = vec![Place::Screen(screen)]);
    }

    pub fn show_home(&self) {
        if !self.is_at_home() {
            self.walk(Vec::clear);
        }
    }

    /// The way up then leads to the place where the game was chosen.
    pub fn show_game(&self) {
        if !self.shows_game() {
            self.walk(
                |path| match path.iter().position(|place| matches!(place, Place::Game)) {
                    Some(game) => path.truncate(game + 1),
                    None => path.push(Place::Game),
                },
            );
        }
    }

    /// What the back button does. Escape also leaves a level that has no label.
    pub fn go_up(&self, is_escape: bool) {
        match self
            .inner_level()
            .filter(|level| is_escape || level.label.is_some())
        {
            Some(level) => drop(self.activate_action(level.action, None)),
            None if self.is_at_home() => {}
            None => self.walk(|path| drop(path.pop())),
        }
    }

    fn inner_level(&self) -> Option<InnerLevel> {
        self.imp()
            .inner_level
            .borrow()
            .clone()
            .filter(|_| self.shows_game())
    }

    fn walk(&self, change: impl FnOnce(&mut Vec<Place>)) {
        let imp = self.imp();
        let left = imp.path.borrow().clone();
        change(&mut imp.path.borrow_mut());
        // GTK would pass the focus to whatever comes first. The window places it afterwards.
        if let Some(root) = self.root().filter(|_| self.focus_child().is_some()) {
            root.set_focus(gtk::Widget::NONE);
        }
        match self.screen() {
            Some(screen) => {
                imp.stack.set_visible_child(&self.page_of(&screen));
                screen.enter();
            }
            None => imp.stack.set_visible_child(&imp.game),
        }
        self.emit_by_name::<()>("changed", &[]);
        // The handler of one of the old screen's widgets may still be running.
        let places = self.clone();
        glib::idle_add_local_once(move || {
            drop(left);
            places.remove_unused_pages();
        });
    }

    /// Adds the screen to the stack, unless it is there. It stays there while out of sight: GTK logs
    /// a critical if a screen reader meets a widget that is out of its window and then comes back.
    fn page_of(&self, screen: &Rc<dyn Screen>) -> gtk::Widget {
        let (imp, widget) = (self.imp(), screen.widget());
        if widget.parent().is_none() {
            compat::prepare_content(&widget);
            imp.stack.add_child(&widget);
            imp.screens
                .borrow_mut()
                .push((widget.clone(), Rc::downgrade(screen)));
        }
        widget
    }

    fn remove_unused_pages(&self) {
        let imp = self.imp();
        let is_unused = |(_, screen): &mut (_, Weak<dyn Screen>)| screen.strong_count() == 0;
        let unused: Vec<_> = imp.screens.borrow_mut().extract_if(.., is_unused).collect();
        for (widget, _) in unused {
            imp.stack.remove(&widget);
        }
    }
}
