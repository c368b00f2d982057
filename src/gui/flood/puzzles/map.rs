//! The map of the chapters. Nothing on it is locked.

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::progress::{MOST_STARS, Progress};
use super::{idea, tile};
use crate::ai::puzzles::{Chapter, PuzzleNumber};
use crate::gui::flood::look::Look;
use crate::gui::widgets;

const COLUMNS: i32 = 5;

type Play = Box<dyn Fn(PuzzleNumber)>;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/flood/puzzle_map.ui")]
    pub struct PuzzleMap {
        #[template_child]
        pub(super) total: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) next: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) chapters: TemplateChild<gtk::Box>,
        pub(super) play: OnceCell<Play>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PuzzleMap {
        const NAME: &str = "FloodPuzzleMap";
        type Type = super::PuzzleMap;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            let number = Some(glib::VariantTy::UINT32);
            class.install_action("map.play", number, |map, _, number| {
                let puzzle = number.and_then(|number| PuzzleNumber::new(number.get()?));
                if let Some((play, puzzle)) = map.imp().play.get().zip(puzzle) {
                    widgets::close_dialog(map);
                    play(puzzle);
                }
            });
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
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
    /// A map that fits a window `width` wide.
    pub fn new(
        progress: &Progress,
        look: Look,
        width: i32,
        play: impl Fn(PuzzleNumber) + 'static,
    ) -> Self {
        let map: Self = glib::Object::new();
        let (imp, next) = (map.imp(), progress.next());
        imp.play.get_or_init(|| Box::new(play));
        let stars: u32 = PuzzleNumber::all().map(|it| progress.stars(it)).sum();
        let most = MOST_STARS * PuzzleNumber::COUNT;
        imp.total.set_label(&tr!("{} of {} stars", stars, most));
        imp.next.set_label(&tr!("_Play Puzzle {}", next));
        imp.next.set_action_target(Some(next.get()));
        imp.next.set_action_name(Some("map.play"));

        let side = (width / COLUMNS - 20).clamp(44, 84);
        for chapter in Chapter::ALL {
            let grid = gtk::Grid::builder()
                .column_homogeneous(true)
                .accessible_role(gtk::AccessibleRole::Group)
                .build();
            widgets::set_name(&grid, &idea::spoken(chapter));
            for (place, puzzle) in (0..).zip(PuzzleNumber::of(chapter)) {
                let tile = tile::tile(puzzle, progress.stars(puzzle), look, side);
                widgets::set_class(&tile, "next", puzzle == next);
                grid.attach(&tile, place % COLUMNS, place / COLUMNS, 1, 1);
            }
            let card = idea::card(chapter, look);
            card.add_css_class("idea");
            imp.chapters.append(&card);
            imp.chapters.append(&grid);
        }
        map
    }

    pub fn next_button(&self) -> gtk::Button {
        self.imp().next.get()
    }
}
