use arm_types::apimanagement::*;
use arm_types::prelude::*;
use serde_json::json;

use crate::support::*;

#[test]
fn a_back_ends_credentials_are_sent_and_never_logged() {
    let credentials = json!({
        "header": {"x-functions-key": ["hunter2"]},
        "query": {"code": ["hunter2"]},
        "authorization": {"scheme": "Bearer", "parameter": "hunter2"},
    });
    let backend: Backend = read(&json!({"properties": {"credentials": credentials}}));
    assert_eq!(body(&backend)["properties"]["credentials"], credentials);
    assert!(!format!("{backend:?}").contains("hunter2"));
}

#[test]
fn a_back_ends_platform_is_a_second_level_of_properties() {
    let cluster = json!({"managementEndpoints": ["https://example.com:19080"]});
    let json = json!({"properties": {"properties": {"serviceFabricCluster": cluster}}});
    let backend: Backend = read(&json);
    assert_eq!(body(&backend), json);
    assert!(backend.platform.unwrap().service_fabric_cluster.is_some());
}

#[test]
fn a_named_values_tags_are_a_list_under_properties() {
    let json = json!({"properties": {"displayName": "db.key", "value": "hunter2", "tags": ["db"]}});
    let value: NamedValue = read(&json);
    assert_eq!(body(&value), json);
    assert!(!format!("{value:?}").contains("hunter2"));
    assert_eq!(value.tags.unwrap(), ["db"]);
}

#[test]
fn a_gateway_goes_in_a_subnet_however_its_id_is_spelt() {
    let check = |path: &str| {
        let json = json!({"subnetResourceId": format!("{GROUP}/providers/{path}")});
        broken(&read::<VirtualNetworkConfiguration>(&json))
    };
    assert!(check("microsoft.network/virtualnetworks/shop/subnets/gateway").is_empty());
    assert_eq!(check("Microsoft.Network/virtualNetworks/shop"), ["subnetResourceId"]);
}

#[test]
fn a_path_is_the_same_with_a_leading_slash() {
    let at = |path| read::<Api>(&json!({"properties": {"path": path}}));
    assert!(at("/shop/orders").plan(&at("shop/orders")).is_empty());
    assert!(!at("/shop/orders").plan(&at("shoporders")).is_empty());
    assert!(!at("/shop").plan(&at("orders")).is_empty());
}

fn is_same_policy<T: ArmResource>(desired: &str, live: &str) -> bool {
    let policy = |xml| read::<T>(&json!({"properties": {"value": xml}}));
    policy(desired).plan(&policy(live)).is_empty()
}

#[test]
fn a_policy_is_the_same_however_it_is_indented() {
    let pieces = [
        "<policies>",
        "<!-- Don't cache -->",
        "<inbound>",
        r#"<when condition="@(context.Response.StatusCode > 399)">"#,
        "<value>é b</value>",
        "<set-body><a> <b/></a></set-body>",
        "</when>",
        "<base />",
        "</inbound>",
        "</policies>",
    ];
    let (flat, indented) = (pieces.concat(), pieces.join("\r\n\t") + "\n");
    assert!(is_same_policy::<Policy>(&flat, &indented));
    assert!(is_same_policy::<ProductPolicy>(&flat, &indented));
    assert!(is_same_policy::<PolicyFragment>(&flat, &indented));
    assert!(!is_same_policy::<Policy>(&flat.replace("399", "499"), &indented));
}

#[test]
fn whitespace_in_a_policys_content_is_a_change() {
    for statement in [
        "<value>a·b</value>",
        "<value>·a</value>",
        "<value>·</value>",
        "<value><![CDATA[<a/>·<b/>]]></value>",
        r#"<value>@("<a/>·<b/>")</value>"#,
        r#"<set-variable value="<a/>·<b/>" />"#,
        "<set-variable value='<a/>·<b/>' />",
        r#"<set-variable value="@("/>·<b c=")" />"#,
        r#"<set-body template="liquid"><b>a</b>·<i>b</i></set-body>"#,
        r#"<p xml:space="preserve"><a/>·<b/></p>"#,
        "<p><a/>·<b/>text</p>",
        "<!-- <a/>·<b/> -->",
        "<unclosed a=\"·",
    ] {
        let policy = |gap| format!("<policies>{}</policies>", statement.replace('·', gap));
        assert!(!is_same_policy::<Policy>(&policy(" "), &policy("")), "{statement}");
    }
}
