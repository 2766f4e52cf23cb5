use arm_types::prelude::*;
use arm_types::{ErrorResponse, Method, ReplyError, RequestErrorKind};
use serde_json::json;

use crate::declarations::*;

const CACHES: &str = "/subscriptions/s/resourceGroups/shop/providers/Contoso.Cache/caches";

#[test]
fn each_verb_has_its_url() {
    let cache = cache();
    let requests = [
        (cache.put().unwrap().to_string(), format!("PUT {CACHES}/orders")),
        (Cache::get(&cache).unwrap().to_string(), format!("GET {CACHES}/orders")),
        (
            Cache::delete(format!("{CACHES}/é #%")).unwrap().to_string(),
            format!("DELETE {CACHES}/%C3%A9%20%23%25"),
        ),
        (Cache::list(GROUP).unwrap().to_string(), format!("GET {CACHES}")),
        (
            Cache::list("/subscriptions/s").unwrap().to_string(),
            "GET /subscriptions/s/providers/Contoso.Cache/caches".to_owned(),
        ),
        (Vault::list(&cache).unwrap().to_string(), format!("GET {CACHES}/orders/vaults")),
        (cache.flush().unwrap().to_string(), format!("POST {CACHES}/orders/flush")),
    ];
    for (request, expected) in requests {
        assert_eq!(request, format!("{expected}?api-version=2025-01-01"));
    }
}

#[test]
fn a_put_carries_its_body_and_conditions() {
    let request = cache().put().unwrap().if_match("W/\"1\"");
    assert_eq!(request.method(), Method::Put);
    assert_eq!(
        request.body(),
        Some(
            r#"{"location":"westeurope","properties":{"sizeGB":1,"adminPassword":"correct horse"}}"#
        )
    );
    assert_eq!(
        request.headers().skip(1).collect::<Vec<_>>(),
        [("Content-Type", "application/json"), ("If-Match", "W/\"1\"")]
    );
    assert_eq!(request.read(202, "").unwrap_err(), ReplyError::Pending);
    assert!(matches!(request.read(200, "<html>"), Err(ReplyError::Unreadable(_))));
}

#[test]
fn actions_send_and_return_declared_types() {
    let keys = cache().list_keys().unwrap().read(200, r#"{"primaryKey": "k"}"#).unwrap();
    assert_eq!(keys.primary_key.expose(), "k");
    let scale = cache().scale(Node::builder().port(1)).unwrap();
    assert!(scale.path_and_query().contains("/scaleOut?"));
    assert_eq!((scale.body(), scale.read(200, "[{}]").unwrap().len()), (Some(r#"{"port":1}"#), 1));
    assert_eq!(
        cache().scale(Node::builder().port(0)).unwrap_err().kind(),
        RequestErrorKind::Invalid
    );
}

#[test]
fn the_url_comes_from_the_id_and_not_the_name() {
    let vault: Vault = read(
        json!({"id": format!("{CACHES}/orders/vaults/default"), "name": "orders/default", "kind": "continuous"}),
    );
    assert_eq!(vault.name(), "orders/default");
    assert!(
        vault
            .put()
            .unwrap()
            .path_and_query()
            .starts_with(&format!("{CACHES}/orders/vaults/default?"))
    );
}

#[test]
fn a_request_that_cannot_be_made_says_why() {
    let error = Subnet::builder("web").build().unwrap().put().unwrap_err();
    assert_eq!(
        error.to_string(),
        "the Contoso.Net/networks/subnets `web` has no parent; set it to a Contoso.Net/networks"
    );
    for id in [GROUP.to_string(), format!("{CACHES}/.."), "orders".to_owned()] {
        assert_eq!(Cache::delete(id).unwrap_err().kind(), RequestErrorKind::WrongId);
    }
    assert_eq!(
        Vault::delete(format!("{CACHES}/orders/vaults/")).unwrap_err().kind(),
        RequestErrorKind::WrongId
    );

    let mut cache = cache();
    cache.size_gb = Some(0);
    assert_eq!(paths(cache.put().unwrap_err().validation_errors().unwrap()), ["properties.sizeGB"]);
    assert!(cache.put_unchecked().is_ok());
    cache.owner = Some("x".repeat(4 << 20));
    assert_eq!(cache.put_unchecked().unwrap_err().kind(), RequestErrorKind::TooLarge);
}

#[test]
fn every_shape_of_error_is_usable() {
    let cases = [
        (
            r#"{"error": {"code": "A", "message": "m", "details": [{"code": "B", "message": "n"}]}}"#,
            "400 A: m\n  B: n",
        ),
        (r#"{"Code": "A", "Message": "m", "Details": "why"}"#, "400 A: m\n  detail: why"),
        (r#"{"odata.error": {"code": "A", "message": {"lang": "en", "value": "m"}}}"#, "400 A: m"),
        (r#"{"error": "invalid_grant", "error_description": "m"}"#, "400 invalid_grant: m"),
        (r#"{"title": "Bad Request", "status": 400}"#, "400: Bad Request"),
        ("<h1>Bad gateway</h1>", "400: <h1>Bad gateway</h1>"),
        ("", "400: Azure gave no explanation"),
    ];
    for (body, expected) in cases {
        assert_eq!(ErrorResponse::from_reply(400, body).to_string(), expected);
    }
}

#[test]
fn an_undeclared_action_can_have_a_body() {
    let request =
        cache().action_with::<Keys>("regenerateKey", &json!({"keyType": "Primary"})).unwrap();
    assert!(request.path_and_query().ends_with("/orders/regenerateKey?api-version=2025-01-01"));
    assert_eq!(request.body(), Some(r#"{"keyType":"Primary"}"#));
    assert_eq!(request.read(200, r#"{"primaryKey": "k"}"#).unwrap().primary_key.expose(), "k");
}

#[test]
fn a_chosen_api_version_holds_for_a_declared_type_too() {
    let mut resource = arm_types::AnyResource::from(cache());
    resource.set_api_version("2020-01-01");
    let request = resource.put().unwrap();
    assert!(request.path_and_query().ends_with("?api-version=2020-01-01"));
    assert_eq!(request.read(200, "{}").unwrap().api_version(), "2020-01-01");
}
