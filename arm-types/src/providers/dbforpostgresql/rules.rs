//! The rule for a name that a `pattern` can't express, because Azure's own looks behind.

use crate::providers::formats::require;

pub fn virtual_endpoint_name(name: &str) -> Result<(), &'static str> {
    require(
        name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'),
        "must be ASCII letters, digits and `-`",
    )?;
    require(!name.starts_with('-') && !name.ends_with('-'), "can't start or end with `-`")
}
