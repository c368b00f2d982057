//! Steps through an analysis by buttons, keys and a slider, and speaks each step.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;
use gtk::gdk::{Key, ModifierType};
use gtk::glib;

use super::analysis::{Analysis, StepText};
use crate::gui::{compat, widgets};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/review.ui")]
    pub struct ReviewPanel {
        pub(super) analysis: RefCell<Option<Rc<dyn Analysis>>>,
        /// The text on show, so that it is not spoken twice.
        pub(super) text: RefCell<StepText>,
        pub(super) shown_step: Cell<usize>,
        #[template_child]
        pub(super) step: TemplateChild<gtk::Adjustment>,
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) offer: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) count: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) previous: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) next: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) headline: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) badge: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) detail: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) track: TemplateChild<gtk::Overlay>,
        #[template_child]
        pub(super) chart: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub(super) slider: TemplateChild<gtk::Scale>,
        #[template_child]
        pub(super) next_mistake: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) play: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ReviewPanel {
        const NAME: &str = "FloodReviewPanel";
        type Type = super::ReviewPanel;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ReviewPanel {
        fn constructed(&self) {
            self.parent_constructed();
            let panel = self.obj();
            panel.connect_chart();
            panel.add_keys(panel.upcast_ref());
            panel.add_keys(&self.heading);
        }
    }

    impl WidgetImpl for ReviewPanel {}
    impl BinImpl for ReviewPanel {}
}

