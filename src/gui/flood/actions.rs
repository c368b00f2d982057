//! The page's own actions, which work in every mode.

use std::rc::Rc;

use gtk::glib;
use tr::tr;

use super::context::Context;
use super::deal_form;
use super::modes::Modes;
use super::practice::PracticeView;
use super::puzzles::{Progress, PuzzleMap};
use crate::ai::puzzles::PuzzleNumber;
use crate::ai::reasons::Idea;
use crate::controller::flood::Command;
use crate::controller::flood::modes::editor;
use crate::controller::language;
use crate::gui::places::{Places, Screen};
use crate::gui::widgets::{add_action, add_action_with};

/// The side of the blank board that a new drawing starts on.
const DRAWING_SIDE: usize = 10;

pub fn add(modes: &Rc<Modes>, page: &gtk::Widget) {
    let add = |name, activate: fn(&gtk::Widget, Rc<Modes>)| {
        let weak = Rc::downgrade(modes);
        add_action(&modes.actions, name, page, move |page| {
            if let Some(modes) = weak.upgrade() {
                activate(page, modes);
            }
        });
    };
    add("daily", |_, modes| {
        modes.context.bridge.send(Command::Daily(language::today()))
    });
    add("free-play", |_, modes| modes.context.deal());
    add("new-custom", |page, modes| {
        choose_deal(page, modes.context.clone())
    });
    add("draw", |_, modes| {
        modes
            .context
            .bridge
            .send(editor::Command::Blank(DRAWING_SIDE));
    });
    add("practice", |page, modes| {
        show(page, PracticeView::new(&modes.context, None))
    });
    add("puzzles", |page, modes| {
        let page = page.clone();
        with_progress(modes, move |modes, progress| {
            show(&page, PuzzleMap::new(&modes.context, progress))
        });
    });
    let add_for_idea = |name, activate: fn(Places, Rc<Modes>, Idea)| {
        let weak = Rc::downgrade(modes);
        add_action_with(&modes.actions, name, page, move |page, word: String| {
            if let (Some(places), Some(modes), Ok(idea)) =
                (Places::of(page), weak.upgrade(), word.parse())
            {
                activate(places, modes, idea);
            }
        });
    };
    add_for_idea("practice-idea", |places, modes, idea| {
        places.push(Rc::new(PracticeView::new(&modes.context, Some(idea))));
    });
    add_for_idea("chapter", |places, modes, idea| {
        with_progress(modes, move |modes, progress| {
            let map = PuzzleMap::new(&modes.context, progress);
            map.turn_to(idea.chapter());
            places.push(Rc::new(map));
        });
    });
    add("next-puzzle", |_, modes| {
        with_progress(modes, |modes, progress| modes.play_puzzle(progress.next()));
    });
    let weak = Rc::downgrade(modes);
    add_action_with(&modes.actions, "puzzle", page, move |_, number: u32| {
        if let Some((modes, puzzle)) = weak.upgrade().zip(PuzzleNumber::new(number)) {
            modes.play_puzzle(puzzle);
        }
    });
}

fn show(page: &gtk::Widget, screen: impl Screen + 'static) {
    if let Some(places) = Places::of(page) {
        places.show_below_home(Rc::new(screen));
    }
}

fn with_progress(modes: Rc<Modes>, then: impl FnOnce(&Modes, Progress) + 'static) {
    let progress = modes.context.scorecard.store().ask(Progress::read);
    glib::spawn_future_local(async move { then(&modes, progress.await) });
}

fn choose_deal(page: &gtk::Widget, context: Context) {
    let usual = context.settings.usual_deal();
    deal_form::ask(
        page,
        &tr!("Custom Game"),
        &tr!("_Deal"),
        usual,
        move |deal| context.bridge.send(Command::Deal(deal)),
    );
}
