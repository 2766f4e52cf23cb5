use arm_types::prelude::*;

#[arm_type]
struct Pool {
    #[cfg(any())]
    #[arm(required)]
    count: Option<NoSuchType>,
    #[cfg(not(any()))]
    count: i64,
    #[cfg_attr(all(), arm(secret), doc = "Redacted.")]
    #[cfg_attr(any(), arm(rename = "never"))]
    password: Option<String>,
    tier: Option<Tier>,
}

#[arm_type]
enum Tier {
    #[cfg(any())]
    Cold,
    Hot,
}

fn main() {
    let pool = Pool::builder().count(1).password("a").tier("hot").build().unwrap();
    assert_eq!(format!("{pool:?}"), "Pool { count: 1, password: [REDACTED], tier: Hot }");
}
