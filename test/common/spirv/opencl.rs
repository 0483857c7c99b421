//! Runs a kernel through OpenCL.

use super::Grid;
use opencl3::command_queue::{CL_QUEUE_PROFILING_ENABLE, CommandQueue};
use opencl3::context::Context;
use opencl3::device::{CL_DEVICE_TYPE_CPU, Device, get_all_devices};
use opencl3::kernel::ExecuteKernel;
use opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR};
use opencl3::program::Program;
use opencl3::types::CL_BLOCKING;
use std::sync::LazyLock;
use std::time::Duration;

static CONTEXT: LazyLock<Context> = LazyLock::new(|| {
    super::choose_runtimes();
    let devices = get_all_devices(CL_DEVICE_TYPE_CPU).expect("an OpenCL platform");
    Context::from_device(&Device::new(devices[0])).unwrap()
});

/// The kernel named `run` of a module.
pub struct Kernel(opencl3::kernel::Kernel);

impl Kernel {
    pub fn new(binary: &[u8]) -> Kernel {
        let mut program = Program::create_from_il(&CONTEXT, binary).unwrap();
        if let Err(error) = program.build(CONTEXT.devices(), "") {
            panic!("{error}: {}", program.get_build_log(CONTEXT.default_device()).unwrap());
        }
        Kernel(opencl3::kernel::Kernel::create(&program, "run").unwrap())
    }

    /// Gives the time that the device took.
    pub fn run(&self, buffers: &mut [Vec<u8>], Grid { group, groups }: Grid) -> Duration {
        let queue = CommandQueue::create_default(&CONTEXT, CL_QUEUE_PROFILING_ENABLE).unwrap();
        let upload = |bytes: &mut Vec<u8>| unsafe {
            let start = bytes.as_mut_ptr().cast();
            Buffer::<u8>::create(&CONTEXT, CL_MEM_COPY_HOST_PTR, bytes.len(), start).unwrap()
        };
        let uploaded: Vec<Buffer<u8>> = buffers.iter_mut().map(upload).collect();
        let mut launch = ExecuteKernel::new(&self.0);
        launch.set_local_work_sizes(&group);
        launch.set_global_work_sizes(&[group[0] * groups, group[1], group[2]]);
        for buffer in &uploaded {
            unsafe { launch.set_arg(buffer) };
        }
        let event = unsafe { launch.enqueue_nd_range(&queue) }.unwrap();
        for (buffer, bytes) in uploaded.iter().zip(buffers) {
            unsafe { queue.enqueue_read_buffer(buffer, CL_BLOCKING, 0, bytes, &[]) }.unwrap();
        }
        let (start, end) = (event.profiling_command_start(), event.profiling_command_end());
        Duration::from_nanos(end.unwrap() - start.unwrap())
    }
}
