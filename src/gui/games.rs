//! The list of the games' pages.

use super::concentration::ConcentrationPage;
use super::flood::FloodPage;
use super::page::Host;

pub fn add_all(host: &mut impl Host) {
    host.add::<FloodPage>();
    host.add::<ConcentrationPage>();
}
