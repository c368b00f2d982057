//! One game in a list: its picture, its result, and what can be done with it.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::LazyLock;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib::subclass::Signal;
use gtk::{cairo, gdk, gio, glib};
use tr::tr;

use super::library::{HistoryAction, HistoryPresenter, Library};
use super::wording;
use crate::controller::GameId;
use crate::formats::share;
use crate::gui::compat;
use crate::gui::widgets::{self, Drawn, Rect};
use crate::storage::{EntryOutcome, HistoryRow};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/history/row.ui")]
    pub struct GameRow {
        #[template_child]
        pub(super) picture: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) stars: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) details: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) more: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) menu: TemplateChild<gio::Menu>,
        /// With the word and the id of the game.
        pub(super) library: OnceCell<(Library, &'static str, GameId)>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameRow {
        const NAME: &str = "FloodGameRow";
        type Type = super::GameRow;
        type ParentType = gtk::ListBoxRow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("game.review", None, |row, _, _| {
                row.action(HistoryAction::Review)
            });
            class.install_action("game.try-again", None, |row, _, _| {
                row.action(HistoryAction::TryAgain)
            });
            class.install_action("game.share", None, |row, _, _| {
                row.action(HistoryAction::Share)
            });
            class.install_action_async("game.delete", None, |row, _, _| row.ask_to_delete());
            class.add_binding_action(gdk::Key::Delete, gdk::ModifierType::empty(), "game.delete");
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for GameRow {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("deleted").build()]);
            &*SIGNALS
        }
    }

    impl WidgetImpl for GameRow {}
    impl ListBoxRowImpl for GameRow {}
}

glib::wrapper! {
    pub struct GameRow(ObjectSubclass<imp::GameRow>)
        @extends gtk::ListBoxRow, gtk::Widget,
        @implements gtk::Accessible, gtk::Actionable, gtk::Buildable, gtk::ConstraintTarget;
}

impl GameRow {
    fn new(library: &Library, game: &Rc<dyn HistoryPresenter>, kept: &HistoryRow) -> Self {
        let (row, entry): (Self, _) = (glib::Object::new(), &kept.entry);
        let imp = row.imp();
        (imp.library).get_or_init(|| (library.clone(), game.word(), kept.id));
        let (title, details) = (
            wording::headline(&**game, entry),
            wording::details(&**game, kept),
        );
        imp.title.set_text(&title);
        imp.stars.set_text(&share::stars(entry.stars));
        imp.details.set_text(&details);
        let stars = wording::spoken_stars(entry.stars);
        let spoken = [Some(title), stars, Some(game.title()), Some(details)];
        let spoken: Vec<_> = spoken.into_iter().flatten().collect();
        widgets::set_name(
            &row,
            &spoken.join(", ").replace('\n', ", ").replace(" · ", ", "),
        );

        row.set_activatable(kept.can_open);
        let is_game = kept.can_open && entry.outcome != EntryOutcome::Drawing;
        row.action_set_enabled("game.review", is_game && entry.outcome.is_over());
        row.action_set_enabled("game.try-again", is_game);
        row.action_set_enabled("game.share", is_game);
        widgets::give_menu(&imp.more, &imp.menu, || {});
        let (game, picture) = (game.clone(), entry.picture.clone());
        widgets::set_painter(&imp.picture, move |_, cairo, width, height| {
            paint(&*game, &picture, cairo, width, height)
        });
        row
    }

    fn action(&self, action: fn(GameId) -> HistoryAction) {
        if let Some((library, game, id)) = self.imp().library.get() {
            library.leave_for(self, game, action(*id));
        }
    }

    async fn ask_to_delete(self) {
        let body = tr!("It will leave the history and the records. This cannot be undone.");
        if widgets::confirm(&self, &tr!("Delete Game?"), &body, &tr!("_Delete")).await
            && let Some((library, game, id)) = self.imp().library.get()
        {
            (library.perform)(game, HistoryAction::Delete(*id));
            self.emit_by_name::<()>("deleted", &[]);
        }
    }
}

/// Makes a click or Enter on a row open its game.
pub fn open_on_activation(list: &gtk::ListBox) {
    list.connect_row_activated(|_, row| {
        row.downcast_ref::<GameRow>()
            .inspect(|row| row.action(HistoryAction::Open));
    });
}

/// Adds a row for each game. `deleted` hears of one whose game the player has deleted.
pub fn fill_list(
    list: &gtk::ListBox,
    library: &Library,
    games: &[HistoryRow],
    deleted: impl Fn(&GameRow) + Clone + 'static,
) {
    for kept in games {
        if let Some(game) = library.game(&kept.entry.game) {
            let (row, deleted) = (GameRow::new(library, game, kept), deleted.clone());
            let handler = glib::closure_local!(move |row: GameRow| deleted(&row));
            row.connect_closure("deleted", false, handler);
            compat::prepare_content(&row);
            list.append(&row);
        }
    }
}

/// The picture, as large as it fits, with a faint edge for the sake of white cells.
fn paint(
    game: &dyn HistoryPresenter,
    picture: &str,
    cairo: &cairo::Context,
    width: f64,
    height: f64,
) -> Drawn {
    let rows = picture.lines().count().max(1) as f64;
    let columns = picture.lines().next().map_or(1, str::len) as f64;
    let cell_height = (height / rows).min(width / columns / game.cell_aspect());
    let cell_width = cell_height * game.cell_aspect();
    let (left, top) = (
        (width - columns * cell_width) / 2.0,
        (height - rows * cell_height) / 2.0,
    );
    // Whole pixels leave no seams.
    let span = |start: f64, size: f64, from: f64, to: f64| {
        let near = (start + from * size).round();
        (near, (start + to * size).round() - near)
    };
    let area = |(x0, y0), (x1, y1)| {
        let ((x, width), (y, height)) = (
            span(left, cell_width, x0, x1),
            span(top, cell_height, y0, y1),
        );
        Rect {
            x,
            y,
            width,
            height,
        }
    };
    widgets::rounded_rectangle(cairo, area((0.0, 0.0), (columns, rows)), 4.0);
    let edge = cairo.copy_path()?;
    cairo.clip();
    for (y, row) in (0..).map(f64::from).zip(picture.lines()) {
        for (x, symbol) in (0..).map(f64::from).zip(row.chars()) {
            game.paint(cairo, symbol, area((x, y), (x + 1.0, y + 1.0)))?;
        }
    }
    cairo.append_path(&edge);
    cairo.set_source_rgba(0.5, 0.5, 0.5, 0.35);
    cairo.set_line_width(2.0);
    cairo.stroke()
}
