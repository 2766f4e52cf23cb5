//! Builds the same 300 structs with our macros and with serde's derives, and compares the cost.
//!
//! `cargo bench --bench compile_time [-- check debug release]`

mod project;
mod structs;

use self::project::{Profile, Project};
use self::structs::Style;

const ROUNDS: usize = 3;

fn main() {
    let wanted: Vec<_> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let projects = Style::ALL
        .map(|style| Project::create(style.name(), &style.dependencies(), &style.source()));
    for profile in Profile::ALL
        .into_iter()
        .filter(|profile| wanted.is_empty() || wanted.iter().any(|name| name == profile.name()))
    {
        let mut samples = projects.each_ref().map(|project| {
            project.rebuild(profile);
            Vec::new()
        });
        // Interleaved, so that a noisy minute hurts every side.
        for _ in 0..ROUNDS {
            projects
                .iter()
                .zip(&mut samples)
                .for_each(|(project, samples)| samples.push(project.rebuild(profile).cpu_seconds));
        }
        let medians = samples.map(project::median);
        println!("{} ({} structs, CPU time, median of {ROUNDS})", profile.name(), structs::COUNT);
        for (style, seconds) in Style::ALL.iter().zip(medians) {
            println!(
                "  {:<18} {seconds:6.2} s   arm-types takes {:.2} of it",
                style.name(),
                medians[0] / seconds
            );
        }
    }
}
