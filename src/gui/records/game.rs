//! One game's records, for the setting and the person that the player picks.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use super::measure::Measure;
use super::{chart, figures};
use crate::gui::history::{self, HistoryContext, HistoryModel, HistoryPresenter, wording};
use crate::gui::widgets;
use crate::storage::{Filter, History, Person, PersonalResult, Visibility};

const LATEST_GAMES: u32 = 10;

/// Each setting with its people.
type RecordHolders = Vec<(String, Vec<Person>)>;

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
        pub(super) latest: TemplateChild<gtk::ListView>,
        pub(super) latest_model: OnceCell<Rc<HistoryModel>>,
        pub(super) context: OnceCell<(HistoryContext, &'static str)>,
        /// In the order of the choosers' items.
        pub(super) holders: RefCell<RecordHolders>,
        /// Counts the queries, so that a late answer to an old one is dropped.
        pub(super) generation: Cell<u32>,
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
    pub fn new(context: &HistoryContext, game: &Rc<dyn HistoryPresenter>) -> Self {
        let records: Self = glib::Object::new();
        let word = game.word();
        records
            .imp()
            .context
            .get_or_init(|| (context.clone(), word));
        let latest = HistoryModel::new(&context.store, LATEST_GAMES);
        let deleted = glib::clone!(
            #[weak]
            records,
            move || records.person_chosen()
        );
        history::bind_game_list(&records.imp().latest, &latest, context, deleted);
        records.imp().latest_model.get_or_init(|| latest);
        let holders = context.store.ask(move |history| holders(history, word));
        let view = records.clone();
        let game = game.clone();
        glib::spawn_future_local(async move {
            let holders = holders.await;
            let imp = view.imp();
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
        let chooser = &self.imp().people;
        let names = people.iter().map(wording::person);
        chooser.set_visible(people != [Person::Unnamed(1)]);
        chooser.set_model(Some(&names.collect::<gtk::StringList>()));
        self.person_chosen();
    }

    #[template_callback]
    fn person_chosen(&self) {
        let imp = self.imp();
        let (setting, people) = self.chosen_setting().unwrap_or_default();
        let person = people.into_iter().nth(imp.people.selected() as usize);
        let (Some(&(ref context, game)), Some(person)) = (imp.context.get(), person) else {
            return;
        };
        let filter = Filter {
            game: Some(game.into()),
            setting: Some(setting.clone()),
            person: Some(person.clone()),
            ..Filter::default()
        };
        if let Some(latest) = imp.latest_model.get() {
            latest.set_filter(filter, || {});
        }
        let scores = context
            .store
            .ask(move |history| history.scores(game, &setting, &person));
        let generation = imp.generation.get() + 1;
        imp.generation.set(generation);
        let view = self.clone();
        glib::spawn_future_local(async move {
            let scores = scores.await;
            if view.imp().generation.get() == generation {
                view.show(&scores);
            }
        });
    }

    fn show(&self, scores: &[PersonalResult]) {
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
    }
}

/// The present game's setting and person come first. The others follow, the last played first.
fn holders(history: &History, game: &str) -> rusqlite::Result<RecordHolders> {
    let current = history.current(game)?.map(|id| history.game(id));
    let current = current.transpose()?.flatten().map(|row| row.entry);
    let playing = current
        .filter(|entry| entry.visibility == Visibility::Records)
        .and_then(|entry| Some((entry.setting.clone(), entry.first_person()?.clone())));
    let mut holders = RecordHolders::new();
    for (setting, person) in playing.into_iter().chain(history.record_holders(game)?) {
        match holders.iter_mut().find(|(known, _)| *known == setting) {
            Some((_, people)) if people.contains(&person) => {}
            Some((_, people)) => people.push(person),
            None => holders.push((setting, vec![person])),
        }
    }
    Ok(holders)
}
