use arm_types::ValidationErrorKind::*;
use arm_types::prelude::*;
use serde_json::json;

use crate::declarations::*;

#[test]
fn every_broken_rule_is_reported_with_its_path_and_kind() {
    let cache: Cache = read(json!({"name": "x", "properties": {
        "sizeGB": 121, "subnetId": GROUP, "peers": [{"id": "nonsense"}], "evictionPolicy": "Newer",
        "nodes": [{"port": 1}, {"port": 65536, "standby": {"port": 5, "tlsPort": 5}}],
        "modules": ["ok", "Bad", "admin"], "backup": {"kind": "Periodic"},
    }}));
    let errors = cache.validate().unwrap_err();
    let found: Vec<_> = errors.iter().map(|error| (error.path(), error.kind())).collect();
    let expected = [
        ("name", Length),
        ("location", Required),
        ("properties.sizeGB", Range),
        ("properties.adminPassword", Required),
        ("properties.subnetId", Reference),
        ("properties.peers[0].id", Reference),
        ("properties.nodes[1].port", Range),
        ("properties.nodes[1].standby.tlsPort", Rule),
        ("properties.modules[1]", Pattern),
        ("properties.backup.hours", Required),
        ("properties.modules[2]", Rule),
    ];
    assert_eq!(found, expected);
    assert_eq!(errors[2].message(), "must be from 1 to 120, not 121");
}

#[test]
fn lengths_count_characters() {
    assert!(
        Cache::builder("é".repeat(24))
            .location("l")
            .admin_password("correct horse")
            .build()
            .is_ok()
    );
}

#[test]
fn a_union_needs_its_tag() {
    assert_eq!(paths(&read::<Backup>(json!({"hours": 1})).validate().unwrap_err()), ["kind"]);
    assert_eq!(
        paths(&read::<Vault>(json!({"name": "other"})).validate().unwrap_err()),
        ["name", "kind"]
    );
    assert_eq!(
        paths(&read::<Vault>(json!({"kind": "Periodic", "hours": 0})).validate().unwrap_err()),
        ["hours"]
    );
}

#[test]
fn names_and_tags_follow_azures_general_rules() {
    for name in ["", "a/b", "a?b", "..", &"x".repeat(261)] {
        assert_eq!(paths(&Subnet::builder(name).build().unwrap_err()), ["name"], "{name}");
    }
    let with_tags =
        |tags: Vec<(String, String)>| Network::builder("n").location("l").tags(tags).build();
    let tag = |key: &str, value: &str| (key.to_owned(), value.to_owned());
    assert_eq!(
        paths(&with_tags((0..51).map(|n| tag(&n.to_string(), "")).collect()).unwrap_err()),
        ["tags"]
    );
    let errors = with_tags(vec![
        tag("A", ""),
        tag("a", ""),
        tag("b?", ""),
        tag("c", &"x".repeat(257)),
        tag("hidden-link:/x", ""),
    ])
    .unwrap_err();
    assert_eq!(paths(&errors), ["tags.a", r#"tags["b?"]"#, "tags.c"]);
}

#[test]
fn a_number_that_json_cannot_hold_is_refused() {
    let mut cache = cache();
    cache.ratio = Some(f64::NAN);
    assert_eq!(paths(&cache.validate().unwrap_err()), ["properties.ratio"]);
}

#[test]
fn a_reference_may_allow_a_keyword() {
    #[arm_type]
    struct Access {
        #[arm(reference = "Contoso.Net/networks", or_text)]
        from: Option<String>,
    }

    assert!(Access::builder().from("anywhere").build().unwrap().references().is_empty());
    assert_eq!(paths(&Access::builder().from(GROUP).build().unwrap_err()), ["from"]);
}
