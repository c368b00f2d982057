//! Imports, edits and exports, from files to the saved deck.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gtk::gdk_pixbuf::{Pixbuf, PixbufError};
use gtk::{gio, glib};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, Rgb, RgbImage, Rgba, RgbaImage};

use super::decode::{self, ImportError, MAX_MEGAPIXELS};
use super::*;
use crate::formats::deck::{Deck, DeckError, Frame, Pair};
use crate::gui::bridge::Channel;
use crate::gui::concentration::deck::CardPixels;
use crate::gui::testing::Rig;

const RED: [u8; 3] = [220, 30, 30];
const GREEN: [u8; 3] = [30, 180, 30];
const BLUE: [u8; 3] = [30, 30, 220];
const YELLOW: [u8; 3] = [230, 220, 30];

/// One run of the program, with its decks in `home/decks`.
struct Run<'a> {
    rig: &'a Rig,
    home: &'a Path,
    importer: Importer,
    library: Library,
}

fn run_in<T>(home: &Path, test: impl FnOnce(&Run) -> T) -> T {
    let mut result = None;
    Rig::run(|rig| {
        let importer = Importer::default();
        let library = importer.library();
        library.attach(home.join("decks"), &rig.bridge);
        rig.wait_for(library.load());
        let run = Run {
            rig,
            home,
            importer,
            library,
        };
        result = Some(test(&run));
        run.library.close();
    });
    result.unwrap()
}

fn run(test: impl FnOnce(&Run)) {
    run_in(tempfile::tempdir().unwrap().path(), test);
}

impl Run<'_> {
    fn file(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.home.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    fn photo(&self, name: &str, photo: impl Into<DynamicImage>) -> PathBuf {
        let path = self.file(name, "");
        photo.into().save(&path).unwrap();
        path
    }

    fn open(&self, paths: &[PathBuf]) -> Option<String> {
        self.rig.wait_for(
            self.importer
                .open(paths.iter().cloned().map(Source::File).collect()),
        )
    }

    fn labels(&self, id: &str) -> Vec<String> {
        let deck = self.library.deck(id).unwrap();
        deck.pairs
            .iter()
            .map(|pair| pair.first.label().into())
            .collect()
    }

    fn decks(&self) -> Vec<Deck> {
        let decks = self
            .library
            .decks()
            .into_iter()
            .filter(|own| !own.is_deleted);
        decks.map(|own| (*own.deck.unwrap()).clone()).collect()
    }
}

/// Red and green above blue and yellow.
fn quarters(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        Rgb([[RED, GREEN], [BLUE, YELLOW]][(2 * y / height) as usize][(2 * x / width) as usize])
    })
}

fn jpeg(
    photo: impl Into<DynamicImage>,
    prepare: impl FnOnce(&mut JpegEncoder<&mut Vec<u8>>),
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 95);
    prepare(&mut encoder);
    photo.into().write_with_encoder(encoder).unwrap();
    bytes
}

/// What Flood keeps of a file, as another decoder reads it.
fn kept(file: &[u8]) -> RgbImage {
    let jpeg = decode::encode(&decode::prepare(file, MAX_MEGAPIXELS).unwrap()).unwrap();
    assert!(!jpeg.windows(4).any(|it| it == b"Exif"));
    image::load_from_memory(&jpeg).unwrap().into_rgb8()
}

fn is_near(pixel: &[u8], color: [u8; 3]) -> bool {
    (0..3).all(|channel| pixel[channel].abs_diff(color[channel]) < 24)
}

fn shows_quarters(photo: &RgbImage) -> bool {
    let (right, bottom) = (photo.width() - 1, photo.height() - 1);
    let corners = [
        (0, 0, RED),
        (right, 0, GREEN),
        (0, bottom, BLUE),
        (right, bottom, YELLOW),
    ];
    corners
        .into_iter()
        .all(|(x, y, color)| is_near(&photo[(x, y)].0, color))
}

#[test]
fn a_jpeg_comes_out_upright_however_the_camera_was_held() {
    let upright = DynamicImage::from(quarters(60, 80));
    let sideways = upright.rotate270();
    let as_stored = [
        (1, upright.clone()),
        (2, upright.fliph()),
        (3, upright.rotate180()),
        (5, sideways.flipv()),
        (6, sideways),
        (8, upright.rotate90()),
    ];
    for (orientation, stored) in as_stored {
        // A TIFF header, and a directory whose one entry is the orientation.
        let mut exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".to_vec();
        exif.extend([orientation, 0, 0, 0, 0, 0, 0, 0]);
        let photo = kept(&jpeg(stored, |encoder| {
            encoder.set_exif_metadata(exif).unwrap()
        }));
        assert!(
            photo.dimensions() == (60, 80) && shows_quarters(&photo),
            "orientation {orientation}"
        );
    }
}

