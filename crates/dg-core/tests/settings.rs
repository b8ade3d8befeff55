//! Declared settings: defaults, limits and descriptions.

use dg_core::setting::{Form, Setting, UNLIMITED};

dg_core::settings! {
    /// A garden.
    pub struct Garden {
        /// The ponds,
        /// largest first.
        ponds: Vec<Pond> = Vec::new();
        /// The slope.
        slope: Option<f64> = None, in -1..=1;
    }

    /// A pond.
    pub struct Pond {
        /// Its name.
        name: String = "pond".into(), in 1..=8;
        /// Its depth.
        depth: f64 = 2.0;
    }
}

fn complaint(garden: Garden) -> String {
    garden.check_limits(&UNLIMITED).unwrap_err().to_string()
}

#[test]
fn omitted_fields_keep_their_defaults_and_unknown_ones_are_errors() {
    let garden: Garden = serde_json::from_str(r#"{"ponds": [{"name": "koi"}]}"#).unwrap();
    assert_eq!((garden.ponds[0].depth, garden.slope), (2.0, None));
    assert!(serde_json::from_str::<Garden>(r#"{"pond": []}"#).is_err());
}

#[test]
fn an_error_gives_path_value_and_limits() {
    let with = |pond| Garden { ponds: vec![Pond::default(), pond], slope: None };
    assert_eq!(
        complaint(with(Pond { depth: f64::NAN, ..Pond::default() })),
        "ponds[1].depth is NaN, but must be a finite number"
    );
    assert_eq!(
        complaint(with(Pond { name: String::new(), ..Pond::default() })),
        "ponds[1].name is 0 characters long, but must be of a length from 1 to 8"
    );
    assert_eq!(
        complaint(Garden { slope: Some(f64::INFINITY), ..Garden::default() }),
        "slope is inf, but must be a number from -1 to 1"
    );
}

#[test]
fn the_form_carries_descriptions_and_limits() {
    let Form::Group(fields) = Garden::form(&UNLIMITED) else { panic!("not a group") };
    assert_eq!(fields[0].description, "The ponds, largest first.");
    assert_eq!(fields[1].form, Form::Optional(Box::new(Form::Number(-1.0..=1.0))));
}
