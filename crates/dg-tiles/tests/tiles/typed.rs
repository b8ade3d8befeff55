use dg_tiles::{Tile, TypedMap, TypedMapError};

use crate::drawn;

const MAZE: &str = "#######\n#<#...#\n#.#.#.#\n#...#>#\n#######\n";
const HEX: &str = "B93\nC6E\n\n0,0\n2,1\nSENES\n";
const ARENA: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n";

fn read(text: &str) -> TypedMap {
    text.parse().unwrap()
}

fn refusal(text: &str) -> String {
    text.parse::<TypedMap>().unwrap_err().to_string()
}

#[test]
fn walls_of_other_characters_must_be_named() {
    for wall in ["|", "X", "█", "─", "1"] {
        let text = MAZE.replace('#', wall);
        assert!(matches!(text.parse::<TypedMap>(), Err(TypedMapError::NoWall { .. })), "{wall}");
        assert_eq!(TypedMap::with_walls(&text, wall).unwrap(), read(MAZE));
    }
    assert!(refusal("1111\n1001\n1111").contains("no wall"));
    assert!(matches!(TypedMap::with_walls(MAZE, "X"), Err(TypedMapError::NoWall { .. })));
    assert_eq!(TypedMap::with_walls("<.>", "").unwrap().grid, drawn("..."));
}

#[test]
fn what_looks_like_a_wall_is_not_walked_through_beside_real_ones() {
    for wall in ['|', 'X', '█', '║'] {
        let text = format!("#####\n#<{wall}.#\n#.{wall}>#\n#####");
        assert!(refusal(&text).contains(&format!("{wall:?}, which may be wall")));
        assert_eq!(TypedMap::with_walls(&text, "#").unwrap().validate(), []);
        assert_ne!(TypedMap::with_walls(&text, &format!("#{wall}")).unwrap().validate(), []);
    }
}

#[test]
fn a_mark_is_taken_for_a_wall_where_it_cuts_the_floor_or_forms_a_line() {
    for (rows, found) in [
        ("####### #<....# #-----# #....># #######", '-'),
        ("##### #<X># #####", 'X'),
        ("#<.X# #.X.# #X.>#", 'X'),
        ("#.X.#", 'X'),
        ("#<...# #---.# #>...#", '-'),
        ("#<X># #.X.# #.X.# #...#", 'X'),
    ] {
        let refusal = refusal(&rows.replace(' ', "\n"));
        assert!(refusal.contains(&format!("{found:?}, which may be wall")), "{rows}");
    }
    for rows in ["#<XX.-.# #.....>#", "#X<.>#", "#<k=+~xK>#", "#.---.#"] {
        let text = rows.replace(' ', "\n");
        assert_eq!(read(&text), TypedMap::with_walls(&text, "#").unwrap());
    }
}

#[test]
fn where_a_space_is_wall_rows_need_no_padding() {
    let map = TypedMap::with_walls("|.|\n #\n ###", "| ").unwrap();
    assert_eq!(map.grid, drawn("#.## #.## #..."));
}

#[test]
fn of_several_marks_the_nearest_pair_counts() {
    let ends = |text| [read(text).start, read(text).exit].map(|end| end.map(|tile| tile.x));
    assert_eq!(ends("<#<...<.>..>"), [Some(6), Some(8)]);
    assert_eq!(ends("<<#>>"), [Some(0), Some(3)]);
    assert_eq!(ends("#.>>"), [None, Some(2)]);
}

#[test]
fn empty_lines_part_floors() {
    let lower = "###\n#<#\n#>#\n###";
    let text = format!("{MAZE} \r\n\n{lower}");
    assert_eq!(TypedMap::floors(&text, None).unwrap(), [read(MAZE), read(lower)]);
    assert!(refusal(&text).contains("2 floors"));
    assert!(refusal(&MAZE.replace('\n', "\n\n")).starts_with("line 2: it is empty"));
    assert!(refusal(&format!("{MAZE}\n###")).starts_with("line 6: it is empty"));
    assert_eq!(read("#.#\n   \n#.#").grid, drawn("#.# ... #.#"));
    assert_eq!(TypedMap::floors(&format!("{MAZE}\n").repeat(64), None).unwrap().len(), 64);
    assert!(refusal(&format!("{MAZE}\n").repeat(65)).contains("64 floors"));
    assert!(refusal(&"#\n".repeat(20_000)).contains("1x20000"));
}

#[test]
fn a_maze_is_read_from_hex_digits() {
    for text in [HEX, &HEX.to_lowercase(), &HEX.replace('\n', " \r\n"), "B93\nC6E\n0, 0\n2, 1"] {
        assert_eq!(read(text), read(MAZE), "{text:?}");
    }
    assert_eq!(read("D3\nFE").grid, drawn("##### #...# ###.# ###.# #####"));
    assert_eq!(read(HEX).exit, Some(Tile::new(5, 3)));
    for (from, to, words) in [
        ("B93", "A93", "line 1: the cell (0, 0) is open to the north"),
        ("C6E", "CEE", "line 2: the cell (1, 1) and its west neighbour differ"),
        ("C6E", "C6", "line 2: it has 2 cells"),
        ("C6E", "C6G", "line 2: 'G' is no hex digit"),
        ("2,1", "3,1", "line 5: the exit must be an open cell"),
        ("SENES", "SENES\nS", "line 7: only a path"),
    ] {
        let refusal = refusal(&HEX.replace(from, to));
        assert!(refusal.starts_with(words), "{refusal}");
    }
}

#[test]
fn a_moving_ai_map_has_its_own_terrain() {
    let swapped = ARENA.replace("height 2\nwidth 4", "width  4\nheight 2");
    for text in [ARENA, &swapped, &format!("\u{feff}{ARENA}\n").replace('\n', " \r\n")] {
        assert_eq!(read(text), TypedMap::new(drawn(".... ####"), None, None));
    }
    assert_eq!(TypedMap::with_walls(ARENA, "@OTS").unwrap().grid, drawn("..#. ###."));
    assert_eq!(read(&ARENA.replace("@OTW", "....")).grid.floor_tiles(), 8);
    for (from, to, words) in [
        ("height 2", "height 3", "line 6: the map ends after 2 of 3 rows"),
        ("height 2", "height 1", "line 6: a row too many"),
        ("width 4", "width 5", "line 5: it has 4 tiles"),
        ("width 4", "width 99999", "the grid is 99999x2"),
        ("width 4", "width four", "line 3: a MovingAI map begins"),
        ("map\n", "", "line 4: a MovingAI map begins"),
        ("octile", "hex", "line 1: its tiles are hexagons"),
        ("\n", "\r", r"line 1 holds '\r'"),
        ("W", "#", "line 6 holds '#'"),
    ] {
        let refusal = refusal(&ARENA.replace(from, to));
        assert!(refusal.starts_with(words), "{refusal}");
    }
}
