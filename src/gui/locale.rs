//! What the desktop's locale says and GLib does not pass on.

use jiff::civil::Weekday;

/// glibc's `_NL_TIME_WEEK_1STDAY`: a date, as a number in place of the pointer.
const WEEK_ORIGIN: libc::nl_item = 0x2_0066;
/// glibc's `_NL_TIME_FIRST_WEEKDAY`: one byte, which is 1 for that date's weekday.
const FIRST_WEEKDAY: libc::nl_item = 0x2_0068;

/// The day on which the week begins. GTK must have set the locale.
#[allow(unsafe_code)]
pub fn first_weekday() -> Weekday {
    // SAFETY: `nl_langinfo` takes any item, and for a string gives at least its final NUL.
    let (origin, first) = unsafe {
        let origin = libc::nl_langinfo(WEEK_ORIGIN).addr() as u32;
        (origin, *libc::nl_langinfo(FIRST_WEEKDAY))
    };
    let offset = i64::from(first) - 1;
    match origin {
        19971130 => Weekday::Sunday.wrapping_add(offset),
        19971201 => Weekday::Monday.wrapping_add(offset),
        _ => Weekday::Monday,
    }
}
