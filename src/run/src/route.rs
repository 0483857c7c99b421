//! The ways in which a kernel runs.

use std::fmt;

/// Where a kernel runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// The input on the host, with little more lowering than a grid needs.
    Source,
    /// Its GenX form on the host.
    Emulator,
    /// Its binary for this cpu or device, such as `bmg`, in the simulator.
    Simulator(String),
    OpenCl,
    Vulkan,
    LevelZero,
}

impl Route {
    /// The routes that go through a loader.
    pub const DRIVERS: [Route; 3] = [Route::OpenCl, Route::Vulkan, Route::LevelZero];

    /// A name of no other route is taken for a cpu, which `genx-lower` judges.
    pub fn named(name: &str) -> Route {
        let mut known = [Route::Source, Route::Emulator].into_iter().chain(Route::DRIVERS);
        known
            .find(|route| route.to_string().eq_ignore_ascii_case(name))
            .unwrap_or_else(|| Route::Simulator(name.into()))
    }

    pub fn is_driver(&self) -> bool {
        Route::DRIVERS.contains(self)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Route::Source => "source",
            Route::Emulator => "emulator",
            Route::Simulator(cpu) => cpu,
            Route::OpenCl => "opencl",
            Route::Vulkan => "vulkan",
            Route::LevelZero => "level-zero",
        })
    }
}
