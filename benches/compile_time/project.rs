//! A throwaway crate, and what it costs to build.

use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Copy)]
pub enum Profile {
    Check,
    Debug,
    Release,
}

impl Profile {
    pub const ALL: [Self; 3] = [Self::Check, Self::Debug, Self::Release];

    pub fn name(self) -> &'static str {
        match self {
            Self::Check => "check",
            Self::Debug => "debug",
            Self::Release => "release",
        }
    }

    fn arguments(self) -> &'static [&'static str] {
        match self {
            Self::Check => &["check"],
            Self::Debug => &["build"],
            Self::Release => &["build", "--release"],
        }
    }
}

pub struct Cost {
    pub cpu_seconds: f64,
}

pub struct Project(PathBuf);

impl Project {
    pub fn create(name: &str, dependencies: &str, main: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("compile-time").join(name);
        let manifest = format!(
            "[workspace]\n[package]\nname = \"{name}\"\nedition = \"2024\"\n[dependencies]\n{dependencies}\n"
        );
        std::fs::create_dir_all(folder.join("src")).expect("the target folder is writable");
        std::fs::write(folder.join("Cargo.toml"), manifest).expect("the target folder is writable");
        std::fs::write(folder.join("src/main.rs"), main).expect("the target folder is writable");
        Self(folder)
    }

    /// Builds the crate itself again from nothing, keeping its dependencies.
    pub fn rebuild(&self, profile: Profile) -> Cost {
        let main = std::fs::File::options().append(true).open(self.0.join("src/main.rs"));
        main.and_then(|main| main.set_modified(std::time::SystemTime::now()))
            .expect("the source is writable");
        self.measure(profile)
    }

    fn measure(&self, profile: Profile) -> Cost {
        let report = self.0.join("cost.txt");
        let status = Command::new("time")
            .args(["-f", "%U %S", "-o"])
            .arg(&report)
            .arg(env!("CARGO"))
            .args(profile.arguments())
            .arg("--quiet")
            .current_dir(&self.0)
            .env("CARGO_INCREMENTAL", "0")
            .env("CARGO_TARGET_DIR", self.0.join("target"))
            .status()
            .expect("GNU time is installed");
        assert!(status.success(), "{} doesn't build", self.0.display());
        let report = std::fs::read_to_string(report).expect("GNU time wrote its report");
        let figures: Vec<f64> =
            report.split_whitespace().map(|figure| figure.parse().expect("a number")).collect();
        Cost { cpu_seconds: figures[0] + figures[1] }
    }
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}
