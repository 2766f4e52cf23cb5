use arm_types::insights::*;
use serde_json::json;

use crate::support::*;

#[test]
fn keys_and_signed_urls_stay_out_of_logs() {
    let component: Component = read(&json!({"properties": {
        "InstrumentationKey": "hunter2",
        "ConnectionString": "InstrumentationKey=hunter2",
        "AppId": "orders",
    }}));
    let url = "https://shop.example/alerts?sig=hunter2";
    let group: ActionGroup = read(&json!({"properties": {
        "webhookReceivers": [{"name": "orders", "serviceUri": url}],
        "logicAppReceivers": [{"callbackUrl": url}],
        "azureFunctionReceivers": [{"httpTriggerUrl": url}],
        "automationRunbookReceivers": [{"serviceUri": url}],
    }}));
    for logged in [format!("{component:?}"), format!("{group:?}")] {
        assert!(logged.contains("orders") && !logged.contains("hunter2"), "{logged}");
    }
    assert_eq!(body(&group)["properties"]["logicAppReceivers"][0]["callbackUrl"], url);
}
