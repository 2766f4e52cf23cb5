use arm_types::dbformariadb::*;
use serde_json::{Value, json};

use crate::support::*;

fn check(properties: Value) -> Vec<String> {
    broken(&read::<Server>(
        &json!({"name": "orders", "location": "eastus", "properties": properties}),
    ))
}

#[test]
fn only_an_empty_server_needs_a_login() {
    let empty =
        json!({"createMode": "Default", "administratorLoginPassword": "Not-a-real-passw0rd"});
    let source = format!("{GROUP}/providers/Microsoft.DBforMariaDB/servers/source");

    assert!(check(with(&empty, "administratorLogin", "keeper")).is_empty());
    assert_eq!(check(empty), ["properties.administratorLogin"]);
    assert!(check(json!({"createMode": "Replica", "sourceServerId": source})).is_empty());
}
