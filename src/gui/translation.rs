//! Puts the window into the desktop's language. Nothing else installs a translator, so what is
//! printed as text stays English.
//!
//! The catalogues are inside the binary, which therefore speaks German however it was installed.
//! GTK translates `.ui` files through the C library's gettext, which reads only files, so those
//! that the user needs are unpacked into the cache.

use std::borrow::Cow;
use std::ffi::{CStr, CString, c_char};
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use gtk::glib;

const CATALOGS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/catalogs.rs"));
const DOMAIN: &CStr = c"flood";

/// To be called after GTK has set the locale, and before any widget is made.
pub fn install() {
    if let Err(error) = unpack_and_bind(&glib::user_cache_dir().join("flood/locale")) {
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
            fs::create_dir_all(messages)?;
            // This replaces the file in one step, under a window that may have the old one mapped.
            glib::file_set_contents(file, catalog)?;
        }
    }
    bind(&CString::new(folder.as_os_str().as_bytes())?);
    tr::set_translator!(Gettext);
    Ok(())
}

#[expect(unsafe_code, reason = "GLib wraps the rest of gettext, but not these")]
fn bind(folder: &CStr) {
    unsafe extern "C" {
        fn bindtextdomain(domain: *const c_char, folder: *const c_char) -> *mut c_char;
        fn bind_textdomain_codeset(domain: *const c_char, codeset: *const c_char) -> *mut c_char;
        fn textdomain(domain: *const c_char) -> *mut c_char;
    }
    // SAFETY: Every argument is a C string that outlives the call, and gettext keeps copies.
    unsafe {
        bindtextdomain(DOMAIN.as_ptr(), folder.as_ptr());
        bind_textdomain_codeset(DOMAIN.as_ptr(), c"UTF-8".as_ptr());
        textdomain(DOMAIN.as_ptr());
    }
}

/// Looks the strings of `tr!` up where GTK looks up those of the `.ui` files.
struct Gettext;

impl tr::Translator for Gettext {
    fn translate<'a>(&'a self, text: &'a str, context: Option<&'a str>) -> Cow<'a, str> {
        in_context(context, text, |key| glib::dgettext(None, key))
    }

    fn ntranslate<'a>(
        &'a self,
        count: u64,
        one: &'a str,
        many: &'a str,
        context: Option<&'a str>,
    ) -> Cow<'a, str> {
        in_context(context, one, |key| {
            glib::dngettext(None, key, many, count as _)
        })
    }
}

/// A catalogue keeps a context before its string, and gettext returns a key that it does not find.
fn in_context<'a>(
    context: Option<&str>,
    text: &'a str,
    look_up: impl Fn(&str) -> glib::GString,
) -> Cow<'a, str> {
    let key = context.map_or(text.into(), |context| format!("{context}\u{4}{text}"));
    match look_up(&key) {
        found if found == key => text.into(),
        found => String::from(found).into(),
    }
}
