use arm_types::prelude::*;

#[arm_type]
struct Pool {
    #[arm(range = 2..=50, default = 1)]
    count: Option<i64>,
    #[arm(pattern = "^[a-z]+$", length = ..=4, default = "Worker")]
    name: Option<String>,
}

fn main() {}
