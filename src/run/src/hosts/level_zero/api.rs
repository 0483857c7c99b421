//! The part of Level Zero's C interface that a launch needs.

use crate::{Error, Result};
use libloading::Library;
use std::ffi::{c_char, c_void};
use std::ptr;
use std::sync::LazyLock;

pub type Handle = *mut c_void;
pub const NULL: Handle = ptr::null_mut();

/// Each struct of the interface starts with its kind, and with the struct that extends it.
#[repr(C)]
pub struct Tagged<T> {
    kind: u32,
    pub next: *mut c_void,
    pub fields: T,
}

pub fn tagged<T>(kind: Kind, fields: T) -> Tagged<T> {
    Tagged { kind: kind as u32, next: NULL, fields }
}

#[derive(Clone, Copy)]
pub enum Kind {
    DriverProperties = 0x1,
    DeviceProperties = 0x3,
    ComputeProperties = 0x4,
    Context = 0xd,
    Queue = 0xe,
    List = 0xf,
    EventPool = 0x10,
    Event = 0x11,
    DeviceMemory = 0x15,
    Module = 0x1b,
    Kernel = 0x1d,
    IpVersion = 0x1000f,
}

#[repr(C)]
pub struct DriverProperties {
    uuid: [u8; 16],
    pub version: u32,
}

#[repr(C)]
pub struct DeviceProperties {
    pub device_type: u32,
    ids_and_clock: [u32; 5],
    pub largest_allocation: u64,
    units: [u32; 7],
    /// The nanoseconds of one tick.
    pub timer_resolution: u64,
    timestamp_bits: u32,
    pub kernel_timestamp_bits: u32,
    uuid: [u8; 16],
    pub name: [u8; 256],
}

#[repr(C)]
pub struct ComputeProperties {
    pub work_items: u32,
    pub workgroup: [u32; 3],
    pub groups: [u32; 3],
    pub local_bytes: u32,
    subgroup_sizes: [u32; 9],
}

#[repr(C)]
pub struct ModuleSource {
    pub is_native: u32,
    pub size: usize,
    pub bytes: *const u8,
    pub options: *const c_char,
    pub constants: *const c_void,
}

#[repr(C)]
pub struct KernelName {
    pub flags: u32,
    pub name: *const c_char,
}

static LIBRARY: LazyLock<Result<Library>> = LazyLock::new(|| {
    let remedy = "libze_loader.so.1 is not found; install it (Debian: libze1) and a driver";
    unsafe { Library::new("libze_loader.so.1") }.map_err(|_| Error::Failed(remedy.into()))
});

pub fn library() -> Result<&'static Library> {
    LIBRARY.as_ref().map_err(Error::clone)
}

/// Declares functions that give an error in place of a result other than 0.
macro_rules! functions {
    ($($name:ident($($parameter:ident: $ty:ty),*);)*) => {$(
        #[allow(non_snake_case, clippy::too_many_arguments, reason = "Level Zero has chosen both")]
        pub unsafe fn $name($($parameter: $ty),*) -> Result {
            let name = stringify!($name);
            let function = unsafe { library()?.get::<unsafe extern "C" fn($($ty),*) -> u32>(name.as_bytes()) };
            let function = function.map_err(|_| Error::Failed(format!("the loader lacks {name}")))?;
            match unsafe { function($($parameter),*) } {
                0 => Ok(()),
                code => Err(Error::Failed(format!("{name} failed with the result {code:#x}"))),
            }
        }
    )*};
}

functions! {
    zeInit(flags: u32);
    zeDriverGet(count: &mut u32, drivers: *mut Handle);
    zeDriverGetProperties(driver: Handle, found: &mut Tagged<DriverProperties>);
    zeDeviceGet(driver: Handle, count: &mut u32, devices: *mut Handle);
    zeDeviceGetProperties(device: Handle, found: &mut Tagged<DeviceProperties>);
    zeDeviceGetComputeProperties(device: Handle, found: &mut Tagged<ComputeProperties>);
    zeContextCreate(driver: Handle, flags: &Tagged<u32>, context: &mut Handle);
    zeContextDestroy(context: Handle);
    zeModuleCreate(context: Handle, device: Handle, source: &Tagged<ModuleSource>, module: &mut Handle, log: &mut Handle);
    zeModuleDestroy(module: Handle);
    zeModuleBuildLogGetString(log: Handle, size: &mut usize, text: *mut u8);
    zeModuleBuildLogDestroy(log: Handle);
    zeKernelCreate(module: Handle, name: &Tagged<KernelName>, kernel: &mut Handle);
    zeKernelDestroy(kernel: Handle);
    zeKernelSetGroupSize(kernel: Handle, x: u32, y: u32, z: u32);
    zeKernelSetArgumentValue(kernel: Handle, index: u32, size: usize, value: *const u8);
    zeKernelSetIndirectAccess(kernel: Handle, flags: u32);
    zeMemAllocDevice(context: Handle, flags: &Tagged<[u32; 2]>, size: usize, alignment: usize, device: Handle, start: &mut Handle);
    zeMemFree(context: Handle, start: Handle);
    zeEventPoolCreate(context: Handle, flags_and_count: &Tagged<[u32; 2]>, count: u32, devices: &Handle, pool: &mut Handle);
    zeEventPoolDestroy(pool: Handle);
    zeEventCreate(pool: Handle, index_and_scopes: &Tagged<[u32; 3]>, event: &mut Handle);
    zeEventDestroy(event: Handle);
    zeEventQueryKernelTimestamp(event: Handle, ticks: &mut [u64; 4]);
    zeCommandListCreate(context: Handle, device: Handle, settings: &Tagged<[u32; 2]>, list: &mut Handle);
    zeCommandListDestroy(list: Handle);
    zeCommandListAppendMemoryCopy(list: Handle, to: *mut u8, from: *const u8, size: usize, event: Handle, waits: u32, awaited: Handle);
    zeCommandListAppendBarrier(list: Handle, event: Handle, waits: u32, awaited: Handle);
    zeCommandListAppendLaunchKernel(list: Handle, kernel: Handle, groups: &[u32; 3], event: Handle, waits: u32, awaited: Handle);
    zeCommandListClose(list: Handle);
    zeCommandQueueCreate(context: Handle, device: Handle, settings: &Tagged<[u32; 5]>, queue: &mut Handle);
    zeCommandQueueDestroy(queue: Handle);
    zeCommandQueueExecuteCommandLists(queue: Handle, count: u32, lists: &Handle, fence: Handle);
    zeCommandQueueSynchronize(queue: Handle, nanoseconds: u64);
}
