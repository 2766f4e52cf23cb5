//! Rules that more than one provider has.

#![allow(dead_code, reason = "which of these are used depends on the features")]

/// Fails with `message` unless `condition` holds.
pub fn require(condition: bool, message: &'static str) -> Result<(), &'static str> {
    if condition { Ok(()) } else { Err(message) }
}

pub fn guid(text: &str) -> Result<(), &'static str> {
    let is_valid = text.split('-').map(str::len).eq([8, 4, 4, 4, 12])
        && text.chars().all(|c| c == '-' || c.is_ascii_hexdigit());
    require(is_valid, "must be a GUID, such as `00000000-0000-0000-0000-000000000000`")
}
