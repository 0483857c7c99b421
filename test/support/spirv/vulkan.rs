//! Runs a compute shader through Vulkan.

use super::Grid;
use ash::prelude::VkResult;
use ash::{Device, Entry, Instance, vk};
use std::ffi::CString;
use std::io::Cursor;
use std::slice;
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

static INSTANCE: LazyLock<(Entry, Instance)> = LazyLock::new(|| unsafe {
    super::choose_runtimes();
    let entry = Entry::load().expect("a Vulkan loader");
    let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_2);
    let wanted = vk::InstanceCreateInfo::default().application_info(&application);
    let instance = entry.create_instance(&wanted, None).unwrap();
    (entry, instance)
});

static PHYSICAL: LazyLock<vk::PhysicalDevice> =
    LazyLock::new(|| unsafe { INSTANCE.1.enumerate_physical_devices().unwrap()[0] });

/// A GPU takes longer to open than to build and run a shader. The oldest device is first.
static IDLE: Mutex<Vec<Opened>> = Mutex::new(Vec::new());
const MOST_IDLE: usize = 8;

struct Opened {
    features: Option<Vec<String>>,
    device: Device,
}

pub struct Dispatch<'a> {
    pub name: &'a str,
    /// The features to enable; `None` stands for all that a test may need.
    pub features: Option<Vec<&'a str>>,
    /// The buffer at each binding of set 0.
    pub bound: Vec<usize>,
    pub pushed: Vec<u8>,
    pub groups: usize,
    pub runs: usize,
}

/// Runs `run`, with buffer `n` at binding `n`.
pub fn run(binary: &[u8], buffers: &mut [Vec<u8>], Grid { groups, .. }: Grid) {
    let (bound, pushed) = (Vec::from_iter(0..buffers.len()), Vec::new());
    launch(
        binary,
        &Dispatch { name: "run", features: None, bound, pushed, groups, runs: 1 },
        buffers,
    );
}

/// Gives the shortest time of the runs.
pub fn launch(binary: &[u8], wanted: &Dispatch, buffers: &mut [Vec<u8>]) -> Duration {
    let features = wanted.features.as_ref();
    let features = features.map(|names| Vec::from_iter(names.iter().map(|&name| name.to_owned())));
    let idle = IDLE.lock().unwrap().extract_if(.., |opened| opened.features == features).next();
    let opened = idle.unwrap_or_else(|| Opened {
        features,
        device: unsafe { open_device(wanted.features.as_deref()) }.unwrap(),
    });
    let time = unsafe { dispatch(&opened.device, binary, buffers, wanted) }.unwrap();
    let mut idle = IDLE.lock().unwrap();
    idle.push(opened);
    if idle.len() > MOST_IDLE {
        unsafe { idle.remove(0).device.destroy_device(None) };
    }
    time
}

/// The first queue family computes, on lavapipe and on GPUs.
unsafe fn open_device(features: Option<&[&str]>) -> VkResult<Device> {
    let (instance, has) = (&INSTANCE.1, |name| features.is_none_or(|all| all.contains(&name)));
    let of_1_0 = vk::PhysicalDeviceFeatures::default()
        .shader_int16(has("shaderInt16"))
        .shader_int64(has("shaderInt64"))
        .shader_float64(has("shaderFloat64"));
    let mut of_1_1 = vk::PhysicalDeviceVulkan11Features::default()
        .storage_buffer16_bit_access(has("storageBuffer16BitAccess"));
    let mut of_1_2 = vk::PhysicalDeviceVulkan12Features::default()
        .shader_buffer_int64_atomics(has("shaderBufferInt64Atomics"))
        .shader_shared_int64_atomics(has("shaderSharedInt64Atomics"))
        .shader_int8(has("shaderInt8"))
        .shader_float16(has("shaderFloat16"))
        .storage_buffer8_bit_access(has("storageBuffer8BitAccess"))
        .shader_subgroup_extended_types(has("shaderSubgroupExtendedTypes"));
    let queues = [vk::DeviceQueueCreateInfo::default().queue_priorities(&[1.0])];
    let wanted = vk::DeviceCreateInfo::default().queue_create_infos(&queues);
    let wanted = wanted.enabled_features(&of_1_0).push_next(&mut of_1_1).push_next(&mut of_1_2);
    unsafe { instance.create_device(*PHYSICAL, &wanted, None) }
}

struct Mapped {
    buffer: vk::Buffer,
    memory: vk::DeviceMemory,
    start: *mut u8,
}

/// The first of the allowed types of memory that the host can map and need not flush.
fn memory_type(allowed: u32) -> u32 {
    let needed = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
    let memory = unsafe { INSTANCE.1.get_physical_device_memory_properties(*PHYSICAL) };
    let serves = |&number: &u32| {
        allowed >> number & 1 == 1
            && memory.memory_types[number as usize].property_flags.contains(needed)
    };
    (0..memory.memory_type_count).find(serves).expect("Vulkan promises such a type")
}

unsafe fn upload(device: &Device, bytes: &[u8]) -> VkResult<Mapped> {
    let usage = vk::BufferUsageFlags::STORAGE_BUFFER;
    let wanted = vk::BufferCreateInfo::default().size(bytes.len() as u64).usage(usage);
    unsafe {
        let buffer = device.create_buffer(&wanted, None)?;
        let vk::MemoryRequirements { size, memory_type_bits, .. } =
            device.get_buffer_memory_requirements(buffer);
        let wanted = vk::MemoryAllocateInfo::default().allocation_size(size);
        let wanted = wanted.memory_type_index(memory_type(memory_type_bits));
        let memory = device.allocate_memory(&wanted, None)?;
        device.bind_buffer_memory(buffer, memory, 0)?;
        let start = device.map_memory(memory, 0, size, vk::MemoryMapFlags::empty())?.cast::<u8>();
        start.copy_from(bytes.as_ptr(), bytes.len());
        Ok(Mapped { buffer, memory, start })
    }
}