#[test]
fn a_colour_profile_is_applied() {
    let mut swapped = moxcms::ColorProfile::new_srgb();
    std::mem::swap(&mut swapped.red_colorant, &mut swapped.blue_colorant);
    swapped.cicp = None;
    let blue = RgbImage::from_pixel(21, 20, Rgb(BLUE));
    let with = |profile| {
        kept(&jpeg(blue.clone(), |encoder| {
            encoder.set_icc_profile(profile).unwrap()
        }))
    };
    assert!(is_near(&with(swapped.encode().unwrap())[(20, 19)].0, RED));
    assert!(is_near(&with(b"no profile".into())[(20, 19)].0, BLUE));
}

#[test]
fn every_format_and_shape_is_kept_whole() {
    run(|run| {
        let png = run.photo("a.png", quarters(128, 64));
        for format in ["png", "webp", "heic", "avif", "tiff"] {
            let path = run.home.join(format!("b.{format}"));
            assert!(
                Command::new("convert")
                    .args([&png, &path])
                    .status()
                    .unwrap()
                    .success()
            );
            let photo = kept(&fs::read(path).unwrap());
            assert!(
                photo.dimensions() == (128, 64) && shows_quarters(&photo),
                "{format}"
            );
        }
        let cut_out = RgbaImage::from_pixel(4, 4, Rgba([0; 4]));
        assert_eq!(
            kept(&fs::read(run.photo("c.png", cut_out)).unwrap())[(0, 0)].0,
            [255; 3]
        );
    });
    // Some phones' panoramas lack the end marker, and a motion photo has a film after it.
    let panorama = jpeg(quarters(9000, 96), |_| {});
    let moving = [&panorama[..], b"\0\0\0\x18ftypmp42"].concat();
    for file in [&panorama[..panorama.len() - 2], &moving] {
        let photo = kept(file);
        assert!((4090..=4096).contains(&photo.width()), "{}", photo.width());
        assert!(shows_quarters(&photo), "{:?}", photo.pixels().next_back());
    }
}

#[test]
fn a_card_shows_the_whole_picture_until_it_is_framed() {
    for (width, height) in [(1600, 400), (90, 400), (4096, 2), (2, 2)] {
        let bytes = glib::Bytes::from_owned(quarters(width, height).into_raw());
        let (width, height) = (width as i32, height as i32);
        let picture = Pixbuf::from_bytes(
            &bytes,
            gtk::gdk_pixbuf::Colorspace::Rgb,
            false,
            8,
            width,
            height,
            3 * width,
        );
        let shares = |frame| {
            let card = CardPixels::new(&picture, frame, 100)
                .unwrap()
                .rgba(100, 140)
                .unwrap();
            [RED, GREEN, BLUE, YELLOW]
                .map(|color| card.chunks(4).filter(|it| is_near(it, color)).count())
        };
        let whole = shares(Frame::WHOLE);
        let framed = shares(Frame {
            zoom: Frame::MAX_ZOOM,
            x: 1000,
            y: 0,
        });
        if height > 2 {
            assert!(
                whole
                    .iter()
                    .all(|&share| share > 400 && share.abs_diff(whole[0]) < 100),
                "{whole:?}"
            );
            assert!(
                framed[1] > 8000 && framed[2] + framed[3] < 5000,
                "{framed:?}"
            );
        }
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let cause = |bytes: &[u8]| decode::prepare(bytes, MAX_MEGAPIXELS).err();
    assert_eq!(cause(b"milk and eggs"), Some(ImportError::Unknown));
    assert_eq!(cause(b""), Some(ImportError::Unknown));
    run(|run| {
        for name in ["half.jpg", "half.png"] {
            let noise = RgbImage::from_fn(200, 200, |x, y| Rgb([(x * y) as u8, x as u8, y as u8]));
            let whole = fs::read(run.photo(name, noise)).unwrap();
            assert_eq!(
                cause(&whole[..whole.len() / 2]),
                Some(DeckError::Damaged.into()),
                "{name}"
            );
        }
        let long = run.file("long.png", "");
        fs::File::create(&long)
            .unwrap()
            .set_len(100_000_001)
            .unwrap();
        let empty = run.file("empty/.hidden.jpg", "").with_file_name("");
        assert_eq!(run.open(&[empty, long, run.home.join("gone.jpg")]), None);
        assert_eq!(
            run.importer.report(),
            "Cannot open empty: the folder has no photos.\n\
             Cannot open long.png: a photo may take at most 100 MB.\n\
             Cannot open gone.jpg: No such file or directory."
        );
    });

    // The frame's header claims 12,000 by 12,000 pixels.
    let mut huge = jpeg(quarters(8, 8), |_| {});
    let frame = huge.windows(2).position(|it| it == b"\xff\xc0").unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x2e, 0xe0, 0x2e, 0xe0]);
    assert_eq!(cause(&huge), Some(ImportError::TooManyPixels(120)));

    let no_loader = glib::Error::new(PixbufError::UnknownType, "");
    let message = decode::explain(b"\0\0\0\x18ftypheic", &no_loader).to_string();
    assert!(message.contains("no decoder for HEIC") && message.contains("heif-gdk-pixbuf"));
}

