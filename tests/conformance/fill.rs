//! Fills every field that a sheet has, and watches where the values go.

use std::collections::HashMap;

use arm_types::ResourceKind;
use arm_types::prelude::*;
use serde_json::{Value, json};

use crate::findings::Findings;
use crate::sheet::{Sheet, entries};

const CANARY: &str = "canary";

pub fn check(sheets: &[Sheet], kinds: &[ResourceKind], findings: &mut Findings) {
    for sheet in sheets {
        for (name, resource, kind) in sheet.resources(kinds) {
            let Some(kind) = kind else { continue };
            let mut filler =
                Filler { sheet, open: Vec::new(), turns: HashMap::new(), places: Vec::new() };
            // Each use of a union takes its next variant, until all have had a turn.
            while check_one_body(&mut filler, name, resource, kind, findings) {}
        }
    }
}

/// Returns whether a union has variants left.
fn check_one_body<'a>(
    filler: &mut Filler<'a>,
    name: &str,
    resource: &'a Value,
    kind: &ResourceKind,
    findings: &mut Findings,
) -> bool {
    let filled = filler.object(resource["body"].as_str().unwrap(), "").unwrap();
    let value = match kind.read(filled.to_string()) {
        Ok(value) => value,
        Err(error) => {
            findings.report("type", &format!("{name}:{}", error.path()), error.message());
            return false;
        }
    };
    findings.count("filled bodies", 1);
    for path in value.unknown_paths() {
        findings.report(
            "unknown",
            &format!("{name}:{path}"),
            "a field of the sheet is read as unknown",
        );
    }
    let (logged, sent) = (
        serde_json::to_value(&value).unwrap(),
        serde_json::to_value(value.request_body()).unwrap(),
    );
    let is_writable = |pointer: &str| sent.pointer(pointer).is_some() && !kind.is_read_only();
    for Place { pointer, subject, spec } in filler.places.drain(..) {
        if spec["secret"] == true
            && logged.pointer(&pointer).is_some_and(|logged| logged.to_string().contains(CANARY))
        {
            findings.report("secret", &subject, "its value is logged");
        }
        if spec["readOnly"] == true && is_writable(&pointer) {
            findings.report("read-only", &subject, "it is sent");
        }
        if !spec["default"].is_null()
            && is_writable(&pointer)
            && sent_when_unset(&filled, &pointer, kind) != spec["default"]
        {
            findings.report(
                "default",
                &subject,
                format!("a request doesn't get {}", spec["default"]),
            );
        }
    }
    filler
        .turns
        .iter()
        .any(|(union, turns)| *turns < entries(&filler.sheet.definition(union)["variants"]).count())
}

fn sent_when_unset(filled: &Value, pointer: &str, kind: &ResourceKind) -> Value {
    let mut filled = filled.clone();
    filled.pointer_mut(pointer).unwrap().take();
    let sent = serde_json::to_value(kind.read(filled.to_string()).unwrap().request_body()).unwrap();
    sent.pointer(pointer).cloned().unwrap_or_default()
}

struct Place<'a> {
    pointer: String,
    subject: String,
    spec: &'a Value,
}

struct Filler<'a> {
    sheet: &'a Sheet,
    /// The types being filled, at which recursion stops.
    open: Vec<&'a str>,
    turns: HashMap<&'a str, usize>,
    places: Vec<Place<'a>>,
}

impl<'a> Filler<'a> {
    fn object(&mut self, name: &'a str, pointer: &str) -> Option<Value> {
        if self.open.contains(&name) {
            return None;
        }
        self.open.push(name);
        let (sheet, mut object, mut variant) = (self.sheet, json!({}), None);
        if let Some(tag) = sheet.definition(name)["tag"].as_str() {
            let turn = self.turns.entry(name).or_default();
            let (value, definition) = entries(&sheet.definition(name)["variants"])
                .collect::<Vec<_>>()
                .into_iter()
                .cycle()
                .nth(*turn)?;
            *turn += 1;
            (object[tag], variant) = (json!(value), definition.as_str());
        }
        for field in sheet.fields(name, variant) {
            let pointer = format!("{pointer}/{}", field.name.replace('/', "~1"));
            if let Some(value) = self.value(field.spec, &pointer) {
                object[field.name] = value;
                self.places.push(Place { pointer, subject: field.subject, spec: field.spec });
            }
        }
        self.open.pop();
        Some(object)
    }

    fn value(&mut self, spec: &'a Value, pointer: &str) -> Option<Value> {
        Some(match spec["type"].as_str() {
            Some("boolean") => json!(true),
            Some("integer") => json!(5_000_000_000_i64),
            Some("number") => json!(0.5),
            Some(_) => json!(CANARY),
            None if spec["enum"].is_array() => spec["enum"][0].clone(),
            None if spec["array"].is_object() => {
                json!([self.value(&spec["array"], &format!("{pointer}/0"))?])
            }
            // Some sheets leave an identity's entries untyped, and those are objects.
            None if pointer.ends_with("/userAssignedIdentities")
                && spec["map"]["type"] == "any" =>
            {
                json!({"entry": {}})
            }
            None if spec["map"].is_object() => {
                json!({"entry": self.value(&spec["map"], &format!("{pointer}/entry"))?})
            }
            None => self.object(spec["object"].as_str().unwrap(), pointer)?,
        })
    }
}
