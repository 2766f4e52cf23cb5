use arm_types::cdn::*;
use serde_json::json;

use crate::support::*;

#[test]
fn a_profile_takes_fifteen_tags() {
    let tagged = |count: usize| {
        let mut profile = Profile::builder("shop").location("global").sku(ProfileSku::default());
        for number in 0..count {
            profile = profile.tag(format!("tag{number}"), "yes");
        }
        broken(&profile.build_unchecked())
    };
    assert!(tagged(15).is_empty());
    assert_eq!(tagged(16), ["tags"]);
}

#[test]
fn requests_fill_in_type_names() {
    let rule: Rule = read(&json!({"properties": {
        "conditions": [{"name": "UrlFileName", "parameters": {"operator": "Any"}}],
        "actions": [{"name": "ModifyResponseHeader", "parameters": {"headerAction": "Delete", "headerName": "Server"}}],
    }}));
    let sent = body(&rule);
    let type_name = |list: &str| &sent["properties"][list][0]["parameters"]["typeName"];
    assert_eq!(type_name("conditions"), "DeliveryRuleUrlFilenameConditionParameters");
    assert_eq!(type_name("actions"), "DeliveryRuleHeaderActionParameters");
}
