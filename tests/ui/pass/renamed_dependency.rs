extern crate arm_types as azure;
// From here on, `::arm_types` is the wrong crate.
extern crate core as arm_types;

use azure::prelude::*;

#[arm_resource(crate = azure, type = "Contoso.Cache/caches", api_version = "2025-01-01")]
struct Cache {
    #[cfg(all())]
    #[arm(secret)]
    password: Option<String>,
    tier: Option<Tier>,
}

#[arm_type(crate = azure)]
enum Tier {
    Hot,
}

fn main() {
    let group = resource_id!("/subscriptions/s/resourceGroups/g");
    assert!(Cache::builder("orders").parent(group).location("x").tier(Tier::Hot).build().is_ok());
}
