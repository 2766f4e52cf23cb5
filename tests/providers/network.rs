use arm_types::network::*;
use arm_types::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

fn id(path: &str) -> String {
    format!("{GROUP}/providers/Microsoft.Network/{path}")
}

fn security_rule(name: &str, priority: i64) -> Value {
    let properties =
        json!({"priority": priority, "direction": "Inbound", "access": "Allow", "protocol": "*"});
    json!({"name": name, "properties": properties})
}

fn route(name: &str) -> Value {
    json!({"name": name, "properties": {"addressPrefix": "0.0.0.0/0", "nextHopType": "Internet"}})
}

fn subnet(name: &str, prefix: &str) -> Value {
    json!({"name": name, "properties": {"addressPrefix": prefix}})
}

fn parent(collection: &str) -> Value {
    json!({"id": id(&format!("{collection}/shop")), "name": "shop", "location": "westus2"})
}

/// Asserts which texts the field at `path` of an otherwise valid `T` can hold.
#[track_caller]
fn check<T: ArmType>(valid: &Value, path: &str, accepted: &[&str], refused: &[&str]) {
    let errors = |text: &str| match path.strip_suffix("[0]") {
        Some(list) => broken(&read::<T>(&with(valid, list, json!([text])))),
        None => broken(&read::<T>(&with(valid, path, text))),
    };
    for text in accepted {
        assert_eq!(errors(text), [""; 0], "`{text}`");
    }
    for text in refused {
        assert_eq!(errors(text), [path], "`{text}`");
    }
}

/// Asserts that no update of an `R` drops `existing` from its `list`.
#[track_caller]
fn check_children_survive<R: ArmResource>(
    collection: &str,
    list: &str,
    existing: Value,
    new: Value,
) {
    let path = format!("properties.{list}");
    let live: R = read(&with(&parent(collection), &path, json!([existing])));
    let tagged = with(&parent(collection), "tags.team", "web");
    for (listed, expected) in [
        (Value::Null, vec![&existing]),
        (json!([]), vec![&existing]),
        (json!([new]), vec![&existing, &new]),
    ] {
        let desired: R = read(&with(&tagged, &path, listed));
        let request = desired.plan(&live).put().unwrap();
        let sent: Value = serde_json::from_str(request.body().unwrap()).unwrap();
        assert_eq!(sent["tags"]["team"], "web");
        let children = sent["properties"][list].as_array().unwrap();
        assert_eq!(children.len(), expected.len(), "{sent}");
        assert!(expected.iter().all(|child| children.contains(child)), "{sent}");
    }
}

#[test]
fn updating_a_network_keeps_its_subnets() {
    let (data, web) = (subnet("data", "10.0.1.0/24"), subnet("web", "10.0.2.0/24"));
    check_children_survive::<VirtualNetwork>("virtualNetworks", "subnets", data, web);
}

#[test]
fn updating_a_network_keeps_its_peerings() {
    let to = |name| {
        let remote = json!({"id": id(&format!("virtualNetworks/{name}"))});
        json!({"name": name, "properties": {"remoteVirtualNetwork": remote}})
    };
    check_children_survive::<VirtualNetwork>(
        "virtualNetworks",
        "virtualNetworkPeerings",
        to("hub"),
        to("lab"),
    );
}

#[test]
fn updating_a_route_table_keeps_its_routes() {
    let storage = with(&route("storage"), "properties.addressPrefix", "Storage");
    check_children_survive::<RouteTable>("routeTables", "routes", route("out"), storage);
}

#[test]
fn updating_a_security_group_keeps_its_rules() {
    let (ssh, https) = (security_rule("ssh", 100), security_rule("https", 110));
    check_children_survive::<NetworkSecurityGroup>(
        "networkSecurityGroups",
        "securityRules",
        ssh,
        https,
    );
}

#[test]
fn updating_a_load_balancer_keeps_its_nat_rules() {
    let rule = |name, port| json!({"name": name, "properties": {"frontendPort": port}});
    check_children_survive::<LoadBalancer>(
        "loadBalancers",
        "inboundNatRules",
        rule("a", 2201),
        rule("b", 2202),
    );
}

#[test]
fn names_have_a_length_an_alphabet_and_edges() {
    let (longest, too_long) = ("a".repeat(80), "a".repeat(81));
    let refused = ["_a", "-a", ".a", "a-", "a.", "a b", &too_long];
    check::<Subnet>(&json!({}), "name", &["a", "1.b-C_", &longest], &refused);
    let network = json!({"location": "westus2"});
    check::<VirtualNetwork>(&network, "name", &["ab", &longest[..64]], &["a", &longest[..65]]);
}

#[test]
fn an_inline_child_follows_its_own_rules() {
    let network =
        with(&parent("virtualNetworks"), "properties.subnets", json!([subnet("web-", "10.0.0.0")]));
    assert_eq!(
        broken(&read::<VirtualNetwork>(&network)),
        ["properties.subnets[0].name", "properties.subnets[0].properties.addressPrefix"]
    );
}

