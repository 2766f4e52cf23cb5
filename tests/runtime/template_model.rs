//! A small model of how Azure reads a template, to check that a user's text arrives as written.

use arm_types::Template;
use arm_types::prelude::*;
use serde_json::{Value, json};

use crate::declarations::*;

/// What Azure makes of a string, for the functions that our templates use on text.
fn evaluate(text: &str) -> String {
    let Some(expression) = text.strip_prefix('[').and_then(|text| text.strip_suffix(']')) else {
        return text.to_owned();
    };
    if expression.starts_with('[') {
        return text[1..].to_owned();
    }
    let (function, mut rest) =
        expression.split_once("('").unwrap_or_else(|| panic!("{text} would be evaluated"));
    let mut arguments = vec![String::new()];
    while rest != "')" {
        let (piece, length) = match rest {
            _ if rest.starts_with("''") => ("'", 2),
            _ if rest.starts_with("', '") => ("", 4),
            _ => rest.chars().next().map(|c| (&rest[..c.len_utf8()], c.len_utf8())).unwrap(),
        };
        assert!(piece != "'" || length == 2, "a stray quote in {text}");
        arguments.extend(piece.is_empty().then(String::new));
        arguments.last_mut().unwrap().push_str(piece);
        rest = &rest[length..];
    }
    match (function, arguments.as_slice()) {
        ("string", [text]) => text.clone(),
        ("resourceId", [resource_type, name]) => {
            format!("{GROUP}/providers/{resource_type}/{name}")
        }
        _ => panic!("{text} would be evaluated"),
    }
}

fn deployed(json: &Value) -> Value {
    match json {
        Value::String(text) => evaluate(text).into(),
        Value::Array(items) => items.iter().map(deployed).collect(),
        Value::Object(entries) => {
            assert!(
                !entries.keys().any(|key| key.eq_ignore_ascii_case("copy")),
                "a loop would start"
            );
            entries.iter().map(|(key, value)| (evaluate(key), deployed(value))).collect()
        }
        other => other.clone(),
    }
}

pub fn arrives_as_written(text: &str, name: &str) {
    let peer = format!("{GROUP}/providers/Contoso.Net/networks/{name}");
    let network: Network = read(
        json!({"name": name, "location": "l", "tags": {name: text}, "properties": {"new": {text: [text]}}}),
    );
    let mut cache = cache();
    (cache.owner, cache.settings, cache.admin_password) = (
        Some(text.to_owned()),
        Some(json!({text: text})),
        Some(format!("{text}{text}{:8}]", "").into()),
    );
    cache.peers = Some(vec![ResourceId::parse(&peer).unwrap().into()]);

    let deployment = Template::new(GROUP).add(&network).add(&cache).render().unwrap();
    let mut resources =
        serde_json::from_str::<Value>(deployment.template()).unwrap()["resources"].take();
    resources[1]["properties"]["adminPassword"].take();
    let resources = deployed(&resources);
    assert_eq!(
        (&resources[0]["name"], &resources[0]["tags"]),
        (&json!(name), &json!({name: text}))
    );
    assert_eq!(resources[0]["properties"], json!({"new": {text: [text]}}));
    assert_eq!(
        resources[1]["properties"],
        json!({"adminPassword": null, "sizeGB": 1, "owner": text, "settings": {text: text}, "peers": [{"id": peer}]})
    );
    assert_eq!(resources[1]["dependsOn"], json!([peer]));
    let parameters: Value = serde_json::from_str(deployment.exposed_parameters()).unwrap();
    assert_eq!(
        parameters["parameters"]["orders_adminPassword"]["value"],
        *cache.admin_password.unwrap().expose()
    );
}
