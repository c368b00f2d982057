//! The map of the chapters. Nothing on it is locked.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk::Key;
use gtk::glib;
use tr::tr;

use super::progress::Progress;
use super::{chapter, tile, wording};
use crate::ai::puzzles::{Chapter, PuzzleNumber};
use crate::gui::flood::context::Context;
use crate::gui::flood::look::Look;
use crate::gui::flood::settings::FloodSettings;
use crate::gui::places::Screen;
use crate::gui::widgets::{self, Scaled};

const CHAPTER: usize = Chapter::LENGTH as usize;
const WIDEST: i32 = 960;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct PuzzleMap {
        pub(super) total: gtk::Label,
        pub(super) chapters: gtk::Box,
        /// In the order of the puzzles.
        pub(super) tiles: RefCell<Vec<gtk::Button>>,
        pub(super) progress: RefCell<Progress>,
        pub(super) look: Cell<Look>,
        /// The puzzle that was last started from this map.
        pub(super) chosen: Cell<Option<PuzzleNumber>>,
        /// Where the focus is until then, if not on the next puzzle of all.
        pub(super) start: Cell<Option<PuzzleNumber>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PuzzleMap {
        const NAME: &str = "FloodPuzzleMap";
        type Type = super::PuzzleMap;
        type ParentType = adw::Bin;
    }

    impl ObjectImpl for PuzzleMap {}
    impl WidgetImpl for PuzzleMap {}
    impl BinImpl for PuzzleMap {}
}

glib::wrapper! {
    pub struct PuzzleMap(ObjectSubclass<imp::PuzzleMap>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PuzzleMap {
    pub fn new(context: &Context, progress: Progress) -> Self {
        let map: Self = glib::Object::new();
        map.imp().progress.replace(progress);
        map.imp().look.set(context.look());
        map.lay_out();
        map.add_keys();
        map.fill();
        Progress::follow(&context.scorecard, &map, |map, progress| {
            if *map.imp().progress.borrow() != progress {
                map.imp().progress.replace(progress);
                map.fill();
            }
        });
        let restyle = glib::closure_local!(
            #[watch]
            map,
            move |settings: FloodSettings, _: glib::ParamSpec| {
                if map.imp().look.replace(settings.look()) != settings.look() {
                    map.fill();
                }
            }
        );
        context.settings.connect_closure("notify", false, restyle);
        map
    }

    /// Has the focus begin on the first puzzle of that chapter that is not won.
    pub fn turn_to(&self, chapter: Chapter) {
        let progress = self.imp().progress.borrow();
        let first = PuzzleNumber::of(chapter).min_by_key(|&puzzle| progress.stars(puzzle));
        self.imp().start.set(first);
    }

    fn lay_out(&self) {
        let imp = self.imp();
        let clamp = |child: &gtk::Box| {
            adw::Clamp::builder()
                .maximum_size(WIDEST)
                .tightening_threshold(WIDEST)
                .child(child)
                .build()
        };
        let title = gtk::Label::builder()
            .label(self.title())
            .css_classes(["title-2"]);
        let heading = gtk::Box::builder().spacing(12).css_classes(["top"]).build();
        heading.append(&title.xalign(0.0).hexpand(true).build());
        heading.append(&imp.total);
        imp.total.set_css_classes(&["numeric", "heading"]);
        imp.chapters.set_orientation(gtk::Orientation::Vertical);
        imp.chapters.set_spacing(12);
        imp.chapters.add_css_class("chapters");
        let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
        column.append(&clamp(&heading));
        column.append(&widgets::scroller(&clamp(&imp.chapters)));
        self.add_css_class("puzzle-map");
        self.set_child(Some(&Scaled::new(&column)));
    }

    fn fill(&self) {
        let imp = self.imp();
        let had_focus = imp.chapters.focus_child().is_some();
        let (progress, look) = (imp.progress.borrow(), imp.look.get());
        let next = self.next_puzzle();
        let tile = |puzzle| {
            let tile = tile::tile(puzzle, progress.stars(puzzle), look);
            widgets::set_class(&tile, "next", puzzle == next);
            tile.connect_clicked(glib::clone!(
                #[weak(rename_to = map)]
                self,
                move |_| map.imp().chosen.set(Some(puzzle))
            ));
            tile
        };
        let tiles: Vec<_> = PuzzleNumber::all().map(tile).collect();
        imp.total.set_label(&wording::stars(progress.total_stars()));
        widgets::clear(&imp.chapters);
        for (chapter, tiles) in Chapter::ALL.into_iter().zip(tiles.chunks(CHAPTER)) {
            imp.chapters
                .append(&chapter::card(chapter, tiles, &progress, look));
        }
        imp.tiles.replace(tiles);
        if had_focus {
            self.take_focus();
        }
    }

    /// A player who has skipped ahead goes on from there.
    fn next_puzzle(&self) -> PuzzleNumber {
        let progress = self.imp().progress.borrow();
        match self.imp().chosen.get() {
            Some(chosen) if progress.stars(chosen) == 0 => chosen,
            Some(chosen) => progress.after(chosen).unwrap_or(chosen),
            None => self.imp().start.get().unwrap_or_else(|| progress.next()),
        }
    }

    /// These keys move the focus, where GTK would scroll away from it.
    fn add_keys(&self) {
        let keys = gtk::EventControllerKey::new();
        keys.connect_key_pressed(glib::clone!(
            #[weak(rename_to = map)]
            self,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |_, key, _, _| map.jump(key).is_some().into()
        ));
        self.imp().chapters.add_controller(keys);
    }

    fn jump(&self, key: Key) -> Option<()> {
        let tiles = self.imp().tiles.borrow();
        let from = tiles.iter().position(|tile| tile.is_focus())?;
        let last = tiles.len() - 1;
        let to = match key {
            Key::Home | Key::KP_Home => 0,
            Key::End | Key::KP_End => last,
            Key::Page_Up | Key::KP_Page_Up => from.saturating_sub(CHAPTER),
            Key::Page_Down | Key::KP_Page_Down => last.min(from + CHAPTER),
            _ => return None,
        };
        widgets::focus_in_sight(&tiles[to]);
        Some(())
    }
}

impl Screen for PuzzleMap {
    fn widget(&self) -> gtk::Widget {
        self.clone().upcast()
    }

    fn title(&self) -> String {
        tr!("Puzzles")
    }

    fn take_focus(&self) {
        let next = self.next_puzzle();
        for (puzzle, tile) in PuzzleNumber::all().zip(&*self.imp().tiles.borrow()) {
            widgets::set_class(tile, "next", puzzle == next);
            if puzzle == next {
                widgets::focus_in_sight(tile);
            }
        }
    }
}
