//! Every link in the manual leads to a file, and to a heading if it names one.

use std::fs;
use std::path::Path;

use crate::workspace::{self, root};

/// As GitHub names them.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|&c| c.is_alphanumeric() || "-_".contains(c)).collect()
    };
    fs::read_to_string(page).unwrap().lines().filter(|it| it.starts_with('#')).map(anchor).collect()
}

#[test]
fn no_link_is_broken() {
    let folders = ["", "docs", "docs/exports", "docs/guides"];
    let files = folders.into_iter().flat_map(|folder| workspace::files(folder).unwrap());
    let (mut links, mut broken) = (0, Vec::new());
    for page in files.filter(|file| file.extension().is_some_and(|it| it == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        let prose: String = text.split("```").step_by(2).collect();
        let targets = prose.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for target in targets.filter(|target| !target.contains("://")) {
            let (file, heading) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            links += 1;
            if !file.exists()
                || !heading.is_empty() && !anchors(&file).iter().any(|it| it == heading)
            {
                broken.push(format!("{}: {target}", page.strip_prefix(root()).unwrap().display()));
            }
        }
    }
    assert!(links > 100);
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}
