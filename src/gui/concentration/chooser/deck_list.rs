//! The choice of a deck. It takes effect at once, on the game that is on the table.

use std::cell::OnceCell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gdk, glib};
use tr::tr;

use super::editor::DeckEditor;
use super::files;
use super::import_bar::ImportBar;
use super::opening::open_and_deal;
use crate::formats::printable;
use crate::gui::compat;
use crate::gui::concentration::deck::DeckChoice;
use crate::gui::concentration::library::{Library, OwnDeck};
use crate::gui::concentration::state::CardsState;
use crate::gui::concentration::{sample, wording};
use crate::gui::places::{Places, Screen};
use crate::gui::widgets::{self, Columns};
use crate::storage::DeckStore;

const SAMPLE_WIDTH: i32 = 34;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/concentration/deck_list.ui")]
    pub struct DeckList {
        pub(super) game: OnceCell<CardsState>,
        #[template_child]
        pub(super) start: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) end: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) plain: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) learning: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) own: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) import: TemplateChild<ImportBar>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DeckList {
        const NAME: &str = "FloodDeckList";
        type Type = super::DeckList;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
            class.add_binding(gdk::Key::z, gdk::ModifierType::CONTROL_MASK, |list| {
                list.bring_back_last();
                glib::Propagation::Stop
            });
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for DeckList {}
    impl WidgetImpl for DeckList {}
    impl BinImpl for DeckList {}
}

