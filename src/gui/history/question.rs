//! Asks before something is deleted for good.

use adw::prelude::*;
use tr::tr;

/// `verb` labels the button that calls `delete`.
pub fn confirm(
    over: &impl IsA<gtk::Widget>,
    heading: &str,
    body: &str,
    verb: &str,
    delete: impl Fn() + 'static,
) {
    let parent = over.root().and_downcast::<gtk::Window>();
    let question = adw::MessageDialog::new(parent.as_ref(), Some(heading), Some(body));
    question.set_title(Some(heading.trim_end_matches('?')));
    question.add_responses(&[("cancel", &tr!("_Cancel")), ("delete", verb)]);
    question.set_response_appearance("delete", adw::ResponseAppearance::Destructive);
    question.set_default_response(Some("cancel"));
    question.set_close_response("cancel");
    question.connect_response(Some("delete"), move |_, _| delete());
    question.present();
}
