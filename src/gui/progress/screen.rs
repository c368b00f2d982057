//! Progress: the month of dailies, the chart of skill, the bests and the last games.

use std::cell::OnceCell;
use std::rc::{Rc, Weak};

use adw::prelude::*;
use gtk::glib;
use tr::tr;

use super::bests::BestList;
use super::month::MonthCard;
use super::section::{Section, column};
use super::skill_card::SkillCard;
use crate::gui::history::{self, HistoryContext, HistoryModel, HistoryPage, Scorecard};
use crate::gui::places::{Places, Screen};
use crate::gui::widgets::{self, ColumnPair, Scaled};

const LAST_GAMES: u32 = 3;

pub struct Progress {
    /// For the answers that come after a method has returned.
    this: Weak<Self>,
    widget: Scaled,
    month: Rc<MonthCard>,
    skill: Rc<SkillCard>,
    own_card: adw::Bin,
    bests: Rc<BestList>,
    last_games: Rc<HistoryModel>,
    past_games: Section,
    all_button: gtk::Button,
    all_games: OnceCell<Rc<HistoryPage>>,
    context: HistoryContext,
}

impl Progress {
    pub fn new(context: &HistoryContext, scorecard: &Scorecard) -> Rc<Self> {
        let list = gtk::ListView::default();
        widgets::set_name(&list, &tr!("Past Games"));
        let all = gtk::Button::with_label(&tr!("past games" => "All"));
        widgets::set_name(&all, &tr!("All Past Games"));
        let rows = column(0, &["progress"]);
        let progress = Rc::new_cyclic(|this| Self {
            this: this.clone(),
            widget: Scaled::new(&widgets::scroller(&rows)),
            month: MonthCard::new(scorecard, &context.presenter),
            skill: SkillCard::new(context),
            own_card: adw::Bin::new(),
            bests: BestList::new(context),
            last_games: HistoryModel::new(&context.store, LAST_GAMES),
            past_games: Section::new(
                &tr!("Past Games"),
                &all,
                &list,
                &tr!("Every game that you play is kept here"),
            ),
            all_button: all.clone(),
            all_games: OnceCell::new(),
            context: context.clone(),
        });
        all.set_visible(false);
        progress.arrange(&rows);
        let deleted = glib::clone!(
            #[weak]
            progress,
            move || progress.enter()
        );
        history::bind_game_list(&list, &progress.last_games, context, deleted);
        all.connect_clicked(glib::clone!(
            #[weak]
            progress,
            move |_| progress.show_all_games()
        ));
        // Par may be found, or midnight pass, while Progress is in sight.
        let this = Rc::downgrade(&progress);
        scorecard.connect_local("changed", false, move |_| {
            this.upgrade()
                .filter(|progress| progress.widget.is_mapped())?
                .enter();
            None
        });
        progress
    }

    /// Two pairs, so that in a narrow window the chart comes right after the month.
    fn arrange(&self, rows: &gtk::Box) {
        let skill = column(10, &[]);
        skill.append(&self.skill.widget);
        skill.append(&self.own_card);
        // The month keeps its height beside a card of the page's own.
        self.month.widget.set_valign(gtk::Align::Start);
        rows.append(&ColumnPair::new(&self.month.widget, &skill));
        let lists = ColumnPair::new(&self.past_games.widget, &self.bests.section.widget);
        lists.add_css_class("lists");
        rows.append(&lists);
    }

    fn show_all_games(&self) {
        let page = self
            .all_games
            .get_or_init(|| Rc::new(HistoryPage::new(&self.context)));
        if let Some(places) = Places::of(&self.widget) {
            places.push(page.clone());
        }
    }
}

impl Screen for Progress {
    fn widget(&self) -> gtk::Widget {
        self.widget.clone().upcast()
    }

    fn title(&self) -> String {
        tr!("Progress")
    }

    fn enter(&self) {
        self.month.refresh();
        self.skill.refresh();
        self.bests.refresh();
        let card = self.context.presenter.progress_card();
        self.own_card.set_visible(card.is_some());
        self.own_card.set_child(card.as_ref());
        let this = self.this.clone();
        self.last_games.set_filter(self.context.filter(), move || {
            if let Some(progress) = this.upgrade() {
                let is_empty = progress.last_games.items().n_items() == 0;
                progress.past_games.set_empty(is_empty);
                progress.all_button.set_visible(!is_empty);
            }
        });
    }

    fn take_focus(&self) {
        self.month.take_focus();
    }
}
