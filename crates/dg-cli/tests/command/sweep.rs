//! `dg sweep`: conditions, CSV and the HTML report.

use std::collections::BTreeMap;

use serde_json::json;

use super::{CLEAN, Folder, IMPOSSIBLE};

/// Hard enough that some seeds fail.
const HARD: &str = r#"dungeon(grid: (cols: 4, rows: 3), search: (attempts: 1),
    content: (tags: [(name: "</pre><script>&", count: 3, place: dead_end)]))"#;

fn rows(text: &str) -> Vec<BTreeMap<String, String>> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

#[test]
fn a_row_holds_what_generate_gives_or_why_it_gives_nothing() {
    let folder = Folder::with("hard.ron", HARD);
    folder.run("sweep hard.ron --seeds 3..33 --metrics hops,distance,girth,hops -o new/s.CSV", 1);
    let text = folder.read("new/s.CSV");
    assert!(text.starts_with("seed,valid,hops,distance,girth,cause,error\n"));
    let rows = rows(&text);
    assert!(rows.len() == 30 && rows.iter().any(|row| row["valid"] == "1"));
    for (seed, row) in (3..).zip(rows) {
        assert_eq!(row["seed"], seed.to_string());
        let generate = format!("generate hard.ron --seed {seed} -o map.json");
        if row["valid"] == "0" {
            assert!(!row["cause"].is_empty() && row["hops"].is_empty());
            assert!(folder.run(&generate, 1).err.ends_with(&format!(": {}\n", row["error"])));
            continue;
        }
        folder.run(&generate, 0);
        let floor = &folder.json("stats map.json --json", 0)["floors"][0];
        for name in ["hops", "distance", "girth"] {
            assert_eq!(row[name].parse().ok(), floor[name].as_f64(), "{name} of {seed}");
        }
    }
}

#[test]
fn files_of_separate_ranges_join_into_that_of_the_whole() {
    let folder = Folder::with("hard.ron", HARD);
    let csv = |seeds: &str| {
        let line = format!("sweep hard.ron --where hops>4 -o s.csv --seeds {seeds}");
        folder.command(&line).output().unwrap();
        folder.read("s.csv")
    };
    let (first, second) = (csv("0..1"), csv("1..60 --threads 3"));
    assert_eq!(first + second.split_once('\n').unwrap().1, csv("0..60 --threads 1"));
}

#[test]
fn every_output_names_the_seeds_that_meet_all_conditions() {
    let folder = Folder::new();
    type Test = fn(&f64, &f64) -> bool;
    let signs: [(_, Test); 7] = [
        ("<", f64::lt),
        ("<=", f64::le),
        ("=", f64::eq),
        ("==", f64::eq),
        ("!=", f64::ne),
        (">=", f64::ge),
        (">", f64::gt),
    ];
    for (sign, holds) in signs {
        let line =
            format!("sweep --seeds 0..80 --metrics rooms --where hops~{sign}~9 --where girth>3");
        let report = folder.json(&format!("{line} --json -o s.csv"), 0);
        let mut expected = Vec::new();
        for row in rows(&folder.read("s.csv")) {
            let is_match = holds(&row["hops"].parse().unwrap(), &9.0)
                && row["girth"].parse().is_ok_and(|girth: u32| girth > 3);
            assert_eq!(row["match"] == "1", is_match);
            expected.extend(is_match.then(|| row["seed"].parse::<u64>().unwrap()));
        }
        assert_eq!(report["matches"], json!(expected));
        assert_eq!(report["matching"], expected.len());
        let head = format!("{} of 80 seeds match hops{sign}9 and girth>3:", expected.len());
        assert!(folder.run(&line, 0).out.contains(&format!("{head}\n  {}", expected[0])));
    }
    let none = folder.run("sweep --seeds 0..5 --set network.loop_density=0 --where girth!=3", 0);
    assert!(none.out.ends_with("0 of 5 seeds match girth!=3\n"));
}

#[test]
fn mistakes_are_refused_before_the_sweep_and_spoil_no_file() {
    let folder = Folder::with("s.csv", "old");
    std::fs::create_dir(folder.path("folder.html")).unwrap();
    for (flags, message) in [
        ("--where hopz>=9", "did you mean `hops`"),
        ("--where hops", "needs the quotes"),
        ("--where 9<hops", "must begin with a metric"),
        ("--where hops=>9", "unknown sign `=>`"),
        ("--where hops>", "finite number"),
        ("--where hops>NaN", "finite number"),
        ("--where hops>3,loops>1", "on its own"),
        ("--plot hops", "two metrics"),
        ("--plot hops,lops", "did you mean `loops`"),
        ("-o s.png", ".csv and .html"),
        ("-o folder.html", "cannot write folder.html"),
    ] {
        let printed =
            folder.run(&format!("sweep --seeds 0..999999999999 --force -o s.csv {flags}"), 2);
        assert!(printed.err.contains(message), "{flags}: {}", printed.err);
    }
    assert_eq!(folder.read("s.csv"), "old");
    assert_eq!(folder.list("."), ["folder.html", "s.csv"]);
}

