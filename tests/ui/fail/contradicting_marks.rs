use arm_types::prelude::*;

#[arm_type]
struct Pool {
    #[arm(read_only, required)]
    state: Option<String>,
    #[arm(children, payload = "explicit_collections")]
    pools: Option<Vec<Pool>>,
    #[arm(read_only)]
    address: String,
    #[arm(top_level)]
    zones: Option<Vec<String>>,
}

fn main() {}
