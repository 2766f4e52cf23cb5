use arm_types::prelude::*;

#[arm_resource(type = "Contoso.Net/networks", api_version = "2025-01-01", proxy)]
struct Network {}

#[arm_resource(type = "Contoso.Cache/caches", api_version = "2025-01-01", proxy, read_only)]
struct Cache {
    #[arm(reference = "Contoso.Net/networks/subnets")]
    subnet_id: Option<String>,
}

fn main() {
    let network = Network::builder("net").build_unchecked();
    let _ = Cache::builder("orders").subnet_id(&network);
    let _ = Cache::builder("orders").parent(&network);
    let _ = Cache::get(network.typed_id().unwrap());
    let _ = Cache::builder("orders").build_unchecked().put();
}
