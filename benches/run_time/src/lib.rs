//! What the run-time benchmarks share: their input, and a fair way to time two things.

use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 101;
const BATCH: Duration = Duration::from_millis(2);

/// A virtual machine as Azure returns one: no spaces, and in Azure's order of keys.
pub fn machine() -> String {
    include_str!("../machine.json")
        .lines()
        .map(|line| {
            line.trim()
                .replace("\": ", "\":")
                .replace(", \"", ",\"")
                .replace("{ ", "{")
                .replace(" }", "}")
        })
        .collect()
}

/// Boxes some work so that its result is made and dropped, and not optimized away.
pub fn work<'a, T>(mut run: impl FnMut() -> T + 'a) -> Box<dyn FnMut() + 'a> {
    Box::new(move || drop(black_box(run())))
}

/// The median seconds that each takes. They take turns, so a noisy moment hurts them all.
pub fn medians<const N: usize>(mut works: [Box<dyn FnMut() + '_>; N]) -> [f64; N] {
    let time = |work: &mut dyn FnMut(), times: u32| {
        let start = Instant::now();
        (0..times).for_each(|_| work());
        start.elapsed().as_secs_f64() / f64::from(times)
    };
    let batches = works.each_mut().map(|work| (BATCH.as_secs_f64() / time(work, 3)).ceil() as u32);
    let mut samples = [(); N].map(|()| Vec::new());
    for _ in 0..ROUNDS {
        for ((work, batch), samples) in works.iter_mut().zip(batches).zip(&mut samples) {
            samples.push(time(work, batch));
        }
    }
    samples.map(|mut samples| {
        samples.sort_by(f64::total_cmp);
        samples[ROUNDS / 2]
    })
}
