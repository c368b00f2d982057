//! One game in a list: its picture, its result, and what can be done with it.

use std::cell::{Cell, OnceCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::context::{HistoryAction, HistoryContext};
use super::presenter::HistoryPresenter;
use super::{picture, wording};
use crate::controller::GameId;
use crate::formats::share;
use crate::gui::{compat, widgets};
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
        pub(super) context: OnceCell<HistoryContext>,
        /// The game that it shows. The list reuses the widget for others.
        pub(super) game: Cell<Option<GameId>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameRow {
        const NAME: &str = "FloodGameRow";
        type Type = super::GameRow;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("game.review", None, |row, _, _| {
                row.perform(HistoryAction::Review)
            });
            class.install_action("game.try-again", None, |row, _, _| {
                row.perform(HistoryAction::TryAgain)
            });
            class.install_action("game.share", None, |row, _, _| {
                row.perform(HistoryAction::Share)
            });
            class.install_action_async("game.delete", None, |row, _, _| row.ask_to_delete());
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for GameRow {}

    impl WidgetImpl for GameRow {
        /// Makes the list's item a stop before the menu button. GTK 4.8 would skip the item.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            use gtk::DirectionType::{TabBackward, TabForward};
            let Some(item) = self.obj().parent() else {
                return false;
            };
            let is_on_button = self.obj().focus_child().is_some();
            match direction {
                _ if item.is_focus() => direction == TabForward && self.parent_focus(direction),
                TabBackward => self.parent_focus(direction) || item.grab_focus(),
                _ if is_on_button => self.parent_focus(direction),
                _ => item.grab_focus(),
            }
        }
    }

    impl BinImpl for GameRow {}
}

glib::wrapper! {
    pub struct GameRow(ObjectSubclass<imp::GameRow>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl GameRow {
    pub fn new(context: &HistoryContext) -> Self {
        let widget: Self = glib::Object::new();
        widget.imp().context.get_or_init(|| context.clone());
        compat::prepare_content(&widget);
        widget
    }

    pub fn show_game(&self, row: HistoryRow) {
        let game = self.context().presenter.clone();
        let imp = self.imp();
        imp.title.set_text(&wording::headline(&*game, &row.entry));
        imp.stars.set_text(&share::stars(row.entry.stars));
        imp.details.set_text(&wording::details(&*game, &row));
        self.action_set_enabled("game.review", can_review(&*game, &row));
        self.action_set_enabled("game.try-again", is_playable(&row));
        self.action_set_enabled("game.share", is_playable(&row));
        imp.game.set(Some(row.id));
        picture::show_picture(&imp.picture, game, row.entry.picture);
    }

    fn context(&self) -> &HistoryContext {
        self.imp().context.get().expect("`new` sets it")
    }

    fn perform(&self, action: fn(GameId) -> HistoryAction) {
        if let Some(id) = self.imp().game.get() {
            (self.context().perform)(action(id));
        }
    }

    async fn ask_to_delete(self) {
        let body =
            tr!("Its stars, its best and its day in a row go with it. This cannot be undone.");
        // The game is read first, as the widget may show another game by the time of the answer.
        if let Some(id) = self.imp().game.get()
            && widgets::confirm(&self, &tr!("Delete Game?"), &body, &tr!("_Delete")).await
        {
            (self.context().perform)(HistoryAction::Delete(id));
        }
    }
}

/// Whether the row has a game that can be opened, and not just a result or a drawing.
fn is_playable(row: &HistoryRow) -> bool {
    row.can_open && row.entry.outcome != EntryOutcome::Drawing
}

fn can_review(game: &dyn HistoryPresenter, row: &HistoryRow) -> bool {
    row.can_open && row.entry.outcome.is_over() && game.can_review(&row.entry)
}
