//! The duel's part of the page.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};

use super::actions;
use super::board::DuelBoard;
use super::color_bar::DuelColorBar;
use super::review::DuelReview;
use super::scoreboard::DuelScore;
use super::state::DuelState;
use crate::gui::bridge::Bridge;
use crate::gui::compat;
use crate::gui::flood::settings::FloodSettings;
use crate::gui::history::Scorecard;
use crate::gui::widgets::{self, Stage};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/flood/duel/view.ui")]
    pub struct DuelView {
        #[template_child]
        pub(super) state: TemplateChild<DuelState>,
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
        #[template_child]
        pub(super) back: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) board: TemplateChild<DuelBoard>,
        #[template_child]
        pub(super) panel: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) praise: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) to_review: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) review: TemplateChild<DuelReview>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DuelView {
        const NAME: &str = "FloodDuelView";
        type Type = super::DuelView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            DuelScore::ensure_type();
            DuelColorBar::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for DuelView {
        fn constructed(&self) {
            self.parent_constructed();
            self.stage.fit_to(self.board.grid());
            widgets::bind_class(&*self.state, "title-style", &*self.title);
            widgets::ignore_double_click_across_pages(&self.panel);
            self.state
                .on(&["panel"], &*self.obj(), super::DuelView::show_panel);
        }
    }

    impl WidgetImpl for DuelView {}
    impl BinImpl for DuelView {}
}

glib::wrapper! {
    pub struct DuelView(ObjectSubclass<imp::DuelView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl DuelView {
    /// Joins the page. During a duel, its own actions stand in for those of `actions`.
    pub fn new(
        bridge: &Bridge,
        settings: &FloodSettings,
        scorecard: &Scorecard,
        actions: &gio::SimpleActionGroup,
    ) -> Self {
        let view: Self = glib::Object::new();
        let state = view.state();
        state.join(bridge);
        scorecard
            .bind_property("praise", &*view.imp().praise, "label")
            .sync_create()
            .build();
        compat::prepare_content(&view);
        bridge
            .bind_property("typing", view.imp().board.grid(), "rulers")
            .build();
        state.set_look(settings.look());
        settings.connect_notify_local(
            None,
            glib::clone!(
                #[weak]
                state,
                move |settings, _| {
                    if state.look() != settings.look() {
                        state.set_look(settings.look());
                    }
                }
            ),
        );
        let spare = actions::of_the_duel(&state);
        let names: Vec<_> = spare.list_actions().into_iter().map(String::from).collect();
        state.connect_active_notify(glib::clone!(
            #[weak]
            actions,
            move |_| actions::exchange(&actions, &spare, &names)
        ));
        view
    }

    pub fn state(&self) -> DuelState {
        self.imp().state.get()
    }

    /// On the result, one Enter too many opens the review, and does not deal the result away.
    pub fn focus_board(&self) {
        let imp = self.imp();
        match self.state().panel().as_str() {
            "review" => imp.review.take_focus(),
            "result" if imp.to_review.grab_focus() => {}
            _ => imp.board.grid().focus_cursor(),
        }
    }

    #[template_callback]
    fn close_review(&self) {
        self.state().return_to_game();
    }

    fn show_panel(&self) {
        let (panel, name) = (&self.imp().panel, self.state().panel());
        if panel
            .visible_child_name()
            .is_some_and(|shown| shown == name)
        {
            return;
        }
        // The stack would pass the focus on to whatever comes first in the next panel.
        let had_focus = self.focus_child().is_some();
        if had_focus {
            self.imp().board.grid().focus_cursor();
        }
        panel.set_visible_child_name(&name);
        self.imp().back.set_visible(name == "review");
        if name == "review" {
            self.imp().review.open();
        } else if had_focus {
            self.focus_board();
        }
    }
}
