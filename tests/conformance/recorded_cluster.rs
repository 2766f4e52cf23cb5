//! A real cluster's request is not only sent whole, but reproduced with nothing added.

use arm_types::openshift::v2023_11_22::OpenShiftCluster;
use arm_types::prelude::*;

#[test]
#[ignore = "needs the recordings in ARM_SHARED_DIR"]
fn the_recorded_request_is_reproduced() {
    let mut write = crate::shared::lines("writes/openshift.jsonl").remove(0);
    let id = ResourceId::parse(write["id"].as_str().unwrap()).unwrap();
    let mut cluster = OpenShiftCluster::from_json(write["request"].to_string()).unwrap();
    cluster.set_parent(id.parent().unwrap());

    let put = cluster.put().unwrap();
    assert_eq!(put.path_and_query(), format!("{id}?api-version=2023-11-22"));
    write["request"].as_object_mut().unwrap().remove("name");
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(put.body().unwrap()).unwrap(),
        write["request"]
    );
}