glib::wrapper! {
    pub struct DeckList(ObjectSubclass<imp::DeckList>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Screen for DeckList {
    fn widget(&self) -> gtk::Widget {
        self.clone().upcast()
    }

    fn title(&self) -> String {
        tr!("Decks")
    }

    fn enter(&self) {
        self.list_own();
    }

    /// The chosen deck takes the focus, or the first while the player's own are being read.
    fn take_focus(&self) {
        let radios = self.radios();
        let chosen = self.game().settings().deck().to_variant();
        let radio = radios
            .iter()
            .find(|it| it.action_target_value().as_ref() == Some(&chosen));
        if !self.imp().import.take_focus()
            && let Some(radio) = radio.or(radios.first())
        {
            widgets::focus_in_sight(radio);
        }
    }
}

#[gtk::template_callbacks]
impl DeckList {
    pub fn new(game: &CardsState) -> Self {
        let list: Self = glib::Object::new();
        let imp = list.imp();
        imp.game.get_or_init(|| game.clone());
        let columns = Columns::default();
        columns.start().append(&*imp.start);
        columns.end().append(&*imp.end);
        list.set_child(Some(&columns));
        list.add_arrow_keys();
        compat::wrap_buttons(&*imp.start);
        imp.import.observe(&game.deck().importer());
        for choice in DeckChoice::PLAIN {
            imp.plain.append(&list.row(choice));
        }
        for choice in DeckChoice::LEARNING {
            imp.learning.append(&list.row(choice));
        }
        list.connect_unmap(|list| list.game().deck().importer().clear_report());
        let library = list.library();
        widgets::observe(&library, &list, |list| {
            if list.is_mapped() {
                list.list_own();
            }
        });
        // The decks may arrive while the other page shows.
        list.connect_map(|list| {
            if !list.imp().own.get_visible() {
                list.list_own();
            }
        });
        glib::spawn_future_local(async move { library.load().await });
        list
    }

    fn game(&self) -> &CardsState {
        self.imp().game.get().expect("`new` sets it")
    }

    fn library(&self) -> Library {
        self.game().deck().library()
    }

    fn radios(&self) -> Vec<gtk::CheckButton> {
        let inside = widgets::descendants(self).into_iter();
        inside.filter_map(|it| it.downcast().ok()).collect()
    }

    /// Up and Down go from deck to deck through all three lists, where GTK would stay put.
    fn add_arrow_keys(&self) {
        let keys = gtk::EventControllerKey::new();
        keys.set_propagation_phase(gtk::PropagationPhase::Capture);
        keys.connect_key_pressed(|keys, key, _, _| {
            let step = match key {
                gdk::Key::Up | gdk::Key::KP_Up => -1,
                gdk::Key::Down | gdk::Key::KP_Down => 1,
                _ => return glib::Propagation::Proceed,
            };
            let radios = keys
                .widget()
                .and_downcast::<Self>()
                .map(|list| list.radios())
                .unwrap_or_default();
            let place = radios.iter().position(|radio| radio.is_focus());
            let next = place.and_then(|place| radios.get(place.checked_add_signed(step)?));
            next.is_some_and(|radio| radio.grab_focus()).into()
        });
        self.add_controller(keys);
    }

    fn row(&self, choice: DeckChoice) -> adw::ActionRow {
        let radio = gtk::CheckButton::builder()
            .action_name("concentration.deck")
            .action_target(&choice.to_string().to_variant())
            .valign(gtk::Align::Center)
            .build();
        let row = plain_row(&self.library().name(&choice));
        row.set_activatable_widget(Some(&radio));
        row.add_prefix(&radio);
        row.add_suffix(&sample::deck(self.game(), choice, SAMPLE_WIDTH, 2));
        row
    }

    fn list_own(&self) {
        let list = &self.imp().own;
        let is_chosen = matches!(self.game().settings().deck_choice(), DeckChoice::Own(_));
        let moves_focus =
            list.focus_child().is_some() || (is_chosen && self.focus_child().is_some());
        widgets::clear(&**list);
        for own in self.library().decks() {
            list.append(&self.own_row(own));
        }
        list.set_visible(list.first_child().is_some());
        if moves_focus {
            self.take_focus();
        }
    }

    fn own_row(&self, own: OwnDeck) -> adw::ActionRow {
        let choice = DeckChoice::Own(own.id.clone());
        let name = own
            .deck
            .as_ref()
            .map_or(tr!("Unreadable deck"), |deck| printable(&deck.name));
        let button = gtk::Button::builder().valign(gtk::Align::Center).build();
        let (row, subtitle) = match &own.deck {
            _ if own.is_deleted => {
                button.set_label(&tr!("Undo"));
                widgets::set_name(&button, &tr!("Bring Back {}", name));
                (plain_row(&name), tr!("Deleted"))
            }
            Ok(deck) => {
                widgets::set_icon(&button, "document-edit-symbolic", &tr!("Edit {}", name));
                (self.row(choice), wording::pairs(deck.pairs.len() as u32))
            }
            Err(why) => {
                widgets::set_icon(&button, "user-trash-symbolic", &tr!("Delete {}", name));
                (plain_row(&name), why.to_string())
            }
        };
        button.connect_clicked(glib::clone!(
            #[weak(rename_to = list)]
            self,
            move |_| match own.deck {
                _ if own.is_deleted => list.bring_back(&own.id),
                Ok(_) => list.edit(&own.id),
                Err(_) => list.game().deck().delete(&list.game().settings(), &own.id),
            }
        ));
        row.set_subtitle(&glib::markup_escape_text(&subtitle));
        row.add_suffix(&button);
        row
    }

    #[template_callback]
    async fn create(&self) {
        self.library().load().await;
        let id = DeckStore::fresh_id();
        self.library().create(&id, None);
        self.edit(&id);
    }

    #[template_callback]
    async fn open_file(&self) {
        open_and_deal(self.game().clone(), files::choose_any(self).await, || {}).await;
    }

    fn bring_back_last(&self) {
        if let Some(id) = self.library().last_deleted() {
            self.bring_back(&id);
        }
    }

    fn bring_back(&self, id: &str) {
        let game = self.game();
        game.deck().bring_back(&game.settings(), id);
        if self.focus_child().is_some() {
            self.take_focus();
        }
        let name = self.library().name(&DeckChoice::Own(id.into()));
        game.announce(Some(tr!("Brought back {}", name)));
    }

    fn edit(&self, id: &str) {
        if let Some(places) = Places::of(self) {
            places.push(Rc::new(DeckEditor::new(self.game(), id)));
        }
    }
}

fn plain_row(title: &str) -> adw::ActionRow {
    adw::ActionRow::builder()
        .title(glib::markup_escape_text(title))
        .title_lines(2)
        .focusable(false)
        .css_classes(["deck"])
        .build()
}
