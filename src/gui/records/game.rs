//! One game's records, for the setting and the person that the player picks.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use super::measure::Measure;
use super::{chart, figures};
use crate::gui::history::{self, GameRow, HistoryPresenter, Library, wording};
use crate::gui::widgets;
use crate::storage::{Filter, History, HistoryRow, Person, PersonalResult, Visibility};

const LATEST_GAMES: u32 = 10;

/// Each setting with its people.
type Holders = Vec<(String, Vec<Person>)>;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/records/game.ui")]
    pub struct GameRecords {
        #[template_child]
        pub(super) settings: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub(super) people: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub(super) empty: TemplateChild<adw::StatusPage>,
        #[template_child]
        pub(super) content: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) figures: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) charts: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) latest: TemplateChild<gtk::ListBox>,
        pub(super) library: OnceCell<(Library, &'static str)>,
        /// In the order of the choosers' items.
        pub(super) holders: RefCell<Holders>,
        /// Counts the questions, so that the answer to an old one can be dropped.
        pub(super) asked: Cell<u32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameRecords {
        const NAME: &str = "FloodGameRecords";
        type Type = super::GameRecords;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for GameRecords {}
    impl WidgetImpl for GameRecords {}
    impl BoxImpl for GameRecords {}
}

glib::wrapper! {
    pub struct GameRecords(ObjectSubclass<imp::GameRecords>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

#[gtk::template_callbacks]
impl GameRecords {
    pub fn new(library: &Library, game: &Rc<dyn HistoryPresenter>) -> Self {
        let (records, word): (Self, _) = (glib::Object::new(), game.word());
        records
            .imp()
            .library
            .get_or_init(|| (library.clone(), word));
        history::open_on_activation(&records.imp().latest);
        let holders = library.store.ask(move |history| holders(history, word));
        let (view, game) = (records.clone(), game.clone());
        glib::spawn_future_local(async move {
            let (imp, holders) = (view.imp(), holders.await);
            let title = |(setting, _): &(String, _)| wording::setting(&*game, setting);
            let titles: gtk::StringList = holders.iter().map(title).collect();
            imp.settings.set_visible(!holders.is_empty());
            imp.empty.set_visible(holders.is_empty());
            imp.holders.replace(holders);
            imp.settings.set_model(Some(&titles));
        });
        records
    }

    fn chosen_setting(&self) -> Option<(String, Vec<Person>)> {
        let imp = self.imp();
        let holders = imp.holders.borrow();
        holders.get(imp.settings.selected() as usize).cloned()
    }

    #[template_callback]
    fn setting_chosen(&self) {
        let (_, people) = self.chosen_setting().unwrap_or_default();
        let (chooser, names) = (&self.imp().people, people.iter().map(wording::person));
        chooser.set_visible(people != [Person::Unnamed(1)]);
        chooser.set_model(Some(&names.collect::<gtk::StringList>()));
        self.person_chosen();
    }

    #[template_callback]
    fn person_chosen(&self) {
        let (view, imp) = (self.clone(), self.imp());
        let (setting, people) = self.chosen_setting().unwrap_or_default();
        let person = people.into_iter().nth(imp.people.selected() as usize);
        let (Some(&(ref library, game)), Some(person)) = (imp.library.get(), person) else {
            return;
        };
        let filter = Filter {
            game: Some(game.into()),
            setting: Some(setting.clone()),
            person: Some(person.clone()),
            ..Filter::default()
        };
        let answer = library.store.ask(move |history| {
            let scores = history.scores(game, &setting, &person)?;
            Ok((scores, history.games(&filter, LATEST_GAMES)?))
        });
        let (library, question) = (library.clone(), imp.asked.get() + 1);
        imp.asked.set(question);
        glib::spawn_future_local(async move {
            let (scores, latest) = answer.await;
            if view.imp().asked.get() == question {
                view.show(&library, &scores, &latest);
            }
        });
    }

    fn show(&self, library: &Library, scores: &[PersonalResult], latest: &[HistoryRow]) {
        let imp = self.imp();
        imp.empty.set_visible(scores.is_empty());
        imp.content.set_visible(!scores.is_empty());
        history::show_figures(&imp.figures, &figures::of(scores));
        widgets::clear(&*imp.charts);
        let mut first_tries = scores.to_vec();
        first_tries.retain(|score| score.first_try);
        for measure in Measure::all_of(&first_tries) {
            imp.charts.append(&chart::new(measure, &first_tries));
        }
        imp.charts.set_visible(imp.charts.first_child().is_some());
        widgets::clear(&*imp.latest);
        let ask_again = glib::clone!(
            #[weak(rename_to = view)]
            self,
            move |_: &GameRow| view.person_chosen()
        );
        history::fill_list(&imp.latest, library, latest, ask_again);
    }
}

/// The setting and the person that are being played come first, and then the last played.
fn holders(history: &History, game: &str) -> rusqlite::Result<Holders> {
    let current = history.current(game)?.map(|id| history.game(id));
    let current = current.transpose()?.flatten().map(|kept| kept.entry);
    let playing = current
        .filter(|entry| entry.visibility == Visibility::Records)
        .and_then(|entry| Some((entry.setting.clone(), entry.first_person()?.clone())));
    let mut holders = Holders::new();
    for (setting, person) in playing.into_iter().chain(history.record_holders(game)?) {
        match holders.iter_mut().find(|(known, _)| *known == setting) {
            Some((_, people)) if people.contains(&person) => {}
            Some((_, people)) => people.push(person),
            None => holders.push((setting, vec![person])),
        }
    }
    Ok(holders)
}
