use arm_types::prelude::*;
use arm_types::{AnyResource, ChangeKind, PlanOptions, RequestErrorKind};
use serde_json::{Value, json};

use crate::declarations::*;

fn diff(desired: Value, live: Value) -> String {
    read::<Cache>(desired).plan(&read(live)).to_string()
}

fn diff_of_properties(desired: Value, live: Value) -> String {
    diff(json!({ "properties": desired }), json!({ "properties": live })).replace("properties.", "")
}

fn diff_since(previous: Value, desired: Value, live: Value) -> String {
    let [previous, desired, live] = [previous, desired, live]
        .map(|properties| read::<Cache>(json!({ "properties": properties })));
    desired
        .plan_with(&live, PlanOptions::new().previous(&previous))
        .to_string()
        .replace("properties.", "")
}

#[test]
fn azures_respellings_are_no_change() {
    let id = "/subscriptions/s/resourceGroups/g/providers/Microsoft.ManagedIdentity/userAssignedIdentities/i";
    let cache = |location, key: &str, id: &str, text, expires| {
        let properties = json!({"subnetId": id, "peers": [{"id": id}], "owner": text, "evictionPolicy": text, "expires": expires, "newId": id});
        json!({"location": location, "tags": {key: "x"}, "identity": {"userAssignedIdentities": {id: {}}}, "properties": properties})
    };
    let live = cache(
        "West US 2",
        "TEAM",
        &id.replace("resourceGroups", "resourcegroups"),
        "NEW",
        "2025-01-01T01:00:00.000+01:00",
    );
    assert_eq!(
        diff(cache("westus2", "team", id, "new", "2025-01-01T00:00:00Z"), live),
        "no changes"
    );
    assert_eq!(
        diff(json!({"tags": {"a": "x"}}), json!({"tags": {"a": "X"}})),
        r#"~ tags.a: "X" -> "x""#
    );
}

#[test]
fn unset_is_no_opinion_and_empty_is_absent() {
    assert_eq!(
        diff_of_properties(
            json!({"hostName": "a", "seed": "a", "adminPassword": "a"}),
            json!({"sizeGB": 9, "hostName": "b", "adminPassword": "***"})
        ),
        "no changes"
    );
    assert_eq!(
        diff_of_properties(
            json!({"owner": "", "modules": [], "limits": {}, "sizeGB": 1}),
            json!({})
        ),
        "no changes"
    );
    assert_eq!(
        diff_of_properties(json!({"isClustered": false, "ratio": 0}), json!({})),
        "+ isClustered: false\n+ ratio: 0.0"
    );
    assert_eq!(
        diff_of_properties(json!({"modules": []}), json!({"modules": ["a"]})),
        r#"- modules[0]: "a""#
    );
    assert_eq!(
        diff(json!({"tags": {"a": ""}}), json!({"tags": {"b": "1"}})),
        "+ tags.a: \"\"\n- tags.b: \"1\""
    );
}

#[test]
fn order_matters_only_where_it_is_not_marked() {
    let (a, b) = (json!({"name": "a", "port": 1}), json!({"name": "b", "port": 2}));
    let lists = |first: &Value, second: &Value| json!({"nodes": [first, second], "peers": [{"id": first["name"]}, {"id": second["name"]}]});
    assert_eq!(diff_of_properties(lists(&a, &b), lists(&b, &a)), "no changes");
    assert_eq!(
        diff_of_properties(lists(&a, &json!({"name": "B", "port": 3})), lists(&b, &a)),
        "~ nodes[1].name: \"b\" -> \"B\"\n~ nodes[1].port: 2 -> 3"
    );
    assert_eq!(
        diff_of_properties(json!({"modules": ["a", "b"]}), json!({"modules": ["b", "a"]}))
            .lines()
            .count(),
        2
    );
    // Without keys, the vaguer item must not take the other's only partner.
    let (vague, exact) = (json!({"port": 1}), json!({"port": 1, "tlsPort": 2}));
    assert_eq!(
        diff_of_properties(json!({"nodes": [vague, exact]}), json!({"nodes": [exact, vague]})),
        "no changes"
    );
}

#[test]
fn a_replacement_says_which_field_needs_it() {
    let mut desired = cache();
    (desired.location, desired.subnet_id, desired.size_gb) =
        (Some("eastus".into()), Some("/a".to_owned()), Some(2));
    let plan = desired.plan(&cache());
    assert!(plan.needs_replacement());
    assert_eq!(
        plan.changes()[0].to_string(),
        r#"! location: "westeurope" -> "eastus"  (needs replacement)"#
    );
    assert_eq!(
        json(&plan)["changes"][1],
        json!({"path": "properties.sizeGB", "before": null, "after": 2, "needsReplacement": false})
    );
    for error in [plan.put().unwrap_err(), plan.patch().unwrap_err()] {
        assert_eq!(
            (error.kind(), error.paths()),
            (
                RequestErrorKind::NeedsReplacement,
                &["location".to_owned(), "properties.subnetId".to_owned()][..]
            )
        );
    }
}

#[test]
fn another_resource_is_never_the_same() {
    let mut other = cache();
    other.set_parent("/subscriptions/s/resourceGroups/other");
    assert_eq!(other.plan(&cache()).changes()[0].path(), "id");
    let network =
        AnyResource::from(Network::builder("orders").location("westeurope").build_unchecked());
    assert_eq!(network.plan(&cache().into()).changes()[0].path(), "type");
}

