//! All that works round GTK and libadwaita, or differs between our oldest versions and today's.
//! Each item names the versions that need it. Only this folder reaches into GTK's own widgets.

mod about;
mod announce;
mod contrast;
mod dialogs;
mod focus;
pub mod header;
mod list_items;
mod motion;
mod names;
mod pages;
mod popups;
mod session_bus;

pub use about::prepare_about;
pub use announce::{Announcer, hears_announcements};
pub use dialogs::{
    fit_narrow_window, hide_page_switchers, let_enter_confirm, shorten_buttons, wrap_buttons,
};
pub use focus::prepare_window;
pub use list_items::name_list_item;
pub use motion::animates;
pub use names::{fix_accessible_names, name_menu_button};
pub use pages::prepare_content;
pub use popups::keep_popups_in_sight;
pub use session_bus::survive_without_session_bus;
