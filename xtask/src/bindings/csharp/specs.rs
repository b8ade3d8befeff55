//! The C# classes of specs, from the same declarations as their checks.

use dg_core::setting::{Field, Form};
use dg_kit::dg_gen::{ItemKind, LinkKind, PropKind, Role, Shape};
use dg_kit::{Format, Paper, Spec, Theme, dg_wfc};

use super::names::pascal;
use crate::Result;

pub(super) fn classes() -> Result<String> {
    let mut types = Types::default();
    // Maps and exports have these, so they are not named after a field.
    types.choice("Role", "What a room is for.", Role::ALL.iter().map(|it| it.name()));
    types.choice("RoomShape", "The shape of a room.", Shape::ALL.iter().map(|it| it.name()));
    types.choice("ItemKind", "What an item is.", ItemKind::ALL.iter().map(|it| it.name()));
    types.choice("LinkKind", "What a link is.", LinkKind::ALL.iter().map(|it| it.name()));
    types.choice("PropKind", "What an obstacle is.", PropKind::ALL.iter().map(|it| it.name()));
    let sides = dg_wfc::spec::Side::ALL.iter().map(|it| it.name());
    types.choice("MapSide", "A side of a map or of a tile.", sides);
    let formats = Format::ALL.iter().map(|it| it.name());
    types.choice("ExportFormat", "A format in which a map can be written.", formats);
    types.choice("MapTheme", "The look of pictures.", Theme::ALL.iter().map(|it| it.name()));
    types.choice("Paper", "The size of a page.", Paper::ALL.iter().map(|it| it.name()));

    let mut arms = String::new();
    for spec in Spec::defaults() {
        let (kind, stem) = (spec.kind(), pascal(spec.kind()));
        let Form::Group(fields) = spec.form() else { return Err("a spec is a group".into()) };
        let head = format!(
            "    public sealed class {stem}Spec : Spec\n    {{\n        /// <inheritdoc/>\n        public override string Kind => \"{kind}\";\n\n"
        );
        types.class(&format!("{stem}Spec"), &stem, spec.description(), &head, &fields)?;
        arms += &format!("            \"{kind}\" => new {stem}Spec(),\n");
    }
    Ok(format!(
        "using System;\nusing System.Collections.Generic;\n\nnamespace Dg\n{{\n{}    public abstract partial class Spec\n    {{\n        private static Spec OfKind(string kind) => kind switch\n        {{\n{arms}            _ => throw new NotSupportedException($\"this package is older than the library, and lacks {{kind}}\"),\n        }};\n    }}\n}}\n",
        types.code
    ))
}

/// Those that have been written. Fields of one form share a type.
#[derive(Default)]
struct Types {
    code: String,
    groups: Vec<(Vec<Field>, String)>,
    choices: Vec<(Vec<&'static str>, String)>,
}

/// A form's type, and the expressions that take a value `v` out of JSON and into it.
struct Typed {
    name: String,
    read: String,
    write: String,
}

impl Types {
    fn choice(
        &mut self,
        name: &str,
        description: &str,
        names: impl Iterator<Item = &'static str>,
    ) -> String {
        let names: Vec<_> = names.collect();
        if let Some((_, known)) = self.choices.iter().find(|(known, _)| *known == names) {
            return known.clone();
        }
        let member = |name: &&str| {
            format!("{}        {},\n", summary(&format!("`{name}`"), 8), pascal(name))
        };
        let members: String = names.iter().map(member).collect();
        self.code += &summary(description, 4);
        self.code += &format!("    public enum {name}\n    {{\n{members}    }}\n\n");
        self.choices.push((names, name.into()));
        name.into()
    }

    fn group(&mut self, name: &str, description: &str, fields: &[Field]) -> Result<String> {
        if let Some((_, known)) = self.groups.iter().find(|(known, _)| known == fields) {
            return Ok(known.clone());
        }
        let head = format!("    public sealed class {name} : SpecGroup\n    {{\n");
        self.class(name, name, description, &head, fields).map(|()| name.into())
    }

    /// The types of its fields have names that begin with `stem`.
    fn class(
        &mut self,
        name: &str,
        stem: &str,
        description: &str,
        head: &str,
        fields: &[Field],
    ) -> Result {
        let properties = fields.iter().map(|field| self.property(stem, field));
        let properties = properties.collect::<Result<Vec<_>>>()?.join("\n");
        self.code += &format!("{}{head}{properties}    }}\n\n", summary(description, 4));
        self.groups.push((fields.to_vec(), name.into()));
        Ok(())
    }

