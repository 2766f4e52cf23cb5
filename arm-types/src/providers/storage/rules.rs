//! Rules for names, tags and the firewall.

use std::net::{Ipv4Addr, Ipv6Addr};

use ipnet::{Ipv4Net, Ipv6Net};

use crate::Tags;
use crate::providers::formats::require;

type Outcome = Result<(), &'static str>;

/// The containers that Azure gives a meaning to.
const SYSTEM_CONTAINERS: [&str; 4] = ["$root", "$web", "$logs", "$blobchangefeed"];

/// The name of a share or a queue.
pub fn hyphenated_name(name: &str) -> Outcome {
    let is_word = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    require(
        name.split('-').all(is_word),
        "must be lower-case letters and digits, with single hyphens between them",
    )
}

pub fn container_name(name: &str) -> Outcome {
    if SYSTEM_CONTAINERS.contains(&name) { Ok(()) } else { hyphenated_name(name) }
}

pub fn account_tags(tags: &Tags) -> Outcome {
    require(
        tags.iter().all(|(key, _)| key.chars().count() <= 128),
        "a storage account's tag keys can have at most 128 characters",
    )
}

pub fn public_ipv4_range(range: &str) -> Outcome {
    let address = match range.parse::<Ipv4Net>() {
        Ok(network) if network.prefix_len() > 30 => {
            return Err("can't be a /31 or a /32; give each address without a prefix");
        }
        Ok(network) => network.addr(),
        Err(_) => range
            .parse::<Ipv4Addr>()
            .map_err(|_| "must be an IPv4 address or a CIDR range, such as `203.0.113.0/24`")?,
    };
    require(!address.is_private(), "can't be private; let a subnet in with a virtual network rule")
}

pub fn ipv6_range(range: &str) -> Outcome {
    require(
        range.parse::<Ipv6Net>().is_ok() || range.parse::<Ipv6Addr>().is_ok(),
        "must be an IPv6 address or a CIDR range, such as `2001:db8::/32`",
    )
}
