use arm_types::prelude::*;

#[arm_resource(type = "Contoso.Cache/caches", api_version = "2025-01-01")]
struct Cache {
    size_gb: Option<i64>,
    #[arm(rename = "sizeGB")]
    size: Option<i64>,
    #[arm(top_level, rename = "eTag")]
    version: Option<String>,
}

#[arm_type]
enum Tier {
    Hot,
    #[arm(rename = "hot")]
    Warm,
}

fn main() {}
