use arm_types::machinelearningservices::*;
use arm_types::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

fn cluster() -> Value {
    json!({
        "name": "training",
        "properties": {
            "computeType": "AmlCompute",
            "description": "Nightly runs",
            "properties": {"vmSize": "Standard_DS3_v2", "scaleSettings": {"maxNodeCount": 4}},
        },
    })
}

#[test]
fn a_computes_kind_sits_beside_its_common_fields() {
    let compute: Compute = read(&cluster());
    assert_eq!(body(&compute)["properties"], cluster()["properties"]);
    assert_eq!(compute.description.as_deref(), Some("Nightly runs"));
    let Some(ComputeTarget::Cluster(cluster)) = compute.target else { panic!("not a cluster") };
    assert_eq!(cluster.vm_size.as_deref(), Some("Standard_DS3_v2"));
}

#[test]
fn rules_reach_inside_a_computes_kind() {
    let path = "properties.properties.scaleSettings.maxNodeCount";
    assert!(broken(&read::<Compute>(&cluster())).is_empty());
    assert_eq!(broken(&read::<Compute>(&with(&cluster(), path, Value::Null))), [path]);
}

#[test]
fn a_cluster_is_resized_in_place_and_replaced_for_other_machines() {
    let plan = |field: &str, value: Value| {
        let desired = with(&cluster(), &format!("properties.properties.{field}"), value);
        read::<Compute>(&desired).plan(&read(&cluster()))
    };
    let resize = plan("scaleSettings.maxNodeCount", json!(8));
    assert!(!resize.is_empty() && !resize.needs_replacement());
    assert!(plan("vmSize", json!("STANDARD_DS3_V2")).is_empty());
    assert!(plan("vmSize", json!("Standard_NC6s_v3")).needs_replacement());
}

#[test]
fn a_connections_credentials_are_sent_and_never_logged() {
    let json = json!({
        "properties": {"authType": "PAT", "credentials": {"pat": "hunter2"}, "value": "hunter2"},
    });
    let connection: Connection = read(&json);
    assert_eq!(body(&connection), json);
    assert!(!format!("{connection:?}").contains("hunter2"));
}