#[test]
fn only_an_identical_picture_is_skipped_and_look_alikes_are_named() {
    run(|run| {
        let flash_card = |stroke: u32| {
            RgbImage::from_fn(320, 180, |x, y| {
                Rgb([if x.abs_diff(stroke) < 2 && y.abs_diff(90) < 12 {
                    0
                } else {
                    255
                }; 3])
            })
        };
        let scene = |light: u32| {
            RgbImage::from_fn(200, 200, |x, y| {
                Rgb([(x + light) as u8, (y + light) as u8, 90])
            })
        };
        run.photo("trip/1.png", flash_card(150));
        run.photo("trip/2.png", flash_card(170));
        run.photo("trip/3.png", flash_card(170));
        run.photo("trip/beach.png", scene(0));
        run.photo("trip/more/beach.jpg", scene(7));
        run.file("trip/film.mp4", "");
        let id = run.open(&[run.home.join("trip")]).unwrap();
        assert_eq!(run.labels(&id), ["1", "2", "beach", "beach 2"]);
        assert_eq!(
            run.importer.report(),
            "“3” is in the deck already, as “2”.\n“beach 2” looks like “beach”."
        );
        assert_eq!(run.decks()[0].name, "trip");
    });
}

#[test]
fn a_deck_travels_whole_and_opening_it_twice_makes_no_second() {
    let [teacher, pupil] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let file = teacher.path().join("Farm.flooddeck");
    let sent = run_in(teacher.path(), |run| {
        let list = run.file("Farm.CSV", "cow;Kuh\npig;Schwein;x\ncow;Kuh");
        let id = run
            .open(&[list, run.photo("Gran.jpg", quarters(60, 40))])
            .unwrap();
        assert_eq!(run.importer.report().lines().count(), 2);
        run.rig
            .wait_for(run.library.export(&id, gio::File::for_path(&file)))
            .unwrap();
        assert_eq!(run.open(std::slice::from_ref(&file)), Some(id));
        run.decks()
    });
    for _ in 0..2 {
        run_in(pupil.path(), |run| {
            let id = run.open(&[file.clone(), file.clone()]).unwrap();
            assert_eq!(
                (run.decks(), run.labels(&id)),
                (
                    sent.clone(),
                    vec!["cow".into(), "pig".into(), "Gran".into()]
                )
            );
            let photo = sent[0].photos().next().unwrap();
            assert_eq!(
                run.rig
                    .wait_for(run.library.picture(&id, photo))
                    .unwrap()
                    .width(),
                60
            );
        });
    }
}

#[test]
fn a_name_in_a_deck_file_is_no_path_and_a_failed_export_spoils_no_file() {
    run(|run| {
        let fixture =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/decks/version-1.flooddeck");
        let id = run.open(std::slice::from_ref(&fixture)).unwrap();
        assert_eq!(run.open(&[fixture]), Some(id.clone()));
        let deck = run.decks().remove(0);
        let folder = run.home.join(format!("decks/deck-{id}"));
        for photo in deck.photos() {
            assert!(!photo.file.contains('/'));
            fs::remove_file(folder.join(&photo.file)).unwrap();
        }
        let old = run.file("old.flooddeck", "the last export");
        for path in [&old, &run.home.join("new.flooddeck")] {
            let exported = run
                .rig
                .wait_for(run.library.export(&id, gio::File::for_path(path)));
            assert!(matches!(exported, Err(DeckError::MissingPicture(_))));
        }
        assert_eq!(fs::read_to_string(old).unwrap(), "the last export");
        assert_eq!(fs::read_dir(run.home).unwrap().count(), 2);
    });
}

