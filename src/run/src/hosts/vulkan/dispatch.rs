//! Builds a pipeline, and runs it on an open device.

use super::offer::Offer;
use super::resources::Resources;
use crate::binding::Bound;
use crate::{Doing, Outcome, Result};
use ash::prelude::VkResult;
use ash::{Device, vk};
use std::ffi::CString;
use std::io::Cursor;
use std::slice;
use std::time::Duration;

const STORAGE: vk::DescriptorType = vk::DescriptorType::STORAGE_BUFFER;
const COMPUTE: vk::ShaderStageFlags = vk::ShaderStageFlags::COMPUTE;

pub struct Job<'a> {
    pub device: &'a Device,
    pub offer: &'a Offer,
    pub bound: &'a Bound<'a>,
    pub resources: &'a Resources,
}

/// What a job has made. Vulkan ignores the handles that are still null.
#[derive(Default)]
struct Objects {
    set_layouts: Vec<vk::DescriptorSetLayout>,
    layout: vk::PipelineLayout,
    module: vk::ShaderModule,
    pipeline: vk::Pipeline,
    buffers: Vec<vk::Buffer>,
    memories: Vec<vk::DeviceMemory>,
    set_pool: vk::DescriptorPool,
    times: vk::QueryPool,
    command_pool: vk::CommandPool,
}

