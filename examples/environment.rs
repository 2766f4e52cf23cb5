//! Declares a whole environment, and prints each resource's request and what it refers to.
//!
//! The declarations are in `support/shop.rs`, which the `template` example shares. Nothing is sent.

#[path = "support/shop.rs"]
mod shop;

use arm_types::AnyResource;
use arm_types::prelude::*;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let shop::Shop { group, identity, mut read_receipts, others } = shop::shop()?;
    // A program would take this from Azure's reply to the identity's PUT.
    read_receipts.principal_id = Some("33333333-3333-3333-3333-333333333333".to_owned());

    let first: [AnyResource; 2] = [group.into(), identity.into()];
    for resource in first.into_iter().chain(others).chain([read_receipts.into()]) {
        println!("{}", resource.put()?);
        for reference in resource.references() {
            println!(
                "    refers to the {} `{}`",
                reference.id().resource_type(),
                reference.id().name()
            );
        }
    }
    Ok(())
}
