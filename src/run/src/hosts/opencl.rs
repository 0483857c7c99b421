//! Runs a kernel through OpenCL.

use super::demands::{Limits, Shortfalls};
use super::intel;
use crate::binding::{Bound, Slot};
use crate::layout::Environment;
use crate::{Device, Doing, Error, Host, Outcome, Program, Result};
use opencl3::command_queue::{CL_QUEUE_PROFILING_ENABLE, CommandQueue};
use opencl3::context::Context;
use opencl3::device::{self, CL_DEVICE_TYPE_ALL, CL_DEVICE_TYPE_GPU};
use opencl3::error_codes::{ClError, DLOPEN_RUNTIME_LOAD_FAILED};
use opencl3::kernel::{CL_KERNEL_EXEC_INFO_SVM_PTRS, Kernel, set_kernel_arg, set_kernel_exec_info};
use opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR, ClMem};
use opencl3::svm::SvmVec;
use opencl3::types::CL_BLOCKING;
use std::ffi::CStr;
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;
use std::{mem, ptr};

const INTEL: u32 = 0x8086;
/// What a loader answers that has no driver.
const NO_PLATFORM: i32 = -1001;

struct Known {
    device: device::Device,
    described: Device,
    /// A context takes longer to make than a kernel to run.
    context: OnceLock<Result<Context>>,
}

static KNOWN: LazyLock<Result<Vec<Known>>> = LazyLock::new(|| {
    let platforms = match opencl3::platform::get_platforms() {
        Err(ClError(DLOPEN_RUNTIME_LOAD_FAILED)) => {
            let remedy =
                "libOpenCL.so.1 is not found; install it (Debian: ocl-icd-libopencl1) and a driver";
            return Err(Error::Failed(remedy.into()));
        }
        Err(ClError(NO_PLATFORM)) => Vec::new(),
        other => other.doing("list OpenCL's platforms")?,
    };
    // A platform without devices answers with an error.
    let ids =
        platforms.iter().flat_map(|of| of.get_devices(CL_DEVICE_TYPE_ALL).unwrap_or_default());
    let know =
        |device| Ok(Known { described: describe(&device)?, device, context: OnceLock::new() });
    ids.map(device::Device::new)
        .map(know)
        .collect::<opencl3::Result<_>>()
        .doing("ask a device of OpenCL")
});

fn describe(device: &device::Device) -> opencl3::Result<Device> {
    let is_gpu = device.dev_type()? & CL_DEVICE_TYPE_GPU != 0;
    let version = device.device_ip_version_intel().ok().filter(|_| is_gpu);
    let (name, driver) = (device.name()?.trim().into(), device.driver_version()?);
    Ok(Device { name, driver, is_gpu, cpu: version.and_then(intel::cpu_of) })
}

pub fn devices() -> Result<Vec<Device>> {
    Ok(KNOWN.as_ref().map_err(Error::clone)?.iter().map(|known| known.described.clone()).collect())
}

pub fn run(host: &Host, program: &Program, bound: &Bound) -> Result<Outcome> {
    let known = &KNOWN.as_ref().map_err(Error::clone)?[host.choose(&devices()?)?];
    let name = &known.described.name;
    shortfalls(known, program, bound).doing("ask a device of OpenCL")?.expect_none(name)?;
    let context =
        known.context.get_or_init(|| Context::from_device(&known.device).doing("open the device"));
    let context = context.as_ref().map_err(Error::clone)?;
    let kernel = build(context, program, &bound.kernel.name)?;
    let outcome = unsafe { launch(host, context, kernel, bound) }?;
    Ok(Outcome { device: Some(name.clone()), ..outcome })
}

