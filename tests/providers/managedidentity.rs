use arm_types::managedidentity::*;
use arm_types::prelude::*;
use serde_json::json;

use crate::support::*;

#[test]
fn a_name_starts_with_a_letter_or_digit() {
    let check = |name: &str| {
        broken(&read::<UserAssignedIdentity>(&json!({"name": name, "location": "westeurope"})))
    };
    for name in ["abc", "1_Check-out-", &"a".repeat(128)] {
        assert!(check(name).is_empty(), "{name}");
    }
    for name in ["ab", "_abc", "a.b", &"a".repeat(129)] {
        assert_eq!(check(name), ["name"], "{name}");
    }
}

#[test]
fn the_ids_that_azure_gives_are_read_and_never_sent() {
    let ids = json!({"principalId": "p", "clientId": "c", "tenantId": "t"});
    let live: UserAssignedIdentity = read(&json!({"location": "westeurope", "properties": ids}));
    assert_eq!(live.principal_id.as_deref(), Some("p"));
    assert_eq!(body(&live), json!({"location": "westeurope"}));
}

#[test]
fn a_subject_that_differs_in_case_is_a_change() {
    let claims = json!({"issuer": "https://example.com", "subject": "main", "audiences": ["a"]});
    let live = json!({"properties": claims});
    let desired: FederatedIdentityCredential = read(&with(&live, "properties.subject", "Main"));
    assert_eq!(desired.plan(&read(&live)).to_string(), r#"~ properties.subject: "main" -> "Main""#);
}
