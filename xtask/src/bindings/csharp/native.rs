//! The structs and functions of `dg.h` in C#, so that the two cannot differ.

use crate::Result;

/// Unity links the library into the player on iOS.
const HEAD: &str = r#"using System;
using System.Runtime.InteropServices;

namespace Dg
{
    internal static unsafe class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "dg_c";
#endif
"#;

/// It relies on cbindgen's layout: a line for each field, and for each function.
pub(super) fn declarations(header: &str) -> Result<String> {
    let mut code = HEAD.to_owned();
    let mut lines = header.lines().map(str::trim).filter(|line| !line.starts_with("//"));
    while let Some(line) = lines.next() {
        if line == "typedef struct {" {
            code += &structure(&mut lines)?;
        } else if let Some((function, parameters)) = line.split_once('(') {
            code += &import(function, parameters.trim_end_matches(");"))?;
        }
    }
    Ok(code + "    }\n}\n")
}

fn structure<'a>(lines: impl Iterator<Item = &'a str>) -> Result<String> {
    let mut fields = String::new();
    for line in lines.map(|line| line.trim_end_matches(';')) {
        if let Some(name) = line.strip_prefix("} ") {
            return Ok(format!(
                "\n        [StructLayout(LayoutKind.Sequential)]\n        internal struct {name}\n        {{\n{fields}        }}\n"
            ));
        }
        let (kind, name) = split(line)?;
        fields += &format!("            public {} {name};\n", plain_type(kind)?);
    }
    Err("a struct in dg.h has no end".into())
}

fn import(function: &str, parameters: &str) -> Result<String> {
    let (result, name) = split(function)?;
    // What is not `const` is the caller's to free.
    let is_owned = result.ends_with('*') && !result.starts_with("const");
    let result = if is_owned { "Handle".into() } else { plain_type(result)? };
    let parameters = parameters.split(", ").filter(|&it| it != "void").map(parameter);
    let parameters = parameters.collect::<Result<Vec<_>>>()?.join(", ");
    Ok(format!(
        "\n        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]\n        internal static extern {result} {name}({parameters});\n"
    ))
}

fn parameter(declaration: &str) -> Result<String> {
    let (kind, name) = split(declaration)?;
    let kind = match kind {
        "DgErrorOut" => "out DgError*".into(),
        "DgText" | "const uint8_t *" => "byte[]?".into(),
        "const DgSpec *" | "const DgMap *" | "const DgCancel *" => "Handle".into(),
        _ => plain_type(kind)?,
    };
    Ok(format!("{kind} {name}"))
}

/// Its type and its name.
fn split(declaration: &str) -> Result<(&str, &str)> {
    let last = declaration.rfind([' ', '*']).ok_or(format!("`{declaration}` declares nothing"))?;
    Ok((declaration[..=last].trim(), &declaration[last + 1..]))
}

/// One that is laid out as in C, so that nothing has to be marshalled.
fn plain_type(kind: &str) -> Result<String> {
    let bare = kind.replace("const", "").replace(['*', ' '], "");
    let name = match bare.as_str() {
        "bool" | "char" | "uint8_t" => "byte",
        "uint16_t" => "ushort",
        "int32_t" | "DgErrorKind" | "DgPropertyKind" => "int",
        "uint32_t" => "uint",
        "int64_t" => "long",
        "uint64_t" => "ulong",
        "size_t" => "UIntPtr",
        "DgText" => "byte*",
        "DgPoint" => "Point",
        "DgTile" => "TilePosition",
        same if same.starts_with("Dg") || ["double", "void"].contains(&same) => same,
        other => return Err(format!("the type `{other}` in dg.h has no name in C#").into()),
    };
    Ok(name.to_owned() + &"*".repeat(kind.matches('*').count()))
}
