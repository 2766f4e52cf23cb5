use arm_types::eventhub::Namespace;
use serde_json::json;

use crate::support::*;

#[test]
fn a_namespace_name_can_be_as_short_as_six_characters() {
    let errors = |name| broken(&read::<Namespace>(&json!({"name": name})));
    for name in ["clicks", "Shop-events-2"] {
        assert!(errors(name).is_empty(), "refuses `{name}`");
    }
    for name in ["click", "2-clicks", "clicks-", "shop.clicks"] {
        assert_eq!(errors(name), ["name"], "`{name}`");
    }
}