    fn property(&mut self, stem: &str, field: &Field) -> Result<String> {
        let (key, property) = (field.name, pascal(field.name));
        let Typed { name, read, write } =
            self.typed(&format!("{stem}{property}"), &field.description, &field.form, "v")?;
        let (name, get, set) = if matches!(field.form, Form::Group(_)) {
            let get = format!("Inner(\"{key}\", new {name}())");
            (name, get, format!("Put(\"{key}\", value?.Copy())"))
        } else {
            let put = if matches!(field.form, Form::Optional(_)) { "PutOrNone" } else { "Put" };
            let get = format!("Get(\"{key}\") is {{ }} v ? {read} : default({name}?)");
            let set = format!("{put}(\"{key}\", value is {{ }} v ? (object){write} : null)");
            (format!("{name}?"), get, set)
        };
        Ok(format!(
            "{}        public {name} {property}\n        {{\n            get => {get};\n            set => {set};\n        }}\n",
            summary(&field.description, 8)
        ))
    }

    /// A type that has to be written gets that name. `v` is the expression of the value.
    fn typed(&mut self, name: &str, description: &str, form: &Form, v: &str) -> Result<Typed> {
        let plain = |name: &str, read: String| Typed { name: name.into(), read, write: v.into() };
        let entry = format!("{}e", v.replace(|sign: char| !sign.is_alphabetic(), ""));
        Ok(match form {
            Form::Flag => plain("bool", format!("(bool){v}")),
            Form::Whole(limits) if *limits.end() <= f64::from(i32::MAX) => {
                plain("int", format!("Convert.ToInt32({v})"))
            }
            Form::Whole(_) => plain("long", format!("Convert.ToInt64({v})")),
            Form::Number(_) => plain("double", format!("Convert.ToDouble({v})")),
            Form::Text(_) => plain("string", format!("(string){v}")),
            Form::Scalar => plain("object", v.into()),
            Form::Choice(names) => {
                let name = self.choice(name, description, names.iter().copied());
                let read = format!("Choice<{name}>.Named((string){v})");
                Typed { read, write: format!("Choice<{name}>.NameOf({v})"), name }
            }
            Form::Optional(inner) => self.typed(name, description, inner, v)?,
            Form::List(inner) => {
                let singular = name.strip_suffix('s').map_or(format!("{name}Entry"), String::from);
                let Typed { name, read, write } =
                    self.typed(&singular, description, inner, &entry)?;
                Typed {
                    name: format!("IReadOnlyList<{name}>"),
                    read: format!("ReadList({v}, {entry} => {read})"),
                    write: format!("WriteList({v}, {entry} => {write})"),
                }
            }
            Form::Map(inner) => {
                let Typed { name, read, write } =
                    self.typed(&format!("{name}Entry"), description, inner, &entry)?;
                Typed {
                    name: format!("IReadOnlyDictionary<string, {name}>"),
                    read: format!("ReadMap({v}, {entry} => {read})"),
                    write: format!("WriteMap({v}, {entry} => {write})"),
                }
            }
            Form::Tuple(parts) => self.tuple(name, description, parts, v)?,
            Form::Group(fields) => {
                let name = self.group(name, description, fields)?;
                Typed {
                    read: format!("Over({v}, new {name}())"),
                    write: format!("CopyOf({v})"),
                    name,
                }
            }
            other => return Err(format!("{name} is {other:?}, which has no type in C#").into()),
        })
    }

    fn tuple(&mut self, name: &str, description: &str, parts: &[Form], v: &str) -> Result<Typed> {
        let (mut names, mut reads, mut writes) = (Vec::new(), Vec::new(), Vec::new());
        for (position, part) in parts.iter().enumerate() {
            let name = format!("{name}{position}");
            let read = self.typed(&name, description, part, &format!("Part({v}, {position})"))?;
            let write =
                self.typed(&name, description, part, &format!("{v}.Item{}", position + 1))?;
            names.push(read.name);
            reads.push(read.read);
            writes.push(write.write);
        }
        Ok(Typed {
            name: format!("({})", names.join(", ")),
            read: format!("({})", reads.join(", ")),
            write: format!("new List<object?> {{ {} }}", writes.join(", ")),
        })
    }
}

/// A line of Markdown as a documentation comment.
fn summary(description: &str, indent: usize) -> String {
    let escaped = maud::html! {
        @for (position, part) in description.split('`').enumerate() {
            @if position % 2 == 0 { (part) } @else { c { (part) } }
        }
    };
    format!("{:indent$}/// <summary>{}</summary>\n", "", escaped.into_string())
}
