use arm_types::prelude::*;
use arm_types::{AnyResource, ReadErrorKind, ResourceKind};
use serde_json::json;

use crate::declarations::*;

#[arm_resource(type = "Contoso.Cache/caches", api_version = "2020-01-01")]
struct OldCache {
    size: Option<i64>,
    #[arm(secret = false)]
    admin_password: Option<String>,
    #[arm(secret)]
    owner: Option<String>,
    modules: Option<String>,
    environment: Option<serde_json::Value>,
    fresh: Option<bool>,
}

#[test]
fn fields_move_by_wire_name_and_alias() {
    let cache: Cache = read(
        json!({"name": "a", "properties": {"sizeGB": 2, "owner": "me", "fresh": true, "new": 1, "ratio": 1, "modules": []}}),
    );
    let old = cache.convert::<OldCache>().unwrap();
    assert_eq!(
        json(old.value.exposed()),
        json!({"name": "a", "properties": {"size": 2, "owner": "me", "fresh": true, "new": 1}})
    );
    assert_eq!(old.left_behind, ["properties.ratio", "properties.modules"]);
    assert_eq!(old.value.convert::<Cache>().unwrap().value.size_gb, Some(2));

    let any = AnyResource::from(cache).convert_to(ResourceKind::of::<OldCache>()).unwrap();
    assert_eq!(any.value.downcast_ref(), Some(&old.value));
}

#[test]
fn a_secret_never_becomes_a_plain_field() {
    let cache: Cache = read(
        json!({"properties": {"adminPassword": "canary", "environment": {"canary": "canary"}}}),
    );
    let old = cache.convert::<OldCache>().unwrap();
    assert_eq!(old.left_behind, ["properties.adminPassword", "properties.environment"]);
    assert!(!old.value.exposed().to_json().contains("canary"));
    assert_eq!(cache.convert::<Cache>().unwrap().value, cache);
}

#[test]
fn another_resource_type_is_refused() {
    assert_eq!(cache().convert::<Network>().unwrap_err().kind(), ReadErrorKind::WrongResourceType);
}
