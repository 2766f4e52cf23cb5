//! Rules for a vault's name and its firewall.

use std::net::Ipv4Addr;

use ipnet::Ipv4Net;

use crate::providers::formats::require;

type Outcome = Result<(), &'static str>;

/// What Azure asks of a name beyond its published pattern.
pub fn vault_name(name: &str) -> Outcome {
    require(name.starts_with(|c: char| c.is_ascii_alphabetic()), "must start with a letter")?;
    require(!name.ends_with('-') && !name.contains("--"), "can't end with `-` or hold `--`")
}

pub fn ipv4_range(range: &str) -> Outcome {
    require(
        range.parse::<Ipv4Net>().is_ok() || range.parse::<Ipv4Addr>().is_ok(),
        "must be an IPv4 address or a CIDR range, such as `203.0.113.0/24`",
    )
}
