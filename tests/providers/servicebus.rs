use arm_types::servicebus::Namespace;
use serde_json::json;

use crate::support::*;

#[test]
fn a_namespace_name_is_a_host_label_that_starts_with_a_letter() {
    let errors = |name| broken(&read::<Namespace>(&json!({"name": name, "location": "westus2"})));
    for name in ["orders", "Shop-bus-2"] {
        assert!(errors(name).is_empty(), "refuses `{name}`");
    }
    for name in ["short", "2-orders", "orders-", "shop_orders"] {
        assert_eq!(errors(name), ["name"], "`{name}`");
    }
}
