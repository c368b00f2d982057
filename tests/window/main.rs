//! The real program in a real window: clicks and keys go in through X, and what the window shows
//! is read through AT-SPI and from screenshots. Each test has a desktop of its own.

mod accessibility;
mod bare_desktops;
mod colors;
mod concentration;
mod concentration_computer;
mod concentration_decks;
mod concentration_family;
mod concentration_waits;
mod duel;
mod flood;
mod harness;
mod harness_faults;
mod history;
mod history_sharing;
mod home;
mod installed;
mod keyboards;
mod locales;
mod manners;
mod messages;
mod monkey;
mod motion;
mod playing;
mod puzzles;
mod records;
mod review;
mod saving;
mod saving_cards;
mod saving_files;
mod saving_kills;
mod shell;
mod speech;
mod translation;
