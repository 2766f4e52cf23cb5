use arm_types::prelude::*;
use arm_types::resources::ResourceGroup;
use serde_json::json;

use crate::support::*;

fn group(name: &str) -> ResourceGroup {
    read(&json!({"name": name, "location": "westeurope"}))
}

#[test]
fn a_name_can_be_in_any_script() {
    for name in ["a", "Shop_(eu)-1.0", "größe", "商店", "متجر٣", &"é".repeat(90)] {
        assert!(broken(&group(name)).is_empty(), "{name}");
    }
    for name in ["", "shop.", "my shop", "shop!", "🛒", &"a".repeat(91)] {
        assert!(broken(&group(name)).contains(&"name".to_owned()), "{name}");
    }
}

#[test]
fn a_group_lives_directly_in_a_subscription() {
    let shop = ResourceGroup::builder("shop").location("westeurope");
    let placed = shop.clone().parent("/subscriptions/s").build().unwrap();
    assert_eq!(placed.id().unwrap().as_str(), "/subscriptions/s/resourceGroups/shop");
    assert!(shop.parent(GROUP).build().is_err());
}

#[test]
fn only_a_new_owner_replaces_a_group() {
    let shop = ResourceGroup::builder("shop").location("westeurope");
    let live = shop.clone().managed_by("fleet").build().unwrap();
    assert!(shop.clone().managed_by("Fleet").build().unwrap().plan(&live).is_empty());
    assert!(shop.managed_by("other").build().unwrap().plan(&live).needs_replacement());
}
