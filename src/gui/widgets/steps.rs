//! The keys that all reviews share.

use gtk::gdk::Key;
use gtk::prelude::*;

use super::TileGrid;

/// A finished game that is shown one step at a time. Steps count from 0.
pub trait Steps: IsA<gtk::Widget> {
    fn step_count(&self) -> usize;
    fn shown_step(&self) -> usize;
    fn show_step(&self, step: usize);
    /// In order.
    fn mistakes(&self) -> Vec<usize>;

    /// Stops at either end.
    fn step_by(&self, steps: isize) {
        let last = self.step_count().saturating_sub(1);
        self.show_step(self.shown_step().saturating_add_signed(steps).min(last));
    }

    /// Goes round from the last to the first, and back.
    fn seek_mistake(&self, forward: bool) {
        let (mistakes, shown) = (self.mistakes(), self.shown_step());
        let next = match forward {
            true => mistakes.iter().find(|&&it| it > shown).or(mistakes.first()),
            false => mistakes.iter().rfind(|&&it| it < shown).or(mistakes.last()),
        };
        next.inspect(|&&step| self.show_step(step));
    }

    /// The keys come before a slider's own, whose Page Down goes either way by the version of GTK.
    fn add_step_keys(&self) {
        let keys = gtk::EventControllerKey::new();
        keys.set_propagation_phase(gtk::PropagationPhase::Capture);
        keys.connect_key_pressed(|keys, key, _, held| {
            let is_plain = !held.intersects(gtk::accelerator_get_default_mod_mask());
            let review = keys.widget().and_then(|it| it.dynamic_cast::<Self>().ok());
            (is_plain && review.is_some_and(|review| take_key(&review, key))).into()
        });
        self.add_controller(keys);
    }
}

fn take_key(review: &impl Steps, key: Key) -> bool {
    // A board keeps its keys, by which a screen reader's user reads it.
    let focus = review.root().and_then(|root| root.focus());
    if focus.is_some_and(|it| it.ancestor(TileGrid::static_type()).is_some()) {
        return false;
    }
    let rightwards = if super::is_rtl(review) { -1 } else { 1 };
    match key {
        Key::Left | Key::KP_Left => review.step_by(-rightwards),
        Key::Right | Key::KP_Right => review.step_by(rightwards),
        Key::Home | Key::KP_Home => review.step_by(isize::MIN),
        Key::End | Key::KP_End => review.step_by(isize::MAX),
        Key::Page_Up | Key::KP_Page_Up => review.seek_mistake(false),
        Key::Page_Down | Key::KP_Page_Down => review.seek_mistake(true),
        _ => return false,
    }
    true
}
