//! Gathers the failures of a run, which goes on after each, and saves their kernels.

use crate::kernel::{Failure, Kernel};
use crate::route::Route;
use crate::support::root;
use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const MOST_SAVED: usize = 100;

#[derive(Default)]
pub struct Findings {
    checked: AtomicUsize,
    failed: AtomicUsize,
}

impl Findings {
    pub fn count(&self, checked: usize) {
        self.checked.fetch_add(checked, Relaxed);
    }

    /// `kernel` gives the smallest one that shows the failure.
    pub fn add(
        &self,
        route: Route,
        name: &str,
        failure: &Failure,
        kernel: impl FnOnce() -> Kernel,
    ) {
        let (symptom, mut place) = (failure.symptom(), String::new());
        if self.failed.fetch_add(1, Relaxed) < MOST_SAVED {
            let folder = root().join("target/routes");
            fs::create_dir_all(&folder).unwrap();
            let path = folder.join(format!("{route}-{name}.ll"));
            fs::write(&path, format!("; {route}: {symptom}\n{}", kernel().to_file())).unwrap();
            place = format!(", saved as {}", path.display());
        }
        println!("{route} fails {name}: {symptom}{place}");
    }

    pub fn expect_none(self, what: &str) {
        let (checked, failed) = (self.checked.into_inner(), self.failed.into_inner());
        println!("{failed} failures in {checked} runs of {what}");
        assert!(checked > 0 && failed == 0);
    }
}
