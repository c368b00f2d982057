//! The window, and the only layer that names GTK.

mod application;
mod bridge;
mod caption;
mod caption_card;
mod clock;
mod compat;
mod concentration;
mod console;
mod flood;
mod folders;
mod games;
mod header;
mod help;
mod history;
mod home;
mod keys;
mod locale;
mod mirror;
mod page;
mod places;
mod presence;
mod progress;
mod review;
mod saving;
mod seats;
mod settings;
mod share;
mod sounds;
mod speech;
mod start;
mod status_line;
#[cfg(test)]
mod testing;
mod translation;
mod widgets;
mod window;

pub use start::{connect, mirror, open};

const APP_ID: &str = include_str!("../../data/application-id").trim_ascii();
