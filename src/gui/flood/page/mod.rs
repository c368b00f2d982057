//! The page: it follows the bridge, and keeps its widgets in step.

mod actions;
mod editor;
mod files;
mod game_page;
mod pointing;
mod sharing;
mod showing;
mod watching;
mod wording;

use std::cell::{OnceCell, RefCell};
use std::sync::Arc;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use self::watching::Watching;
use super::color_bar::ColorBar;
use super::look::Look;
use super::{BoardView, deal_form, review};
use crate::ai::advisor::Review;
use crate::controller::flood::{
    Command, Origin, Outlook, Par, Reply, Study, Update, Wait, phrases,
};
use crate::controller::{self, Source};
use crate::gui::bridge::Bridge;
use crate::gui::page::GamePage;
use crate::gui::settings::Settings;
use crate::gui::widgets::{self, Stage, Timer};
use crate::model::flood::{Color, Event, Standing, Status};

/// Work that ends sooner than this is not worth a word.
const PATIENCE: Duration = Duration::from_millis(150);
/// A longer game has more moves than a review can show.
const MOST_MOVES_REVIEWED: u32 = 1000;

/// What the page has been told besides the board.
#[derive(Default)]
struct Known {
    origin: Origin,
    par: Option<Par>,
    /// What has kept the player waiting for long enough to notice.
    wait: Option<Wait>,
    shows_solution: bool,
    position: AboutPosition,
}

/// What a step makes obsolete.
#[derive(Default)]
struct AboutPosition {
    hint: Option<Color>,
    outlook: Option<Outlook>,
    review: Option<Arc<Review>>,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/flood/page.ui")]
    #[properties(wrapper_type = super::FloodPage)]
    pub struct FloodPage {
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) subtitle: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) redo: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) open: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) save: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) trailing: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) board: TemplateChild<BoardView>,
        #[template_child]
        pub(super) panel: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) color_bar: TemplateChild<ColorBar>,
        #[template_child]
        pub(super) footer: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) footnote: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) review_strip: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) review_summary: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) play_on: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) own_game: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) menu: TemplateChild<gio::MenuModel>,
        #[property(get, construct_only)]
        bridge: OnceCell<Bridge>,
        #[property(get, construct_only)]
        settings: OnceCell<Settings>,
        pub(super) actions: gio::SimpleActionGroup,
        pub(super) known: RefCell<Known>,
        pub(super) editor: editor::Editor,
        pub(super) watching: Watching,
        pub(super) patience: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FloodPage {
        const NAME: &str = "FloodPage";
        type Type = super::FloodPage;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for FloodPage {
        fn constructed(&self) {
            self.parent_constructed();
            widgets::ignore_double_click_across_pages(&self.panel);
            review::scroll_by_wheel(&self.review_strip);
            self.obj().add_actions();
            self.obj().follow_pointer();
            self.obj().follow_bridge();
            self.obj().follow_settings();
        }
    }

    impl WidgetImpl for FloodPage {
        fn unmap(&self) {
            self.parent_unmap();
            self.obj().stop_watching();
        }
    }

    impl BinImpl for FloodPage {}
}

