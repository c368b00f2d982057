//! The list of the games' pages.

use super::concentration::ConcentrationPage;
use super::flood::FloodPage;
use super::page::GameHost;

pub fn add_all(host: &mut impl GameHost) {
    host.add::<FloodPage>();
    host.add::<ConcentrationPage>();
}
