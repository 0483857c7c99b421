//! Runs a kernel through Level Zero.

mod api;

use super::demands::{Limits, Shortfalls};
use super::intel;
use crate::binding::{Bound, Slot};
use crate::{Device, Doing, Error, Host, Outcome, Program, Result};
use api::*;
use std::ffi::{CStr, CString};
use std::time::Duration;
use std::{mem, ptr};

const GPU: u32 = 1;
const ALIGNMENT: usize = 256;
const INDIRECT_DEVICE_MEMORY: u32 = 2;
const HOST_VISIBLE_TIMESTAMPS: u32 = 1 | 4;
const HOST_SCOPE: u32 = 4;
const ASYNCHRONOUS: u32 = 2;

struct Known {
    driver: Handle,
    device: Handle,
    properties: DeviceProperties,
    described: Device,
}

/// Asks for the count, and then for the handles.
fn handles(get: impl Fn(&mut u32, *mut Handle) -> Result) -> Result<Vec<Handle>> {
    let mut count = 0;
    get(&mut count, ptr::null_mut())?;
    let mut all = vec![NULL; count as usize];
    get(&mut count, all.as_mut_ptr()).map(|()| all)
}

fn known() -> Result<Vec<Known>> {
    library()?;
    // This fails if there is no driver.
    if unsafe { zeInit(0) }.is_err() {
        return Ok(Vec::new());
    }
    let mut all = Vec::new();
    for driver in handles(|count, into| unsafe { zeDriverGet(count, into) })? {
        let mut own = tagged(Kind::DriverProperties, unsafe { mem::zeroed() });
        unsafe { zeDriverGetProperties(driver, &mut own) }?;
        let version = own.fields.version;
        for device in handles(|count, into| unsafe { zeDeviceGet(driver, count, into) })? {
            let mut ip_version = tagged(Kind::IpVersion, 0u32);
            let mut found = tagged(Kind::DeviceProperties, unsafe { mem::zeroed() });
            found.next = (&raw mut ip_version).cast();
            unsafe { zeDeviceGetProperties(device, &mut found) }?;
            let properties = found.fields;
            let described = Device {
                name: CStr::from_bytes_until_nul(&properties.name)
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into(),
                driver: format!("{}.{}.{}", version >> 24, version >> 16 & 0xff, version & 0xffff),
                is_gpu: properties.device_type == GPU,
                cpu: intel::cpu_of(ip_version.fields),
            };
            all.push(Known { driver, device, properties, described });
        }
    }
    Ok(all)
}

pub fn devices() -> Result<Vec<Device>> {
    Ok(known()?.into_iter().map(|known| known.described).collect())
}

pub fn run(host: &Host, program: &Program, bound: &Bound) -> Result<Outcome> {
    let known = known()?.swap_remove(host.choose(&devices()?)?);
    let mut compute = tagged(Kind::ComputeProperties, unsafe { mem::zeroed() });
    unsafe { zeDeviceGetComputeProperties(known.device, &mut compute) }?;
    let limits = Limits {
        local_bytes: compute.fields.local_bytes.into(),
        work_items: compute.fields.work_items.into(),
        workgroup: compute.fields.workgroup.map(u64::from),
        groups: compute.fields.groups.map(u64::from),
        buffer_bytes: known.properties.largest_allocation,
    };
    let mut shortfalls = Shortfalls::of(bound, bound.local_bytes(), &limits);
    intel::expect_cpu(&mut shortfalls, &program.layout, &known.described);
    shortfalls.expect_none(&known.described.name)?;

    let mut job = Job { known: &known, context: NULL, clean_ups: Vec::new() };
    job.context = job.make(zeContextDestroy, |made| unsafe {
        zeContextCreate(known.driver, &tagged(Kind::Context, 0), made)
    })?;
    let kernel = unsafe { job.build(program, bound) }?;
    let outcome = unsafe { job.launch(kernel, bound, host.is_dry_run) }?;
    if host.is_dry_run {
        // To destroy anything would wait for the device.
        mem::forget(job);
    }
    Ok(Outcome { device: Some(known.described.name.clone()), ..outcome })
}

