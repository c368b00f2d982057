//! Home's card for a new game: who plays, the deck, the number of pairs, and Play.

use std::cell::{OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::choices::Company;
use super::settings::CardsSettings;
use super::state::CardsState;
use super::{deal_form, sample, scoreboard, wording};
use crate::controller::Seat;
use crate::gui::home::Choice;
use crate::gui::widgets::{self, add_action};
use crate::gui::{compat, seats};
use crate::model::concentration::{MAX_PLAYERS, MatchRule};

/// A person's place in the grid of names.
struct NameField {
    row: gtk::Box,
    entry: gtk::Entry,
    changed: glib::SignalHandlerId,
    remove: gtk::Button,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/concentration/setup.ui")]
    pub struct SetupCard {
        pub(super) game: OnceCell<CardsState>,

        pub(super) actions: gio::SimpleActionGroup,
        pub(super) names: RefCell<Vec<NameField>>,
        #[template_child]
        pub(super) people: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) goal: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) company: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) levels: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) add: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) deck: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) deck_picture: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) deck_name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) fewer: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) pairs: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) more: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) play: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) custom: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SetupCard {
        const NAME: &str = "FloodCardsSetup";
        type Type = super::SetupCard;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for SetupCard {}
    impl WidgetImpl for SetupCard {}
    impl BinImpl for SetupCard {}
}

