use arm_types::prelude::*;

#[arm_resource(type = "Contoso.Cache/caches", api_version = "2025-01-01")]
struct Cache {
    #[arm(secret, required)]
    admin_password: Option<String>,
    node: Option<Node>,
}

#[arm_type]
struct Node {
    port: i64,
}

fn main() {
    let _ = Cache::builder("orders").location("westeurope").build();
    let _ = Cache::builder("orders").node(Node::builder());
    let _ = Node::builder().build_unchecked();
}
