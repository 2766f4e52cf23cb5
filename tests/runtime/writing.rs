use std::collections::BTreeMap;

use arm_types::Identity;
use arm_types::prelude::*;
use serde_json::json;

use crate::declarations::*;

#[test]
fn a_request_has_defaults_and_nothing_that_azure_sets() {
    let cache: Cache = read(json!({
        "id": "/x", "name": "n", "type": "t", "etag": "e", "systemData": {}, "location": "l", "new": 1,
        "properties": {"hostName": "h", "HOSTNAME": "h", "nodes": [{"state": "up"}], "backup": {"kind": "continuous"}},
    }));
    let backup = json!({"kind": "continuous", "properties": {"days": 7}});
    assert_eq!(
        json(cache.request_body()),
        json!({"location": "l", "new": 1, "properties": {"sizeGB": 1, "nodes": [{}], "backup": backup}})
    );
    assert_eq!(cache.size_gb, None);
}

#[test]
fn a_resource_inside_another_keeps_its_name() {
    let network = Network::builder("net")
        .location("l")
        .subnets([Subnet::builder("web").prefix("10.0.0.0/24")])
        .build()
        .unwrap();
    assert_eq!(
        json(network.request_body())["properties"],
        json!({"subnets": [{"name": "web", "properties": {"prefix": "10.0.0.0/24"}}]})
    );
}

#[test]
fn each_payload_mode_says_what_unset_sends() {
    macro_rules! unset_with {
        ($mode:literal) => {{
            #[arm_type(payload = $mode)]
            struct Settings {
                text: Option<String>,
                list: Option<Vec<String>>,
                map: Option<BTreeMap<String, String>>,
                #[arm(payload = "omit")]
                quiet: Option<Vec<String>>,
                #[arm(reference)]
                ids: Option<Vec<String>>,
                #[arm(secret)]
                hidden: Option<Vec<String>>,
                #[arm(read_only)]
                status: Option<Vec<String>>,
            }
            assert_eq!(json(Settings::default().exposed()), json!({}));
            json(Settings::default().request_body())
        }};
    }

    assert_eq!(unset_with!("omit"), json!({}));
    assert_eq!(unset_with!("explicit_collections"), json!({"list": null, "map": null}));
    assert_eq!(unset_with!("explicit_empty_collections"), json!({"list": [], "map": {}}));
    assert_eq!(
        unset_with!("explicit_properties"),
        json!({"text": null, "list": null, "map": null})
    );
}

#[test]
fn an_identity_takes_its_providers_spelling() {
    let identity: Identity = read(json!({"type": "systemassigned, userassigned"}));
    assert_eq!(json(&identity)["type"], "SystemAssigned,UserAssigned");
    assert_eq!(
        json(Cache::builder("x").identity(identity).build_unchecked())["identity"]["type"],
        "SystemAssigned, UserAssigned"
    );
}

#[test]
fn an_unknown_key_cannot_shadow_a_field() {
    let mut cache = cache();
    cache.unknown_mut().insert("location".to_owned(), json!("elsewhere"));
    assert!(!cache.exposed().to_json().contains("elsewhere"));
    assert_eq!(paths(&cache.validate().unwrap_err()), ["location"]);
}
