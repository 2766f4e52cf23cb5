use arm_types::client::ClientErrorKind::*;
use arm_types::prelude::*;
use azure_core::http::headers::IF_MATCH;
use serde_json::{Value, json};
use tokio::time::Instant;

use crate::operations::{accepted, resource, status};
use crate::script::*;

#[tokio::test(start_paused = true)]
async fn throttling_is_waited_out_and_then_reported() {
    let throttled = || reply(429, Value::Null).header("Retry-After", "17");
    let (client, _) =
        play([vec![throttled(), reply(200, Value::Null)], vec![throttled(); 4]].concat());
    let start = Instant::now();
    client.send(cache().flush().unwrap()).await.unwrap();
    assert_eq!(start.elapsed().as_secs(), 17);
    assert_eq!(client.send(Cache::get(cache()).unwrap()).await.unwrap_err().kind(), Throttled);
}

#[tokio::test(start_paused = true)]
async fn only_what_is_safe_to_repeat_is_repeated() {
    let (client, _) = play([
        Step::DroppedConnection,
        Step::BrokenBody,
        reply(503, Value::Null),
        resource("Succeeded"),
    ]);
    assert!(client.send(cache().put().unwrap()).await.is_ok());

    let (client, script) = play([Step::DroppedConnection, reply(503, Value::Null)]);
    assert_eq!(client.send(cache().flush().unwrap()).await.unwrap_err().kind(), Transport);
    assert_eq!(client.send(cache().flush().unwrap()).await.unwrap_err().status(), Some(503));
    assert_eq!(script.calls().len(), 2);
}

#[tokio::test(start_paused = true)]
async fn a_truncated_body_is_never_a_result() {
    let (client, _) = play([text(200, r#"{"properties": {"port": 1"#)]);
    assert_eq!(client.send(Cache::get(cache()).unwrap()).await.unwrap_err().kind(), BadReply);
}

#[tokio::test(start_paused = true)]
async fn a_failed_status_read_is_not_a_failed_operation() {
    let (client, _) = play([
        accepted(),
        reply(404, Value::Null),
        text(200, r#"{"status": "Fai"#),
        reply(200, json!({})),
        status("Succeeded"),
        resource("Succeeded"),
    ]);
    assert!(client.send(cache().put().unwrap()).await.is_ok());

    let (client, _) = play([vec![accepted()], vec![reply(404, Value::Null); 5]].concat());
    assert_eq!(client.send(cache().put().unwrap()).await.unwrap_err().kind(), StatusUnknown);
}

#[tokio::test]
async fn errors_say_what_happened() {
    let body = json!({"error": {"code": "C", "message": "m", "details": [{"code": "D"}]}});
    for (status, kind) in
        [(404, NotFound), (409, Conflict), (412, PreconditionFailed), (403, Refused)]
    {
        let (client, script) = play([reply(status, body.clone()).header("x-ms-request-id", "r")]);
        let error = client.send(cache().put().unwrap().if_match("stale")).await.unwrap_err();
        assert_eq!(
            (error.kind(), error.status(), error.code(), error.message()),
            (kind, Some(status), Some("C"), Some("m"))
        );
        assert_eq!((error.details().len(), error.request_id()), (1, Some("r")));
        assert_eq!(
            script.requests.lock().unwrap()[0].headers().get_str(&IF_MATCH).unwrap(),
            "stale"
        );
    }
}

#[tokio::test(start_paused = true)]
async fn no_error_holds_a_secret_that_was_sent() {
    let echo = json!({"status": "Failed", "error": {"message": "`correct horse` is weak", "details": [{"target": "correct horse"}]}});
    let scripts = [
        vec![reply(400, echo.clone())],
        vec![accepted(), reply(200, echo)],
        vec![text(400, "bad: correct%20horse")],
        vec![Step::DroppedConnection; 4],
    ];
    for steps in scripts {
        let error = play(steps).0.send(cache().put().unwrap()).await.unwrap_err();
        assert!(
            error.to_string().contains("[REDACTED]") && !format!("{error:?}").contains("horse"),
            "{error:?}"
        );
    }
}

#[tokio::test(start_paused = true)]
async fn the_token_follows_no_link_to_another_origin() {
    let links = [
        "https://other.invalid/a",
        "http://management.invalid/a",
        "https://management.invalid:8443/a",
        "//other.invalid/a",
        "https://management.invalid@other.invalid/",
    ];
    for link in links {
        let running = || reply(202, Value::Null);
        let scripts = [
            vec![running().header("Azure-AsyncOperation", link)],
            vec![running().header("Location", link)],
            vec![running().link("Location", "/own"), running().header("Location", link)],
            vec![
                running().link("Azure-AsyncOperation", "/own").header("Location", link),
                status("Succeeded"),
            ],
        ];
        // The script would panic at a further request.
        for steps in scripts {
            assert_eq!(
                play(steps).0.send(cache().list_keys().unwrap()).await.unwrap_err().kind(),
                ForeignLink,
                "{link}"
            );
        }
        let (client, _) = play([reply(200, json!({"value": [], "nextLink": link}))]);
        assert_eq!(
            client.list(Cache::list(GROUP).unwrap()).all_items().await.unwrap_err().kind(),
            ForeignLink
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_result_that_cannot_be_fetched_is_not_a_failed_operation() {
    let (client, _) = play([
        reply(202, Value::Null).link("Location", "/a"),
        reply(200, json!({})),
        reply(404, Value::Null),
    ]);
    assert_eq!(client.send(cache().put().unwrap()).await.unwrap_err().kind(), ResultUnavailable);
}
