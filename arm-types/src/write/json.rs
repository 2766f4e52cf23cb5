//! Writes a view straight to JSON text, without escaping keys that can't need it.

use std::convert::Infallible;
use std::fmt::Write;

use super::output::{self, Key, Node, Output, Style};
use crate::reflect::{Json, Section, View};

pub(crate) fn to_string(output: Output<'_>) -> String {
    debug_assert!(!output.style.is_redacted, "redacted views are written through serde");
    let mut text = String::with_capacity(1024);
    write(output, &mut text);
    text
}

fn write(Output { node, style }: Output<'_>, out: &mut String) {
    let view = match node {
        Node::Section(section) => return write_section(section, style, out),
        Node::Value(view) => view,
    };
    match view {
        View::Unset => out.push_str("null"),
        View::Bool(value) => out.push_str(if value { "true" } else { "false" }),
        View::Signed(integer) => display(integer, out),
        View::Unsigned(integer) => display(integer, out),
        View::Float(float) => display(Json::from(float), out),
        View::Text(text, flavor) => write_text(style.spell(text, flavor), out),
        View::List(list) => {
            out.push('[');
            for item in list.items() {
                write(Output::of(item, style), out);
                out.push(',');
            }
            close(']', out);
        }
        View::Map(map) => {
            out.push('{');
            output::map_entries(map, style)
                .for_each(|(key, value)| write_entry(Key::Data(key), value, out));
            close('}', out);
        }
        View::Object(object) => write_section(Section::Struct(object), style, out),
        View::Union(union) => write_section(Section::Union(union), style, out),
        View::Json(json) => display(json, out),
        // `validate()` reports a value that serde can't write.
        View::Foreign(foreign) => display(foreign.to_json().unwrap_or_default(), out),
    }
}

fn write_section(section: Section<'_>, style: Style, out: &mut String) {
    out.push('{');
    let Ok(()) = output::entries::<Infallible>(section, style, &mut |key, value| {
        write_entry(key, value, out);
        Ok(())
    });
    close('}', out);
}

#[inline]
fn write_entry(key: Key<'_>, value: Output<'_>, out: &mut String) {
    match key {
        Key::Declared(key) => {
            out.push('"');
            out.push_str(key);
            out.push_str("\":");
        }
        Key::Data(key) => {
            write_text(key, out);
            out.push(':');
        }
    }
    write(value, out);
    out.push(',');
}

/// Every item is followed by a comma, so the last one's gives way to the bracket.
#[inline]
fn close(bracket: char, out: &mut String) {
    if out.ends_with(',') {
        out.pop();
    }
    out.push(bracket);
}

fn write_text(text: &str, out: &mut String) {
    // No early exit, so that the compiler checks many bytes at a time.
    let needs_escapes = text
        .bytes()
        .fold(false, |found, byte| found | (byte < 0x20) | (byte == b'"') | (byte == b'\\'));
    if needs_escapes {
        display(Json::from(text), out);
    } else {
        out.push('"');
        out.push_str(text);
        out.push('"');
    }
}

fn display(value: impl std::fmt::Display, out: &mut String) {
    write!(out, "{value}").expect("a `String` takes any text");
}
