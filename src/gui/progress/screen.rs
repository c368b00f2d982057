//! Progress: the month of dailies, the chart of skill, the bests and the last games.

use std::cell::OnceCell;
use std::rc::{Rc, Weak};

use adw::prelude::*;
use gtk::glib;
use tr::tr;

use super::bests::BestList;
use super::month::MonthCard;
use super::section::section;
use super::skill_card::SkillCard;
use crate::gui::history::{self, HistoryContext, HistoryModel, HistoryPage, Scorecard};
use crate::gui::places::{Places, Screen};
use crate::gui::widgets::{self};
use gtk::Box as Columns;

const LAST_GAMES: u32 = 3;

pub struct Progress {
    /// For the answers that come after a method has returned.
    this: Weak<Self>,
    columns: Columns,
    month: Rc<MonthCard>,
    skill: Rc<SkillCard>,
    own_card: adw::Bin,
    bests: Rc<BestList>,
    last_games: Rc<HistoryModel>,
    past_games: gtk::Box,
    all_games: OnceCell<Rc<HistoryPage>>,
    context: HistoryContext,
}

impl Progress {
    pub fn new(context: &HistoryContext, scorecard: &Scorecard) -> Rc<Self> {
        let list = gtk::ListView::default();
        widgets::set_name(&list, &tr!("Past Games"));
        let all = gtk::Button::with_label(&tr!("past games" => "All"));
        widgets::set_name(&all, &tr!("All Past Games"));
        let progress = Rc::new_cyclic(|this| Self {
            this: this.clone(),
            columns: Columns::default(),
            month: MonthCard::new(scorecard, &context.presenter),
            skill: SkillCard::new(context),
            own_card: adw::Bin::new(),
            bests: BestList::new(context),
            last_games: HistoryModel::new(&context.store, LAST_GAMES),
            past_games: section(&tr!("Past Games"), &all, &list),
            all_games: OnceCell::new(),
            context: context.clone(),
        });
        progress.past_games.set_visible(false);
        progress.arrange();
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
                .filter(|progress| progress.columns.is_mapped())?
                .enter();
            None
        });
        progress
    }

    fn arrange(&self) {
        let cards: [&gtk::Widget; 5] = [
            self.month.widget.as_ref(),
            self.skill.widget.as_ref(),
            self.own_card.as_ref(),
            self.past_games.as_ref(),
            self.bests.widget.as_ref(),
        ];
        for card in cards {
            self.columns.append(card);
        }
    }

    fn show_all_games(&self) {
        let page = self
            .all_games
            .get_or_init(|| Rc::new(HistoryPage::new(&self.context)));
        if let Some(places) = Places::of(&self.columns) {
            places.push(page.clone());
        }
    }
}

impl Screen for Progress {
    fn widget(&self) -> gtk::Widget {
        self.columns.clone().upcast()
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
                progress
                    .past_games
                    .set_visible(progress.last_games.items().n_items() > 0);
            }
        });
    }

    fn take_focus(&self) {
        self.month.days.grab_focus();
    }
}
