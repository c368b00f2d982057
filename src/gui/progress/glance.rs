//! The chart of skill in small, for home.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use tr::tr;

use super::chart;
use super::skill::Skill;
use crate::gui::history::{HistoryPresenter, Scorecard};
use crate::gui::widgets;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Glance)]
    pub struct Glance {
        pub(super) source: OnceCell<(Scorecard, Rc<dyn HistoryPresenter>)>,
        /// Such as “91% efficiency, up from 86%”.
        #[property(get)]
        pub(super) summary: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Glance {
        const NAME: &str = "FloodGlance";
        type Type = super::Glance;
        type ParentType = gtk::DrawingArea;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Glance {}
    impl WidgetImpl for Glance {}
    impl DrawingAreaImpl for Glance {}
}

glib::wrapper! {
    /// It keeps itself up to date while it is in sight.
    pub struct Glance(ObjectSubclass<imp::Glance>)
        @extends gtk::DrawingArea, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Glance {
    pub fn new(scorecard: &Scorecard, presenter: Rc<dyn HistoryPresenter>) -> Self {
        let glance: Self = glib::Object::new();
        glance.set_content_width(56);
        glance.set_content_height(56);
        glance
            .imp()
            .source
            .get_or_init(|| (scorecard.clone(), presenter));
        glance.show_skill(None);
        glance.connect_map(Self::refresh);
        widgets::observe(scorecard, &glance, Self::refresh);
        glance
    }

    fn source(&self) -> &(Scorecard, Rc<dyn HistoryPresenter>) {
        self.imp().source.get().expect("`new` sets it")
    }

    fn refresh(&self) {
        if self.is_mapped() {
            let glance = self.clone();
            glib::spawn_future_local(async move {
                let (scorecard, presenter) = glance.source();
                let skills = Skill::read(scorecard.store(), &**presenter).await;
                glance.show_skill(skills.into_iter().next());
            });
        }
    }

    fn show_skill(&self, skill: Option<Skill>) {
        let (_, presenter) = self.source();
        let summary = match &skill {
            Some(skill) => format!(
                "{}, {}",
                presenter.skill_headline(skill.now()),
                skill.change()
            ),
            None => tr!("Your dailies, bests and past games"),
        };
        chart::show_line(self.upcast_ref(), skill);
        if self.imp().summary.replace(summary.clone()) != summary {
            self.notify_summary();
        }
    }
}
