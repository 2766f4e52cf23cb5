use arm_types::kubernetesconfiguration::*;
use arm_types::prelude::*;
use serde_json::json;

use crate::support::*;

#[test]
fn blanked_protected_settings_are_not_a_change() {
    let extension = |password: &str| -> Extension {
        read(&json!({"name": "backup", "properties": {
            "configurationProtectedSettings": {"password": password},
        }}))
    };
    assert!(extension("hunter2").plan(&extension("")).is_empty());
}

#[test]
fn source_credentials_are_sent_and_not_shown() {
    let properties = json!({
        "configurationProtectedSettings": {"httpsKey": "hunter1"},
        "bucket": {"accessKey": "hunter2"},
        "azureBlob": {
            "accountKey": "hunter3",
            "sasToken": "hunter4",
            "servicePrincipal": {"clientSecret": "hunter5", "clientCertificate": "hunter6"},
        },
        "ociRepository": {"tlsConfig": {"privateKey": "hunter7"}},
    });
    let flux: FluxConfiguration = read(&json!({"name": "apps", "properties": properties}));
    assert_eq!(body(&flux)["properties"], properties);
    assert!(!format!("{flux:?} {}", serde_json::to_string(&flux).unwrap()).contains("hunter"));
}
