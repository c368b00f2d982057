//! Runs the examples in the README and the manual.

use std::fs;
use std::path::{Path, PathBuf};

use crate::program::{PROGRAM, piped, play, run};

fn top() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<PathBuf> {
    let top = top();
    let files = |folder| fs::read_dir(top.join(folder)).unwrap();
    let docs = ["docs", "docs/reference", "docs/contributing"]
        .into_iter()
        .flat_map(files);
    docs.map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file())
        .chain([top.join("README.md")])
        .collect()
}

/// Each fenced block of the pages: where it stands, its language and its text.
fn blocks() -> Vec<(PathBuf, String, String)> {
    let of_page = |page: PathBuf| {
        let text = fs::read_to_string(&page).unwrap();
        let fenced = text
            .split("```")
            .skip(1)
            .step_by(2)
            .map(|block| block.split_once('\n').unwrap());
        fenced
            .map(|(language, body)| (page.clone(), language.into(), body.into()))
            .collect::<Vec<_>>()
    };
    pages().into_iter().flat_map(of_page).collect()
}

/// The lines after `prompt`, and the others.
fn input_and_output(example: &str, prompt: &str) -> (String, String) {
    let lines = example.split_inclusive('\n');
    let input = lines.clone().filter_map(|line| line.strip_prefix(prompt));
    (
        input.collect(),
        lines.filter(|line| !line.starts_with(prompt)).collect(),
    )
}

#[test]
fn every_example_prints_what_the_page_shows() {
    let mut examples = 0;
    for (page, language, example) in blocks() {
        let (played, expected) = match language.as_str() {
            "flood" => {
                let (script, expected) = input_and_output(&example, "> ");
                (play(script), expected)
            }
            "console" => {
                let (script, expected) = input_and_output(&example, "$ ");
                let folder = tempfile::tempdir().unwrap();
                let programs = Path::new(PROGRAM).parent().unwrap().display();
                let path = format!("{programs}:{}", std::env::var("PATH").unwrap());
                (
                    run(
                        piped("sh")
                            .args(["-ec", &script])
                            .env("PATH", path)
                            .current_dir(&folder),
                        "",
                    ),
                    expected,
                )
            }
            // These build, test or install the project, which takes a script outside of Cargo.
            marked if marked.starts_with("sh ") => {
                let check = &marked["sh ".len()..];
                let script = fs::read_to_string(top().join(format!("build-aux/check-{check}")));
                let call = format!("build-aux/run-examples {check}");
                assert!(
                    script.is_ok_and(|script| script.contains(&call)),
                    "nothing runs the blocks of {page:?} that are marked {marked:?}"
                );
                continue;
            }
            // It is the doc test of `flood::solver`.
            "rust" => {
                let source = fs::read_to_string(top().join("src/solver.rs")).unwrap();
                assert!(
                    example.lines().all(|line| source.contains(line)),
                    "{page:?}"
                );
                continue;
            }
            "text" | "json" => continue,
            other => {
                panic!("{page:?} has a block marked {other:?}, which is not known to be no example")
            }
        };
        assert_eq!(
            (played.out, played.err.as_str(), played.status),
            (expected, "", Some(0)),
            "{page:?}"
        );
        examples += 1;
    }
    assert!(examples >= 5);
}

#[test]
fn no_example_hides_in_an_indented_block() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let mut prose = text.split("```").step_by(2);
        assert!(!prose.any(|part| part.contains("\n\n    ")), "{page:?}");
    }
}

#[test]
fn every_link_make_target_and_script_that_a_page_names_exists() {
    let top = top();
    let makefile = fs::read_to_string(top.join("Makefile")).unwrap();
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let after = |mark: &str, ends: &[char]| -> Vec<String> {
            text.split(mark)
                .skip(1)
                .filter_map(|rest| Some(rest.split(ends).next()?.into()))
                .collect()
        };
        for link in after("](", &[')', '#'])
            .iter()
            .filter(|link| !link.contains("://"))
        {
            assert!(
                page.with_file_name(link).exists(),
                "{page:?} links to {link}"
            );
        }
        for target in [after("`make ", &['`', ' ']), after("\nmake ", &['\n', ' '])].concat() {
            assert!(
                target.is_empty() || makefile.contains(&format!("\n{target}:")),
                "{page:?} names make {target}"
            );
        }
        for script in after("build-aux/", &['`', ' ', '\n', ')']) {
            assert!(
                top.join("build-aux").join(&script).exists(),
                "{page:?} names {script}"
            );
        }
    }
}
