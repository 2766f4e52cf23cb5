//! Seeded random values for the property tests.

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(2025), failure_persistence: None, ..Config::default() }
}

/// Text with the characters that JSON, URLs and templates treat specially.
pub fn text() -> BoxedStrategy<Value> {
    "[a-cA-C0-9 \"\\\\\n\u{1}é😀'\\[\\]/.,]{0,8}".prop_map(Value::from).boxed()
}

pub fn list(item: BoxedStrategy<Value>) -> BoxedStrategy<Value> {
    vec(item, 0..3).prop_map(Value::from).boxed()
}

pub fn map(value: BoxedStrategy<Value>) -> BoxedStrategy<Value> {
    btree_map("x[a-z.\" ]{0,3}", value, 0..3).prop_map(Value::from_iter).boxed()
}

pub fn free_form() -> BoxedStrategy<Value> {
    let scalar = prop_oneof![
        text(),
        any::<i64>().prop_map(Value::from),
        any::<bool>().prop_map(Value::from),
        float()
    ];
    scalar.prop_recursive(3, 12, 3, |inner| prop_oneof![list(inner.clone()), map(inner)]).boxed()
}

fn float() -> BoxedStrategy<Value> {
    proptest::num::f64::NORMAL.prop_map(Value::from).boxed()
}

/// An object with some of `fields`, and some keys that nobody declared.
fn object(fields: Vec<(&'static str, BoxedStrategy<Value>)>) -> BoxedStrategy<Value> {
    let entries: Vec<_> = fields
        .into_iter()
        .map(|(key, value)| proptest::option::of(value.prop_map(move |value| (key, value))))
        .collect();
    let merged = (entries, map(free_form())).prop_map(|(entries, mut object)| {
        entries.into_iter().flatten().for_each(|(key, value)| object[key] = value);
        object
    });
    merged.boxed()
}

/// A `Cache` as JSON, with `secret` for each of its secrets.
pub fn cache(secret: BoxedStrategy<Value>) -> BoxedStrategy<Value> {
    let integer = || any::<i64>().prop_map(Value::from).boxed();
    let node = object(vec![
        ("name", text()),
        ("port", integer()),
        ("token", secret.clone()),
        ("state", text()),
    ]);
    let backup = (object(vec![("hours", integer())]), prop_oneof!["Periodic", "Tape"]).prop_map(
        |(mut backup, kind)| {
            backup["kind"] = json!(kind);
            backup
        },
    );
    let properties = object(vec![
        ("sizeGB", integer()),
        ("adminPassword", secret.clone()),
        ("subnetId", text()),
        ("evictionPolicy", prop_oneof![Just(json!("NoEviction")), text()].boxed()),
        ("hostName", text()),
        ("isClustered", any::<bool>().prop_map(Value::from).boxed()),
        ("ratio", float()),
        ("nodes", list(node)),
        ("modules", list(text())),
        ("backup", backup.boxed()),
        ("settings", object(vec![("connectionString", secret.clone())])),
        ("environment", map(secret.clone())),
        ("storageAccountKey", secret),
    ]);
    object(vec![
        ("id", text()),
        ("name", text()),
        ("location", text()),
        ("tags", map(text())),
        ("properties", properties),
    ])
}
