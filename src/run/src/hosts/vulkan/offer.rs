//! What a device of Vulkan offers, and opening it with the features that a layout names.

use super::resources::Resources;
use crate::Device;
use crate::binding::Bound;
use crate::hosts::demands::{Limits, Shortfalls};
use crate::layout::Layout;
use ash::prelude::VkResult;
use ash::{Instance, ext, khr, vk};
use std::ops::RangeInclusive;

#[derive(Default)]
struct Features {
    of_1_0: vk::PhysicalDeviceFeatures,
    of_1_1: vk::PhysicalDeviceVulkan11Features<'static>,
    of_1_2: vk::PhysicalDeviceVulkan12Features<'static>,
}

type Field = fn(&mut Features) -> &mut vk::Bool32;

const FEATURES: &[(&str, Field)] = &[
    ("shaderInt16", |all| &mut all.of_1_0.shader_int16),
    ("shaderInt64", |all| &mut all.of_1_0.shader_int64),
    ("shaderFloat64", |all| &mut all.of_1_0.shader_float64),
    ("storageBuffer16BitAccess", |all| &mut all.of_1_1.storage_buffer16_bit_access),
    ("shaderInt8", |all| &mut all.of_1_2.shader_int8),
    ("shaderFloat16", |all| &mut all.of_1_2.shader_float16),
    ("storageBuffer8BitAccess", |all| &mut all.of_1_2.storage_buffer8_bit_access),
    ("shaderBufferInt64Atomics", |all| &mut all.of_1_2.shader_buffer_int64_atomics),
    ("shaderSharedInt64Atomics", |all| &mut all.of_1_2.shader_shared_int64_atomics),
    ("shaderSubgroupExtendedTypes", |all| &mut all.of_1_2.shader_subgroup_extended_types),
];

const SUBGROUP_OPERATIONS: [(&str, vk::SubgroupFeatureFlags); 5] = [
    ("VK_SUBGROUP_FEATURE_BASIC_BIT", vk::SubgroupFeatureFlags::BASIC),
    ("VK_SUBGROUP_FEATURE_ARITHMETIC_BIT", vk::SubgroupFeatureFlags::ARITHMETIC),
    ("VK_SUBGROUP_FEATURE_BALLOT_BIT", vk::SubgroupFeatureFlags::BALLOT),
    ("VK_SUBGROUP_FEATURE_SHUFFLE_BIT", vk::SubgroupFeatureFlags::SHUFFLE),
    ("VK_SUBGROUP_FEATURE_VOTE_BIT", vk::SubgroupFeatureFlags::VOTE),
];

const ZEROED_MEMORY: &str = "shaderZeroInitializeWorkgroupMemory";
const SIZE_CONTROL: &str = "subgroupSizeControl";

pub struct Offer {
    physical: vk::PhysicalDevice,
    pub properties: vk::PhysicalDeviceProperties,
    pub memory: vk::PhysicalDeviceMemoryProperties,
    /// The first family of queues that computes, and the bits of its timestamps.
    pub family: Option<(u32, u32)>,
    driver: String,
    /// As a layout names them.
    names: Vec<&'static str>,
    /// The size of a sub-group by default, and those that a pipeline may require.
    pub subgroup_size: u32,
    pub required_sizes: Option<RangeInclusive<u32>>,
    pub has_full_subgroups: bool,
}

