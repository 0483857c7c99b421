//! Sends a launch to the host of its route.

use crate::binding::Bound;
use crate::hosts::{isolation, jit, level_zero, opencl, simulator, vulkan};
use crate::layout::Environment;
use crate::{Error, Launch, Outcome, Program, Result, Route};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::time::Duration;

/// How to run kernels on one route.
#[derive(Clone, Debug)]
pub struct Host {
    pub route: Route,
    /// The number of a driver's device, or a part of its name. By default it is the first GPU, or else the first device.
    pub device: Option<String>,
    /// Runs the source and the emulator; see `Builder::lli`.
    pub lli: PathBuf,
    /// Intel's disassembler, which the simulator needs.
    pub iga: PathBuf,
    /// After this, a run has hung. It does not hold for a driver that is not isolated.
    pub timeout: Duration,
    /// A driver runs in a forked process, so that its crash or its hang is an error. This process must not have
    /// run one itself, nor have other threads at work.
    pub is_isolated: bool,
    /// A driver builds and enqueues the kernel, and nobody waits for it. The buffers stay as they were.
    pub is_dry_run: bool,
    /// Picks the junk in the simulator's registers. Seeds 0 and 1 differ in every bit of it.
    pub junk_seed: u64,
}

/// A device of a driver.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device {
    pub name: String,
    pub driver: String,
    pub is_gpu: bool,
    /// The GenX cpu of an Intel GPU.
    pub cpu: Option<String>,
}

impl Host {
    pub fn new(route: Route) -> Host {
        Host {
            route,
            device: None,
            lli: "lli".into(),
            iga: "iga64".into(),
            timeout: Duration::from_secs(60),
            is_isolated: true,
            is_dry_run: false,
            junk_seed: 0,
        }
    }

    /// Those of the route's loader. Other routes have none.
    pub fn devices(&self) -> Result<Vec<Device>> {
        let list = match self.route {
            Route::OpenCl => opencl::devices,
            Route::Vulkan => vulkan::devices,
            Route::LevelZero => level_zero::devices,
            _ => return Ok(Vec::new()),
        };
        Ok(self.in_driver(list)?.0)
    }

    /// The one that `run` takes.
    pub fn chosen_device(&self) -> Result<Device> {
        let mut devices = self.devices()?;
        Ok(devices.swap_remove(self.choose(&devices)?))
    }

    /// Runs a kernel. A trap is no error, but a part of the outcome.
    pub fn run(&self, program: &Program, launch: &Launch) -> Result<Outcome> {
        self.expect_own(program)?;
        let bound = &Bound::new(program.kernel(launch.kernel.as_deref())?, launch)?;
        let on_driver = |run: fn(&Host, &Program, &Bound) -> Result<Outcome>| {
            let (outcome, printed) = self.in_driver(|| run(self, program, bound))?;
            Ok(Outcome { printed, ..outcome })
        };
        let outcome = match self.route {
            Route::Source | Route::Emulator => jit::run(self, program, bound),
            Route::Simulator(_) => simulator::run(self, program, bound),
            Route::OpenCl => on_driver(opencl::run),
            Route::Vulkan => on_driver(vulkan::run),
            Route::LevelZero => on_driver(level_zero::run),
        };
        Ok(bound.finish(outcome?))
    }

    /// Also gives what the work has printed.
    fn in_driver<T: Serialize + DeserializeOwned>(
        &self,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<(T, Vec<u8>)> {
        if self.is_isolated {
            isolation::run(self.timeout, work)
        } else {
            Ok((work()?, Vec::new()))
        }
    }

    fn expect_own(&self, program: &Program) -> Result {
        let (fits, what) = match program.layout.target {
            Environment::Host => {
                (matches!(self.route, Route::Source | Route::Emulator), "the host")
            }
            Environment::Vulkan => (self.route == Route::Vulkan, "vulkan"),
            Environment::OpenCl => {
                (matches!(self.route, Route::OpenCl | Route::LevelZero), "opencl and level-zero")
            }
            Environment::GenX => match self.route {
                Route::OpenCl | Route::LevelZero => (true, ""),
                _ if program.is_spirv() => (false, "opencl and level-zero"),
                _ => (matches!(self.route, Route::Simulator(_)), "its cpu, opencl and level-zero"),
            },
        };
        if !fits {
            return Err(Error::Usage(format!("the module is built for {what}")));
        }
        if program.layout.spirv.is_some() && !program.is_spirv() {
            return Err(Error::Usage(
                "the layout is that of a SPIR-V module, and the file is none".into(),
            ));
        }
        Ok(())
    }

    pub(crate) fn choose(&self, devices: &[Device]) -> Result<usize> {
        if devices.is_empty() {
            return Err(Error::Failed("the loader finds no device; install a driver".into()));
        }
        let Some(wanted) = &self.device else {
            return Ok(devices.iter().position(|device| device.is_gpu).unwrap_or(0));
        };
        let has_name =
            |device: &Device| device.name.to_lowercase().contains(&wanted.to_lowercase());
        let numbered = wanted.parse().ok().filter(|&number| number < devices.len());
        numbered.or_else(|| devices.iter().position(has_name)).ok_or_else(|| {
            let names =
                Vec::from_iter((0..).zip(devices).map(|(at, of)| format!("{at} is {}", of.name)));
            Error::Usage(format!("there is no device {wanted:?}; {}", names.join(", ")))
        })
    }
}
