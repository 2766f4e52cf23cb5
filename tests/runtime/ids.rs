use std::collections::HashSet;

use arm_types::prelude::*;

use crate::declarations::*;

fn expand(id: &str) -> String {
    let prefixes = [
        ("V", "G/providers/Microsoft.Network/virtualNetworks/v"),
        ("G", "S/resourceGroups/rg"),
        ("S", "/subscriptions/sub"),
        ("M", "/providers/Microsoft.Management/managementGroups/mg"),
    ];
    prefixes.iter().fold(id.to_owned(), |id, (letter, prefix)| {
        id.strip_prefix(letter).map_or(id.clone(), |rest| format!("{prefix}{rest}"))
    })
}

#[test]
fn every_scope_parses_by_position() {
    let rows = [
        ("/", "Resources/tenants", "", None),
        ("S", "Resources/subscriptions", "sub", Some("/")),
        (
            "/SUBSCRIPTIONS/sub/resourcegroups/Données(1)/",
            "Resources/resourceGroups",
            "Données(1)",
            Some("S"),
        ),
        ("S/resourceGroups/providers", "Resources/resourceGroups", "providers", Some("S")),
        ("M", "Management/managementGroups", "mg", Some("/")),
        (
            "M/providers/Microsoft.Authorization/policyDefinitions/p",
            "Authorization/policyDefinitions",
            "p",
            Some("M"),
        ),
        ("M/subscriptions/sub", "Management/managementGroups/subscriptions", "sub", Some("M")),
        ("S/providers/microsoft.insights", "Resources/providers", "microsoft.insights", Some("S")),
        ("/providers/Microsoft.Compute", "Resources/providers", "Microsoft.Compute", Some("/")),
        ("S/locations/westus", "Resources/subscriptions/locations", "westus", Some("S")),
        (
            "S/providers/Microsoft.Kusto/locations/West US 2/operationresults/o",
            "Kusto/locations/operationresults",
            "o",
            Some("S/providers/Microsoft.Kusto/locations/West US 2"),
        ),
        ("V/subnets/providers", "Network/virtualNetworks/subnets", "providers", Some("V")),
        (
            "G/providers/Microsoft.Network/virtualNetworks/providers/subnets/s",
            "Network/virtualNetworks/subnets",
            "s",
            Some("G/providers/Microsoft.Network/virtualNetworks/providers"),
        ),
        (
            "G/providers/Microsoft.ApiManagement/service/a/subscriptions/k",
            "ApiManagement/service/subscriptions",
            "k",
            Some("G/providers/Microsoft.ApiManagement/service/a"),
        ),
        (
            "V/subnets/s/providers/Microsoft.Authorization/roleAssignments/r",
            "Authorization/roleAssignments",
            "r",
            Some("V/subnets/s"),
        ),
        (
            "V/providers/Microsoft.Insights/diagnosticSettings/d/providers/Microsoft.Authorization/locks/l",
            "Authorization/locks",
            "l",
            Some("V/providers/Microsoft.Insights/diagnosticSettings/d"),
        ),
        ("G/providers/Microsoft.Authorization/locks/l", "Authorization/locks", "l", Some("G")),
        (
            "S/providers/Microsoft.Features/providers/Microsoft.Compute/features/f",
            "Compute/features",
            "f",
            Some("S/providers/Microsoft.Features"),
        ),
        (
            "/providers/Microsoft.Billing/billingAccounts/a%3Ab_2019-05-31",
            "Billing/billingAccounts",
            "a%3Ab_2019-05-31",
            Some("/"),
        ),
        ("V/subnets/", "Network/virtualNetworks/subnets", "", Some("V")),
    ];
    for (text, resource_type, name, parent) in rows {
        let id = ResourceId::parse(expand(text)).unwrap();
        assert_eq!(id.resource_type(), format!("Microsoft.{resource_type}"), "{text}");
        assert_eq!(id.name(), name, "{text}");
        assert_eq!(id.parent(), parent.map(|parent| expand(parent).parse().unwrap()), "{text}");
        assert_eq!(id.to_string(), expand(text));
    }
}

#[test]
fn only_the_root_names_a_subscription_or_group() {
    let id = |text| ResourceId::parse(expand(text)).unwrap();
    assert_eq!(id("M/subscriptions/sub").subscription(), None);
    let nested =
        id("G/providers/Microsoft.ApiManagement/service/a/subscriptions/k/resourceGroups/x");
    assert_eq!((nested.subscription(), nested.resource_group()), (Some("sub"), Some("rg")));
}

#[test]
fn malformed_ids_are_refused() {
    let malformed = [
        "",
        "subscriptions/sub",
        "/subscriptions/",
        "/subscription/sub",
        "/providers",
        "S/resourceGroups",
        "G/providers/Microsoft.Network/virtualNetworks",
        "V/providers/Microsoft.Insights",
        "G/providers/Microsoft.Network",
        "/subscriptions//resourceGroups/rg",
        "//",
        "S/resourceGroups/a\nb",
    ];
    for text in malformed {
        assert!(ResourceId::parse(expand(text)).is_err(), "{text}");
    }
}

#[test]
fn case_and_a_final_slash_make_no_other_id() {
    let spellings =
        ["/subscriptions/s/resourceGroups/Données", "/SUBSCRIPTIONS/S/resourcegroups/DONNÉES/"];
    assert_eq!(
        spellings.iter().map(|text| text.parse().unwrap()).collect::<HashSet<ResourceId>>().len(),
        1
    );
}

#[test]
fn the_id_follows_the_name_and_the_parent() {
    let mut cache = cache();
    cache.set_name("stock");
    cache.set_parent("/subscriptions/s/resourceGroups/depot");
    assert_eq!(
        cache.id().unwrap().as_str(),
        "/subscriptions/s/resourceGroups/depot/providers/Contoso.Cache/caches/stock"
    );

    cache.set_name("a/b");
    assert_eq!(cache.id(), None);
    cache.set_name("back");
    assert_eq!(cache.id().unwrap().resource_group(), Some("depot"));

    cache.set_parent("/subscriptions/s");
    assert_eq!((cache.id(), paths(&cache.validate().unwrap_err())), (None, vec!["id"]));
}

#[test]
fn groups_tenants_and_extensions_have_their_own_forms() {
    #[arm_resource(
        type = "Microsoft.Resources/resourceGroups",
        api_version = "2020-06-01",
        scope = "subscription"
    )]
    struct Group {}
    #[arm_resource(
        type = "Contoso.Billing/aliases",
        api_version = "2025-01-01",
        scope = "tenant",
        proxy
    )]
    struct Alias {}
    #[arm_resource(
        type = "Contoso.Guard/locks",
        api_version = "2025-01-01",
        scope = "extension",
        proxy
    )]
    struct Lock {}

    let group = Group::builder("shop").parent("/subscriptions/s").location("x").build().unwrap();
    assert_eq!(group.id(), Some(&GROUP));
    assert_eq!(Id::<Cache>::new(&group, "orders").unwrap(), cache().typed_id().unwrap());
    assert_eq!(
        Alias::builder("a").build().unwrap().id().unwrap(),
        "/providers/Contoso.Billing/aliases/a"
    );
    let lock = Lock::builder("l").parent(cache()).build().unwrap();
    assert_eq!(
        lock.id().unwrap().as_str(),
        format!("{}/providers/Contoso.Guard/locks/l", cache().id().unwrap())
    );
}
