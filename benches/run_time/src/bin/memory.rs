//! The heap that 10,000 virtual machines hold, beside azure_mgmt_compute.

use arm_types::compute::VirtualMachine;
use arm_types::prelude::*;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const COUNT: usize = 10_000;

fn held<T>(read: impl Fn() -> T) -> f64 {
    let before = HEAP.current_usage();
    let _all: Vec<T> = (0..COUNT).map(|_| read()).collect();
    (HEAP.current_usage() - before) as f64 / 1e6
}

fn main() {
    let json = arm_types_benches::machine();
    let ours = held(|| VirtualMachine::from_json(&json).unwrap());
    let theirs =
        held(|| serde_json::from_str::<azure_mgmt_compute::models::VirtualMachine>(&json).unwrap());
    println!("{COUNT} VMs hold {ours:.1} MB: {:.2} of the peer ({theirs:.1} MB)", ours / theirs);
}
