use arm_types::Tags;
use arm_types::prelude::*;
use arm_types::privatedns::*;
use serde_json::json;

use crate::support::*;

#[test]
fn a_zone_has_two_labels_and_at_most_15_tags() {
    let check = |name: &str, tag_count: usize| {
        let tags: Tags = (0..tag_count).map(|index| (format!("tag{index}"), "yes")).collect();
        broken(&read::<PrivateDnsZone>(&json!({"name": name, "tags": tags})))
    };
    assert!(check("privatelink.blob.core.windows.net", 15).is_empty());
    assert_eq!(check("shop.internal", 16), ["tags"]);
    assert_eq!(check("internal", 0), ["name"]);
}

#[test]
fn an_address_is_of_its_records_family() {
    let addresses = ["10.0.0.7", "fd00::7"];
    let a = addresses.map(|address| json!({"ipv4Address": address}));
    let aaaa = addresses.map(|address| json!({"ipv6Address": address}));
    assert_eq!(
        broken(&read::<ARecordSet>(&json!({"properties": {"aRecords": a}}))),
        ["properties.aRecords[1].ipv4Address"],
    );
    assert_eq!(
        broken(&read::<AaaaRecordSet>(&json!({"properties": {"aaaaRecords": aaaa}}))),
        ["properties.aaaaRecords[0].ipv6Address"],
    );
}

#[test]
fn a_link_is_to_one_network_for_good() {
    let link = |path: &str| {
        let id = format!("{GROUP}/providers/Microsoft.Network/{path}");
        VirtualNetworkLink::builder("main").virtual_network(id).build_unchecked()
    };
    let live = link("virtualNetworks/main");
    assert!(link("virtualNetworks/MAIN").plan(&live).is_empty());
    assert!(link("virtualNetworks/other").plan(&live).needs_replacement());
    assert_eq!(broken(&link("virtualNetworks/main/subnets/web")), ["properties.virtualNetwork.id"]);
}