impl Offer {
    pub unsafe fn of(instance: &Instance, physical: vk::PhysicalDevice) -> VkResult<Offer> {
        let families = unsafe { instance.get_physical_device_queue_family_properties(physical) };
        let family =
            (0..).zip(families).find(|(_, of)| of.queue_flags.contains(vk::QueueFlags::COMPUTE));
        let mut offer = Offer {
            physical,
            properties: unsafe { instance.get_physical_device_properties(physical) },
            memory: unsafe { instance.get_physical_device_memory_properties(physical) },
            family: family.map(|(number, of)| (number, of.timestamp_valid_bits)),
            driver: String::new(),
            names: Vec::new(),
            subgroup_size: 1,
            required_sizes: None,
            has_full_subgroups: false,
        };
        if offer.properties.api_version >= vk::API_VERSION_1_2 {
            unsafe { offer.read_features(instance) };
            unsafe { offer.read_properties(instance) };
            let extensions = unsafe { instance.enumerate_device_extension_properties(physical) }?;
            let has = |name| extensions.iter().any(|of| of.extension_name_as_c_str() == Ok(name));
            if has(ext::subgroup_size_control::NAME) {
                unsafe { offer.read_size_control(instance) };
            }
            // A device with this extension must have its one feature.
            offer
                .names
                .extend(has(khr::zero_initialize_workgroup_memory::NAME).then_some(ZEROED_MEMORY));
        }
        Ok(offer)
    }

    unsafe fn read_features(&mut self, instance: &Instance) {
        let mut own = Features::default();
        let mut all = vk::PhysicalDeviceFeatures2::default()
            .push_next(&mut own.of_1_1)
            .push_next(&mut own.of_1_2);
        unsafe { instance.get_physical_device_features2(self.physical, &mut all) };
        own.of_1_0 = all.features;
        self.names.extend(FEATURES.iter().filter(|row| *row.1(&mut own) != 0).map(|row| row.0));
    }

    unsafe fn read_properties(&mut self, instance: &Instance) {
        let mut of_1_1 = vk::PhysicalDeviceVulkan11Properties::default();
        let mut of_1_2 = vk::PhysicalDeviceVulkan12Properties::default();
        let mut all =
            vk::PhysicalDeviceProperties2::default().push_next(&mut of_1_1).push_next(&mut of_1_2);
        unsafe { instance.get_physical_device_properties2(self.physical, &mut all) };
        let floats = [
            (
                "shaderSignedZeroInfNanPreserveFloat16",
                of_1_2.shader_signed_zero_inf_nan_preserve_float16,
            ),
            (
                "shaderSignedZeroInfNanPreserveFloat32",
                of_1_2.shader_signed_zero_inf_nan_preserve_float32,
            ),
            (
                "shaderSignedZeroInfNanPreserveFloat64",
                of_1_2.shader_signed_zero_inf_nan_preserve_float64,
            ),
            ("shaderRoundingModeRTEFloat16", of_1_2.shader_rounding_mode_rte_float16),
            ("shaderRoundingModeRTEFloat32", of_1_2.shader_rounding_mode_rte_float32),
            ("shaderRoundingModeRTEFloat64", of_1_2.shader_rounding_mode_rte_float64),
        ];
        self.names.extend(floats.iter().filter(|row| row.1 != 0).map(|row| row.0));
        let operations = of_1_1.subgroup_supported_operations;
        self.names.extend(
            SUBGROUP_OPERATIONS.iter().filter(|row| operations.contains(row.1)).map(|row| row.0),
        );
        self.subgroup_size = of_1_1.subgroup_size.max(1);
        let parts = [of_1_2.driver_name_as_c_str(), of_1_2.driver_info_as_c_str()];
        self.driver = parts.map(|part| part.unwrap_or_default().to_string_lossy()).join(" ");
    }

    unsafe fn read_size_control(&mut self, instance: &Instance) {
        let mut features = vk::PhysicalDeviceSubgroupSizeControlFeatures::default();
        let mut sizes = vk::PhysicalDeviceSubgroupSizeControlProperties::default();
        unsafe {
            let mut all = vk::PhysicalDeviceFeatures2::default().push_next(&mut features);
            instance.get_physical_device_features2(self.physical, &mut all);
            let mut all = vk::PhysicalDeviceProperties2::default().push_next(&mut sizes);
            instance.get_physical_device_properties2(self.physical, &mut all);
        }
        let may_require = features.subgroup_size_control != 0
            && sizes.required_subgroup_size_stages.contains(vk::ShaderStageFlags::COMPUTE);
        self.required_sizes =
            may_require.then_some(sizes.min_subgroup_size..=sizes.max_subgroup_size);
        self.has_full_subgroups = features.compute_full_subgroups != 0;
    }

