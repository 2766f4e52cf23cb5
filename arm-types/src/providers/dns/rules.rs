//! Rules for tags and addresses.

use std::net::{Ipv4Addr, Ipv6Addr};

use crate::Tags;
use crate::providers::formats::require;

type Outcome = Result<(), &'static str>;

pub fn zone_tags(tags: &Tags) -> Outcome {
    tags.iter().try_for_each(|(key, _)| {
        require(
            key.is_ascii() && !key.contains([' ', '(', ')']),
            "a zone's tag keys must be ASCII, without spaces or parentheses",
        )?;
        require(
            !key.starts_with(|c: char| c.is_ascii_digit()),
            "a zone's tag keys can't start with a digit",
        )
    })
}

pub fn ipv4_address(address: &str) -> Outcome {
    require(address.parse::<Ipv4Addr>().is_ok(), "must be an IPv4 address, such as `203.0.113.7`")
}

pub fn ipv6_address(address: &str) -> Outcome {
    require(address.parse::<Ipv6Addr>().is_ok(), "must be an IPv6 address, such as `2001:db8::7`")
}
