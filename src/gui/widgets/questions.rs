//! Dialogs whose answer is awaited.

use adw::prelude::*;
use gtk::gio;
use tr::tr;

use crate::formats::printable;

/// Asks before something is deleted for good. `verb` labels the button that agrees.
pub async fn confirm(over: &impl IsA<gtk::Widget>, heading: &str, body: &str, verb: &str) -> bool {
    let parent = over.root().and_downcast::<gtk::Window>();
    let question = adw::MessageDialog::new(parent.as_ref(), Some(heading), Some(body));
    question.set_title(Some(heading.trim_end_matches('?')));
    question.add_responses(&[("cancel", &tr!("_Cancel")), ("delete", verb)]);
    question.set_response_appearance("delete", adw::ResponseAppearance::Destructive);
    question.set_default_response(Some("cancel"));
    question.set_close_response("cancel");
    let (sender, answer) = async_channel::bounded(1);
    question.connect_response(None, move |_, id| {
        sender.try_send(id == "delete").ok();
    });
    question.present();
    answer.recv().await == Ok(true)
}

/// Runs a file chooser that `prepare` has set up, and returns no files if it is cancelled. In a
/// Flatpak, the chooser is the portal's.
pub async fn choose_files(
    over: &impl IsA<gtk::Widget>,
    title: &str,
    prepare: impl FnOnce(&gtk::FileChooserNative),
) -> Vec<gio::File> {
    let parent = over.root().and_downcast::<gtk::Window>();
    let open = gtk::FileChooserAction::Open;
    let chooser = gtk::FileChooserNative::new(Some(title), parent.as_ref(), open, None, None);
    chooser.set_modal(true);
    prepare(&chooser);
    let files = match chooser.run_future().await {
        gtk::ResponseType::Accept => chooser.files().iter().flatten().collect(),
        _ => Vec::new(),
    };
    chooser.destroy();
    files
}

/// A file that has no path gets its URI for one, and so is reported as missing under its name.
pub fn path_of(file: &gio::File) -> std::path::PathBuf {
    file.path().unwrap_or_else(|| file.uri().into())
}

/// Asks where to save, and writes `contents` there. Returns what to tell the player, unless they cancel.
/// The contents are made on another thread after the answer, so that the chooser opens at once.
pub async fn save_file<Bytes: AsRef<[u8]> + Send + 'static>(
    over: &impl IsA<gtk::Widget>,
    title: &str,
    name: &str,
    contents: impl FnOnce() -> Bytes + Send + 'static,
) -> Option<String> {
    let to_save = |chooser: &gtk::FileChooserNative| {
        chooser.set_action(gtk::FileChooserAction::Save);
        chooser.set_current_name(name);
    };
    let file = choose_files(over, title, to_save).await.pop()?;
    let name = printable(&file.basename().unwrap_or_default().to_string_lossy());
    let contents = gio::spawn_blocking(contents).await.ok()?;
    let saved = file.replace_contents_future(contents, None, false, gio::FileCreateFlags::NONE);
    Some(match saved.await {
        Ok(_) => tr!("Saved as {}", name),
        Err((_, error)) => tr!("Cannot save {}: {}", name, printable(error.message())),
    })
}
