//! The limits of `docs/limits.md`: a spec at one is read, and a spec beyond it is refused by name.
//! Reading generates nothing, so no memory is taken for the map.

use dg_kit::{Source, Spec, Syntax};

fn list(count: usize, entry: impl Fn(usize) -> String) -> String {
    format!("[{}]", (0..count).map(entry).collect::<Vec<_>>().join(","))
}

#[track_caller]
fn limit(most: usize, field: &str, spec: impl Fn(usize) -> String) {
    let read = |size| Spec::read(Source::new("spec", Syntax::Ron, spec(size)));
    assert_eq!(read(most).err(), None);
    assert_eq!(read(most + 1).unwrap_err().field(), Some(field));
}

const LARGEST: &str = "grid: (cols: 1000, rows: 1000)";

#[test]
fn dungeons() {
    limit(1000, "grid.cols", |n| format!("dungeon(grid: (cols: {n}, rows: 1000))"));
    limit(64, "floors", |n| format!("campaign(floors: {})", list(n, |_| "()".into())));
    limit(4, "floors", |n| format!("campaign(floors: {})", list(n, |_| format!("({LARGEST})"))));
    limit(794, "network.radius", |n| {
        format!("dungeon({LARGEST}, network: (proximity: near, radius: {n}))")
    });
    limit(64, "search.targets", |n| {
        format!("dungeon(search: (targets: {}))", list(n, |_| "()".into()))
    });
    limit(64, "topology.bottlenecks", |n| {
        format!("dungeon(topology: (bottlenecks: {}))", list(n, |_| "()".into()))
    });
}

#[test]
fn reading_stops_where_a_list_grows_too_long() {
    let text = format!("campaign(floors: {})", list(5000, |_| "\n()".into()));
    let error = Spec::read(Source::new("spec", Syntax::Ron, text)).unwrap_err();
    assert!(error.message().contains("more than 1000 long, but must be shorter"), "{error}");
    // Entry 1001 is on line 1002, and the parser has passed the comma and space after it.
    assert_eq!(error.place().map(|place| place.line), Some(1003));
}

#[test]
fn content() {
    let tags = |count, rooms| list(count, |n| format!("(name: \"{n}\", count: {rooms})"));
    limit(256, "content.tags", |n| format!("dungeon(content: (tags: {}))", tags(n, 1)));
    limit(2, "content.tags", |n| {
        format!("dungeon({LARGEST}, content: (tags: {}))", tags(n, 500_000))
    });
    let tagged = format!("({LARGEST}, content: (tags: {}))", tags(1, 500_000));
    limit(2, "floors[2].content.tags", |n| {
        format!("campaign(floors: {})", list(n, |_| tagged.clone()))
    });
    let floor = |rocks| format!("({LARGEST}, content: (props: (rocks: {rocks})))");
    limit(10, "content.props", |n| format!("dungeon{}", floor(n)));
    limit(5, "floors[1].content.props", |n| format!("campaign(floors: [{0}, {0}])", floor(n)));
}

#[test]
fn grids() {
    limit(16_384, "width", |n| format!("cave(width: {n}, height: 16384)"));
    limit(8191, "rows", |n| format!("maze(cols: 2, rows: {n})"));
    limit(4001, "min_leaf", |n| format!("bsp(width: {n}, height: 4000, min_leaf: 2, min_size: 1)"));
}

#[test]
fn wave_function_collapse() {
    let tiles = |count| list(count, |n| format!("(name: \"{n}\")"));
    limit(4096, "width", |n| format!("wfc(width: {n}, height: 4096, tiles: {})", tiles(1)));
    limit(4096, "tiles[4096].name", |n| format!("wfc(tiles: {})", tiles(n)));
    limit(256, "width", |n| format!("wfc(width: 4096, height: 4096, tiles: {})", tiles(n)));
    // Three rows of n cells have 2 · (n - 1) windows, here all different.
    let colour = |n: usize| char::from_u32(0x4e00 + n as u32).unwrap();
    let row: String = (0..2049).map(colour).collect();
    limit(2049, "sample.rows", |n| {
        let [a, b] =
            [row.clone(), row.chars().rev().collect()].map(|it| it + &"a".repeat(n - 2049));
        format!("wfc(sample: (n: 2, symmetry: 1, wrap: false, rows: [{a:?}, {b:?}, {a:?}]))")
    });
    let rows = |count| list(count, |_| format!("{:?}", ".".repeat(512)));
    limit(512, "sample.rows", |n| format!("wfc(sample: (n: 2, symmetry: 1, rows: {}))", rows(n)));
}
