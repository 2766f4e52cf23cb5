use arm_types::containerinstance::*;
use arm_types::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

fn group() -> Value {
    json!({"name": "shop", "location": "westeurope", "properties": {
        "osType": "Linux",
        "containers": [{"name": "web", "properties": {
            "image": "nginx:1.27",
            "resources": {"requests": {"cpu": 0.5, "memoryInGB": 1.5}},
            "environmentVariables": [{"name": "TOKEN", "secureValue": "hunter1"}],
        }}],
        "imageRegistryCredentials": [{"server": "registry.example", "password": "hunter2"}],
        "diagnostics": {"logAnalytics": {"workspaceId": "w", "workspaceKey": "hunter3"}},
        "volumes": [
            {"name": "keys", "secret": {"tls.key": "hunter4"}},
            {"name": "scratch", "emptyDir": {}},
            {"name": "files", "azureFile": {
                "shareName": "files", "storageAccountName": "shop", "storageAccountKey": "hunter5",
            }},
        ],
    }})
}

#[test]
fn secrets_are_sent_and_not_shown() {
    let typed: ContainerGroup = read(&group());
    assert_eq!(body(&typed)["properties"], group()["properties"]);
    assert!(!format!("{typed:?} {}", serde_json::to_string(&typed).unwrap()).contains("hunter"));
}

#[test]
fn more_cpu_replaces_a_group_and_a_new_image_does_not() {
    let live: ContainerGroup = read(&group());
    let outcome = |path: &str, value: Value| {
        let path = format!("properties.containers.0.properties.{path}");
        let desired: ContainerGroup = read(&with(&group(), &path, value));
        let plan = desired.plan(&live);
        (plan.changes().len(), plan.needs_replacement())
    };
    assert_eq!(outcome("resources.requests.cpu", json!(1)), (1, true));
    assert_eq!(outcome("image", json!("nginx:1.28")), (1, false));
}
