use arm_types::apimanagement::*;
use serde_json::json;

use crate::support::*;

#[test]
fn a_back_ends_credentials_are_sent_and_never_logged() {
    let credentials = json!({
        "header": {"x-functions-key": ["hunter2"]},
        "query": {"code": ["hunter2"]},
        "authorization": {"scheme": "Bearer", "parameter": "hunter2"},
    });
    let backend: Backend = read(&json!({"properties": {"credentials": credentials}}));
    assert_eq!(body(&backend)["properties"]["credentials"], credentials);
    assert!(!format!("{backend:?}").contains("hunter2"));
}

#[test]
fn a_back_ends_platform_is_a_second_level_of_properties() {
    let cluster = json!({"managementEndpoints": ["https://example.com:19080"]});
    let json = json!({"properties": {"properties": {"serviceFabricCluster": cluster}}});
    let backend: Backend = read(&json);
    assert_eq!(body(&backend), json);
    assert!(backend.platform.unwrap().service_fabric_cluster.is_some());
}

#[test]
fn a_named_values_tags_are_a_list_under_properties() {
    let json = json!({"properties": {"displayName": "db.key", "value": "hunter2", "tags": ["db"]}});
    let value: NamedValue = read(&json);
    assert_eq!(body(&value), json);
    assert!(!format!("{value:?}").contains("hunter2"));
    assert_eq!(value.tags.unwrap(), ["db"]);
}

#[test]
fn a_gateway_goes_in_a_subnet_however_its_id_is_spelt() {
    let check = |path: &str| {
        let json = json!({"subnetResourceId": format!("{GROUP}/providers/{path}")});
        broken(&read::<VirtualNetworkConfiguration>(&json))
    };
    assert!(check("microsoft.network/virtualnetworks/shop/subnets/gateway").is_empty());
    assert_eq!(check("Microsoft.Network/virtualNetworks/shop"), ["subnetResourceId"]);
}
