//! Every recorded shape of error gives something that a program and a person can use.

use arm_types::ErrorResponse;
use serde_json::Value;

use crate::sheet::entries;

#[test]
#[ignore = "needs the recordings in ARM_SHARED_DIR"]
fn every_recorded_error_is_usable() {
    let lines = crate::shared::lines("errors.jsonl");
    for line in &lines {
        let (status, body) = (line["status"].as_u64().unwrap() as u16, &line["body"]);
        let error = ErrorResponse::from_reply(
            status,
            if body.is_null() { String::new() } else { body.to_string() },
        );
        let recorded = |names: &[&str]| {
            let mut all = entries(body.get("error").unwrap_or(body));
            all.find(|(key, _)| names.contains(&key.to_lowercase().as_str()))
                .map(|(_, value)| value)
        };
        assert_eq!(error.code(), recorded(&["code"]).and_then(Value::as_str), "{line}");
        assert_eq!(
            error.message(),
            recorded(&["message", "title"]).and_then(Value::as_str),
            "{line}"
        );
        assert_eq!(
            error.details().len(),
            recorded(&["details"]).and_then(Value::as_array).map_or(0, Vec::len),
            "{line}"
        );
        assert!(error.to_string().starts_with(&status.to_string()));
    }
    assert!(!lines.is_empty());
    println!("{} error replies", lines.len());
}
