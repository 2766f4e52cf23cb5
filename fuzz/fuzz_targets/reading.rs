//! Whatever can be read can be stored and read again, and survives everything else we do to a value.

#![no_main]

use arm_types::prelude::*;
use arm_types::{AnyResource, ErrorResponse, Page, PlanOptions};
use arm_types_fuzz::declarations::{Cache, Network, Vault};

fn exercise<R: ResourceLike + Default>(bytes: &[u8]) {
    let Ok(value) = R::from_json(bytes) else { return };
    let stored = value.exposed().to_json();
    assert_eq!(stored, serde_json::to_string(&value.exposed()).unwrap());
    assert_eq!(R::from_json(&stored).unwrap(), value);
    assert!(value.plan_with(&value, PlanOptions::new().previous(&value)).is_empty());
    let _ = (
        format!("{value:?}"),
        serde_json::to_string(&value),
        value.put(),
        value.references(),
        value.convert::<R>(),
    );
    let _ = (
        value.plan(&R::default()).patch(),
        R::default().plan_with(&value, PlanOptions::new().previous(&value)).put(),
    );
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    exercise::<Cache>(bytes);
    exercise::<Network>(bytes);
    exercise::<Vault>(bytes);
    let _ = AnyResource::from_json(bytes).map(|resource| resource.validate());
    let _ = (Page::<Cache>::from_json(bytes), ErrorResponse::from_reply(400, bytes).to_string());
});
