//! Pictures and text of dungeons, through the public interface.
#![cfg(all(feature = "dungeon", feature = "png"))]

use dg_export::{Export, ExportError, Picture, Theme};
use dg_gen::{Dungeon, DungeonSpec};
use quick_xml::events::Event;
use serde_json::{Value, json};
use tiny_skia::Pixmap;

/// The hand-made dungeon, with the values at some JSON pointers replaced.
fn square_and_disc(changes: &[(&str, Value)]) -> Dungeon {
    let mut file: Value = serde_json::from_str(include_str!("../square_and_disc.json")).unwrap();
    for (pointer, value) in changes {
        *file.pointer_mut(pointer).unwrap() = value.clone();
    }
    serde_json::from_value(file).unwrap()
}

fn generated(seed: u64) -> Dungeon {
    dg_gen::generate(&DungeonSpec::default(), seed).unwrap()
}

fn pictures(dungeon: &Dungeon) -> impl Iterator<Item = Picture> {
    let themed = Theme::ALL.iter().map(move |&theme| dungeon.picture(theme));
    themed.chain([dungeon.thumbnail()])
}

fn pixels(picture: &Picture) -> Pixmap {
    Pixmap::decode_png(&picture.to_png().unwrap()).unwrap()
}

/// What the labels of an SVG say. It must parse, and hold only the elements that a drawing needs.
fn labels(svg: &str) -> Vec<String> {
    assert!(!svg.trim_end().contains(|c: char| c.is_control() || c == '\u{ffff}'));
    let unescaped = |text: &str| quick_xml::escape::unescape(text).unwrap().into_owned();
    let (mut reader, mut labels) = (quick_xml::Reader::from_str(svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => {
                let known = ["svg", "title", "rect", "g", "path", "use", "defs", "text"];
                assert!(known.contains(&tag.name().as_ref()), "{tag:?}");
                let label = tag.try_get_attribute("aria-label").unwrap();
                labels.extend(label.map(|label| unescaped(&label.value)));
            }
            Event::Eof => return labels,
            _ => {}
        }
    }
}

#[test]
fn text_of_a_worked_example() {
    let expected = "\
#########################
################....#####
##......#######......####
##......######........###
##......+....+........###
##...<..+....+....>...###
##......######........###
##......#######......####
################....#####
#########################
";
    assert_eq!(square_and_disc(&[]).to_text().unwrap(), expected);
}

#[test]
fn text_refuses_a_floor_that_is_not_its_graph() {
    let adrift = square_and_disc(&[("/nodes/1/center", json!([400, 80]))]);
    assert!(matches!(adrift.to_text(), Err(ExportError::Misshapen { floor: 0, .. })));
}

#[test]
fn ink_numbers_every_room_and_explains_its_symbols() {
    let dungeon = generated(42);
    let labels = labels(&dungeon.picture(Theme::Ink).to_svg());
    let numbers: Vec<usize> = labels.iter().filter_map(|label| label.parse().ok()).collect();
    assert!(numbers.into_iter().eq(1..=dungeon.rooms().count()));
    for expected in ["Dungeon 42", "Start", "Exit", "Door", "16 px a square"] {
        assert!(labels.iter().any(|label| label == expected), "{expected}");
    }
}

#[test]
fn plan_labels_every_node_with_its_id() {
    let dungeon = generated(42);
    let labels = labels(&dungeon.picture(Theme::Plan).to_svg());
    let ids = labels.iter().filter_map(|label| label.parse::<usize>().ok());
    assert!(ids.eq(0..dungeon.nodes().len()));
}

#[test]
fn pictures_are_repeatable_and_small() {
    for seed in 0..4 {
        let svgs =
            || pictures(&generated(seed)).map(|picture| picture.to_svg()).collect::<Vec<_>>();
        assert_eq!(svgs(), svgs());
        for (svg, most) in svgs().iter().zip([300_000, 60_000, 300_000, 4000]) {
            assert!(svg.len() < most, "{} bytes", svg.len());
        }
    }
}

#[test]
fn the_png_shows_floor_and_landmarks_where_they_are() {
    // 400 px fill 296 units, inside a margin of 12.
    let pixels = pixels(&square_and_disc(&[]).thumbnail());
    let at = |x: f64, y: f64| {
        let pixel = pixels.pixel(((x - 32.0) * 0.74) as u32 + 12, ((y - 16.0) * 0.74) as u32 + 12);
        pixel.map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).unwrap()
    };
    assert!(matches!(at(80.0, 80.0), [..80, 150..=255, ..100]), "the start is green");
    assert!(matches!(at(288.0, 80.0), [..80, _, 200..=255]), "the exit is blue");
    assert!(at(50.0, 50.0)[0] < 128 && at(176.0, 40.0)[0] > 200);
}

