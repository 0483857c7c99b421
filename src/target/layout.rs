//! The layout file: all that a host needs to launch the kernels. docs/layout.md defines it, and
//! `genx-run` reads it with these same types.

use serde::{Deserialize, Serialize};

/// The version rises with each change that a host cannot ignore.
pub const NEWEST_VERSION: u32 = 2;

/// The one reason among `Kernel::inexact` that allows no other difference.
pub const ZEROS_OF_EXTREMES: &str = "the sign of a zero from a minimum or a maximum";

/// The contents of a layout file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// The oldest version that describes the module.
    pub version: u32,
    pub target: Environment,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cpu: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spirv: Option<String>,
    pub capabilities: Vec<String>,
    pub features: Vec<String>,
    #[serde(default)]
    pub build_options: String,
    pub kernels: Vec<Kernel>,
}

/// What runs a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Environment {
    GenX,
    OpenCl,
    Vulkan,
    Host,
}

/// An entry point.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kernel {
    pub name: String,
    pub workgroup: Option<[u32; 3]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub largest_group: Option<u32>,
    #[serde(default)]
    pub workgroup_memory: u64,
    pub subgroup_size: Option<u32>,
    #[serde(default)]
    pub full_subgroups: bool,
    pub arguments: Vec<Argument>,
    /// The status n stands for the n-th of these, counted from 1.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub traps: Vec<Trap>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub push_constant_size: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bindings: Option<Vec<Binding>>,
    /// For the host: why a device may compute other floats.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub inexact: Vec<String>,
}

/// A place at which a work-item may end with a failure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trap {
    pub cause: String,
    pub location: Option<String>,
}

/// A descriptor of Vulkan.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Binding {
    pub set: u32,
    pub binding: u32,
    pub descriptor: String,
    pub count: u32,
}

/// What a host passes to an entry point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Argument {
    /// Empty if the parameter has none.
    pub name: String,
    /// As LLVM writes it.
    #[serde(rename = "type")]
    pub ty: String,
    #[serde(flatten)]
    pub passing: Passing,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub held_by: Option<Holder>,
    /// It is no parameter, but the buffer in which a trap leaves its number.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub status: bool,
}

/// Where the host has a pointer that is no parameter: in the memory or the value of another argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Holder {
    pub argument: usize,
    pub offset: u64,
}

/// How a host passes an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Passing {
    /// The size is that of the address.
    Buffer {
        #[serde(default)]
        size: u64,
        noalias: bool,
    },
    /// The size is unknown unless a descriptor gives it.
    Local {
        size: Option<u64>,
    },
    Value {
        size: u64,
    },
    /// An image, a sampler or another object of OpenCL.
    Object,
    Binding {
        set: u32,
        binding: u32,
        noalias: bool,
        written: bool,
    },
    PushConstant {
        offset: u64,
        size: u64,
    },
    /// In the buffer for what the push constants do not hold.
    Spilled {
        set: u32,
        binding: u32,
        offset: u64,
        size: u64,
    },
    Unused,
}

impl Layout {
    /// A layout that asks nothing of a device.
    pub fn new(target: Environment, kernels: Vec<Kernel>) -> Layout {
        let is_portable = matches!(target, Environment::OpenCl | Environment::Vulkan);
        let has_traps = kernels.iter().any(|kernel| !kernel.traps.is_empty());
        Layout {
            version: if is_portable && !has_traps { 1 } else { NEWEST_VERSION },
            target,
            cpu: None,
            device: None,
            spirv: None,
            capabilities: Vec::new(),
            features: Vec::new(),
            build_options: String::new(),
            kernels,
        }
    }

    /// The text of the file.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("plain data") + "\n"
    }
}

impl std::fmt::Display for Trap {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match &self.location {
            Some(location) => write!(out, "{location}: trap: {}", self.cause),
            None => write!(out, "trap: {}", self.cause),
        }
    }
}
