//! Redaction: the masks, and guessing at secrets where no declaration says.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::reflect::{Json, View};

pub(crate) const REDACTED: &str = "[REDACTED]";

/// The macros ask about declared fields by the same list.
const ENDINGS: [&str; 27] = [
    "password",
    "passwd",
    "passphrase",
    "pwd",
    "secret",
    "token",
    "credential",
    "connectionstring",
    "kubeconfig",
    "protectedsetting",
    "secretvalue",
    "sasurl",
    "sasuri",
    "primarykey",
    "secondarykey",
    "accesskey",
    "accountkey",
    "adminkey",
    "apikey",
    "authkey",
    "encryptionkey",
    "masterkey",
    "privatekey",
    "secretkey",
    "sharedkey",
    "storagekey",
    "workspacekey",
];

/// Whether an undeclared key and its value look like a credential. A switch never does.
pub(crate) fn is_credential(key: &str, value: &Json) -> bool {
    if matches!(value, Json::Null | Json::Bool(_)) {
        return false;
    }
    let letters: String =
        key.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect();
    let singular = letters.strip_suffix('s').unwrap_or(&letters);
    // A PIN can be a number, but `maxTokens` is a count.
    let endings: &[&str] = if value.is_number() { &["password", "secret"] } else { &ENDINGS };
    endings.iter().any(|ending| singular.ends_with(ending))
}

/// The same letters, whatever the case and wherever the underscores.
pub(crate) fn is_spelling(key: &str, name: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = u8> {
        text.bytes()
            .filter(|byte| !matches!(byte, b'_' | b'-'))
            .map(|byte| byte.to_ascii_lowercase())
    }
    letters(key).eq(letters(name))
}

/// A mask is the wrong kind of JSON for its field, so Azure refuses a log line that is sent to it.
pub(crate) fn mask_for(secret: View<'_>) -> &'static Json {
    static FOR_TEXT: LazyLock<Json> = LazyLock::new(|| serde_json::json!({ "$secret": REDACTED }));
    static FOR_THE_REST: LazyLock<Json> = LazyLock::new(|| REDACTED.into());
    match secret {
        View::Text(..) | View::Json(Json::String(_)) => &FOR_TEXT,
        _ => &FOR_THE_REST,
    }
}

pub(crate) fn is_text_mask(json: &Json) -> bool {
    json.as_object().is_some_and(|object| {
        object.len() == 1 && object.get("$secret").is_some_and(|name| name == REDACTED)
    })
}

/// Free-form JSON with whatever looks like a credential masked.
pub(crate) fn redact(json: &Json) -> Cow<'_, Json> {
    fn masked(json: &Json) -> Json {
        let entry = |(key, value): (&String, &Json)| match is_credential(key, value) {
            true => (key.clone(), mask_for(View::Json(value)).clone()),
            false => (key.clone(), masked(value)),
        };
        match json {
            Json::Array(items) => items.iter().map(masked).collect(),
            Json::Object(entries) => Json::Object(entries.iter().map(entry).collect()),
            scalar => scalar.clone(),
        }
    }

    if holds_credential(json) { Cow::Owned(masked(json)) } else { Cow::Borrowed(json) }
}

pub(crate) fn holds_credential(json: &Json) -> bool {
    match json {
        Json::Array(items) => items.iter().any(holds_credential),
        Json::Object(entries) => {
            entries.iter().any(|(key, value)| is_credential(key, value) || holds_credential(value))
        }
        _ => false,
    }
}
