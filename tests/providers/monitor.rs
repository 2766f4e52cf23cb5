use arm_types::monitor::Workspace;
use serde_json::json;

use crate::support::*;

#[test]
fn a_workspace_name_has_hyphens_only_inside() {
    let errors = |name| broken(&read::<Workspace>(&json!({"name": name, "location": "westus2"})));
    for name in ["m1", "Shop--metrics", "9-lives"] {
        assert!(errors(name).is_empty(), "refuses `{name}`");
    }
    for name in ["m", "-shop", "shop-", "shop_metrics", "métrics"] {
        assert_eq!(errors(name), ["name"], "`{name}`");
    }
}
