use arm_types::prelude::*;
use arm_types::{ReadErrorKind, Secret};
use serde_json::json;

use crate::declarations::*;

#[test]
fn a_mask_is_the_wrong_kind_of_json_for_its_field() {
    let cache = Cache::builder("x").admin_password("a").environment([("k", "v")]).build_unchecked();
    assert_eq!(
        json(&cache)["properties"],
        json!({"adminPassword": {"$secret": "[REDACTED]"}, "environment": "[REDACTED]"})
    );
    assert!(format!("{cache:?}").contains("admin_password: [REDACTED]"));
    assert_eq!(json(Secret::new(3)), "[REDACTED]");
}

#[test]
fn a_mask_cannot_be_read_back() {
    let sources = [
        (json!({"adminPassword": "a"}), "properties.adminPassword"),
        (json!({"environment": {}}), "properties.environment"),
        (json!({"newToken": "a"}), "properties.newToken"),
        (json!({"new": [{"credentials": {"a": 1}}]}), "properties.new[0].credentials"),
        (json!({"settings": {"apiKey": "a"}}), "properties.settings.apiKey"),
    ];
    for (properties, path) in sources {
        let log_line = json(read::<Cache>(json!({ "properties": properties }))).to_string();
        let error = Cache::from_json(log_line).unwrap_err();
        assert_eq!((error.kind(), error.path()), (ReadErrorKind::Redacted, path));
    }
}

#[test]
fn debug_shows_only_the_keys_of_unknown_fields() {
    let node: Node = read(json!({"port": 1, "zone": "north"}));
    assert_eq!(format!("{node:?}"), r#"Node { port: 1, unknown: ["zone"] }"#);
    assert_eq!(json(&node)["zone"], "north");
}

#[test]
fn an_error_reply_loses_the_secrets_that_it_echoes() {
    let mut cache = cache();
    cache.admin_password = Some(r#"say "friend""#.into());
    let request = cache.put().unwrap();
    let echo = json!({"error": {"code": "Bad", "message": format!("say \"friend\" is weak in {}", request.body().unwrap())}});
    let error = request.read(400, echo.to_string()).unwrap_err();
    assert!(error.to_string().starts_with("400 Bad: [REDACTED] is weak"));
    assert!(!format!("{error:?}").contains("friend"));
}

#[test]
fn a_missing_or_misspelt_tag_exposes_no_variants_secret() {
    #[arm_type]
    struct Door {
        #[arm(flatten)]
        lock: Option<Lock>,
        spare: Option<Lock>,
    }
    #[arm_type(tag = "kind")]
    enum Lock {
        Keypad(Keypad),
    }
    #[arm_type]
    struct Keypad {
        #[arm(secret)]
        code: Option<String>,
        #[arm(secret)]
        digits: Option<Vec<i64>>,
    }

    for lock in [
        json!({"code": "canary"}),
        json!({"kind": "Keypda", "code": "canary"}),
        json!({"digits": ["canary"]}),
    ] {
        for door in [lock.clone(), json!({ "spare": lock })] {
            let logged = json(read::<Door>(door)).to_string();
            assert!(!logged.contains("canary"), "{logged}");
            assert_eq!(Door::from_json(logged).unwrap_err().kind(), ReadErrorKind::Redacted);
        }
    }
}
