//! Reads and writes a virtual machine, beside azure_mgmt_compute and beside merely skipping the text.

use arm_types::Page;
use arm_types::compute::VirtualMachine;
use arm_types::prelude::*;
use arm_types_benches::{machine, medians, work};
use azure_mgmt_compute::models as peer;
use serde::de::IgnoredAny;

fn report(what: &str, ours: f64, others: &[(&str, f64)]) {
    print!("{what:<22} {:9.2} µs", ours * 1e6);
    others.iter().for_each(|(name, theirs)| {
        print!("   {:.2} of {name} ({:.2} µs)", ours / theirs, theirs * 1e6)
    });
    println!();
}

fn main() {
    let one = machine();
    let page = format!("{{\"value\":[{}]}}", vec![one.as_str(); 1000].join(","));
    let (ours, theirs) = (
        VirtualMachine::from_json(&one).unwrap(),
        serde_json::from_str::<peer::VirtualMachine>(&one).unwrap(),
    );
    assert!(ours.unknown_paths().is_empty() && ours.validate().is_ok());
    println!(
        "One VM is {} bytes; written, ours is {} and theirs {}.",
        one.len(),
        ours.exposed().to_json().len(),
        serde_json::to_string(&theirs).unwrap().len()
    );

    // Both check that the bytes are UTF-8 once, which is the peer's faster way too.
    let (one, page) = (one.as_bytes(), page.as_bytes());
    let utf8 = |bytes| std::str::from_utf8(std::hint::black_box(bytes)).unwrap();

    let [read, by_peer, skipped] = medians([
        work(|| VirtualMachine::from_json(one).unwrap()),
        work(|| serde_json::from_str::<peer::VirtualMachine>(utf8(one)).unwrap()),
        work(|| serde_json::from_str::<IgnoredAny>(utf8(one)).unwrap()),
    ]);
    report("read one", read, &[("the peer", by_peer), ("skipping", skipped)]);

    let [read, by_peer, skipped] = medians([
        work(|| Page::<VirtualMachine>::from_json(page).unwrap()),
        work(|| serde_json::from_str::<peer::VirtualMachineListResult>(utf8(page)).unwrap()),
        work(|| serde_json::from_str::<IgnoredAny>(utf8(page)).unwrap()),
    ]);
    report("read a page of 1,000", read, &[("the peer", by_peer), ("skipping", skipped)]);

    // `exposed()`, because a request's body would have less in it than the peer's.
    let [written, by_peer] = medians([
        work(|| ours.exposed().to_json()),
        work(|| serde_json::to_string(&theirs).unwrap()),
    ]);
    report("write one", written, &[("the peer", by_peer)]);

    let [validated, read] =
        medians([work(|| ours.validate()), work(|| VirtualMachine::from_json(one))]);
    report("validate one", validated, &[("reading it", read)]);
}