    pub fn describe(&self) -> Device {
        Device {
            name: self
                .properties
                .device_name_as_c_str()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            driver: self.driver.clone(),
            is_gpu: self.properties.device_type != vk::PhysicalDeviceType::CPU,
            cpu: None,
        }
    }

    pub fn shortfalls(&self, layout: &Layout, bound: &Bound, resources: &Resources) -> Shortfalls {
        let own = &self.properties.limits;
        let limits = Limits {
            local_bytes: own.max_compute_shared_memory_size.into(),
            work_items: own.max_compute_work_group_invocations.into(),
            workgroup: own.max_compute_work_group_size.map(u64::from),
            groups: own.max_compute_work_group_count.map(u64::from),
            buffer_bytes: own.max_storage_buffer_range.into(),
        };
        let mut found = Shortfalls::of(bound, bound.kernel.workgroup_memory, &limits);
        found.limit(
            "bytes of push constants",
            resources.pushed.len() as u64,
            own.max_push_constants_size.into(),
        );
        found.limit(
            "sets of descriptors",
            resources.set_count(),
            own.max_bound_descriptor_sets.into(),
        );
        let most_buffers = own.max_per_stage_descriptor_storage_buffers.into();
        found.limit("storage buffers", resources.bindings.len() as u64, most_buffers);
        found.feature("Vulkan 1.2", self.properties.api_version >= vk::API_VERSION_1_2);
        found.feature("a queue that computes", self.family.is_some());
        for name in layout.features.iter().filter(|&name| name != SIZE_CONTROL) {
            found.feature(name, self.names.contains(&&name[..]));
        }
        if let Some(size) = bound.kernel.subgroup_size {
            let sizes =
                self.required_sizes.clone().unwrap_or(self.subgroup_size..=self.subgroup_size);
            found.feature(&format!("sub-groups of {size}"), sizes.contains(&size));
        }
        found
    }

    pub unsafe fn open(&self, instance: &Instance, names: &[String]) -> VkResult<ash::Device> {
        let mut own = Features::default();
        for (name, field) in FEATURES {
            *field(&mut own) = names.iter().any(|wanted| wanted == name).into();
        }
        let mut sizes = vk::PhysicalDeviceSubgroupSizeControlFeatures::default()
            .subgroup_size_control(self.required_sizes.is_some())
            .compute_full_subgroups(self.has_full_subgroups);
        let queue = vk::DeviceQueueCreateInfo::default()
            .queue_family_index(self.family.unwrap_or_default().0);
        let (queues, mut extensions) = ([queue.queue_priorities(&[1.0])], Vec::new());
        let mut zeroed = vk::PhysicalDeviceZeroInitializeWorkgroupMemoryFeatures::default()
            .shader_zero_initialize_workgroup_memory(true);
        let mut wanted = (vk::DeviceCreateInfo::default().queue_create_infos(&queues))
            .enabled_features(&own.of_1_0)
            .push_next(&mut own.of_1_1)
            .push_next(&mut own.of_1_2);
        if self.required_sizes.is_some() || self.has_full_subgroups {
            extensions.push(ext::subgroup_size_control::NAME.as_ptr());
            wanted = wanted.push_next(&mut sizes);
        }
        if names.iter().any(|name| name == ZEROED_MEMORY) {
            extensions.push(khr::zero_initialize_workgroup_memory::NAME.as_ptr());
            wanted = wanted.push_next(&mut zeroed);
        }
        let wanted = wanted.enabled_extension_names(&extensions);
        unsafe { instance.create_device(self.physical, &wanted, None) }
    }
}