fn shortfalls(known: &Known, program: &Program, bound: &Bound) -> opencl3::Result<Shortfalls> {
    let (device, layout) = (&known.device, &program.layout);
    let sizes = device.max_work_item_sizes()?;
    let limits = Limits {
        local_bytes: device.local_mem_size()?,
        work_items: device.max_work_group_size()? as u64,
        workgroup: [0, 1, 2].map(|axis| sizes.get(axis).map_or(1, |&size| size as u64)),
        groups: [u64::MAX; 3],
        buffer_bytes: device.max_mem_alloc_size()?,
    };
    let mut found = Shortfalls::of(bound, bound.local_bytes(), &limits);
    // Before OpenCL 3.0 a device lists no features, and has all of them.
    let (extensions, features) = (device.extensions()?, device.opencl_c_features().ok());
    for name in &layout.features {
        let is_it = |own: &[u8]| {
            CStr::from_bytes_until_nul(own).is_ok_and(|own| own.to_bytes() == name.as_bytes())
        };
        let is_offered = if name.starts_with("__opencl_c_") {
            features.as_ref().is_none_or(|all| all.iter().any(|own| is_it(&own.name)))
        } else {
            extensions.split(' ').any(|own| own == name)
        };
        found.feature(name, is_offered);
    }
    if program.is_spirv() {
        found.feature("SPIR-V", device.il_version().is_ok_and(|all| all.contains("SPIR-V")));
    }
    if layout.target == Environment::GenX {
        found.feature(
            "GenX, which only Intel's GPUs have",
            known.described.is_gpu && device.vendor_id()? == INTEL,
        );
    }
    if !bound.launch.pointers.is_empty() {
        found.feature("shared virtual memory", device.svm_mem_capability() != 0);
    }
    intel::expect_cpu(&mut found, layout, &known.described);
    Ok(found)
}

fn build(context: &Context, program: &Program, name: &str) -> Result<Kernel> {
    use opencl3::program::Program;
    let loaded = match program.is_spirv() {
        true => Program::create_from_il(context, &program.bytes),
        false => unsafe {
            Program::create_from_binary(context, context.devices(), &[&program.bytes])
        },
    };
    let mut loaded = loaded.doing("load the module")?;
    if let Err(error) = loaded.build(context.devices(), &program.layout.build_options) {
        let log = loaded.get_build_log(context.default_device()).unwrap_or_default();
        return Err(format!("{error}\n{}", log.trim_end())).doing("build the module");
    }
    Kernel::create(&loaded, name).doing(format!("find the kernel {name:?}"))
}

enum Memory<'a> {
    Plain(Buffer<u8>),
    /// Another buffer holds its address.
    Shared(SvmVec<'a, u8>),
}

unsafe fn upload<'a>(
    context: &'a Context,
    queue: &CommandQueue,
    bound: &Bound,
) -> opencl3::Result<Vec<Memory<'a>>> {
    let is_held =
        |buffer: usize| bound.launch.pointers.iter().any(|pointer| pointer.target == buffer);
    let share = |(buffer, bytes): (usize, &&[u8])| {
        is_held(buffer).then(|| SvmVec::<u8>::allocate(context, bytes.len().max(1))).transpose()
    };
    let shared =
        bound.buffers.iter().enumerate().map(share).collect::<opencl3::Result<Vec<_>>>()?;
    let addresses =
        Vec::from_iter(shared.iter().map(|own| own.as_ref().map_or(0, |own| own.as_ptr() as u64)));
    let fill = |(buffer, shared): (usize, Option<SvmVec<'a, u8>>)| unsafe {
        let mut bytes = bound.contents(buffer, |of| addresses[of]);
        // OpenCL has no empty buffer.
        bytes.resize(bytes.len().max(1), 0);
        let (start, size) = (bytes.as_mut_ptr().cast(), bytes.len());
        let Some(mut shared) = shared else {
            return Buffer::create(context, CL_MEM_COPY_HOST_PTR, size, start).map(Memory::Plain);
        };
        queue.enqueue_svm_mem_cpy(CL_BLOCKING, shared.as_mut_ptr().cast(), start, size, &[])?;
        Ok(Memory::Shared(shared))
    };
    shared.into_iter().enumerate().map(fill).collect()
}

