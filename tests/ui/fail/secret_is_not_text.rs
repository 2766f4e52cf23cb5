use arm_types::prelude::*;

#[arm_type]
struct Account {
    #[arm(secret, validate = is_strong)]
    password: String,
}

fn is_strong(password: &str) -> Result<(), String> {
    Err(format!("{password} is weak"))
}

fn main() {
    let account = Account::builder().password("correct horse").build_unchecked();
    println!("{}", account.password);
}
