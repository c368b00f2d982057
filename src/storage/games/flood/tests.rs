use crate::controller::GameId;
use crate::controller::flood::{FloodIt, Snapshot};
use crate::controller::testing::{session, type_in};
use crate::storage::Saved;

/// Every later version must read these texts.
#[test]
fn each_mode_is_saved_as_these_parts_and_read_back() {
    for (script, parts) in [
        (
            "new 2 init 0 0 1 -1 -1",
            &[
                r#"{"colors":5,"start":"top-left","origin":"handmade","rules":null,"position":0,"playing_on":false,"flooded":false,"drawn":true,"help":"none","par":null}"#,
                "10\n00\n",
            ][..],
        ),
        (
            "load 3x2:012012,5\nswitch 1 init 0 2 0 -1 -1",
            &[
                r#"{"colors":3,"start":"top-left","origin":"loaded","rules":{"limit":5,"classic":false},"position":2,"playing_on":false,"flooded":false,"drawn":false,"help":"used","par":null}"#,
                "012\n012\n",
                "1",
                "e..0",
            ],
        ),
        (
            "load 3x2@choose:012012\nplace 1 2 switch 0",
            &[
                r#"{"colors":3,"start":"choose","origin":"loaded","rules":{"limit":null,"classic":false},"position":2,"playing_on":false,"flooded":false,"drawn":false,"help":"none","par":null}"#,
                "012\n012\n",
                "p1,2",
                "0",
            ],
        ),
        (
            "duel 4x4:0123123023013012 players=human,master seed=7\nswitch 1",
            &[
                r#"{"colors":4,"start":"top-left","origin":{"duel":{"players":["human","master"],"seed":"7","dealt":false}},"rules":null,"position":1,"playing_on":false,"flooded":false,"drawn":false,"help":"none","par":null}"#,
                "0123\n1230\n2301\n3012\n",
                "1",
            ],
        ),
    ] {
        let mut session = session();
        type_in(&mut session, script);
        let game = session.snapshot::<FloodIt>().unwrap();
        assert_eq!(game.parts(), parts);
        assert_eq!(Snapshot::from_parts(game.id(), &game.parts()), Some(game));
    }
}

#[test]
fn a_chosen_start_is_checked_like_any_other_step() {
    let read = |start: &str, par: &str, steps: &[&str]| {
        let state = format!(
            r#"{{"colors":3,"start":"{start}","origin":"loaded","rules":{{"limit":9,"classic":false}},"position":0,"playing_on":false,"flooded":false,"drawn":false,"help":"none","par":{par}}}"#
        );
        let parts: Vec<_> = [&state, "012\n012\n"]
            .iter()
            .chain(steps)
            .map(|&part| part.to_owned())
            .collect();
        let game = Snapshot::from_parts(GameId(1), &parts).filter(Snapshot::is_legal)?;
        Some(game.parts() == parts)
    };
    let par = r#"{"start":"0,1","moves":"02","proven":true}"#;
    assert_eq!(read("choose", par, &["p1,0", "1"]), Some(true));
    for (start, par, steps) in [
        ("choose", "null", &["1"][..]),
        ("choose", "null", &["p2,0"]),
        ("choose", "null", &["p0"]),
        ("choose", "null", &["p0,0", "p0,1"]),
        ("center", "null", &["p0,0"]),
        ("center", par, &[]),
        ("choose", &par.replace("0,1", "0,0"), &[]),
        ("choose", r#"{"moves":"12","proven":true}"#, &[]),
    ] {
        assert_eq!(read(start, par, steps), None, "{start} {par} {steps:?}");
    }
}