#[test]
fn previous_reveals_removals() {
    let had = json!({"owner": "a", "sizeGB": 5, "limits": {"ours": 1}});
    let live = json!({"owner": "a", "sizeGB": 5, "limits": {"ours": 1, "theirs": 2}, "ratio": 1});
    assert_eq!(
        diff_since(had, json!({}), live),
        "~ sizeGB: 5 -> 1\n- owner: \"a\"\n- limits.ours: 1"
    );
}

#[test]
fn previous_quiets_what_is_never_echoed_until_it_changes() {
    let sent = json!({"isClustered": true, "seed": "a"});
    assert_eq!(diff_since(sent.clone(), sent.clone(), json!({})), "no changes");
    assert_eq!(
        diff_since(sent.clone(), sent.clone(), json!({"isClustered": false})),
        "~ isClustered: false -> true"
    );
    assert_eq!(
        diff_since(sent, json!({"isClustered": true, "seed": "b"}), json!({})),
        r#"~ seed: "a" -> "b""#
    );

    let tagged: Cache = read(json!({"tags": {"a": "1"}}));
    assert_eq!(
        tagged.plan_with(&Cache::default(), PlanOptions::new().previous(&tagged)).to_string(),
        r#"+ tags.a: "1""#
    );
}

#[test]
fn a_rotated_secret_shows_neither_value() {
    let with_secrets = |secret| {
        read::<Cache>(
            json!({"properties": {"adminPassword": secret, "nodes": [{"name": "a", "token": secret}]}}),
        )
    };
    let previous = with_secrets("first");
    let plan =
        with_secrets("second").plan_with(&with_secrets(""), PlanOptions::new().previous(&previous));
    assert_eq!(
        plan.to_string(),
        "~ properties.adminPassword: (secret)\n~ properties.nodes[0].token: (secret)"
    );
    assert_eq!(plan.changes()[0].kind(), ChangeKind::Update);
    let everything =
        format!("{plan:?} {} {:?}", json(&plan), with_secrets("second").plan(&Cache::default()));
    assert!(!everything.contains("first") && !everything.contains("second"));
}

#[test]
fn ignored_paths_take_wildcards() {
    let desired: Cache =
        read(json!({"tags": {}, "properties": {"nodes": [{"name": "a", "port": 1}]}}));
    let live = read(
        json!({"tags": {"Cost.Center": "1", "hidden-a": "2", "b": "3"}, "properties": {"nodes": [{"name": "a", "port": 2}]}}),
    );
    let options = PlanOptions::new()
        .ignore(r#"tags["cost.center"]"#)
        .ignore("tags.hidden-*")
        .ignore("properties.nodes[*].port");
    assert_eq!(desired.plan_with(&live, options).to_string(), r#"- tags.b: "3""#);
}

#[test]
fn an_ignored_path_that_names_nothing_is_reported() {
    let live: Cache = read(json!({"properties": {"fresh": {"a": 1}}}));
    let plan = |path| live.plan_with(&live, PlanOptions::new().ignore(path));
    for path in [
        "tags.any",
        "SKU.name",
        "properties.size*",
        "properties.nodes[2].standby.port",
        "properties.settings.a[0].b",
        "properties.backup.kind",
        "properties.backup.hours",
        "properties.backup.properties.days",
        "properties.fresh.b",
    ] {
        assert_eq!(plan(path).to_string(), "no changes", "{path}");
    }
    for path in [
        "tag.any",
        "sizeGB",
        "properties.size_gb",
        "properties.nodes.port",
        "properties.nodes[*].prot",
        "properties.owner.name",
        "properties.backup.days",
        "properties.stale",
        "",
    ] {
        assert_eq!(plan(path).unknown_ignored_paths(), [path]);
    }
    assert_eq!(
        plan("tag.a").to_string(),
        "no changes\n? tag.a: is ignored, but there is no such field"
    );

    let vault: Vault = read(json!({}));
    let options = PlanOptions::new().ignore("hours").ignore("properties.days").ignore("backup");
    assert_eq!(vault.plan_with(&vault, options).unknown_ignored_paths(), ["backup"]);
}

#[test]
fn a_field_can_say_which_spellings_are_the_same() {
    #[arm_resource(type = "Contoso.Net/firewalls", api_version = "2025-01-01", proxy)]
    struct Firewall {
        #[arm(unordered, normalize = without_host_prefix)]
        ranges: Option<Vec<String>>,
    }

    fn without_host_prefix(range: &str) -> String {
        range.trim_end_matches("/32").to_owned()
    }

    let plan = |desired, live| {
        read::<Firewall>(json!({"properties": {"ranges": desired}}))
            .plan(&read(json!({"properties": {"ranges": live}})))
    };
    assert!(plan(["a", "b/24"], ["b/24", "a/32"]).is_empty());
    assert_eq!(plan(["a", "b"], ["b/24", "a/32"]).changes().len(), 2);
}

#[test]
fn previous_never_quiets_what_azure_always_echoes() {
    let desired: Cache = read(
        json!({"identity": {"type": "SystemAssigned"}, "properties": {"subnetId": "/a", "nodes": [{"name": "a"}]}}),
    );
    let plan = desired.plan_with(&Cache::default(), PlanOptions::new().previous(&desired));
    assert_eq!(
        plan.changes().iter().map(|change| change.path()).collect::<Vec<_>>(),
        ["identity.type", "properties.subnetId", "properties.nodes"]
    );
}

#[test]
fn guesses_about_undeclared_values_hide_no_change() {
    assert_eq!(
        diff_of_properties(json!({"maxTokens": 2}), json!({"maxTokens": 1})),
        "~ maxTokens: 1 -> 2"
    );
    assert_ne!(
        diff(
            json!({"tags": {"a": "/subscriptions/New"}}),
            json!({"tags": {"a": "/subscriptions/new"}})
        ),
        "no changes"
    );
}
