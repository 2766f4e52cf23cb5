//! The rule for a registry's firewall.

use std::net::Ipv4Addr;

use ipnet::Ipv4Net;

use crate::providers::formats::require;

pub fn ipv4_range(range: &str) -> Result<(), &'static str> {
    require(
        range.parse::<Ipv4Net>().is_ok() || range.parse::<Ipv4Addr>().is_ok(),
        "must be an IPv4 address or a CIDR range, such as `203.0.113.0/24`",
    )
}
