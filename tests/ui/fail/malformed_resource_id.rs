use arm_types::prelude::*;

fn main() {
    let _ = resource_id!("/subscriptions/s/resourceGroups");
}
