use arm_types::app::*;
use arm_types::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

fn app() -> Value {
    let container =
        json!({"name": "web", "args": ["-p", "80"], "env": [{"name": "A"}, {"name": "B"}]});
    json!({
        "name": "storefront",
        "location": "westus2",
        "properties": {
            "environmentId": format!("{GROUP}/providers/Microsoft.App/managedEnvironments/shop"),
            "template": {"containers": [container]},
        },
    })
}

#[test]
fn an_apps_name_is_a_short_lower_case_label() {
    let check = |name: &str| broken(&read::<ContainerApp>(&with(&app(), "name", name)));
    for name in ["ab", "web-2", &"a".repeat(32)] {
        assert!(check(name).is_empty(), "{name}");
    }
    for name in ["a", "Web", "2web", "web-", "web_2", &"a".repeat(33)] {
        assert_eq!(check(name), ["name"], "{name}");
    }
}

#[test]
fn a_secret_can_be_read_by_the_system_identity() {
    let url = "https://shop.vault.azure.net/secrets/db";
    let secret = json!({"name": "db", "keyVaultUrl": url, "identity": "system"});
    let app: ContainerApp =
        read(&with(&app(), "properties.configuration.secrets", [secret.clone()]));
    assert!(broken(&app).is_empty());
    assert_eq!(body(&app)["properties"]["configuration"]["secrets"][0], secret);
}

#[test]
fn order_matters_for_arguments_and_not_for_variables() {
    let plan = |field: &str, value: Value| {
        let path = format!("properties.template.containers.0.{field}");
        read::<ContainerApp>(&with(&app(), &path, value)).plan(&read(&app()))
    };
    assert!(plan("env", json!([{"name": "B"}, {"name": "A"}])).is_empty());
    assert!(!plan("args", json!(["80", "-p"])).is_empty());
}

#[test]
fn an_identity_is_a_keyword_or_a_user_assigned_identity() {
    let pulling_as = |identity: &str| {
        let registries = json!([{"server": "shop.azurecr.io", "identity": identity}]);
        read::<ContainerApp>(&json!({"properties": {"configuration": {"registries": registries}}}))
    };
    let is_refused = |identity: &str| {
        let path = "properties.configuration.registries[0].identity";
        broken(&pulling_as(identity)).iter().any(|broken| broken == path)
    };
    let id = format!("{GROUP}/providers/Microsoft.ManagedIdentity/userAssignedIdentities/pull");
    for (identity, references) in [("system", 0), ("system-environment", 0), (&id, 1)] {
        assert!(!is_refused(identity), "{identity}");
        assert_eq!(pulling_as(identity).references().len(), references, "{identity}");
    }
    assert!(is_refused(&format!("{GROUP}/providers/Microsoft.KeyVault/vaults/shop")));
}