glib::wrapper! {
    pub struct FloodPage(ObjectSubclass<imp::FloodPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl FloodPage {
    pub fn new(bridge: &Bridge, settings: &Settings) -> Self {
        glib::Object::builder()
            .property("bridge", bridge)
            .property("settings", settings)
            .build()
    }

    fn send(&self, command: Command) {
        self.bridge().send(command);
    }

    /// How the game stands. Without a game, the page is the editor.
    fn standing(&self) -> Option<Standing> {
        self.imp().board.picture().standing
    }

    fn look(&self) -> Look {
        Look::of(&self.settings())
    }

    fn follow_bridge(&self) {
        let bridge = self.bridge();
        bridge
            .bind_property("typing", self.imp().board.grid(), "rulers")
            .build();
        bridge.connect_update(glib::clone!(
            #[weak(rename_to = page)]
            self,
            move |update| {
                if let controller::Update::Flood(update) = update {
                    page.take_update(update);
                }
            }
        ));
        bridge.connect_reply(glib::clone!(
            #[weak(rename_to = page)]
            self,
            move |reply| {
                if let controller::Reply::Flood(reply) = reply {
                    page.take_reply(reply);
                }
            }
        ));
    }

    fn follow_settings(&self) {
        self.imp().board.set_look(self.look());
        for setting in ["cell-marks", "color-blind", "outlook"] {
            self.settings().connect_notify_local(
                Some(setting),
                glib::clone!(
                    #[weak(rename_to = page)]
                    self,
                    move |_, _| {
                        page.imp().board.set_look(page.look());
                        page.show_review();
                        page.refresh();
                        page.ask_for_studies();
                    }
                ),
            );
        }
    }

    fn take_update(&self, update: &Update) {
        let imp = self.imp();
        match update {
            Update::Game(event) => {
                imp.board.show(event);
                let Event::Stands(standing) = event else {
                    return;
                };
                imp.known.borrow_mut().position = AboutPosition::default();
                imp.known.borrow_mut().par.take_if(|_| standing.is_none());
                imp.watching.stop();
                self.show_review();
                self.ask_for_studies();
            }
            Update::Began(origin) => {
                imp.editor.forget_strokes();
                imp.known.replace(Known {
                    origin: *origin,
                    ..Known::default()
                });
                if let Origin::Dealt(deal) = origin {
                    deal_form::remember(&self.settings(), deal);
                }
                // The old board is still in the picture.
                return;
            }
            &Update::Busy(Some(wait)) => {
                if wait == Wait::Deal {
                    // The board is about to go.
                    self.stop_watching();
                }
                return imp.patience.start(
                    PATIENCE,
                    glib::clone!(
                        #[weak(rename_to = page)]
                        self,
                        move || {
                            page.imp().known.borrow_mut().wait = Some(wait);
                            page.refresh();
                        }
                    ),
                );
            }
            Update::Busy(None) => {
                imp.patience.stop();
                imp.known.borrow_mut().wait = None;
            }
            Update::Showing(shows) => imp.known.borrow_mut().shows_solution = *shows,
            Update::Par(par) => imp.known.borrow_mut().par = Some(*par),
            Update::Outlook(outlook) => {
                imp.known.borrow_mut().position.outlook = Some(*outlook);
                if *outlook == Outlook::CannotWin {
                    self.bridge().announce(&wording::outlook(*outlook));
                }
            }
            Update::Review(review) => {
                imp.known.borrow_mut().position.review = Some(review.clone());
                self.show_review();
            }
        }
        self.refresh();
    }

    fn take_reply(&self, reply: &Reply) {
        let typed = self.bridge().source() != Source::Gesture;
        match reply {
            Reply::Count(standing) => {
                self.bridge().announce(&phrases::count(standing));
                if standing.status == Status::FloodedLate {
                    self.bridge().announce(&wording::title(Some(standing)));
                }
            }
            Reply::Won if self.imp().known.borrow().shows_solution => {
                self.bridge().announce(&self.headline())
            }
            Reply::Won | Reply::Lost => {
                self.bridge().announce(&reply.words().unwrap_or_default());
                if let Reply::Won = reply {
                    self.imp().board.celebrate();
                }
            }
            Reply::Hint(color) => {
                self.show_hint(*color);
                if !typed {
                    self.bridge()
                        .announce(&tr!("Hint: {}", phrases::color_name(*color)));
                }
            }
            Reply::Solution(advice) if !typed && self.is_mapped() => self.watch(&advice.moves),
            _ => {}
        }
    }

    /// Has the solver work out, in the background, what the page is about to show.
    fn ask_for_studies(&self) {
        if self.imp().known.borrow().par.is_none() {
            self.send(Command::Study(Study::Par));
        }
        match self.standing() {
            Some(now) if !now.status.is_open() && now.moves <= MOST_MOVES_REVIEWED => {
                self.send(Command::Study(Study::Review));
            }
            // Before the first move there is nothing to tell, and the game is not yet a helped one.
            Some(Standing {
                status: Status::Playing,
                rules,
                moves: 1..,
                ..
            }) if rules.limit.is_some() && self.settings().outlook() => {
                self.send(Command::Study(Study::Outlook));
            }
            _ => {}
        }
    }
}
