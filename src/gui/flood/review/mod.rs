//! The review: each move of a finished game, on a copy of its board.

mod timeline;
mod verdict;

use std::cell::RefCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

pub use self::timeline::ALARM;
use self::timeline::Timeline;
use super::part::Part;
use super::position::{Places, Position};
use super::state::{FloodState, Mode};
use super::swatch::swatch;
use crate::controller::flood::Command;
use crate::gui::widgets::{self, Steps};
use crate::model::flood::Color;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/flood/review.ui")]
    #[properties(wrapper_type = super::ReviewPanel)]
    pub struct ReviewPanel {
        #[property(get, construct_only)]
        state: RefCell<Option<FloodState>>,
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) copy: TemplateChild<Position>,
        #[template_child]
        pub(super) shown: TemplateChild<gtk::Adjustment>,
        #[template_child]
        pub(super) count: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) moves: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) text: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) timeline: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub(super) slider: TemplateChild<gtk::Scale>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ReviewPanel {
        const NAME: &str = "FloodReview";
        type Type = super::ReviewPanel;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            Position::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
            class.install_action("review.next-mistake", None, |panel, _, _| {
                panel.seek_mistake(true)
            });
            class.install_action("review.play", None, |panel, _, _| panel.play_from_here());
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for ReviewPanel {
        fn constructed(&self) {
            self.parent_constructed();
            let (panel, game) = (self.obj(), self.obj().game());
            panel.add_step_keys();
            game.position()
                .bind_property("look", &*self.copy, "look")
                .sync_create()
                .build();
            game.connect_review_notify(glib::clone!(
                #[weak]
                panel,
                move |_| panel.fill_in()
            ));
            self.copy.connect_look_notify(glib::clone!(
                #[weak]
                panel,
                move |_| panel.show_move()
            ));
            let shown = self.shown.get();
            widgets::set_painter(&self.timeline, move |area, cairo, _, _| {
                let (Some(review), position) = (&game.review().0, game.position()) else {
                    return Ok(());
                };
                let limit = position.standing().and_then(|now| now.rules.limit);
                widgets::mirror_if_rtl(cairo, area);
                Timeline {
                    area,
                    cairo,
                    review,
                    look: position.look(),
                }
                .draw(shown.value() as usize, limit)
            });
        }
    }

    impl WidgetImpl for ReviewPanel {}
    impl BinImpl for ReviewPanel {}
}

glib::wrapper! {
    pub struct ReviewPanel(ObjectSubclass<imp::ReviewPanel>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl ReviewPanel {
    pub fn game(&self) -> FloodState {
        self.state().expect("the page's template gives it")
    }

    #[template_callback]
    fn step_back(&self) {
        self.step_by(-1);
    }

    #[template_callback]
    fn step_on(&self) {
        self.step_by(1);
    }

    fn play_from_here(&self) {
        let (game, position) = (self.game(), self.shown_step());
        let review = game.review().0;
        game.send(Command::Branch(position));
        let mistake = review
            .iter()
            .flat_map(|review| review.mistakes())
            .find(|it| it.position == position);
        mistake.inspect(|mistake| game.show_reason(&mistake.reason));
    }

    /// More of the review is known.
    fn fill_in(&self) {
        let Some(review) = self.game().review().0 else {
            return;
        };
        self.imp()
            .shown
            .set_upper(review.steps().len().saturating_sub(1) as f64);
        self.action_set_enabled("review.next-mistake", review.mistakes().next().is_some());
        self.show_move();
    }

    /// Shows the board before the move. Dots mark what it takes; or after a mistake, what the
    /// better move would, and crosses what was taken instead.
    #[template_callback]
    fn show_move(&self) {
        let (imp, game, position) = (self.imp(), self.game(), self.shown_step());
        let review = game
            .review()
            .0
            .filter(|review| position < review.steps().len());
        let Some(review) = review.filter(|_| game.mode() == Mode::Review) else {
            return;
        };
        let (copy, played) = (&imp.copy, review.steps()[position].color());
        let mistake = review
            .mistakes()
            .find(|mistake| mistake.position == position);
        copy.lay(review.boards()[position].clone());
        let taken = copy.gain(played);
        let verdict = verdict::of(&review, position, mistake, taken.len());

        widgets::clear(&*imp.moves);
        played.inspect(|&color| self.add_move(color, taken.len()));
        match mistake {
            Some(mistake) => {
                let arrow = if widgets::is_rtl(self) { "←" } else { "→" };
                imp.moves.append(&gtk::Label::new(Some(arrow)));
                self.add_move(mistake.reason.color(), mistake.reason.taken.len());
                copy.explain(&mistake.reason);
                copy.set_crossed(Places(taken.into()));
            }
            None => copy.hint(played),
        }

        let count = tr!("Move {} of {}", position + 1, review.steps().len());
        if (imp.count.label(), imp.text.label())
            != (count.as_str().into(), verdict.text.as_str().into())
        {
            game.announce(&format!("{count}. {}. {}", verdict.title, verdict.text));
        }
        imp.count.set_label(&count);
        imp.title.set_label(&verdict.title);
        imp.text.set_label(&verdict.text);
        widgets::set_class(&*imp.title, "error", mistake.is_some());
        imp.slider
            .update_property(&[gtk::accessible::Property::ValueText(&count)]);
        imp.timeline.queue_draw();
    }

    fn add_move(&self, color: Color, cells: usize) {
        let imp = self.imp();
        imp.moves.append(&swatch(color, imp.copy.look(), 20));
        imp.moves.append(
            &gtk::Label::builder()
                .label(format!("+{cells}"))
                .css_classes(["numeric"])
                .build(),
        );
    }
}

impl Steps for ReviewPanel {
    fn step_count(&self) -> usize {
        self.imp().shown.upper() as usize + 1
    }

    fn shown_step(&self) -> usize {
        self.imp().shown.value() as usize
    }

    fn show_step(&self, step: usize) {
        self.imp().shown.set_value(step as f64);
    }

    fn mistakes(&self) -> Vec<usize> {
        let review = self.game().review().0;
        let mistakes = review.iter().flat_map(|review| review.mistakes());
        mistakes.map(|mistake| mistake.position).collect()
    }
}

impl Part for ReviewPanel {
    fn heading(&self) -> gtk::Widget {
        self.imp().heading.get()
    }

    /// Opens on the first mistake.
    fn enter(&self) {
        let first = self.mistakes().first().map_or(0.0, |&step| step as f64);
        self.imp().count.set_label("");
        self.imp().shown.configure(first, 0.0, first, 1.0, 1.0, 0.0);
        self.fill_in();
    }

    fn copy(&self) -> Option<Position> {
        Some(self.imp().copy.get())
    }

    fn take_focus(&self) -> bool {
        self.imp().slider.grab_focus()
    }
}
