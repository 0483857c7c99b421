//! Runs a kernel through OpenCL.

use super::Grid;
use super::launch::{self, Argument, list, number};
use opencl3::command_queue::{CL_QUEUE_PROFILING_ENABLE, CommandQueue};
use opencl3::context::Context;
use opencl3::device::{CL_DEVICE_TYPE_CPU, Device, get_all_devices};
use opencl3::kernel::set_kernel_arg;
use opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR, ClMem};
use opencl3::program::Program;
use opencl3::types::CL_BLOCKING;
use std::ptr;
use std::sync::LazyLock;
use std::time::Duration;

static CONTEXT: LazyLock<Context> = LazyLock::new(|| {
    super::choose_runtimes();
    let devices = get_all_devices(CL_DEVICE_TYPE_CPU).expect("run `scripts/setup.sh spirv` first");
    Context::from_device(&Device::new(devices[0])).unwrap()
});

pub struct Kernel(opencl3::kernel::Kernel);

/// What one parameter of a kernel gets.
enum Parameter<'a> {
    Buffer(usize),
    Value(&'a [u8]),
    LocalBytes(usize),
}

/// Gives the shortest time of `runs` runs.
pub fn launch(
    program: &launch::Program,
    kernel: &serde_json::Value,
    arguments: &[Argument],
    buffers: &mut [Vec<u8>],
    groups: usize,
    runs: usize,
) -> Duration {
    let places = list(&kernel["arguments"]).iter().zip(arguments);
    let parameters = places.map(|(place, argument)| match (place["kind"].as_str(), argument) {
        (Some("buffer"), &Argument::Buffer(index)) => Parameter::Buffer(index),
        (Some("value"), Argument::Value(bytes)) => {
            Parameter::Value(&bytes[..number(&place["size"])])
        }
        (Some("local"), Argument::Local) => Parameter::LocalBytes(number(&place["size"])),
        _ => panic!("the argument does not suit {place}"),
    });
    let group = [0, 1, 2].map(|axis| kernel["workgroup"][axis].as_u64().unwrap_or(1) as usize);
    let built = Kernel::named(&program.binary, kernel["name"].as_str().unwrap());
    // The device is this processor, so it reaches these buffers where they are.
    for pointer in &program.pointers {
        let address = buffers[pointer.target].as_mut_ptr() as u64;
        buffers[pointer.holder][pointer.offset..][..8].copy_from_slice(&address.to_le_bytes());
    }
    let parameters = Vec::from_iter(parameters);
    let held = |index: &usize| program.pointers.iter().any(|pointer| pointer.target == *index);
    let passed = Vec::from_iter((0..buffers.len()).filter(|index| !held(index)));
    built.run_with(&parameters, buffers, &passed, Grid { group, groups }, runs)
}

impl Kernel {
    /// The kernel named `run`.
    pub fn new(binary: &[u8]) -> Kernel {
        Kernel::named(binary, "run")
    }

    fn named(binary: &[u8], name: &str) -> Kernel {
        let mut program = Program::create_from_il(&CONTEXT, binary).unwrap();
        if let Err(error) = program.build(CONTEXT.devices(), "") {
            panic!("{error}: {}", program.get_build_log(CONTEXT.default_device()).unwrap());
        }
        Kernel(opencl3::kernel::Kernel::create(&program, name).unwrap())
    }

    /// Gives the time that the device took.
    pub fn run(&self, buffers: &mut [Vec<u8>], grid: Grid) -> Duration {
        let all = Vec::from_iter(0..buffers.len());
        self.run_with(
            &Vec::from_iter((0..buffers.len()).map(Parameter::Buffer)),
            buffers,
            &all,
            grid,
            1,
        )
    }

    fn run_with(
        &self,
        parameters: &[Parameter],
        buffers: &mut [Vec<u8>],
        read_back: &[usize],
        Grid { group, groups }: Grid,
        runs: usize,
    ) -> Duration {
        let queue = CommandQueue::create_default(&CONTEXT, CL_QUEUE_PROFILING_ENABLE).unwrap();
        let upload = |bytes: &mut Vec<u8>| unsafe {
            let start = bytes.as_mut_ptr().cast();
            Buffer::<u8>::create(&CONTEXT, CL_MEM_COPY_HOST_PTR, bytes.len(), start).unwrap()
        };
        let uploaded: Vec<Buffer<u8>> = buffers.iter_mut().map(upload).collect();
        for (index, parameter) in (0..).zip(parameters) {
            let set = match *parameter {
                Parameter::Buffer(buffer) => unsafe {
                    self.0.set_arg(index, &uploaded[buffer].get())
                },
                Parameter::LocalBytes(size) => unsafe { self.0.set_arg_local_buffer(index, size) },
                Parameter::Value(bytes) => unsafe {
                    set_kernel_arg(self.0.get(), index, bytes.len(), bytes.as_ptr().cast())
                        .map_err(Into::into)
                },
            };
            set.unwrap_or_else(|error| panic!("parameter {index}: {error}"));
        }
        let (kernel, all) = (self.0.get(), [group[0] * groups, group[1], group[2]]);
        let run = |_| {
            let (all, group) = (all.as_ptr(), group.as_ptr());
            let event =
                unsafe { queue.enqueue_nd_range_kernel(kernel, 3, ptr::null(), all, group, &[]) };
            let event = event.unwrap();
            event.wait().unwrap();
            let (start, end) = (event.profiling_command_start(), event.profiling_command_end());
            Duration::from_nanos(end.unwrap() - start.unwrap())
        };
        let best = (0..runs).map(run).min().unwrap();
        for &index in read_back {
            let (buffer, bytes) = (&uploaded[index], &mut buffers[index]);
            unsafe { queue.enqueue_read_buffer(buffer, CL_BLOCKING, 0, bytes, &[]) }.unwrap();
        }
        best
    }
}
