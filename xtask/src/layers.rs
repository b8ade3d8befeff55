//! A crate depends only on crates in lower layers, in its tests too.

use crate::workspace;

const LAYERS: &[&[&str]] = &[
    &["dg-core", "dg-geom", "dg-graph"],
    &["dg-progress", "dg-tiles"],
    &["dg-gen", "dg-wfc"],
    &["dg-export"],
    &["dg-kit"],
    &["dg-cli", "dg-web", "dg-c", "dg-python", "dg-bench", "dg-fuzz"],
    &["xtask", "xtask-bindgen"],
];

fn layer(name: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&name))
}

fn points_down(from: &str, to: &str) -> bool {
    layer(to).is_none() || layer(to) < layer(from)
}

#[test]
fn every_dependency_points_down() {
    let packages = workspace::packages().unwrap();
    assert!(packages.iter().any(|package| package.name == "dg-gen"));
    for package in &packages {
        let from = &package.name;
        assert!(layer(from).is_some(), "{from} is in no layer");
        for to in package.dependencies.iter().map(|dependency| &dependency.name) {
            assert!(points_down(from, to), "{from} depends on {to}, which is not in a lower layer");
        }
    }
}

#[test]
fn upward_and_sideways_are_not_down() {
    assert!(points_down("dg-gen", "dg-geom") && points_down("dg-core", "serde"));
    assert!(!points_down("dg-gen", "dg-export") && !points_down("dg-geom", "dg-graph"));
}

/// CI builds them together, which would hide a feature that one of them lacks.
#[test]
fn the_c_library_has_all_that_the_command_has() {
    let packages = workspace::packages().unwrap();
    let features_in = |name: &str, dependency: &str| {
        let package = packages.iter().find(|package| package.name == name).unwrap();
        &package.dependencies.iter().find(|it| it.name == dependency).unwrap().features
    };
    for dependency in ["dg-kit", "serde_json"] {
        assert_eq!(features_in("dg-c", dependency), features_in("dg-cli", dependency));
    }
}
