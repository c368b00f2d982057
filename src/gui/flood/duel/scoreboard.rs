//! One player's place on the scoreboard: the name, the score, and a sample of the territory.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{cairo, glib};

use super::painter::pattern;
use super::state::DuelState;
use crate::gui::widgets::{self, Drawn, Rect, rounded_rectangle};
use crate::model::duel::Player;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/flood/duel/score.ui")]
    #[properties(wrapper_type = super::DuelScore)]
    pub struct DuelScore {
        #[property(get, construct_only)]
        state: RefCell<Option<DuelState>>,
        /// 0 for Player 1.
        #[property(get, construct_only)]
        index: Cell<u32>,
        #[template_child]
        pub(super) sample: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) score: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DuelScore {
        const NAME: &str = "FloodDuelScore";
        type Type = super::DuelScore;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for DuelScore {
        fn constructed(&self) {
            self.parent_constructed();
            let card = self.obj().clone();
            widgets::set_painter(
                &self.sample,
                glib::clone!(
                    #[weak]
                    card,
                    #[upgrade_or]
                    Ok(()),
                    move |_, cairo, width, height| card.paint(
                        cairo,
                        Rect {
                            width,
                            height,
                            ..Rect::default()
                        }
                    )
                ),
            );
            card.game()
                .on(&["scene", "look"], &card, super::DuelScore::show_scene);
        }
    }

    impl WidgetImpl for DuelScore {}
    impl BinImpl for DuelScore {}
}

glib::wrapper! {
    pub struct DuelScore(ObjectSubclass<imp::DuelScore>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DuelScore {
    fn game(&self) -> DuelState {
        self.state().expect("the view's template gives it")
    }

    fn player(&self) -> Player {
        Player::BOTH[self.index() as usize]
    }

    fn show_scene(&self) {
        let (imp, state, player) = (self.imp(), self.game(), self.player());
        let Some(position) = state.scene().position else {
            return;
        };
        let is_to_move = position.outcome().is_none() && position.turn() == player;
        widgets::set_class(self, "to-move", is_to_move);
        widgets::set_name(self, &state.names().holding(&position, player));
        imp.name.set_label(state.names().name(player));
        imp.score.set_label(&position.score(player).to_string());
        imp.sample.queue_draw();
    }

    fn paint(&self, cairo: &cairo::Context, bounds: Rect) -> Drawn {
        let Some(position) = self.game().scene().position else {
            return Ok(());
        };
        let color = self.game().look().rgb(position.color(self.player()));
        rounded_rectangle(cairo, bounds.grown(-1.0), 7.0);
        cairo.set_source_rgba(0.5, 0.5, 0.5, 0.6);
        cairo.stroke_preserve()?;
        color.set_source(cairo, 1.0);
        cairo.fill_preserve()?;
        pattern(cairo, bounds, 7.0, self.player(), color)
    }
}
