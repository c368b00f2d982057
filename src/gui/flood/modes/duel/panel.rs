//! A duel's scores, and below the board its colours or its result.

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use tr::tr;

use super::scoreboard::DuelScore;
use super::state::DuelState;
use super::wording;
use crate::gui::caption_card::CaptionCard;
use crate::gui::flood::color_bar::ColorBar;
use crate::gui::flood::modes::mode::{ModePanel, Phase};
use crate::gui::widgets;
use crate::model::duel::{Outcome, Player};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/flood/duel/panel.ui")]
    #[properties(wrapper_type = super::DuelPanel)]
    pub struct DuelPanel {
        #[property(get, construct_only)]
        state: OnceCell<DuelState>,
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) first: TemplateChild<DuelScore>,
        #[template_child]
        pub(super) second: TemplateChild<DuelScore>,
        #[template_child]
        pub(super) colors: TemplateChild<ColorBar>,
        #[template_child]
        pub(super) result: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) summary: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) praise: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) rematch: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) playing: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) caption: TemplateChild<CaptionCard>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DuelPanel {
        const NAME: &str = "FloodDuelPanel";
        type Type = super::DuelPanel;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for DuelPanel {
        fn constructed(&self) {
            self.parent_constructed();
            let state = self.obj().state();
            let is_over = state.phase() == Phase::Result;
            self.result.set_visible(is_over);
            self.playing.set_visible(!is_over);
            widgets::set_class(&*self.obj(), "result", is_over);
            self.caption.observe(&state.context().caption);
            self.colors.observe(&state.context().scene);
            state
                .context()
                .scorecard
                .bind_property("praise", &*self.praise, "label")
                .sync_create()
                .build();
        }
    }

    impl WidgetImpl for DuelPanel {}
    impl BinImpl for DuelPanel {}
}

glib::wrapper! {
    pub struct DuelPanel(ObjectSubclass<imp::DuelPanel>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DuelPanel {
    pub fn new(state: &DuelState) -> Self {
        glib::Object::builder().property("state", state).build()
    }
}

impl ModePanel for DuelPanel {
    fn heading(&self) -> gtk::Widget {
        self.imp().heading.get()
    }

    fn body(&self) -> gtk::Widget {
        self.clone().upcast()
    }

    fn refresh(&self) {
        let (imp, state) = (self.imp(), self.state());
        let Some(position) = state.position() else {
            return;
        };
        let names = state.names();
        imp.title.set_label(&state.title());
        let is_good =
            matches!(position.outcome(), Some(Outcome::Won(winner)) if !names.beats_you(winner));
        widgets::set_class(&*imp.title, "success", is_good);
        widgets::set_class(&*imp.praise, "accent", is_good);
        widgets::set_class(&*imp.praise, "dim-label", !is_good);
        for (score, player) in [&imp.first, &imp.second].into_iter().zip(Player::BOTH) {
            score.show(&position, player, &names, state.context().look());
        }
        let ending = wording::standstill(&position);
        let turning_point = || {
            state
                .review()
                .map_or_else(|| tr!("Thinking…"), |game| wording::summary(&game))
        };
        imp.summary.set_label(
            &state
                .context()
                .with_note(ending.unwrap_or_else(turning_point)),
        );
    }

    fn take_focus(&self) -> bool {
        self.imp().result.is_visible() && self.imp().rematch.grab_focus()
    }
}
