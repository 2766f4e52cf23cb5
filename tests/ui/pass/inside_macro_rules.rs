use arm_types::Violations;
use arm_types::prelude::*;

macro_rules! pool {
    ($name:ident, $rule:path, { $($extra:tt)* }) => {
        #[arm_type(validate = $rule)]
        struct $name {
            count: Option<i64>,
            $($extra)*
        }
    };
}

pool!(Pool, needs_a_count, {
    #[arm(required, validate = is_short, range = 1..)]
    size: Option<i64>,
    #[arm(default = ["a"], each(validate = is_lower))]
    zones: Option<Vec<String>>,
});

fn needs_a_count(pool: &Pool, violations: &mut Violations) {
    if pool.count.is_none() {
        violations.missing("count", "is required");
    }
}

fn is_short(size: &i64) -> Result<(), &'static str> {
    if *size < 10 { Ok(()) } else { Err("is too large") }
}

fn is_lower(zone: &str) -> Result<(), &'static str> {
    if zone == zone.to_lowercase() { Ok(()) } else { Err("has capitals") }
}

fn main() {
    assert_eq!(Pool::builder().size(10).zones(["A"]).build().unwrap_err().len(), 3);
}