glib::wrapper! {
    /// The part of a review that goes below the board. [`ReviewPanel::heading`] goes above it.
    pub struct ReviewPanel(ObjectSubclass<imp::ReviewPanel>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Default for ReviewPanel {
    fn default() -> Self {
        glib::Object::new()
    }
}

#[gtk::template_callbacks]
impl ReviewPanel {
    /// The row with the count and the arrows. The page gives it a parent.
    pub fn heading(&self) -> gtk::Widget {
        self.imp().heading.get()
    }

    /// Shows `step` and speaks it. The panel must be in the window by then.
    pub fn open(&self, analysis: Rc<dyn Analysis>, step: usize) {
        self.imp().text.take();
        self.set_analysis(analysis, step);
    }

    /// Replaces the analysis with one that knows more, and keeps the step.
    pub fn update(&self, analysis: Rc<dyn Analysis>) {
        self.set_analysis(analysis, self.step());
    }

    pub fn step(&self) -> usize {
        self.imp().step.value().round() as usize
    }

    pub fn focus(&self) {
        self.imp().slider.grab_focus();
    }

    /// Goes to the next mistake, or from the last one round to the first.
    #[template_callback]
    pub fn next_mistake(&self) {
        let mistakes = self.mistakes();
        let later = mistakes.iter().find(|&&step| step > self.step());
        if let Some(&step) = later.or(mistakes.first()) {
            self.go_to(step);
        }
    }

    fn previous_mistake(&self) {
        let mistakes = self.mistakes();
        let earlier = mistakes.iter().rfind(|&&step| step < self.step());
        if let Some(&step) = earlier.or(mistakes.last()) {
            self.go_to(step);
        }
    }

    #[template_callback]
    fn previous_step(&self) {
        self.go_to(self.step().saturating_sub(1));
    }

    #[template_callback]
    fn next_step(&self) {
        self.go_to(self.step() + 1);
    }

    #[template_callback]
    fn play_from_here(&self) {
        if let Some(analysis) = self.analysis() {
            analysis.play_from(self.step());
        }
    }

    #[template_callback]
    fn take_offer(&self) {
        if let Some(analysis) = self.analysis() {
            analysis.take_offer(self.step());
            self.update(analysis);
        }
    }

    /// The adjustment stops at the last step.
    fn go_to(&self, step: usize) {
        self.imp().step.set_value(step as f64);
    }

    fn analysis(&self) -> Option<Rc<dyn Analysis>> {
        self.imp().analysis.borrow().clone()
    }

    fn mistakes(&self) -> Vec<usize> {
        let Some(analysis) = self.analysis() else {
            return Vec::new();
        };
        (0..analysis.steps())
            .filter(|&step| analysis.is_mistake(step))
            .collect()
    }

    fn set_analysis(&self, analysis: Rc<dyn Analysis>, step: usize) {
        let imp = self.imp();
        // Without an analysis, moving the adjustment shows nothing. The step shows once, below.
        imp.analysis.take();
        imp.step
            .set_upper(analysis.steps().saturating_sub(1) as f64);
        self.go_to(step);
        imp.analysis.replace(Some(analysis.clone()));

        let labels = analysis.labels();
        imp.play.set_label(&labels.play);
        for (button, name) in [(&imp.previous, labels.previous), (&imp.next, labels.next)] {
            button.set_tooltip_text(Some(&name));
            widgets::set_name(&**button, &name);
        }
        widgets::set_name(&*imp.slider, &labels.step);
        widgets::set_name(&*imp.chart, &labels.chart);
        imp.track.set_tooltip_text(Some(&labels.chart));
        imp.chart.set_content_height(analysis.chart_height());

        imp.play.set_visible(analysis.can_play_from());
        self.show_step();
        compat::shorten_buttons(self);
    }

    #[template_callback]
    fn show_step(&self) {
        let imp = self.imp();
        let step = self.step();
        let Some(analysis) = self.analysis().filter(|it| step < it.steps()) else {
            return;
        };
        analysis.show(step);
        let text = analysis.describe(step);
        imp.count.set_label(&text.count);
        imp.slider
            .update_property(&[Property::ValueText(&text.spoken())]);
        imp.headline.set_label(&text.headline);
        imp.headline.set_css_classes(&["heading"]);
        if !text.tone.is_empty() {
            imp.headline.add_css_class(text.tone);
        }
        let badge = text
            .offer
            .is_empty()
            .then(|| analysis.badge(step))
            .flatten();
        imp.badge.set_child(badge.as_ref());
        if text.offer.is_empty() && imp.offer.is_focus() {
            self.focus();
        }
        imp.offer.set_visible(!text.offer.is_empty());
        imp.offer.set_label(&text.offer);
        imp.detail.set_label(&text.detail);
        imp.chart.queue_draw();
        let labels = analysis.labels();
        let mistakes = self.mistakes();
        let has_another = mistakes.iter().any(|&other| other != step);
        if !has_another && imp.next_mistake.is_focus() {
            self.focus();
        }
        imp.next_mistake.set_sensitive(has_another);
        let goes_round = has_another && mistakes.last() <= Some(&step);
        imp.next_mistake.set_label(if goes_round {
            &labels.first_mistake
        } else {
            &labels.next_mistake
        });
        widgets::set_class(
            &*imp.play,
            "suggested-action",
            analysis.suggests_playing(step),
        );
        let is_new_step = imp.shown_step.replace(step) != step;
        if imp.text.replace(text.clone()) != text {
            self.speak(text.spoken(), is_new_step);
        }
    }

    /// Orca 50 speaks the slider's value when it gets the focus, or changes while it has that, and
    /// would cut off an announcement for it. In a review that has just opened, the focus is on its way.
    fn speak(&self, words: String, is_new_step: bool) {
        let slider = self.imp().slider.get();
        let is_news = is_new_step || !slider.is_focus();
        glib::spawn_future_local(async move {
            let action = match is_news && slider.is_focus() {
                true => "speech.announce-value",
                false => "speech.announce",
            };
            slider
                .activate_action(action, Some(&words.to_variant()))
                .ok();
        });
    }

    fn connect_chart(&self) {
        let panel = self.downgrade();
        widgets::set_painter(&self.imp().chart, move |area, cairo, width, height| {
            let Some(panel) = panel.upgrade() else {
                return Ok(());
            };
            let Some(analysis) = panel.analysis().filter(|it| it.steps() > 0) else {
                return Ok(());
            };
            widgets::mirror_if_rtl(cairo, area);
            analysis.draw_chart(area.upcast_ref(), cairo, width, height, panel.step())
        });

        // The slider would space the steps evenly, but only the analysis knows where it draws them.
        let drag = gtk::GestureDrag::new();
        drag.set_propagation_phase(gtk::PropagationPhase::Capture);
        let follow = glib::clone!(
            #[weak(rename_to = panel)]
            self,
            move |drag: &gtk::GestureDrag, _, _| {
                drag.set_state(gtk::EventSequenceState::Claimed);
                let (start, _) = drag.start_point().unwrap_or_default();
                let (offset, _) = drag.offset().unwrap_or_default();
                panel.focus();
                panel.go_to_point(start + offset);
            }
        );
        drag.connect_drag_begin(follow.clone());
        drag.connect_drag_update(follow);
        self.imp().track.add_controller(drag);
    }

    fn go_to_point(&self, x: f64) {
        let width = f64::from(self.imp().chart.width());
        let x = if widgets::is_rtl(self) { width - x } else { x };
        if let Some(analysis) = self.analysis().filter(|it| it.steps() > 0) {
            self.go_to(analysis.step_at(x, width));
        }
    }

    /// Captures the keys before the slider, whose Page Down differs between versions of GTK.
    fn add_keys(&self, widget: &gtk::Widget) {
        let keys = gtk::EventControllerKey::new();
        keys.set_propagation_phase(gtk::PropagationPhase::Capture);
        let panel = self.downgrade();
        keys.connect_key_pressed(move |_, key, _, held| {
            let handled = panel.upgrade().is_some_and(|it| it.handle_key(key, held));
            handled.into()
        });
        widget.add_controller(keys);
    }

    fn handle_key(&self, key: Key, held: ModifierType) -> bool {
        if held.intersects(gtk::accelerator_get_default_mod_mask()) {
            return false;
        }
        let rtl = widgets::is_rtl(self);
        match key {
            Key::Left | Key::KP_Left if rtl => self.next_step(),
            Key::Left | Key::KP_Left => self.previous_step(),
            Key::Right | Key::KP_Right if rtl => self.previous_step(),
            Key::Right | Key::KP_Right => self.next_step(),
            Key::Home | Key::KP_Home => self.go_to(0),
            Key::End | Key::KP_End => self.go_to(usize::MAX),
            Key::Page_Up | Key::KP_Page_Up => self.previous_mistake(),
            Key::Page_Down | Key::KP_Page_Down => self.next_mistake(),

            _ => return false,
        }
        true
    }
}
