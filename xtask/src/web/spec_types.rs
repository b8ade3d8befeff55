//! The TypeScript type of specs, from the same declarations as their checks.

use dg_core::setting::Form;
use dg_kit::Spec;

pub(super) fn declarations() -> String {
    let kind = |spec: &Spec| member(spec.description(), spec.kind(), &spec.form(), "  ");
    let kinds: String = Spec::defaults().iter().map(kind).collect();
    format!("/** The settings of each kind of map. */\nexport interface Settings {{\n{kinds}}}\n")
}

fn member(description: &str, name: &str, form: &Form, indent: &str) -> String {
    format!("{indent}/** {description} */\n{indent}{name}: {};\n", type_of(form, indent))
}

fn type_of(form: &Form, indent: &str) -> String {
    match form {
        Form::Flag => "boolean".into(),
        Form::Whole(_) | Form::Number(_) => "number".into(),
        Form::Text(_) => "string".into(),
        Form::Choice(names) => format!("\"{}\"", names.join("\" | \"")),
        Form::Optional(inner) => format!("{} | null", type_of(inner, indent)),
        Form::List(entry) => format!("Array<{}>", type_of(entry, indent)),
        Form::Map(entry) => format!("Record<string, {}>", type_of(entry, indent)),
        Form::Scalar => "boolean | number | string".into(),
        Form::Tuple(parts) => {
            let parts: Vec<_> = parts.iter().map(|part| type_of(part, indent)).collect();
            format!("[{}]", parts.join(", "))
        }
        Form::Group(fields) => {
            let inner = format!("{indent}  ");
            let members = fields.iter().map(|field| {
                member(&field.description, &format!("{}?", field.name), &field.form, &inner)
            });
            format!("{{\n{}{indent}}}", members.collect::<String>())
        }
        _ => "unknown".into(),
    }
}
