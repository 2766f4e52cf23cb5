//! The rule for a name that a `pattern` can't express, because Azure's own looks behind.

use crate::providers::formats::require;

pub fn server_name(name: &str) -> Result<(), &'static str> {
    require(
        name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-')),
        "must be lower-case ASCII letters, digits and `-`",
    )?;
    require(!name.starts_with('-') && !name.ends_with('-'), "can't start or end with `-`")
}
