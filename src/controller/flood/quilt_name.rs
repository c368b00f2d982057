//! What a quilt is called, in the window and in a shared result.

use jiff::civil::Weekday;
use tr::tr;

use crate::ai::quilts::Quilt;

/// Such as “Friday’s Quilt” and “No. 1”.
pub fn quilt_name(quilt: Quilt) -> [String; 2] {
    let title = match quilt.weekday() {
        Weekday::Monday => tr!("Monday’s Quilt"),
        Weekday::Tuesday => tr!("Tuesday’s Quilt"),
        Weekday::Wednesday => tr!("Wednesday’s Quilt"),
        Weekday::Thursday => tr!("Thursday’s Quilt"),
        Weekday::Friday => tr!("Friday’s Quilt"),
        Weekday::Saturday => tr!("Saturday’s Quilt"),
        Weekday::Sunday => tr!("Sunday’s Quilt"),
    };
    [title, tr!("No. {}", quilt.number())]
}
