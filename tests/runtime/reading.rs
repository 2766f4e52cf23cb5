use arm_types::prelude::*;
use arm_types::{AnyResource, Page, ReadErrorKind};
use serde_json::{Value, json};

use crate::declarations::*;

fn properties(properties: Value) -> Value {
    json(read::<Cache>(json!({ "properties": properties })).exposed())["properties"].take()
}

#[test]
fn any_case_is_read_and_the_declared_spelling_written() {
    let cache: Cache = read(
        json!({"eTag": "1", "PROPERTIES": {"SIZEGB": 2, "evictionpolicy": "NOEVICTION", "backup": {"HOURS": 1, "Kind": "periodic"}}}),
    );
    let expected = json!({"sizeGB": 2, "evictionPolicy": "NoEviction", "backup": {"kind": "Periodic", "hours": 1}});
    assert_eq!(json(&cache), json!({"etag": "1", "properties": expected}));
    assert_eq!(properties(json!({"size": 3})), json!({"sizeGB": 3}));
}

#[test]
fn an_exact_match_wins_in_either_order_and_the_other_is_kept() {
    for text in
        [r#"{"properties":{"sizegb":1,"sizeGB":2}}"#, r#"{"properties":{"sizeGB":2,"sizegb":1}}"#]
    {
        let cache = Cache::from_json(text).unwrap();
        assert_eq!(
            (cache.size_gb, cache.unknown_paths()),
            (Some(2), vec!["properties.sizegb".to_owned()])
        );
    }
}

#[test]
fn values_convert_where_nothing_is_lost() {
    let read = properties(
        json!({"sizeGB": "3", "isClustered": "True", "owner": 12, "ratio": "1.5", "limits": {"a": 3.0, "b": null}, "seed": null}),
    );
    assert_eq!(
        read,
        json!({"sizeGB": 3, "isClustered": true, "owner": "12", "ratio": 1.5, "limits": {"a": 3}})
    );
}

#[test]
fn what_cannot_convert_is_an_error_with_its_path() {
    let cases = [
        (json!({"sizeGB": 1.5}), "properties.sizeGB: expected an integer, found a fraction"),
        (json!({"sizeGB": "007"}), "properties.sizeGB: expected an integer, found text"),
        (
            json!({"limits": {"a.b": 256}}),
            r#"properties.limits["a.b"]: expected an integer, found a number that doesn't fit"#,
        ),
        (
            json!({"nodes": [{}, {"port": []}]}),
            "properties.nodes[1].port: expected an integer, found a list",
        ),
        (json!({"modules": [null]}), "properties.modules[0]: expected text, found null"),
        (
            json!({"backup": {"hours": {}, "kind": "Periodic"}}),
            "properties.backup.hours: expected an integer, found an object",
        ),
        (json!({"address": "here"}), "properties.address: invalid IP address syntax"),
        (json!(7), "properties: expected an object, found a single value"),
    ];
    for (properties, expected) in cases {
        assert_eq!(
            Cache::from_json(json!({ "properties": properties }).to_string())
                .unwrap_err()
                .to_string(),
            expected
        );
    }
    let error = Cache::from_json("{\n\"properties\": {\"nodes\": [}").unwrap_err();
    assert_eq!(
        (error.kind(), error.path(), error.line()),
        (ReadErrorKind::Syntax, "properties.nodes[0]", Some(2))
    );
}

#[test]
fn a_missing_plain_field_suggests_an_option() {
    let error = Keys::from_json("{}").unwrap_err();
    assert_eq!((error.kind(), error.path()), (ReadErrorKind::Missing, "primaryKey"));
    assert!(error.message().contains("`Option` with `#[arm(required)]`"));
}

#[test]
fn unknown_keys_values_and_variants_are_written_back() {
    let reply = json!({"new": null, "properties": {
        "evictionPolicy": "Random", "fresh": [1, {"a": 2}], "nodes": [{"zone": "1"}], "backup": {"kind": "Tape", "length": 9},
    }});
    let cache: Cache = read(reply.clone());
    assert_eq!(json(cache.exposed()), reply);
    assert_eq!(cache.eviction_policy, Some(EvictionPolicy::Unrecognized("Random".to_owned())));
    assert_eq!(
        cache.unknown_paths(),
        ["properties.nodes[0].zone", "properties.backup.length", "properties.fresh", "new"]
    );
}

#[test]
fn empty_is_not_unset() {
    for reply in [
        json!({}),
        json!({"properties": {}}),
        json!({"tags": {}, "properties": {"owner": "", "nodes": [], "backup": {}}}),
    ] {
        assert_eq!(json(read::<Cache>(reply.clone()).exposed()), reply);
    }
}

#[test]
fn a_flattened_union_shares_its_hosts_object() {
    let reply =
        json!({"kind": "continuous", "x": 1, "properties": {"label": "a", "days": 3, "y": 2}});
    let vault: Vault = read(reply.clone());
    assert!(matches!(&vault.backup, Some(Backup::Continuous(backup)) if backup.days == Some(3)));
    assert_eq!(
        vault.exposed().to_json(),
        r#"{"kind":"continuous","x":1,"properties":{"label":"a","days":3,"y":2}}"#
    );

    for reply in [
        json!({"kind": "Tape", "properties": {"label": "a", "days": 3}}),
        json!({"properties": {"days": 3}}),
    ] {
        let vault: Vault = read(reply.clone());
        assert_eq!(vault.backup.is_some(), reply.get("kind").is_some());
        assert_eq!(vault.unknown_paths(), ["properties.days"]);
        assert_eq!(json(vault.exposed()), reply);
    }
}

#[test]
fn nesting_stops_at_128() {
    let nested = |key: &str, depth: usize| {
        format!("{}{{}}{}", format!("{{\"{key}\":").repeat(depth - 1), "}".repeat(depth - 1))
    };
    for key in ["standby", "STANDBY", "unknown"] {
        assert!(Node::from_json(nested(key, 128)).is_ok());
        for depth in [129, 100_000] {
            assert_eq!(
                Node::from_json(nested(key, depth)).unwrap_err().kind(),
                ReadErrorKind::TooDeep
            );
        }
    }
}

#[test]
fn one_bad_item_fails_alone() {
    let page = json!({"value": [{"port": 1}, {"port": {"x": []}, "name": "b"}, null, {"port": 3}], "nextLink": "https://next.invalid"});
    for page in
        [Page::<Node>::from_json(page.to_string()).unwrap(), serde_json::from_value(page).unwrap()]
    {
        assert_eq!(page.items().map(|node| node.port).collect::<Vec<_>>(), [Some(1), Some(3)]);
        assert_eq!(
            page.errors().map(|error| error.path()).collect::<Vec<_>>(),
            ["value[1].port", "value[2]"]
        );
        assert_eq!(page.next_link(), Some("https://next.invalid"));
    }
    assert_eq!(
        Page::<Node>::from_json(r#"{"value": [], "nextLink": ""}"#).unwrap().next_link(),
        None
    );
    assert_eq!(
        Page::<Node>::from_json(r#"{"name": "a"}"#).unwrap_err().kind(),
        ReadErrorKind::Missing
    );
}

#[test]
fn other_formats_work() {
    let cache: Cache = toml::from_str(
        "name = 'orders'\n[properties]\nsizeGB = 2\nnodes = [{ port = 1, zone = 'a' }]",
    )
    .unwrap();
    assert_eq!(
        toml::from_str::<Cache>(&toml::to_string(&cache.exposed()).unwrap()).unwrap(),
        cache
    );
    assert_eq!((cache.size_gb, cache.unknown_paths().len()), (Some(2), 1));
}

#[test]
fn a_type_outside_the_catalog_keeps_everything() {
    let reply = json!({"id": format!("{GROUP}/providers/Contoso.Mail/boxes/a"), "location": "x", "tags": {"a": "b"}, "kind": "k", "properties": {"n": 1}});
    let mut resource: AnyResource = read(reply.clone());
    assert_eq!(json(resource.exposed()), reply);
    assert_eq!(
        (resource.resource_type(), resource.name(), resource.location()),
        ("Contoso.Mail/boxes", "a", Some("x".into()))
    );
    assert_eq!(resource.put().unwrap_err().kind(), arm_types::RequestErrorKind::NoApiVersion);
    resource.set_api_version("2020-01-01");
    assert!(resource.put().unwrap().path_and_query().ends_with("/boxes/a?api-version=2020-01-01"));
}

#[test]
fn any_resource_can_be_downcast() {
    let any = AnyResource::from(cache());
    assert_eq!(any.put().unwrap().body(), cache().put().unwrap().body());
    assert!(any.put().unwrap().read(200, "{}").unwrap().downcast_ref::<Cache>().is_some());
    assert_eq!(any.downcast::<Network>().unwrap_err().downcast::<Cache>().unwrap(), cache());
}

#[test]
fn an_enum_parses_from_any_text() {
    assert_eq!("LRU".parse(), Ok(EvictionPolicy::LeastRecentlyUsed));
    assert_eq!("LRU".parse::<EvictionPolicy>().unwrap().as_ref(), "allkeys-lru");
    assert_eq!("fifo".parse(), Ok(EvictionPolicy::Unrecognized("fifo".to_owned())));
}
