//! Writes a view straight to JSON text, without escaping keys that can't need it.

use std::convert::Infallible;
use std::fmt::Write;

use super::output::{self, Key, Node, Output, Style};
use crate::reflect::{Json, Section, View};

pub(crate) fn to_string(output: Output<'_>) -> String {
    debug_assert!(!output.style.is_redacted, "redacted views are written through serde");
    // Room for a usual resource, because growing is slow and leaves copies of secrets behind.
    let mut text = String::with_capacity(4096);
    write(output, &mut text);
    if text.len() < text.capacity() / 4 {
        text.shrink_to_fit();
    }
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
        View::Signed(integer) => out.push_str(itoa::Buffer::new().format(integer)),
        View::Unsigned(integer) => out.push_str(itoa::Buffer::new().format(integer)),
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
    match value.node {
        // By far the commonest value, so it is worth skipping the call.
        Node::Value(View::Text(text, flavor)) => write_text(value.style.spell(text, flavor), out),
        _ => write(value, out),
    }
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

/// Looks at eight bytes at a time, for one that is a control character, a quote or a backslash.
fn needs_escapes(text: &str) -> bool {
    const ONES: u64 = u64::from_ne_bytes([1; 8]);

    // The high bit of a byte is left set only where the subtraction had to borrow.
    let has_below = |word: u64, limit: u8| {
        word.wrapping_sub(ONES * u64::from(limit)) & !word & (ONES << 7) != 0
    };
    let has = |word: u64, byte: u8| has_below(word ^ (ONES * u64::from(byte)), 1);
    let is_special = |bytes: &[u8; 8]| {
        let word = u64::from_ne_bytes(*bytes);
        has_below(word, b' ') | has(word, b'"') | has(word, b'\\')
    };
    match text.as_bytes().last_chunk() {
        Some(last) => is_special(last) || text.as_bytes().as_chunks().0.iter().any(is_special),
        None => text.bytes().any(|byte| byte < b' ' || byte == b'"' || byte == b'\\'),
    }
}

fn write_text(text: &str, out: &mut String) {
    if needs_escapes(text) {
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

#[cfg(test)]
mod tests {
    #[test]
    fn finds_each_special_character_at_each_position() {
        for character in (0..=0x17f).filter_map(char::from_u32) {
            for before in 0..20 {
                let text =
                    format!("{}{character}{}", "é".repeat(before / 2), "a".repeat(before % 11));
                let is_escaped = serde_json::to_string(&text).unwrap().len() > text.len() + 2;
                assert_eq!(super::needs_escapes(&text), is_escaped, "{text:?}");
            }
        }
    }
}
