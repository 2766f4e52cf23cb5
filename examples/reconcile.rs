//! An operator's loop (get, plan, update) against an Azure that lives in memory.
//!
//! The first pass finds drift and mends it, and the second sends no write. `docs/client.md` has the
//! lines that point the same code at Azure.

#[path = "support/offline.rs"]
mod offline;

use std::error::Error;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use arm_types::client::{Client, ClientErrorKind};
use arm_types::compute::AvailabilitySet;
use arm_types::prelude::*;
use arm_types::serde_json::{self, Value, json};
use azure_core::Bytes;
use azure_core::http::headers::Headers;
use azure_core::http::{AsyncRawResponse, HttpClient, Method, Request, StatusCode};

async fn reconcile<R: ArmResource>(client: &Client, desired: &R) -> Result<(), Box<dyn Error>> {
    let request = match client.send(R::get(desired)?).await {
        Ok(live) => {
            let plan = desired.plan(&live);
            println!("{plan}");
            if plan.is_empty() {
                return Ok(());
            }
            plan.put()?
        }
        Err(error) if error.kind() == ClientErrorKind::NotFound => desired.put()?,
        Err(error) => return Err(error.into()),
    };
    client
        .send(request)
        .on_progress(|progress| {
            println!("  waiting: {}", progress.status.as_deref().unwrap_or("…"))
        })
        .await?;
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let desired = AvailabilitySet::builder("web")
        .parent("/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop")
        .location("westeurope")
        .tag("team", "checkout")
        .build()?;
    let drifted = json!({"location": "West Europe", "tags": {"team": "search"}, "properties": {"platformFaultDomainCount": 3}});
    let azure = Arc::new(InMemoryAzure { versions: Mutex::new(vec![drifted]) });
    let client =
        offline::client_on(azure.clone()).poll_interval(Duration::from_millis(100)).build()?;

    for (pass, expected_writes) in [(1, 1), (2, 0)] {
        println!("Pass {pass}");
        let before = azure.writes();
        reconcile(&client, &desired).await?;
        println!("  writes sent: {}\n", azure.writes() - before);
        assert_eq!(azure.writes() - before, expected_writes);
    }
    Ok(())
}

/// Holds one resource, and makes every write a long-running operation.
#[derive(Debug)]
struct InMemoryAzure {
    versions: Mutex<Vec<Value>>,
}

impl InMemoryAzure {
    fn writes(&self) -> usize {
        self.versions.lock().unwrap().len() - 1
    }
}

#[async_trait::async_trait]
impl HttpClient for InMemoryAzure {
    async fn execute_request(&self, request: &Request) -> azure_core::Result<AsyncRawResponse> {
        println!("  {} {}", request.method(), request.url().path());
        let (mut versions, mut headers) = (self.versions.lock().unwrap(), Headers::new());
        let body = match (request.method(), request.url().path()) {
            (Method::Put, _) => {
                versions.push(serde_json::from_slice(&Bytes::from(request.body()))?);
                headers
                    .insert("azure-asyncoperation", format!("{}/operations/1", offline::ENDPOINT));
                json!({"properties": {"provisioningState": "Updating"}})
            }
            (_, "/operations/1") => json!({"status": "Succeeded"}),
            _ => versions.last().cloned().unwrap_or_default(),
        };
        Ok(AsyncRawResponse::from_bytes(StatusCode::Ok, headers, body.to_string()))
    }
}
