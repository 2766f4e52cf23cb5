use arm_types::prelude::*;

#[arm_resource(type = "caches", api_version = "2025-1-1", name(pattern = "^(?!v-)"))]
struct Cache {
    #[arm(reference = "subnets")]
    subnet_id: Option<String>,
    #[arm(pattern = "[a-z")]
    owner: Option<String>,
}

#[arm_resource]
struct Unnamed {}

fn main() {}
