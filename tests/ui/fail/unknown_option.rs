use arm_types::prelude::*;

#[arm_resource(type = "Contoso.Cache/caches", api_version = "2025-01-01", proxi, scope = "subscripton")]
struct Cache {
    #[arm(renam = "sizeGB", range = 9..=1)]
    size_gb: Option<i64>,
    #[arm(lenght = 1..)]
    owner: Option<String>,
}

// The type still works, so these add no errors.
fn main() {
    let cache = Cache::builder("orders").location("westeurope").size_gb(1).build().unwrap();
    println!("{cache:?} {:?}", cache.put());
}
