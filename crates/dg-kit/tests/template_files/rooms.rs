//! The files of small rooms, and the specs that name them.

use std::collections::BTreeMap;

use dg_kit::dg_gen::spec::Template;
use dg_kit::{Draft, InputError, Source, Spec, Syntax};

pub(crate) type Files = BTreeMap<String, String>;

pub(crate) const RING: [u32; 25] =
    [1, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 1, 0x8000_0001];
pub(crate) const CELL: [&str; 5] = ["##+##", "#...#", "#...#", "#...#", "##+##"];
pub(crate) const CROSS: [&str; 5] = ["###+###", "#.....#", "+.....+", "#.....#", "###+###"];
pub(crate) const DOORS: &str = r#"<object id="1" type="door" x="32" y="0" width="16" height="16"/>
    <object id="2" class="Door" x="40" y="80"><point/></object>"#;
pub(crate) const TSX: &str = r#"<tileset name="art" tilewidth="16" tileheight="16" tilecount="40" columns="8">
    <image source="art.png" width="128" height="80"/>
    <tile id="2" type="chest"><properties><property name="gold" type="int" value="1"/></properties></tile>
    </tileset>"#;

pub(crate) fn csv(gids: impl IntoIterator<Item = u32>) -> String {
    let gids: Vec<_> = gids.into_iter().map(|gid| gid.to_string()).collect();
    format!("<data encoding=\"csv\">\r\n{}\r\n</data>", gids.join(","))
}

pub(crate) fn layer(name: &str, data: &str) -> String {
    format!(r#"<layer name="{name}" width="5" height="5">{data}</layer>"#)
}

pub(crate) fn tmx(layers: &str, objects: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><map orientation="orthogonal" width="5" height="5" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="../art/art.tsx"/>{layers}<objectgroup name="Things">{objects}</objectgroup></map>"#
    )
}

pub(crate) fn cell(objects: &str) -> String {
    tmx(&layer("Walls", &csv(RING)), &format!("{DOORS}{objects}"))
}

pub(crate) fn files(rooms: &[(&str, &str)]) -> Files {
    let all = rooms.iter().chain(&[("art/art.tsx", TSX)]);
    all.map(|&(name, text)| (name.into(), text.into())).collect()
}

pub(crate) fn spec(fields: &str, files: &Files) -> Result<Spec, InputError> {
    let text = format!("dungeon(layout: grown, {fields})");
    let mut draft = Draft::read(Source::new("spec.ron", Syntax::Ron, text))?;
    draft.read_template_files(&mut files.clone())?;
    draft.finish()
}

pub(crate) fn templates(entries: &str, files: &Files) -> Result<Vec<Template>, InputError> {
    let Spec::Dungeon(spec) = spec(&format!("templates: [{entries}]"), files)? else { panic!() };
    Ok(spec.templates.to_vec())
}

pub(crate) fn one(file: &str, text: &str, more: &str) -> Result<Template, String> {
    let read = templates(&format!("(file: {file:?}, {more})"), &files(&[(file, text)]));
    read.map(|mut all| all.remove(0)).map_err(|error| error.to_string())
}

#[track_caller]
pub(crate) fn refused(read: Result<Template, String>, words: &[&str]) {
    let error = read.unwrap_err();
    assert!(words.iter().all(|word| error.contains(word)), "{error}");
}
