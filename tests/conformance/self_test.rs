//! Shows that the checks can fail, on a sheet of our own.

use arm_types::ResourceKind;
use arm_types::prelude::*;
use serde_json::json;

use crate::findings::Findings;
use crate::sheet::{Sheet, Vocabulary};

#[arm_resource(type = "Contoso.Cache/caches", api_version = "2025-01-01", proxy)]
struct Sound {
    #[arm(rename = "sizeGB", range = 1..)]
    size_gb: Option<i64>,
    #[arm(secret)]
    pin: Option<String>,
    #[arm(read_only)]
    host: Option<String>,
}

#[arm_resource(type = "Contoso.Cache/caches", api_version = "2025-01-01", proxy)]
struct Careless {
    size: Option<i64>,
    pin: Option<String>,
    host: Option<String>,
}

fn findings<R: ArmResource>(check: fn(&[Sheet], &[ResourceKind], &mut Findings)) -> Vec<String> {
    let json = json!({
        "resources": {"Contoso.Cache/caches": {"body": "Body", "name": {"type": "string"}, "scopes": ["resourceGroup"]}},
        "types": {
            "Body": {"fields": {"properties": {"object": "Cache"}}},
            "Cache": {"fields": {
                "sizeGB": {"type": "integer", "minValue": 1},
                "pin": {"type": "string", "secret": true},
                "host": {"type": "string", "readOnly": true},
            }},
        },
    });
    let mut findings = Findings::default();
    check(
        &[Sheet { api_version: "2025-01-01".to_owned(), json }],
        &[ResourceKind::of::<R>()],
        &mut findings,
    );
    findings.subjects()
}

#[test]
fn a_misnamed_field_and_an_unmarked_secret_are_found() {
    let shapes = |sheets: &[Sheet], kinds: &[ResourceKind], findings: &mut Findings| {
        crate::shapes::check(sheets, kinds, &Vocabulary::default(), findings)
    };
    assert!(
        findings::<Sound>(shapes).is_empty() && findings::<Sound>(crate::fill::check).is_empty()
    );
    assert_eq!(
        findings::<Careless>(shapes),
        [
            "added | Cache.size",
            "missing | Cache.sizeGB",
            "read-only | Cache.host",
            "secret | Cache.pin"
        ]
    );
    assert_eq!(
        findings::<Careless>(crate::fill::check),
        [
            "read-only | Cache.host",
            "secret | Cache.pin",
            "unknown | Contoso.Cache/caches:properties.sizeGB"
        ]
    );
}