#[test]
fn every_edit_is_undone_and_saved() {
    let home = tempfile::tempdir().unwrap();
    let edited = run_in(home.path(), |run| {
        let library = &run.library;
        let id = &run
            .open(&[
                run.file("a.txt", "a,1\nb,2\nc,3"),
                run.photo("Gran.png", quarters(8, 8)),
            ])
            .unwrap();
        library.remove(id, 3);
        library.replace(id, 1, Pair::of_texts("x", ""), true);
        library.add(id, vec![Pair::of_texts("d", "4")]).unwrap();
        library.remove(id, 0);
        library.set_deleted(id, true);
        assert_eq!(run.decks(), []);
        library.set_deleted(id, false);
        assert_eq!(run.labels(id), ["x", "c", "d"]);
        assert_eq!(
            std::iter::from_fn(|| library.undo(id)).collect::<Vec<_>>(),
            [
                Undone::BroughtBack(0),
                Undone::Removed(vec![Pair::of_texts("d", "4")]),
                Undone::BroughtBack(1),
                Undone::BroughtBack(3)
            ]
        );
        assert_eq!(run.labels(id), ["a", "b", "c", "Gran"]);
        library.rename(id, "..".into());
        library.create("never touched", None);
        assert_eq!(
            library.add(id, vec![Pair::of_texts("e", ""); 997]),
            Err(DeckError::TooManyPairs)
        );
        run.decks()
    });
    assert_eq!(run_in(home.path(), |run| run.decks()), edited);
}

#[test]
fn an_import_that_is_cancelled_or_whose_deck_is_deleted_adds_nothing() {
    let home = tempfile::tempdir().unwrap();
    let photos = || {
        (0..4)
            .map(|size| Source::File(home.path().join(format!("{size}.png"))))
            .collect()
    };
    run_in(home.path(), |run| {
        (0..4).for_each(|size| drop(run.photo(&format!("{size}.png"), quarters(8 + size, 8))));
        let id = run.open(&[run.file("a.txt", "a,1")]).unwrap();
        let cancels = run.importer.connect_progress_notify(Importer::cancel);
        assert_eq!(run.rig.wait_for(run.importer.add(&id, photos())), 0);
        assert_eq!(
            (run.labels(&id), run.importer.report()),
            (vec!["a".into()], "Cancelled. Nothing is added.".into())
        );
        glib::object::ObjectExt::disconnect(&run.importer, cancels);

        let deleted = id.clone();
        run.importer.connect_progress_notify(move |importer| {
            importer.library().set_deleted(&deleted, true)
        });
        assert_eq!(run.rig.wait_for(run.importer.add(&id, photos())), 0);
    });
    assert_eq!(run_in(home.path(), |run| run.decks()), []);
}

#[test]
fn a_save_that_fails_is_reported_and_tried_again() {
    let home = tempfile::tempdir().unwrap();
    run_in(home.path(), |run| {
        let obstacle = run.file("decks", "");
        run.open(&[run.file("a.txt", "a,1")]).unwrap();
        let context = glib::MainContext::ref_thread_default();
        while run.rig.said(Channel::Status) != ["Cannot save the deck: File exists"] {
            context.iteration(true);
        }
        fs::remove_file(obstacle).unwrap();
    });
    assert_eq!(run_in(home.path(), |run| run.decks().len()), 1);
}

#[test]
fn a_deck_file_is_known_without_its_extension() {
    run(|run| {
        let id = run.open(&[run.photo("Gran.png", quarters(8, 8))]).unwrap();
        let file = run.home.join("family");
        let export = run.library.export(&id, gio::File::for_path(&file));
        run.rig.wait_for(export).unwrap();
        assert_eq!(run.open(std::slice::from_ref(&file)), Some(id));

        let mixed = run.open(&[file, run.file("a.txt", "a,1")]).unwrap();
        assert_eq!(run.labels(&mixed), ["Gran", "a"]);
        let deck = run.library.deck(&mixed).unwrap();
        let picture = run.library.picture(&mixed, deck.photos().next().unwrap());
        assert!(run.rig.wait_for(picture).is_some());
    });
}