unsafe fn dispatch(
    device: &Device,
    binary: &[u8],
    buffers: &mut [Vec<u8>],
    Dispatch { name, bound, pushed, groups, runs, .. }: &Dispatch,
) -> VkResult<Duration> {
    let (kind, compute) = (vk::DescriptorType::STORAGE_BUFFER, vk::ShaderStageFlags::COMPUTE);
    let point = vk::PipelineBindPoint::COMPUTE;
    let (count, name) = (bound.len() as u32, CString::new(*name).unwrap());
    let binding = vk::DescriptorSetLayoutBinding::default().descriptor_type(kind);
    let binding = binding.descriptor_count(1).stage_flags(compute);
    let bindings: Vec<_> = (0..count).map(|number| binding.binding(number)).collect();
    let code = ash::util::read_spv(&mut Cursor::new(binary)).unwrap();
    unsafe {
        let wanted = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
        let set_layouts = [device.create_descriptor_set_layout(&wanted, None)?];
        let ranges =
            [vk::PushConstantRange { stage_flags: compute, offset: 0, size: pushed.len() as u32 }];
        let wanted = vk::PipelineLayoutCreateInfo::default().set_layouts(&set_layouts);
        let wanted = wanted.push_constant_ranges(&ranges[..usize::from(!pushed.is_empty())]);
        let layout = device.create_pipeline_layout(&wanted, None)?;
        let wanted = vk::ShaderModuleCreateInfo::default().code(&code);
        let module = device.create_shader_module(&wanted, None)?;
        let stage = vk::PipelineShaderStageCreateInfo::default().stage(compute);
        let wanted = vk::ComputePipelineCreateInfo::default().layout(layout);
        let wanted = [wanted.stage(stage.module(module).name(&name))];
        let pipelines = device.create_compute_pipelines(vk::PipelineCache::null(), &wanted, None);
        let pipeline = pipelines.map_err(|(_, error)| error)?[0];

        let sizes = [vk::DescriptorPoolSize { ty: kind, descriptor_count: count }];
        let wanted = vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes);
        let set_pool = device.create_descriptor_pool(&wanted, None)?;
        let wanted = vk::DescriptorSetAllocateInfo::default().descriptor_pool(set_pool);
        let sets = device.allocate_descriptor_sets(&wanted.set_layouts(&set_layouts))?;
        let mapped = buffers.iter().map(|bytes| upload(device, bytes));
        let mapped = mapped.collect::<VkResult<Vec<Mapped>>>()?;
        for (number, buffer) in (0..).zip(bound.iter().map(|&index| mapped[index].buffer)) {
            let whole = [vk::DescriptorBufferInfo { buffer, offset: 0, range: vk::WHOLE_SIZE }];
            let write = vk::WriteDescriptorSet::default().dst_set(sets[0]).dst_binding(number);
            device.update_descriptor_sets(&[write.descriptor_type(kind).buffer_info(&whole)], &[]);
        }

        let command_pool = device.create_command_pool(&Default::default(), None)?;
        let wanted = vk::CommandBufferAllocateInfo::default().command_pool(command_pool);
        let commands = device.allocate_command_buffers(&wanted.command_buffer_count(1))?;
        device.begin_command_buffer(commands[0], &Default::default())?;
        device.cmd_bind_pipeline(commands[0], point, pipeline);
        device.cmd_bind_descriptor_sets(commands[0], point, layout, 0, &sets, &[]);
        if !pushed.is_empty() {
            device.cmd_push_constants(commands[0], layout, compute, 0, pushed);
        }
        device.cmd_dispatch(commands[0], *groups as u32, 1, 1);
        let written = vk::MemoryBarrier::default().src_access_mask(vk::AccessFlags::SHADER_WRITE);
        let read = [written.dst_access_mask(vk::AccessFlags::HOST_READ)];
        let (shader, host) = (vk::PipelineStageFlags::COMPUTE_SHADER, vk::PipelineStageFlags::HOST);
        device.cmd_pipeline_barrier(commands[0], shader, host, Default::default(), &read, &[], &[]);
        device.end_command_buffer(commands[0])?;
        let submitted = [vk::SubmitInfo::default().command_buffers(&commands)];
        let mut best = Duration::MAX;
        for _ in 0..*runs {
            let start = Instant::now();
            device.queue_submit(device.get_device_queue(0, 0), &submitted, vk::Fence::null())?;
            device.device_wait_idle()?;
            best = best.min(start.elapsed());
        }

        for (bytes, Mapped { buffer, memory, start }) in buffers.iter_mut().zip(mapped) {
            let result = slice::from_raw_parts(start, bytes.len());
            bytes.copy_from_slice(result);
            device.destroy_buffer(buffer, None);
            device.free_memory(memory, None);
        }
        device.destroy_command_pool(command_pool, None);
        device.destroy_descriptor_pool(set_pool, None);
        device.destroy_pipeline(pipeline, None);
        device.destroy_shader_module(module, None);
        device.destroy_pipeline_layout(layout, None);
        device.destroy_descriptor_set_layout(set_layouts[0], None);
        Ok(best)
    }
}
