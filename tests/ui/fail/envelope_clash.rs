use arm_types::prelude::*;

#[arm_resource(type = "Contoso.Cache/caches", api_version = "2025-01-01")]
struct Cache {
    name: Option<String>,
    location: Option<String>,
    build: Option<String>,
}

fn main() {}
