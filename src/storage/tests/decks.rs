//! The player's decks on the disk.

use std::fs;
use std::path::Path;

use crate::formats::deck::{Deck, DeckError, Face, Frame, Pair, Photo};
use crate::storage::DeckStore;

fn decks(store: &DeckStore) -> Vec<Result<Deck, DeckError>> {
    store.list().into_iter().map(|saved| saved.deck).collect()
}

fn with_photo(store: &DeckStore, id: &str, jpeg: &[u8]) -> Deck {
    let file = store.add_picture(id, jpeg).unwrap();
    let photo = Photo {
        file,
        name: "Gran".into(),
        frame: Frame::WHOLE,
    };
    Deck {
        name: "../Family".into(),
        pairs: vec![Pair::twice(Face::Photo(photo))],
    }
}

fn count_files(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn a_deck_of_the_release_opens_whole_and_outlives_an_import_that_was_cut_short() {
    let home = tempfile::tempdir().unwrap();
    let id = "Oma %26 Opa";
    let fixture =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/decks/deck-{id}"));
    let folder = home.path().join(format!("deck-{id}"));
    fs::create_dir(&folder).unwrap();
    for entry in fs::read_dir(&fixture).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), folder.join(entry.file_name())).unwrap();
    }
    let store = DeckStore::new(home.path().into());
    store.add_picture(id, b"never listed").unwrap();
    let deck = decks(&store).remove(0).unwrap();
    let names: Vec<_> = deck.photos().map(|photo| photo.name.as_str()).collect();
    assert_eq!(
        (deck.name.as_str(), names),
        ("Oma & Opa", vec!["100%", "Bär", "Gran 2"])
    );

    store.sweep();
    store.save(id, &deck).unwrap();
    store.sweep();
    assert_eq!(
        (decks(&store), count_files(&folder)),
        (vec![Ok(deck.clone())], 4)
    );
    for photo in deck.photos() {
        assert_eq!(
            store.picture(id, &photo.file).ok(),
            fs::read(fixture.join(&photo.file)).ok()
        );
    }
}

#[test]
fn nothing_is_erased_before_the_sweep_and_all_that_was_removed_is_then() {
    let home = tempfile::tempdir().unwrap();
    let store = DeckStore::new(home.path().into());
    let old = with_photo(&store, "a", b"old");
    let new = with_photo(&store, "a", b"new");
    store.save("a", &new).unwrap();
    with_photo(&store, "unsaved", b"new");
    store.save("b", &with_photo(&store, "b", b"b")).unwrap();
    for (is_deleted, count) in [(true, 1), (false, 2), (true, 1)] {
        store.set_deleted("b", is_deleted).unwrap();
        assert_eq!(decks(&store).len(), count);
    }
    let old_picture = || store.picture("a", &old.photos().next().unwrap().file);

    // Another copy of the program starts.
    DeckStore::new(home.path().into()).sweep();
    assert_eq!(
        (old_picture(), count_files(home.path())),
        (Ok(b"old".into()), 3)
    );

    store.sweep();
    assert!(matches!(old_picture(), Err(DeckError::MissingPicture(_))));
    assert_eq!(
        (decks(&store), count_files(home.path())),
        (vec![Ok(new)], 1)
    );
}

#[test]
fn a_deck_that_cannot_be_read_is_named_and_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let store = DeckStore::new(home.path().into());
    for (id, json) in [("a", "{\"version\":2}"), ("b", "{\"vers")] {
        with_photo(&store, id, b"kept");
        fs::write(home.path().join(format!("deck-{id}/deck.json")), json).unwrap();
    }
    store.sweep();
    assert_eq!(
        decks(&store),
        [Err(DeckError::Later), Err(DeckError::Damaged)]
    );
    assert_eq!(
        store.picture("a", &DeckStore::picture_name(b"kept")),
        Ok(b"kept".into())
    );
    assert!(store.picture("a", "../deck-b/deck.json").is_err());
}