#[test]
fn users_text_stays_text() {
    let phrase = "\"><script>&]]>\u{0}\n\u{1b}\u{ffff}";
    let shown = r#""><script>&]]>\u{0}\n\u{1b}\u{ffff}"#;
    let changes = [("/seed", json!(phrase)), ("/nodes/0/tags", json!(["<b>\t"]))];
    let dungeon = square_and_disc(&changes);
    let captions = [phrase, "店<i>", ""].map(String::from);
    let sheet = Picture::sheet(captions.into_iter().zip(pictures(&dungeon)), 2);
    let found = labels(&sheet.to_svg());
    for expected in [shown, &format!("“{shown}”"), r"<b>\t"] {
        assert!(found.iter().any(|label| label == expected), "{expected}");
    }
    assert!(sheet.to_svg().contains("店&lt;i&gt;</text>"));
    for picture in pictures(&dungeon) {
        labels(&picture.to_svg());
    }
}

#[test]
fn sheets_fill_rows() {
    let thumbnail = square_and_disc(&[]).thumbnail();
    let size = |count, columns| {
        let sheet =
            pixels(&Picture::sheet(vec![(String::new(), thumbnail.clone()); count], columns));
        (sheet.width(), sheet.height())
    };
    let ((width, height), (gap, _)) = (size(1, 1), size(0, 0));
    assert_eq!(size(5, 3).0, size(3, usize::MAX).0);
    assert_eq!(size(5, 3).1, size(2, 0).1);
    assert!(size(3, 3).0 > 2 * width && size(3, 3).1 == height && gap < width);
}

#[test]
fn a_huge_floor_drops_detail() {
    let dungeon = dg_gen::generate(&DungeonSpec::with_rooms(5000), 1).unwrap();
    let ink = dungeon.picture(Theme::Ink);
    assert!(ink.to_svg().len() < 100 * 5000);
    assert!(dungeon.thumbnail().to_svg().len() < 10_000);
    let pixels = pixels(&ink);
    assert!(pixels.width() * pixels.height() <= 4096 * 4096);
}

#[test]
fn odd_but_readable_files_are_drawn() {
    let cases = [
        ("/nodes/1/radius", json!(1e9)),
        ("/nodes/1/radius", json!(1e-300)),
        ("/nodes/1/center", json!([1e9, -1e9])),
        ("/nodes/0/outline", json!([[5, 5], [5, 5], [5, 5]])),
        ("/nodes/0/outline", json!([[0, 0], [99, 99], [99, 0], [0, 99]])),
        ("/links/0/path", json!([[128, 80], [128, 80]])),
        ("/links/0/path", json!([[128, 80], [128, 1e9], [128, 80]])),
        ("/links/0/to", json!(0)),
    ];
    for case in cases {
        let dungeon = square_and_disc(std::slice::from_ref(&case));
        for picture in pictures(&dungeon) {
            let svg = picture.to_svg();
            assert!(
                svg.len() < 100_000 && !svg.contains("NaN") && !svg.contains("inf"),
                "{case:?}"
            );
        }
        assert!(dungeon.thumbnail().to_png().is_ok(), "{case:?}");
        assert!(dungeon.to_terminal(80, true).is_ok(), "{case:?}");
        assert!(dungeon.to_text().is_err(), "{case:?}");
    }
}

#[test]
fn the_terminal_drawing_fits_and_marks_the_landmarks() {
    let dungeon = generated(42);
    assert_eq!(dungeon.to_terminal(0, false), Err(ExportError::NoColumns));
    for columns in [1, 7, 40, 80, 120, usize::MAX] {
        let plain = dungeon.to_terminal(columns, false).unwrap();
        let colored = dungeon.to_terminal(columns, true).unwrap();
        let stripped: String = format!("m{colored}")
            .split('\x1b')
            .map(|part| part.split_once('m').unwrap().1)
            .collect();
        assert!(plain.lines().chain(stripped.lines()).all(|line| line.chars().count() <= columns));
        assert!(!plain.contains('\x1b') && colored.contains('\x1b'));
        if columns >= 40 {
            assert_eq!(["<", ">", "B"].map(|mark| plain.matches(mark).count()), [2; 3]);
            assert!(plain.lines().last().unwrap().starts_with("< start  > exit  B boss"));
        }
    }
}