glib::wrapper! {
    pub struct SetupCard(ObjectSubclass<imp::SetupCard>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl SetupCard {
    pub fn new(game: &CardsState) -> Self {
        let card: Self = glib::Object::new();
        let imp = card.imp();
        imp.game.get_or_init(|| game.clone());

        card.add_actions();
        imp.names.replace(
            (0..MAX_PLAYERS)
                .map(|seat| card.add_name_field(seat))
                .collect(),
        );
        card.add_toggles();
        widgets::set_name(&*imp.play, &tr!("Play a New Game"));
        widgets::set_name(&*imp.custom, &tr!("Custom Game"));
        compat::shorten_buttons(&*imp.people);
        card.settings().connect_notify_local(
            None,
            glib::clone!(
                #[weak]
                card,
                move |_, property| match property.name() {
                    "deck" | "four-color" => card.show_deck(),
                    _ => card.show_choices(),
                }
            ),
        );
        widgets::observe(&game.deck().library(), &card, |card| {
            if card.is_mapped() {
                card.show_deck();
            }
        });
        card.connect_map(Self::show_deck);
        card.show_deck();
        card
    }

    fn game(&self) -> &CardsState {
        self.imp().game.get().expect("`new` sets it")
    }

    fn settings(&self) -> CardsSettings {
        self.game().settings()
    }

    fn add_actions(&self) {
        let actions = &self.imp().actions;
        self.insert_action_group("setup", Some(actions));
        add_action(actions, "add", self, |card| {
            let seat = card.settings().cards_people() as usize;
            card.settings().add_person();
            if let Some(field) = card.imp().names.borrow().get(seat) {
                field.entry.grab_focus();
            }
        });
        add_action(actions, "fewer", self, |card| card.step_pairs(false));
        add_action(actions, "more", self, |card| card.step_pairs(true));
        add_action(actions, "play", self, |card| {
            let game = card.game();
            game.start(card.settings().chosen_deal(game.most_pairs(), game.room()));
        });
    }

    fn add_toggles(&self) {
        let settings = self.settings();
        let company = Choice::new(
            &settings,
            Company::ALL.map(|company| (company.word(), wording::company(company))),
            |settings| settings.company().word().into(),
            |settings, word| {
                if let Some(company) = Company::ALL.into_iter().find(|it| it.word() == word) {
                    settings.choose_company(company);
                }
            },
        );
        let computers = Seat::ALL.into_iter().filter(|&seat| seat != Seat::Human);
        let level = Choice::new(
            &settings,
            computers.map(|seat| (seat.word(), seats::name(seat))),
            |settings| settings.opponent().word().into(),
            |settings, word| {
                if let Some(opponent) = Seat::from_word(word) {
                    settings.choose_opponent(opponent);
                }
            },
        );
        self.imp()
            .company
            .set_child(Some(&company.toggles(&tr!("Players"))));
        self.imp()
            .levels
            .set_child(Some(&level.toggles(&tr!("Level"))));
    }

    fn add_name_field(&self, seat: usize) -> NameField {
        let entry = deal_form::name_entry(seat);
        entry.set_width_chars(3);
        entry.set_max_width_chars(3);
        entry.set_primary_icon_name(Some(&scoreboard::mark(seat)));
        entry.add_css_class(scoreboard::COLOR_CLASSES[seat]);
        let settings = self.settings();
        let changed = entry.connect_changed(move |entry| settings.choose_name(seat, &entry.text()));
        entry.connect_activate(|entry| {
            if let Some(root) = entry.root() {
                root.child_focus(gtk::DirectionType::TabForward);
            }
        });
        let name = tr!("Remove player {}", seat + 1);
        let remove = gtk::Button::builder()
            .icon_name("window-close-symbolic")
            .tooltip_text(&name)
            .build();
        widgets::set_name(&remove, &name);
        remove.connect_clicked(glib::clone!(
            #[weak(rename_to = card)]
            self,
            move |_| {
                card.settings().remove_person(seat);
                card.imp().add.grab_focus();
            }
        ));
        let row = gtk::Box::builder().css_classes(["linked"]).build();
        row.append(&entry);
        row.append(&remove);
        self.imp().people.attach(&row, 0, 0, 1, 1);
        NameField {
            row,
            entry,
            changed,
            remove,
        }
    }

    fn step_pairs(&self, more: bool) {
        self.settings()
            .step_pairs(more, self.game().most_pairs(), self.game().room());
        self.game().announce(Some(self.imp().pairs.label().into()));
    }

    fn show_choices(&self) {
        let imp = self.imp();
        let settings = self.settings();
        let company = settings.company();
        imp.goal.set_visible(company == Company::Alone);
        imp.levels.set_visible(company == Company::Computer);
        self.show_people(match company {
            Company::Together => settings.cards_people() as usize,
            _ => 1,
        });
        let most = self.game().most_pairs();
        imp.pairs
            .set_label(&wording::pairs(settings.pairs(most) as u32));
        // A disabled button would pass the focus on, and one Enter too many would deal.
        widgets::set_class(
            &*imp.fewer,
            "at-end",
            settings.next_step(false, most).is_none(),
        );
        widgets::set_class(
            &*imp.more,
            "at-end",
            settings.next_step(true, most).is_none(),
        );

        let deck = self.game().deck().library().name(&settings.deck_choice());
        let name = match settings.rule() {
            MatchRule::Identical => deck,
            MatchRule::Color => format!("{deck}\n{}", tr!("By colour")),
            MatchRule::Rank => format!("{deck}\n{}", tr!("By rank")),
        };
        imp.deck_name.set_label(&name);
        widgets::set_name(&*imp.deck, &tr!("Deck: {}", name.replace('\n', ", ")));
    }

    /// The grid has two rows however many play, so nothing below it moves.
    fn show_people(&self, count: usize) {
        let imp = self.imp();
        let names = self.settings().all_names();
        for (seat, field) in imp.names.borrow().iter().enumerate() {
            field.row.set_visible(seat < count);
            field.remove.set_visible(count > 2);
            self.place(&field.row, seat, if count == 1 { 2 } else { 1 });
            // What is being typed may end in a space, which the settings do not keep.
            if field.entry.text().trim() != names[seat] {
                field.entry.block_signal(&field.changed);
                field.entry.set_text(&names[seat]);
                field.entry.unblock_signal(&field.changed);
            }
        }
        imp.add.set_visible((2..MAX_PLAYERS).contains(&count));
        self.place(
            &*imp.add,
            count.min(MAX_PLAYERS - 1),
            if count == 2 { 2 } else { 1 },
        );
    }

    fn place(&self, widget: &impl IsA<gtk::Widget>, seat: usize, span: i32) {
        let cell = self
            .imp()
            .people
            .layout_manager()
            .map(|grid| grid.layout_child(widget));
        if let Some(cell) = cell.and_downcast::<gtk::GridLayoutChild>() {
            cell.set_column(seat as i32 % 2);
            cell.set_row(seat as i32 / 2);
            cell.set_column_span(span);
        }
    }

    fn show_deck(&self) {
        let sample = sample::deck(self.game(), self.settings().deck_choice(), 40, 2);
        self.imp().deck_picture.set_child(Some(&sample));
        self.show_choices();
    }
}