unsafe fn pass(context: &Context, kernel: &Kernel, memories: &[Memory], bound: &Bound) -> Result {
    for (index, slot) in (0..).zip(&bound.slots) {
        let set = match slot {
            Slot::Buffer(buffer) => match &memories[*buffer] {
                Memory::Plain(plain) => unsafe { kernel.set_arg(index, &plain.get()) },
                Memory::Shared(shared) => unsafe {
                    kernel.set_arg_svm_pointer(index, shared.as_ptr().cast())
                },
            },
            Slot::Local(bytes) => unsafe { kernel.set_arg_local_buffer(index, *bytes as usize) },
            Slot::Value(bytes) => unsafe {
                set_kernel_arg(kernel.get(), index, bytes.len(), bytes.as_ptr().cast())
                    .map_err(ClError)
            },
        };
        set.doing(format!("pass parameter {index}"))?;
    }
    let held = Vec::from_iter(memories.iter().filter_map(|memory| match memory {
        Memory::Shared(shared) => Some(shared.as_ptr()),
        Memory::Plain(_) => None,
    }));
    // A device that shares all memory gets plain allocations, which need no announcing.
    if !held.is_empty()
        && context.get_svm_mem_capability() & device::CL_DEVICE_SVM_FINE_GRAIN_SYSTEM == 0
    {
        let (size, start) = (size_of_val(&held[..]), held.as_ptr().cast());
        unsafe { set_kernel_exec_info(kernel.get(), CL_KERNEL_EXEC_INFO_SVM_PTRS, size, start) }
            .map_err(ClError)
            .doing("pass the held pointers")?;
    }
    Ok(())
}

unsafe fn launch(host: &Host, context: &Context, kernel: Kernel, bound: &Bound) -> Result<Outcome> {
    let queue =
        CommandQueue::create_default(context, CL_QUEUE_PROFILING_ENABLE).doing("make a queue")?;
    let memories = unsafe { upload(context, &queue, bound) }.doing("make a buffer")?;
    unsafe { pass(context, &kernel, &memories, bound) }?;
    let group = bound.workgroup.map(|size| size as usize);
    let grid = [0, 1, 2].map(|axis| group[axis] * bound.launch.groups[axis] as usize);
    let enqueue = || {
        let (grid, group) = (grid.as_ptr(), group.as_ptr());
        unsafe { queue.enqueue_nd_range_kernel(kernel.get(), 3, ptr::null(), grid, group, &[]) }
            .doing("enqueue the kernel")
    };
    let mut buffers = Vec::from_iter(bound.buffers.iter().map(|bytes| bytes.to_vec()));
    if host.is_dry_run {
        // To release any of these would wait for the device.
        mem::forget((enqueue()?, queue, memories, kernel));
        return Ok(Outcome { buffers, ..Outcome::default() });
    }
    let mut best = Duration::MAX;
    for _ in 0..bound.launch.runs.max(1) {
        let event = enqueue()?;
        queue.finish().and_then(|()| event.wait()).doing("run the kernel")?;
        let start = event.profiling_command_start().doing("read the time")?;
        let end = event.profiling_command_end().doing("read the time")?;
        best = best.min(Duration::from_nanos(end.saturating_sub(start)));
    }
    for (memory, bytes) in memories.iter().zip(&mut buffers).filter(|pair| !pair.1.is_empty()) {
        let read = match memory {
            Memory::Plain(plain) => unsafe {
                queue.enqueue_read_buffer(plain, CL_BLOCKING, 0, bytes, &[])
            },
            Memory::Shared(shared) => unsafe {
                let (to, from) = (bytes.as_mut_ptr().cast(), shared.as_ptr().cast());
                queue.enqueue_svm_mem_cpy(CL_BLOCKING, to, from, bytes.len(), &[])
            },
        };
        read.doing("read a buffer")?;
    }
    Ok(Outcome { buffers, time: Some(best), ..Outcome::default() })
}
