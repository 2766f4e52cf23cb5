use arm_types::trafficmanager::*;

use crate::support::*;

fn tagged(key: &str) -> Vec<String> {
    broken(&Profile::builder("shop").tag(key, "1: a #").build_unchecked())
}

#[test]
fn tag_keys_have_no_space_hash_colon_or_leading_digit() {
    for key in ["team", "tier-2", "hidden-link:/subscriptions/s"] {
        assert!(tagged(key).is_empty(), "{key}");
    }
    for key in ["cost centre", "team#", "shop:team", "2nd"] {
        assert_eq!(tagged(key), ["tags"], "{key}");
    }
}