#[test]
fn address_spaces_and_subnets_are_cidr_blocks() {
    let accepted = ["10.0.0.0/8", "fd00:DB8::/64"];
    let refused = ["10.0.0.0", "10.0.0.0/33", "10.0.256.0/24", "Internet", "*"];
    check::<AddressSpace>(&json!({}), "addressPrefixes[0]", &accepted, &refused);
    for path in ["properties.addressPrefix", "properties.addressPrefixes[0]"] {
        check::<Subnet>(&json!({"name": "web"}), path, &accepted, &refused);
    }
}

#[test]
fn a_subnet_with_host_bits_is_told_its_block() {
    let errors = Subnet::builder("web").address_prefix("10.0.1.0/23").build().unwrap_err();
    assert!(errors.to_string().contains("`10.0.0.0/23`"), "{errors}");
}

#[test]
fn a_security_rule_matches_addresses_tags_or_anything() {
    let accepted =
        ["*", "", "10.0.0.4", "10.0.0.0/8", "fd00::/8", "::1", "Internet", "Sql.WestUS2"];
    let refused = ["10.0.0", "10.0.0.0/33", "10.0.0.1,10.0.0.2", "fd00::/129", "Internet/8"];
    for field in [
        "sourceAddressPrefix",
        "destinationAddressPrefix",
        "sourceAddressPrefixes[0]",
        "destinationAddressPrefixes[0]",
    ] {
        check::<SecurityRule>(
            &security_rule("a", 100),
            &format!("properties.{field}"),
            &accepted,
            &refused,
        );
    }
}

#[test]
fn a_port_range_is_one_port_two_in_order_or_anything() {
    let accepted = ["*", "", "0", "443", "80-80", "0-65535"];
    let refused = ["65536", "90-80", "80,443", "80-", "-1", "1-2-3", "https"];
    for field in [
        "sourcePortRange",
        "destinationPortRange",
        "sourcePortRanges[0]",
        "destinationPortRanges[0]",
    ] {
        check::<SecurityRule>(
            &security_rule("a", 100),
            &format!("properties.{field}"),
            &accepted,
            &refused,
        );
    }
}

#[test]
fn priorities_are_in_range_and_unique_in_each_direction() {
    for (priority, errors) in [(99, 1), (100, 0), (4096, 0), (4097, 1)] {
        assert_eq!(broken(&read::<SecurityRule>(&security_rule("a", priority))).len(), errors);
    }

    let rules = json!([security_rule("a", 100), security_rule("b", 100)]);
    let group = with(&parent("networkSecurityGroups"), "properties.securityRules", rules);
    assert_eq!(
        broken(&read::<NetworkSecurityGroup>(&group)),
        ["properties.securityRules[1].properties.priority"]
    );
    let group = with(&group, "properties.securityRules.1.properties.direction", "Outbound");
    assert_eq!(broken(&read::<NetworkSecurityGroup>(&group)), [""; 0]);
}

#[test]
fn a_route_to_an_appliance_needs_its_address() {
    let path = "properties.nextHopIpAddress";
    let route = with(&route("out"), "properties.nextHopType", "VirtualAppliance");
    assert_eq!(broken(&read::<Route>(&route)), [path]);
    check::<Route>(&route, path, &["10.0.0.4", "fd00::4"], &["", "10.0.0.0/24", "firewall"]);
}

#[test]
fn a_private_link_service_is_an_id_or_an_alias() {
    let alias = "shop.00000000-0000-0000-0000-000000000000.westus2.azure.privatelinkservice";
    let connection = PrivateLinkServiceConnection::builder().private_link_service_id(alias);
    let endpoint = PrivateEndpoint::builder("shop")
        .parent(GROUP)
        .location("westus2")
        .manual_private_link_service_connections([connection])
        .build()
        .unwrap();
    assert!(endpoint.put().unwrap().body().unwrap().contains(alias));
    assert!(endpoint.references().is_empty());

    let malformed = PrivateLinkServiceConnection::builder().private_link_service_id("/shop");
    assert_eq!(broken(&malformed.build_unchecked()), ["properties.privateLinkServiceId"]);
}

#[test]
fn only_a_fixed_field_replaces_a_public_address() {
    let live = json!({"zones": ["1", "2"], "properties": {"idleTimeoutInMinutes": 4}});
    let needs_replacement = |path, value| {
        read::<PublicIpAddress>(&with(&live, path, value)).plan(&read(&live)).needs_replacement()
    };
    assert!(needs_replacement("zones", json!(["1"])));
    assert!(!needs_replacement("zones", json!(["2", "1"])));
    assert!(!needs_replacement("properties.idleTimeoutInMinutes", json!(10)));
}
