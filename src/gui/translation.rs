//! Puts the window into the desktop's language. Nothing else installs a translator, so what is
//! printed as text stays English.
//!
//! The catalogues are inside the binary, which therefore speaks German however it was installed.
//! GTK translates `.ui` files through the C library's gettext, which reads only files, so those
//! that the user needs are unpacked into the cache.

use std::borrow::Cow;
use std::fs;
use std::path::Path;

use gtk::glib;

const CATALOGS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/catalogs.rs"));
const DOMAIN: &str = "flood";

/// To be called after GTK has set the locale, and before any widget is made.
pub fn install(cache: &Path) {
    if let Err(error) = unpack_and_bind(&cache.join("locale")) {
        glib::g_printerr!("flood: the translation could not be unpacked: {}\n", error);
    }
}

fn unpack_and_bind(folder: &Path) -> anyhow::Result<()> {
    let wanted = glib::language_names_with_category("LC_MESSAGES");
    for (language, catalog) in CATALOGS {
        let messages = folder.join(language).join("LC_MESSAGES");
        let file = messages.join("flood.mo");
        if wanted.iter().any(|name| name == language)
            && !fs::read(&file).is_ok_and(|unpacked| unpacked == *catalog)
        {
            crate::storage::make_private_folder(&messages)?;
            // This replaces the file in one step, under a window that may have the old one mapped.
            glib::file_set_contents(file, catalog)?;
        }
    }
    gettextrs::bindtextdomain(DOMAIN, folder)?;
    gettextrs::bind_textdomain_codeset(DOMAIN, "UTF-8")?;
    gettextrs::textdomain(DOMAIN)?;
    tr::set_translator!(Gettext);
    Ok(())
}

/// Looks the strings of `tr!` up where GTK looks up those of the `.ui` files.
struct Gettext;

impl tr::Translator for Gettext {
    fn translate<'a>(&'a self, text: &'a str, context: Option<&'a str>) -> Cow<'a, str> {
        Cow::Owned(match context {
            Some(context) => gettextrs::pgettext(context, text),
            None => gettextrs::gettext(text),
        })
    }

    fn ntranslate<'a>(
        &'a self,
        count: u64,
        one: &'a str,
        many: &'a str,
        context: Option<&'a str>,
    ) -> Cow<'a, str> {
        let count = count.try_into().unwrap_or(u32::MAX);
        Cow::Owned(match context {
            Some(context) => gettextrs::npgettext(context, one, many, count),
            None => gettextrs::ngettext(one, many, count),
        })
    }
}
