use std::time::Duration;

use arm_types::client::{ClientErrorKind, Cloud};
use arm_types::prelude::*;
use azure_core::http::headers::AUTHORIZATION;
use serde_json::{Value, json};
use tokio::time::Instant;

use crate::offline::client_on;
use crate::script::*;

pub fn accepted() -> Step {
    reply(201, json!({"properties": {"provisioningState": "Creating"}}))
        .link("Azure-AsyncOperation", "/status")
}

pub fn status(status: &str) -> Step {
    reply(200, json!({ "status": status }))
}

pub fn resource(state: &str) -> Step {
    reply(200, json!({"properties": {"provisioningState": state, "port": 1}}))
}

#[tokio::test(start_paused = true)]
async fn a_status_document_is_polled_as_often_as_azure_says() {
    let running = reply(200, json!({"status": "Deleted", "percentComplete": 50}))
        .header("retry-after-ms", "1500");
    let (client, script) = play([
        accepted().header("Retry-After", "30"),
        running,
        status("InProgress"),
        status("succeeded"),
        resource("Succeeded"),
    ]);
    let (start, mut seen) = (Instant::now(), Vec::new());
    let created = client
        .send(cache().put().unwrap())
        .on_progress(|progress| {
            seen.push((progress.status.clone().unwrap(), progress.percent_complete))
        })
        .await;
    assert_eq!(created.unwrap().port, Some(1));
    assert_eq!(
        script.calls(),
        ["PUT orders", "GET status", "GET status", "GET status", "GET orders"]
    );
    assert_eq!(start.elapsed(), Duration::from_millis(41_500));
    assert_eq!(
        seen,
        [
            ("Creating".to_owned(), None),
            ("Deleted".to_owned(), Some(50.0)),
            ("InProgress".to_owned(), None)
        ]
    );
}

#[tokio::test(start_paused = true)]
async fn a_location_is_followed_to_its_result() {
    let running = |path| reply(202, Value::Null).link("Location", path);
    let keys = || reply(200, json!({"primaryKey": "k"}));
    let (client, script) = play([running("/first"), running("/second"), keys()]);
    assert_eq!(
        client.send(cache().list_keys().unwrap()).await.unwrap().primary_key.unwrap().expose(),
        "k"
    );
    assert_eq!(script.calls(), ["POST listKeys", "GET first", "GET second"]);

    let (client, script) = play([
        running("/result").link("Azure-AsyncOperation", "/status"),
        status("Succeeded"),
        keys(),
    ]);
    assert!(client.send(cache().list_keys().unwrap()).await.unwrap().primary_key.is_some());
    assert_eq!(script.calls(), ["POST listKeys", "GET status", "GET result"]);

    let (client, _) = play([running("/first"), reply(409, json!({"error": {"code": "InUse"}}))]);
    let error = client.send(Cache::delete(cache()).unwrap()).await.unwrap_err();
    assert_eq!((error.kind(), error.code()), (ClientErrorKind::OperationFailed, Some("InUse")));
}

#[tokio::test(start_paused = true)]
async fn without_a_link_a_write_polls_the_resource_and_the_rest_are_done() {
    let (client, script) =
        play([resource("Updating"), resource("Updating"), resource("Succeeded")]);
    let mut desired = cache();
    desired.port = Some(2);
    client.send(desired.plan(&cache()).patch().unwrap()).await.unwrap();
    assert_eq!(script.calls(), ["PATCH orders", "GET orders", "GET orders"]);

    let (client, _) = play([
        resource("Updating"),
        resource("Failed"),
        resource("Failed"),
        reply(204, Value::Null),
        reply(202, Value::Null),
    ]);
    assert_eq!(
        client.send(cache().put().unwrap()).await.unwrap_err().kind(),
        ClientErrorKind::OperationFailed
    );
    assert!(client.send(Cache::get(cache()).unwrap()).await.is_ok());
    assert!(client.send(Cache::delete(cache()).unwrap()).await.is_ok());
    assert_eq!(
        client.send(cache().flush().unwrap()).await.unwrap_err().kind(),
        ClientErrorKind::BadReply
    );
}

#[tokio::test(start_paused = true)]
async fn a_deadline_or_a_drop_stops_only_the_waiting() {
    let (client, script) =
        play([accepted(), status("Running"), Step::Silence, accepted(), resource("Creating")]);
    let start = Instant::now();
    let error =
        client.send(cache().put().unwrap()).deadline(Duration::from_secs(60)).await.unwrap_err();
    assert_eq!((error.kind(), start.elapsed().as_secs()), (ClientErrorKind::DeadlineExceeded, 60));

    assert!(
        tokio::time::timeout(Duration::from_secs(1), client.send(cache().put().unwrap()))
            .await
            .is_err()
    );
    tokio::time::sleep(Duration::from_secs(600)).await;
    assert!(client.send(Cache::get(cache()).unwrap()).await.is_ok());
    assert_eq!(script.calls()[3..], ["PUT orders", "GET orders"]);
}

#[tokio::test]
async fn the_token_is_for_the_chosen_cloud() {
    let (_, script) = play([resource("Succeeded")]);
    let client = client_on(script.clone()).endpoint("https://sovereign.invalid/").build().unwrap();
    client.send(Cache::get(cache()).unwrap()).await.unwrap();
    let request = script.requests.lock().unwrap().remove(0);
    assert_eq!(request.url().host_str(), Some("sovereign.invalid"));
    assert_eq!(
        request.headers().get_str(&AUTHORIZATION).unwrap(),
        "Bearer fake for https://sovereign.invalid/.default"
    );

    assert!(
        format!("{:?}", client_on(script.clone()).cloud(Cloud::China).build().unwrap())
            .contains("chinacloudapi.cn")
    );
    for endpoint in
        ["http://plain.invalid", "https://a.invalid/path", "https://user@a.invalid", "nonsense"]
    {
        assert_eq!(
            client_on(script.clone()).endpoint(endpoint).build().unwrap_err().kind(),
            ClientErrorKind::Configuration
        );
    }
}
