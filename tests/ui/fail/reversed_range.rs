use arm_types::prelude::*;

#[arm_type]
struct Pool {
    #[arm(range = 50..=2)]
    count: Option<i64>,
    #[arm(length = 3..3)]
    name: Option<String>,
}

fn main() {}
