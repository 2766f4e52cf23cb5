use arm_types::frontdoor::*;

use crate::support::*;

fn tagged(key: &str) -> Vec<String> {
    broken(&FirewallPolicy::builder("shop").tag(key, "a: #1").build_unchecked())
}

#[test]
fn tag_keys_have_no_hash_or_colon() {
    for key in ["team", "cost centre", "2nd", "hidden-link:/subscriptions/s"] {
        assert!(tagged(key).is_empty(), "{key}");
    }
    for key in ["team#", "shop:team"] {
        assert_eq!(tagged(key), ["tags"], "{key}");
    }
}
