//! The client, on an in-memory transport with a fake credential and paused time.

#![cfg(feature = "client")]

mod faults;
#[path = "../../examples/support/offline.rs"]
mod offline;
mod operations;
mod paging;
mod recordings;
mod script;
