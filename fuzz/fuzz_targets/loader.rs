//! The loader never panics, and no secret from its source reaches an error or a log.

#![no_main]

use arm_types::Loader;
use arm_types_fuzz::declarations::{Cache, Vault};

/// Made at run time, so that the fuzzer can't copy it from the binary into a file.
fn canary() -> String {
    format!("{:x}", std::process::id().wrapping_mul(0x9e37_79b9) | 1 << 31).repeat(40)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for loader in [Loader::new(), Loader::new().allow_unknown()] {
        let loader =
            loader.secrets(|_: &str| Some(canary())).config(|name: &str| Some(name.to_owned()));
        let (cache, vault, any) =
            (loader.load::<Cache>(bytes), loader.load::<Vault>(bytes), loader.load_any(bytes));
        let logged = (
            serde_json::to_string(&cache.as_ref().ok()),
            serde_json::to_string(&any.as_ref().ok()),
        );
        assert!(!format!("{cache:?} {vault:?} {any:?} {logged:?}").contains(&canary()));
    }
});
