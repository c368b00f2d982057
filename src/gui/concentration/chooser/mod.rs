//! The choice of a deck. It takes effect at once, on the game that is on the table.

mod album;

use std::cell::OnceCell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use self::album::PhotoDeckEditor;
use super::card_group::{Arrangement, CardGroup};
use super::deck::photos::PhotoDeck;
use super::deck::{DeckChoice, Side};
use super::wording;
use crate::formats::printable;
use crate::gui::concentration::settings::CardsSettings;
use crate::gui::places::{Places, Screen};
use crate::gui::widgets;
use crate::model::concentration::{Card, Suit, Value};

const SAMPLES: [Card; 3] = [
    Card::new(Value::Queen, Suit::Hearts),
    Card::new(Value::Seven, Suit::Clubs),
    Card::new(Value::Ace, Suit::Diamonds),
];

/// Any narrower, and the playing cards would be in large print too.
const SAMPLE_WIDTH: i32 = 60;

/// Shows the decks one level below the present place, unless they are open already.
pub fn open(places: &Places, settings: &CardsSettings) {
    match places.screen().map(|screen| screen.widget()) {
        Some(screen) if screen.is::<DeckChooser>() => {}
        Some(screen) if screen.is::<PhotoDeckEditor>() => places.go_up(false),
        _ => places.push(Rc::new(DeckChooser::new(settings))),
    }
}

/// A row of `count` cards of a deck, or of as many as it has.
pub fn sample(
    choice: DeckChoice,
    settings: &CardsSettings,
    width: i32,
    count: usize,
) -> gtk::Widget {
    let sample = CardGroup::new(Arrangement::Row, width, count as i32);
    let widget = sample.widget().clone();
    let four_color = settings.four_color();
    let load = move || {
        let mut hands = (1..=count).rev().map(|count| &SAMPLES[..count]);
        hands.find_map(|cards| Some((cards, choice.faces(cards, 1, four_color).ok()?)))
    };
    glib::spawn_future_local(async move {
        if let Ok(Some((cards, faces))) = gio::spawn_blocking(load).await {
            sample.set_cards(cards.iter().copied().map(Side::Face), &faces);
        }
    });
    widget
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/concentration/chooser.ui")]
    #[properties(wrapper_type = super::DeckChooser)]
    pub struct DeckChooser {
        #[template_child]
        pub(super) built_in: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) albums: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Entry>,
        #[property(get, construct_only)]
        settings: OnceCell<CardsSettings>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DeckChooser {
        const NAME: &str = "FloodDeckChooser";
        type Type = super::DeckChooser;
        type ParentType = adw::PreferencesPage;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for DeckChooser {}
    impl WidgetImpl for DeckChooser {}
    impl PreferencesPageImpl for DeckChooser {}
}

glib::wrapper! {
    pub struct DeckChooser(ObjectSubclass<imp::DeckChooser>)
        @extends adw::PreferencesPage, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Screen for DeckChooser {
    fn widget(&self) -> gtk::Widget {
        self.clone().upcast()
    }

    fn title(&self) -> String {
        tr!("Decks")
    }

    fn enter(&self) {
        self.list_albums();
    }

    /// The chosen deck takes the focus, or the first while the player's own are being listed.
    fn take_focus(&self) {
        let radios: Vec<gtk::CheckButton> = widgets::descendants(self)
            .into_iter()
            .filter_map(|it| it.downcast().ok())
            .collect();
        if let Some(radio) = radios
            .iter()
            .find(|radio| radio.is_active())
            .or(radios.first())
        {
            widgets::focus_in_sight(radio);
        }
    }
}

#[gtk::template_callbacks]
impl DeckChooser {
    fn new(settings: &CardsSettings) -> Self {
        let chooser: Self = glib::Object::builder()
            .property("settings", settings)
            .build();
        for choice in DeckChoice::BUILT_IN {
            chooser.imp().built_in.add(&chooser.row(choice));
        }
        chooser
    }

    fn row(&self, choice: DeckChoice) -> adw::ActionRow {
        let name = wording::deck(&choice);
        let radio = gtk::CheckButton::builder()
            .action_name("concentration.deck")
            .action_target(&choice.to_string().to_variant())
            .valign(gtk::Align::Center)
            .build();
        let row = adw::ActionRow::builder()
            .title(glib::markup_escape_text(&name))
            .activatable_widget(&radio)
            .focusable(false)
            .css_classes(["deck"])
            .build();
        row.add_prefix(&radio);
        row.add_suffix(&sample(choice, &self.settings(), SAMPLE_WIDTH, 1));
        row
    }

    fn list_albums(&self) {
        let chooser = self.clone();
        glib::spawn_future_local(async move {
            let albums = gio::spawn_blocking(|| PhotoDeck::all(&PhotoDeck::shelf())).await;
            let list = &chooser.imp().albums;
            widgets::clear(&**list);
            for album in albums.unwrap_or_default() {
                list.append(&chooser.album_row(album));
            }
            list.set_visible(list.row_at_index(0).is_some());
            let is_own = matches!(
                DeckChoice::from_word(&chooser.settings().deck()),
                DeckChoice::Photos(_)
            );
            if is_own && chooser.focus_child().is_some() {
                chooser.take_focus();
            }
        });
    }

    fn album_row(&self, album: PhotoDeck) -> adw::ActionRow {
        let row = self.row(DeckChoice::Photos(album.name().into()));
        let edit = gtk::Button::builder()
            .icon_name("document-edit-symbolic")
            .tooltip_text(tr!("Edit Deck"))
            .has_frame(false)
            .valign(gtk::Align::Center)
            .build();
        widgets::set_name(&edit, &tr!("Edit {}", album.name()));
        edit.connect_clicked(glib::clone!(
            #[weak(rename_to = chooser)]
            self,
            move |_| chooser.edit(album.clone())
        ));
        row.add_suffix(&edit);
        row
    }

    /// If a deck of that name exists, it is opened instead.
    #[template_callback]
    fn create(&self) {
        let name = match printable(self.imp().name.text().trim()) {
            name if name.is_empty() => tr!("My Photos"),
            name => name,
        };
        self.imp().name.set_text("");
        self.edit(PhotoDeck::new(&PhotoDeck::shelf(), &name));
    }

    fn edit(&self, album: PhotoDeck) {
        if let Some(places) = Places::of(self) {
            places.push(Rc::new(PhotoDeckEditor::new(album, &self.settings())));
        }
    }
}