struct Job<'a> {
    known: &'a Known,
    context: Handle,
    /// They run last to first.
    clean_ups: Vec<Box<dyn FnOnce() -> Result>>,
}

impl Job<'_> {
    fn make(
        &mut self,
        destroy: unsafe fn(Handle) -> Result,
        create: impl FnOnce(&mut Handle) -> Result,
    ) -> Result<Handle> {
        let mut made = NULL;
        create(&mut made)?;
        self.clean_ups.push(Box::new(move || unsafe { destroy(made) }));
        Ok(made)
    }

    unsafe fn build(&mut self, program: &Program, bound: &Bound) -> Result<Handle> {
        let (context, device, mut log) = (self.context, self.known.device, NULL);
        let options =
            CString::new(&program.layout.build_options[..]).doing("pass the build's options")?;
        let source = ModuleSource {
            is_native: (!program.is_spirv()).into(),
            size: program.bytes.len(),
            bytes: program.bytes.as_ptr(),
            options: options.as_ptr(),
            constants: ptr::null(),
        };
        let source = tagged(Kind::Module, source);
        let module = self.make(zeModuleDestroy, |made| unsafe {
            zeModuleCreate(context, device, &source, made, &mut log)
        });
        let said = unsafe { take_log(log) }?;
        let module =
            module.map_err(|error| Error::Failed(format!("{error}\n{said}").trim_end().into()))?;
        let name = CString::new(&bound.kernel.name[..]).doing("pass the kernel's name")?;
        let name = tagged(Kind::Kernel, KernelName { flags: 0, name: name.as_ptr() });
        self.make(zeKernelDestroy, |made| unsafe { zeKernelCreate(module, &name, made) })
    }

    unsafe fn allocate(&mut self, size: usize) -> Result<Handle> {
        let (context, settings, mut start) =
            (self.context, tagged(Kind::DeviceMemory, [0; 2]), NULL);
        unsafe {
            zeMemAllocDevice(
                context,
                &settings,
                size.max(1),
                ALIGNMENT,
                self.known.device,
                &mut start,
            )
        }?;
        self.clean_ups.push(Box::new(move || unsafe { zeMemFree(context, start) }));
        Ok(start)
    }

    /// An event for each run, which takes its time.
    unsafe fn clocks(&mut self, runs: u32) -> Result<Vec<Handle>> {
        let (context, device) = (self.context, self.known.device);
        let settings = tagged(Kind::EventPool, [HOST_VISIBLE_TIMESTAMPS, runs]);
        let pool = self.make(zeEventPoolDestroy, |made| unsafe {
            zeEventPoolCreate(context, &settings, 1, &device, made)
        })?;
        let clock = |run| {
            let settings = tagged(Kind::Event, [run, HOST_SCOPE, 0]);
            self.make(zeEventDestroy, |made| unsafe { zeEventCreate(pool, &settings, made) })
        };
        (0..runs).map(clock).collect()
    }

    unsafe fn launch(
        &mut self,
        kernel: Handle,
        bound: &Bound,
        is_dry_run: bool,
    ) -> Result<Outcome> {
        let (context, device) = (self.context, self.known.device);
        let allocate = |bytes: &&[u8]| unsafe { self.allocate(bytes.len()) };
        let starts = bound.buffers.iter().map(allocate).collect::<Result<Vec<Handle>>>()?;
        let contents = |buffer| bound.contents(buffer, |of| starts[of] as u64);
        let mut buffers = Vec::from_iter((0..starts.len()).map(contents));
        unsafe { pass(kernel, &starts, bound) }?;
        let clocks = unsafe { self.clocks(bound.launch.runs.max(1) as u32) }?;
        // The first group of queues computes.
        let settings = tagged(Kind::List, [0; 2]);
        let list = self.make(zeCommandListDestroy, |made| unsafe {
            zeCommandListCreate(context, device, &settings, made)
        })?;
        let settings = tagged(Kind::Queue, [0, 0, 0, ASYNCHRONOUS, 0]);
        let queue = self.make(zeCommandQueueDestroy, |made| unsafe {
            zeCommandQueueCreate(context, device, &settings, made)
        })?;
        unsafe { record(list, kernel, bound, &starts, &mut buffers, &clocks) }?;
        unsafe { zeCommandQueueExecuteCommandLists(queue, 1, &list, NULL) }?;
        if is_dry_run {
            // The device may still write there.
            mem::forget(buffers);
            return Ok(Outcome {
                buffers: bound.buffers.iter().map(|bytes| bytes.to_vec()).collect(),
                ..Outcome::default()
            });
        }
        unsafe { zeCommandQueueSynchronize(queue, u64::MAX) }?;
        let times = clocks
            .into_iter()
            .map(|clock| unsafe { self.time(clock) })
            .collect::<Result<Vec<Duration>>>()?;
        Ok(Outcome { buffers, time: times.into_iter().min(), ..Outcome::default() })
    }

    unsafe fn time(&self, clock: Handle) -> Result<Duration> {
        let (properties, mut ticks) = (&self.known.properties, [0; 4]);
        unsafe { zeEventQueryKernelTimestamp(clock, &mut ticks) }?;
        let valid = u64::MAX >> (64 - properties.kernel_timestamp_bits.clamp(1, 64));
        let elapsed = ticks[1].wrapping_sub(ticks[0]) & valid;
        Ok(Duration::from_nanos(elapsed.saturating_mul(properties.timer_resolution)))
    }
}

