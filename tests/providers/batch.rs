use arm_types::batch::*;

use crate::support::*;

#[test]
fn keys_are_redacted() {
    let account = BatchAccount::builder("renderfarm").parent(GROUP).location("westus");
    let reply = br#"{"accountName": "renderfarm", "primary": "hunter1", "secondary": "hunter2"}"#;
    let keys = account.build().unwrap().list_keys().unwrap().read(200, reply).unwrap();
    let shown = format!("{keys:?} {}", serde_json::to_string(&keys).unwrap());
    assert!(shown.contains("renderfarm") && !shown.contains("hunter"), "{shown}");
    assert_eq!(keys.secondary.unwrap().expose(), "hunter2");
}