#[cfg(unix)]
#[test]
fn a_link_to_the_input_is_not_written_through() {
    let folder = Folder::with("spec.ron", CLEAN);
    std::os::unix::fs::symlink("spec.ron", folder.path("s.csv")).unwrap();
    assert!(folder.run("sweep spec.ron -o s.csv", 2).err.contains("it is the input"));
    assert_eq!(folder.read("spec.ron"), CLEAN);
}

#[test]
fn the_page_has_every_part_loads_nothing_and_keeps_text_as_text() {
    let folder = Folder::with("a&b.ron", HARD);
    let line = "sweep a&b.ron --seeds 0..60 --where hops>3 --plot distance,rooms --json";
    let report = folder.json(&format!("{line} -o s.html --threads 1"), 1);
    folder.run(&format!("{line} -o again.html --threads 3"), 1);
    let page = folder.read("s.html");
    assert_eq!(page, folder.read("again.html"));
    for part in ["<h1>a&amp;b.ron", "&lt;script&gt;", "rooms against distance", "Histogram of hops"]
    {
        assert!(page.contains(part), "{part}");
    }
    for banned in ["<script", "src=", "url(", "@import", "href=\"http", "NaN"] {
        assert!(!page.contains(banned), "{banned}");
    }
    assert!(page.contains(&format!("<h3>{}", report["failures"][0]["cause"].as_str().unwrap())));
    let matches = report["matches"].as_array().unwrap();
    assert_eq!(page.matches("<figure>").count(), matches.len().min(24));
    assert!(page.contains(&format!("<b>Seed {}</b>", matches[0])));
}

#[test]
fn reports_are_bounded_and_cope_with_nothing_to_show() {
    let folder = Folder::with("never.ron", IMPOSSIBLE);
    let report = folder.json("sweep --rooms 5 --seeds 0..3000 --where hops>0 --json -o s.html", 0);
    assert!(report["matching"] == 3000 && report["matches"].as_array().unwrap().len() == 1000);
    let page = folder.read("s.html");
    assert!(page.len() < 200_000 && page.contains("Showing 24 of 3,000"));

    folder.run("sweep never.ron --seeds 0..2 -o s.html", 1);
    assert!(folder.read("s.html").contains("Failures by cause"));
    folder.run("sweep --seeds 0..1 --metrics hops --where hops<0 -o s.html", 0);
    assert!(folder.read("s.html").contains("No seed matches"));
}

#[test]
fn the_json_report_has_all_its_promised_fields() {
    let folder = Folder::with("never.ron", IMPOSSIBLE);
    let line = "sweep maze --seeds 5..7 --metrics loops --where loops<1 --json";
    let loops = json!({"min": 0, "mean": 0, "max": 0, "deviation": 0, "count": 2});
    assert_eq!(
        folder.json(line, 0),
        json!({
            "seeds": 2, "valid": 2, "first_attempt": 2, "invalid": 0, "causes": {}, "failures": [],
            "metrics": {"loops": loops}, "where": ["loops<1"], "matching": 2, "matches": [5, 6],
        })
    );
    let mut failed = folder.json("sweep never.ron --seeds 3..4 --json", 1);
    assert!(failed["failures"][0]["error"].take().as_str().unwrap().contains("content.tags"));
    assert_eq!(failed["failures"], json!([{"seed": 3, "cause": "content.tags", "error": null}]));
    assert_eq!(failed["causes"], json!({"content.tags": 1}));
}

#[test]
fn a_floor_without_a_value_keeps_its_place() {
    let spec = "campaign(floors: [(network: (loop_density: 0)), (topology: (min_ring: 4))])";
    let folder = Folder::with("two.ron", spec);
    let table = folder.run("sweep two.ron --seeds 0..3 --metrics girth -o s.csv", 0).out;
    assert!(table.contains("on 3 floors"), "{table}");
    for row in rows(&folder.read("s.csv")) {
        assert!(row["girth"].strip_prefix("none ").unwrap().parse::<u32>().is_ok());
    }
}
