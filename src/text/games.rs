//! The list of the games' controllers, each with its text view.

use std::rc::Rc;

use super::output::Output;
use super::{concentration, flood};
use crate::controller::concentration::ConcentrationController;
use crate::controller::flood::FloodController;
use crate::controller::{Controller, Session, View};

pub fn add_all(session: &mut Session, out: &Rc<Output>) {
    add::<FloodController>(session, flood::TextView::new(out));
    add::<ConcentrationController>(session, concentration::TextView::new(out));
}

fn add<C: Controller>(session: &mut Session, view: impl View<C::Game> + 'static) {
    session.add::<C>();
    session.attach(view);
}