impl Drop for Job<'_> {
    fn drop(&mut self) {
        // The outcome stands even if the driver cannot release something.
        self.clean_ups.drain(..).rev().for_each(|clean_up| drop(clean_up()));
    }
}

unsafe fn take_log(log: Handle) -> Result<String> {
    if log.is_null() {
        return Ok(String::new());
    }
    let mut size = 0;
    unsafe { zeModuleBuildLogGetString(log, &mut size, ptr::null_mut()) }?;
    let mut text = vec![0; size];
    unsafe { zeModuleBuildLogGetString(log, &mut size, text.as_mut_ptr()) }?;
    unsafe { zeModuleBuildLogDestroy(log) }?;
    Ok(String::from_utf8_lossy(&text).trim_end_matches('\0').into())
}

unsafe fn pass(kernel: Handle, starts: &[Handle], bound: &Bound) -> Result {
    let [x, y, z] = bound.workgroup;
    unsafe { zeKernelSetGroupSize(kernel, x, y, z) }?;
    unsafe { zeKernelSetIndirectAccess(kernel, INDIRECT_DEVICE_MEMORY) }?;
    for (index, slot) in (0..).zip(&bound.slots) {
        let (size, value) = match slot {
            Slot::Buffer(buffer) => (size_of::<Handle>(), (&raw const starts[*buffer]).cast()),
            Slot::Value(bytes) => (bytes.len(), bytes.as_ptr()),
            Slot::Local(bytes) => (*bytes as usize, ptr::null()),
        };
        unsafe { zeKernelSetArgumentValue(kernel, index, size, value) }
            .doing(format!("pass parameter {index}"))?;
    }
    Ok(())
}

/// The commands that fill the buffers, run the kernel and read them back.
unsafe fn record(
    list: Handle,
    kernel: Handle,
    bound: &Bound,
    starts: &[Handle],
    buffers: &mut [Vec<u8>],
    clocks: &[Handle],
) -> Result {
    let copy = |to: *mut u8, from: *const u8, size: usize| match size {
        0 => Ok(()),
        _ => unsafe { zeCommandListAppendMemoryCopy(list, to, from, size, NULL, 0, NULL) },
    };
    for (start, bytes) in starts.iter().zip(&*buffers) {
        copy(start.cast(), bytes.as_ptr(), bytes.len())?;
    }
    for &clock in clocks {
        unsafe { zeCommandListAppendBarrier(list, NULL, 0, NULL) }?;
        unsafe {
            zeCommandListAppendLaunchKernel(list, kernel, &bound.launch.groups, clock, 0, NULL)
        }?;
    }
    unsafe { zeCommandListAppendBarrier(list, NULL, 0, NULL) }?;
    for (start, bytes) in starts.iter().zip(buffers) {
        copy(bytes.as_mut_ptr(), start.cast(), bytes.len())?;
    }
    unsafe { zeCommandListClose(list) }
}
