use arm_types::prelude::*;

#[arm_type]
struct Account {
    admin_password: Option<String>,
    connection_strings: Option<Vec<String>>,
    primary_key: String,
    #[arm(secret = false)]
    continuation_token: Option<String>,
    secret_url: Option<String>,
    token_name: Option<String>,
    has_password: Option<bool>,
}

fn main() {}
