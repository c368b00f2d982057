//! The chart of skill, under a headline that says whether the player is getting better.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;
use tr::tr;

use super::chart;
use super::section::{column, label};
use super::skill::Skill;
use crate::gui::history::{HistoryContext, wording};
use crate::gui::widgets;
use crate::storage::Person;

pub struct SkillCard {
    pub widget: gtk::Box,
    headline: gtk::Label,
    change: gtk::Label,
    people: gtk::DropDown,
    chart: gtk::DrawingArea,
    /// In the order of the drop-down's items.
    skills: RefCell<Vec<Skill>>,
    context: HistoryContext,
}

impl SkillCard {
    pub fn new(context: &HistoryContext) -> Rc<Self> {
        let names = gtk::BuilderListItemFactory::from_resource(
            gtk::BuilderScope::NONE,
            "/flood/ui/history/choice.ui",
        );
        let card = Rc::new(Self {
            widget: column(10, &["card", "progress-card"]),
            headline: label("", &["title-2"]),
            change: label("", &[]),
            people: gtk::DropDown::builder()
                .factory(&names)
                .valign(gtk::Align::Center)
                .visible(false)
                .build(),
            chart: gtk::DrawingArea::builder()
                .content_height(150)
                .vexpand(true)
                .accessible_role(gtk::AccessibleRole::Img)
                .build(),
            skills: RefCell::default(),
            context: context.clone(),
        });
        widgets::set_name(&card.people, &tr!("Person"));
        card.people.connect_selected_notify(glib::clone!(
            #[weak]
            card,
            move |_| card.show()
        ));
        let words = column(0, &[]);
        words.set_hexpand(true);
        words.append(&card.headline);
        words.append(&card.change);
        let heading = gtk::Box::builder().spacing(6).build();
        heading.append(&words);
        heading.append(&card.people);
        card.widget.append(&heading);
        card.widget.append(&card.chart);
        card.widget.append(&label(
            &context.presenter.skill_meaning(),
            &["caption", "dim-label"],
        ));
        card
    }

    pub fn refresh(self: &Rc<Self>) {
        let card = self.clone();
        glib::spawn_future_local(async move {
            let skills = Skill::read(&card.context.store, &*card.context.presenter).await;
            let names: gtk::StringList = skills
                .iter()
                .map(|skill| wording::person(&skill.person))
                .collect();
            let is_other = |skill: &Skill| skill.person != Person::Unnamed(1);
            card.people.set_visible(skills.iter().any(is_other));
            if card.skills.replace(skills.clone()) != skills {
                card.people.set_model(Some(&names));
            }
            card.show();
        });
    }

    fn show(&self) {
        let skill = self
            .skills
            .borrow()
            .get(self.people.selected() as usize)
            .cloned();
        let is_rising = skill
            .as_ref()
            .is_some_and(|skill| skill.before().is_some_and(|before| before < skill.now()));
        self.change.set_css_classes(if is_rising {
            &["success", "heading"]
        } else {
            &["dim-label"]
        });
        let (headline, change, spoken) = match &skill {
            Some(skill) => {
                let percents = skill
                    .samples
                    .iter()
                    .map(|sample| tr!("{}%", sample.percent.round()));
                let spoken = tr!(
                    "Chart, oldest game first: {}",
                    percents.collect::<Vec<_>>().join(", ")
                );
                (
                    self.context.presenter.skill_headline(skill.now()),
                    skill.change(),
                    spoken,
                )
            }
            None => (
                tr!("Are you getting better?"),
                tr!("Finish a daily or Free Play without help to start the chart"),
                tr!("Empty chart"),
            ),
        };
        self.headline.set_label(&headline);
        self.change.set_label(&change);
        widgets::set_name(&self.chart, &spoken);
        chart::show_chart(&self.chart, skill);
    }
}
