//! What the compiler says about each mistake, and what it must accept.
//!
//! `TRYBUILD=overwrite cargo test --test ui` records the messages. Read them as their user would.

use std::process::Command;

/// The compiler's own wording moves between releases, so the messages are compared on this one.
const RECORDED_WITH: &str = "rustc 1.95.";

#[test]
fn mistakes_and_hostile_surroundings() {
    let cases = trybuild::TestCases::new();
    cases.pass("tests/ui/pass/*.rs");

    let compiler = Command::new("rustc").arg("--version").output().expect("rustc is installed");
    if compiler.stdout.starts_with(RECORDED_WITH.as_bytes()) {
        cases.compile_fail("tests/ui/fail/*.rs");
    } else {
        eprintln!("error messages were not compared: they are recorded with {RECORDED_WITH}x");
    }
}