impl Job<'_> {
    pub unsafe fn run(&self, binary: &[u8], is_dry_run: bool) -> Result<Outcome> {
        let mut objects = Objects::default();
        let outcome = unsafe { self.run_with(&mut objects, binary, is_dry_run) };
        unsafe { self.destroy(objects) };
        outcome
    }

    unsafe fn run_with(
        &self,
        objects: &mut Objects,
        binary: &[u8],
        is_dry_run: bool,
    ) -> Result<Outcome> {
        let code = ash::util::read_spv(&mut Cursor::new(binary)).doing("read the module")?;
        let name = CString::new(&self.bound.kernel.name[..]).doing("pass the kernel's name")?;
        unsafe { self.build(objects, &code, &name) }.doing("build the pipeline")?;
        let mut starts = Vec::new();
        for bytes in self.bound.buffers.iter().copied().chain([&self.resources.spilled[..]]) {
            starts.push(unsafe { self.upload(objects, bytes) }.doing("make a buffer")?);
        }
        let sets = unsafe { self.bind(objects) }.doing("bind the buffers")?;
        let commands = unsafe { self.record(objects, &sets) }.doing("record the dispatch")?;
        let mut time = None;
        for _ in 0..if is_dry_run { 0 } else { self.bound.launch.runs.max(1) } {
            let own = unsafe { self.submit(objects, commands) }.doing("run the shader")?;
            time = own.into_iter().chain(time).min();
        }
        let read = |(old, start): (&&[u8], *const u8)| {
            unsafe { slice::from_raw_parts(start, old.len()) }.to_vec()
        };
        let buffers = self.bound.buffers.iter().zip(starts).map(read).collect();
        Ok(Outcome { buffers, time, ..Outcome::default() })
    }

    unsafe fn build(&self, objects: &mut Objects, code: &[u32], name: &CString) -> VkResult<()> {
        let (device, Resources { bindings, pushed, .. }) = (self.device, self.resources);
        let one = vk::DescriptorSetLayoutBinding::default()
            .descriptor_type(STORAGE)
            .descriptor_count(1)
            .stage_flags(COMPUTE);
        for set in 0..self.resources.set_count() as u32 {
            let own = Vec::from_iter(
                bindings.keys().filter(|key| key.0 == set).map(|key| one.binding(key.1)),
            );
            let wanted = vk::DescriptorSetLayoutCreateInfo::default().bindings(&own);
            objects
                .set_layouts
                .push(unsafe { device.create_descriptor_set_layout(&wanted, None) }?);
        }
        let ranges =
            [vk::PushConstantRange { stage_flags: COMPUTE, offset: 0, size: pushed.len() as u32 }];
        let wanted = vk::PipelineLayoutCreateInfo::default().set_layouts(&objects.set_layouts);
        let wanted = wanted.push_constant_ranges(&ranges[..usize::from(!pushed.is_empty())]);
        objects.layout = unsafe { device.create_pipeline_layout(&wanted, None) }?;
        let wanted = vk::ShaderModuleCreateInfo::default().code(code);
        objects.module = unsafe { device.create_shader_module(&wanted, None) }?;

        let (kernel, offer) = (self.bound.kernel, self.offer);
        let size = kernel.subgroup_size.unwrap_or(offer.subgroup_size);
        let mut required = vk::PipelineShaderStageRequiredSubgroupSizeCreateInfo::default()
            .required_subgroup_size(size);
        let mut stage = vk::PipelineShaderStageCreateInfo::default()
            .stage(COMPUTE)
            .module(objects.module)
            .name(name);
        if kernel.subgroup_size.is_some() && offer.required_sizes.is_some() {
            stage = stage.push_next(&mut required);
        }
        if kernel.full_subgroups
            && offer.has_full_subgroups
            && self.bound.workgroup[0].is_multiple_of(size)
        {
            stage = stage.flags(vk::PipelineShaderStageCreateFlags::REQUIRE_FULL_SUBGROUPS);
        }
        let wanted = [vk::ComputePipelineCreateInfo::default().layout(objects.layout).stage(stage)];
        let pipelines =
            unsafe { device.create_compute_pipelines(vk::PipelineCache::null(), &wanted, None) };
        objects.pipeline = pipelines.map_err(|(_, error)| error)?[0];
        Ok(())
    }

    /// Of the types that the host can map and need not flush, the first in the device's own memory comes first.
    fn memory_types(&self, allowed: u32) -> Vec<u32> {
        use vk::MemoryPropertyFlags as Flags;
        let has = |number: u32, flags| {
            self.offer.memory.memory_types[number as usize].property_flags.contains(flags)
        };
        let all =
            (0..self.offer.memory.memory_type_count).filter(|&number| allowed >> number & 1 == 1);
        let mut types =
            Vec::from_iter(all.filter(|&of| has(of, Flags::HOST_VISIBLE | Flags::HOST_COHERENT)));
        types.sort_by_key(|&number| !has(number, Flags::DEVICE_LOCAL));
        types
    }

    /// A shader may read whole words.
    unsafe fn upload(&self, objects: &mut Objects, bytes: &[u8]) -> VkResult<*const u8> {
        let (device, usage) = (self.device, vk::BufferUsageFlags::STORAGE_BUFFER);
        let wanted = vk::BufferCreateInfo::default()
            .size(bytes.len().max(1).next_multiple_of(4) as u64)
            .usage(usage);
        unsafe {
            let buffer = device.create_buffer(&wanted, None)?;
            objects.buffers.push(buffer);
            let needed = device.get_buffer_memory_requirements(buffer);
            let wanted = vk::MemoryAllocateInfo::default().allocation_size(needed.size);
            // A card may let the host map only a small part of its memory.
            let allocate =
                |number| device.allocate_memory(&wanted.memory_type_index(number), None).ok();
            let memory = self.memory_types(needed.memory_type_bits).into_iter().find_map(allocate);
            let memory = memory.ok_or(vk::Result::ERROR_OUT_OF_DEVICE_MEMORY)?;
            objects.memories.push(memory);
            device.bind_buffer_memory(buffer, memory, 0)?;
            let start = device
                .map_memory(memory, 0, needed.size, vk::MemoryMapFlags::empty())?
                .cast::<u8>();
            start.copy_from(bytes.as_ptr(), bytes.len());
            Ok(start)
        }
    }

    unsafe fn bind(&self, objects: &mut Objects) -> VkResult<Vec<vk::DescriptorSet>> {
        let (device, bindings) = (self.device, &self.resources.bindings);
        if bindings.is_empty() {
            return Ok(Vec::new());
        }
        let sizes =
            [vk::DescriptorPoolSize { ty: STORAGE, descriptor_count: bindings.len() as u32 }];
        let wanted =
            vk::DescriptorPoolCreateInfo::default().max_sets(objects.set_layouts.len() as u32);
        objects.set_pool =
            unsafe { device.create_descriptor_pool(&wanted.pool_sizes(&sizes), None) }?;
        let wanted = vk::DescriptorSetAllocateInfo::default().descriptor_pool(objects.set_pool);
        let sets =
            unsafe { device.allocate_descriptor_sets(&wanted.set_layouts(&objects.set_layouts)) }?;
        for (&(set, binding), &buffer) in bindings {
            let whole = [vk::DescriptorBufferInfo {
                buffer: objects.buffers[buffer],
                offset: 0,
                range: vk::WHOLE_SIZE,
            }];
            let write =
                vk::WriteDescriptorSet::default().dst_set(sets[set as usize]).dst_binding(binding);
            unsafe {
                device.update_descriptor_sets(
                    &[write.descriptor_type(STORAGE).buffer_info(&whole)],
                    &[],
                )
            };
        }
        Ok(sets)
    }

    /// The number of the queues' family, and the bits of their timestamps.
    fn family(&self) -> (u32, u32) {
        self.offer.family.expect("the device is fit")
    }

    unsafe fn record(
        &self,
        objects: &mut Objects,
        sets: &[vk::DescriptorSet],
    ) -> VkResult<vk::CommandBuffer> {
        let (device, pushed, [x, y, z]) =
            (self.device, &self.resources.pushed, self.bound.launch.groups);
        let (point, (family, time_bits)) = (vk::PipelineBindPoint::COMPUTE, self.family());
        unsafe {
            let wanted = vk::QueryPoolCreateInfo::default()
                .query_type(vk::QueryType::TIMESTAMP)
                .query_count(2);
            objects.times = device.create_query_pool(&wanted, None)?;
            let wanted = vk::CommandPoolCreateInfo::default().queue_family_index(family);
            objects.command_pool = device.create_command_pool(&wanted, None)?;
            let wanted =
                vk::CommandBufferAllocateInfo::default().command_pool(objects.command_pool);
            let commands = device.allocate_command_buffers(&wanted.command_buffer_count(1))?[0];
            let stamp = |number: u32| {
                if time_bits > 0 {
                    device.cmd_write_timestamp(
                        commands,
                        vk::PipelineStageFlags::BOTTOM_OF_PIPE,
                        objects.times,
                        number,
                    );
                }
            };
            device.begin_command_buffer(commands, &Default::default())?;
            device.cmd_reset_query_pool(commands, objects.times, 0, 2);
            device.cmd_bind_pipeline(commands, point, objects.pipeline);
            if !sets.is_empty() {
                device.cmd_bind_descriptor_sets(commands, point, objects.layout, 0, sets, &[]);
            }
            if !pushed.is_empty() {
                device.cmd_push_constants(commands, objects.layout, COMPUTE, 0, pushed);
            }
            stamp(0);
            device.cmd_dispatch(commands, x, y, z);
            stamp(1);
            let written =
                vk::MemoryBarrier::default().src_access_mask(vk::AccessFlags::SHADER_WRITE);
            let read = [written.dst_access_mask(vk::AccessFlags::HOST_READ)];
            let (shader, host) =
                (vk::PipelineStageFlags::COMPUTE_SHADER, vk::PipelineStageFlags::HOST);
            device.cmd_pipeline_barrier(
                commands,
                shader,
                host,
                Default::default(),
                &read,
                &[],
                &[],
            );
            device.end_command_buffer(commands).map(|()| commands)
        }
    }

    /// Gives the time, if the queue has a clock.
    unsafe fn submit(
        &self,
        objects: &Objects,
        commands: vk::CommandBuffer,
    ) -> VkResult<Option<Duration>> {
        let (device, (family, time_bits), mut ticks) = (self.device, self.family(), [0u64; 2]);
        let submitted = [vk::SubmitInfo::default().command_buffers(slice::from_ref(&commands))];
        unsafe {
            device.queue_submit(
                device.get_device_queue(family, 0),
                &submitted,
                vk::Fence::null(),
            )?;
            device.device_wait_idle()?;
            if time_bits == 0 {
                return Ok(None);
            }
            let flags = vk::QueryResultFlags::TYPE_64 | vk::QueryResultFlags::WAIT;
            device.get_query_pool_results(objects.times, 0, &mut ticks, flags)?;
        }
        let elapsed = ticks[1].wrapping_sub(ticks[0]) & u64::MAX >> (64 - time_bits);
        let period = f64::from(self.offer.properties.limits.timestamp_period);
        Ok(Some(Duration::from_nanos((elapsed as f64 * period) as u64)))
    }

    unsafe fn destroy(&self, objects: Objects) {
        let device = self.device;
        unsafe {
            device.destroy_command_pool(objects.command_pool, None);
            device.destroy_query_pool(objects.times, None);
            device.destroy_descriptor_pool(objects.set_pool, None);
            objects.buffers.into_iter().for_each(|own| device.destroy_buffer(own, None));
            objects.memories.into_iter().for_each(|own| device.free_memory(own, None));
            device.destroy_pipeline(objects.pipeline, None);
            device.destroy_shader_module(objects.module, None);
            device.destroy_pipeline_layout(objects.layout, None);
            objects
                .set_layouts
                .into_iter()
                .for_each(|own| device.destroy_descriptor_set_layout(own, None));
        }
    }
}
