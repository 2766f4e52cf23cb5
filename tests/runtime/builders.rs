use arm_types::prelude::*;
use arm_types::{Identity, Sku, ValidationErrorKind};
use serde_json::json;

use crate::declarations::*;

#[test]
fn setters_take_what_a_person_has_at_hand() {
    let network = Network::builder("net").parent(GROUP).location("westeurope").build().unwrap();
    let subnet = Subnet::builder("web").parent(&network).build().unwrap();
    let built = Cache::builder("orders")
        .location(String::from("westeurope"))
        .admin_password("correct horse")
        .subnet_id(subnet.typed_id().unwrap())
        .peers([&network])
        .nodes([Node::builder().name("a").standby(Node::builder().port(1))])
        .modules("a b".split(' '))
        .limits([("clients", 9)])
        .environment([("A", "b")])
        .backup(Periodic::builder().hours(4))
        .eviction_policy("LRU")
        .sku(Sku::named("Basic"))
        .identity(Identity::system_assigned())
        .edit(|cache| cache.ratio = Some(0.5))
        .build()
        .unwrap();
    let net = format!("{GROUP}/providers/Contoso.Net/networks/net");
    let expected = json!({
        "adminPassword": "correct horse", "subnetId": format!("{net}/subnets/web"), "peers": [{"id": net}],
        "nodes": [{"name": "a", "standby": {"port": 1}}], "modules": ["a", "b"], "limits": {"clients": 9},
        "environment": {"A": "b"}, "backup": {"kind": "Periodic", "hours": 4}, "evictionPolicy": "allkeys-lru", "ratio": 0.5,
    });
    assert_eq!(json(built.exposed())["properties"], expected);
    let references: Vec<_> =
        built.references().iter().map(|reference| reference.path().to_owned()).collect();
    assert_eq!(references, ["properties.subnetId", "properties.peers[0].id"]);
}

#[test]
fn unchecked_building_skips_rules_and_required_fields() {
    let cache = Cache::builder("x").size_gb(999).build_unchecked();
    assert_eq!(
        paths(&cache.validate().unwrap_err()),
        ["name", "location", "properties.sizeGB", "properties.adminPassword"]
    );
}

#[test]
fn a_reference_to_a_resource_without_a_parent_names_it() {
    let subnet = Subnet::builder("web").build().unwrap();
    let builder = Cache::builder("orders")
        .parent(GROUP)
        .location("x")
        .admin_password("correct horse")
        .subnet_id(&subnet);
    let errors = builder.clone().build().unwrap_err();
    assert_eq!(errors[0].kind(), ValidationErrorKind::Reference);
    let expected = "properties.subnetId: the Contoso.Net/networks/subnets `web` has no id; give it a parent first";
    assert_eq!(errors.to_string(), expected);
    assert_eq!(builder.build_unchecked().put_unchecked().unwrap_err().to_string(), expected);
}

#[test]
fn a_plain_field_gets_its_default_when_built_or_read() {
    #[arm_type]
    struct Tiering {
        #[arm(default = "Hot")]
        tier: String,
        #[arm(default = ["a", "b"])]
        zones: Vec<String>,
        #[arm(default)]
        count: i32,
    }

    assert_eq!(
        json(Tiering::builder().build().unwrap()),
        json!({"tier": "Hot", "zones": ["a", "b"], "count": 0})
    );
    assert_eq!(
        json(read::<Tiering>(json!({"tier": null, "zones": ["c"]}))),
        json!({"tier": "Hot", "zones": ["c"], "count": 0})
    );
}

#[test]
fn structs_of_options_can_be_edited_deep_inside() {
    let mut node = Node::default();
    node.standby.get_or_insert_default().standby.get_or_insert_default().port = Some(1);
    assert_eq!(json(&node), json!({"standby": {"standby": {"port": 1}}}));
    assert_ne!(node, Node::default());
}
