//! Rules for addresses.

use std::net::{Ipv4Addr, Ipv6Addr};

use crate::providers::formats::require;

type Outcome = Result<(), &'static str>;

pub fn ipv4_address(address: &str) -> Outcome {
    require(address.parse::<Ipv4Addr>().is_ok(), "must be an IPv4 address, such as `10.0.0.7`")
}

pub fn ipv6_address(address: &str) -> Outcome {
    require(address.parse::<Ipv6Addr>().is_ok(), "must be an IPv6 address, such as `fd00::7`")
}
