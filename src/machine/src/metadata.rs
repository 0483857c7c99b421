//! What the section `.ze_info` says of a kernel.

use crate::{Result, lacks};
use yaml_rust2::{Yaml, YamlLoader};

/// What the driver puts in a field of the payload.
#[derive(Clone, Copy)]
pub enum Content {
    /// The bytes of an argument from `start` on. A struct may have several fields.
    Argument {
        index: usize,
        start: usize,
    },
    GroupSize,
    GroupCount,
    GridSize,
    PrivateBase,
    Zero,
}

#[derive(Clone)]
pub struct Field {
    pub content: Content,
    pub offset: usize,
    pub bytes: usize,
}

#[derive(Clone)]
pub struct Metadata {
    pub fields: Vec<Field>,
    pub has_local_ids: bool,
    pub registers: usize,
    /// The plain one, and the named ones.
    pub barriers: usize,
    pub local_bytes: usize,
    pub private_bytes: usize,
    pub scratch_bytes: usize,
}

fn number(value: &Yaml) -> usize {
    value.as_i64().unwrap_or(0) as usize
}

fn items(list: &Yaml) -> &[Yaml] {
    list.as_vec().map_or(&[], Vec::as_slice)
}

/// Each kernel's name and metadata.
pub fn read(text: &str) -> Result<Vec<(String, Result<Metadata>)>> {
    let documents =
        YamlLoader::load_from_str(text).or_else(|error| lacks(format!("YAML: {error}")))?;
    let kernels = documents.iter().flat_map(|document| items(&document["kernels"]));
    let name = |kernel: &Yaml| kernel["name"].as_str().unwrap_or_default().to_owned();
    Ok(kernels.map(|kernel| (name(kernel), metadata(kernel))).collect())
}

fn metadata(kernel: &Yaml) -> Result<Metadata> {
    let environment = &kernel["execution_env"];
    if number(&environment["simd_size"]) != 1 {
        return lacks("kernels that are not vector-compute kernels");
    }
    if number(&environment["inline_data_payload_size"]) != 0 {
        return lacks("inline data");
    }
    let buffer_bytes = |kind: &str| {
        let buffers = items(&kernel["per_thread_memory_buffers"]).iter();
        let of_kind = buffers.filter(|buffer| buffer["type"].as_str() == Some(kind));
        of_kind.map(|buffer| number(&buffer["size"])).sum()
    };
    Ok(Metadata {
        fields: items(&kernel["payload_arguments"]).iter().map(field).collect::<Result<_>>()?,
        has_local_ids: !items(&kernel["per_thread_payload_arguments"]).is_empty(),
        registers: number(&environment["grf_count"]),
        barriers: number(&environment["barrier_count"]).max(1),
        local_bytes: number(&environment["slm_size"]),
        private_bytes: buffer_bytes("global"),
        // The driver gives a thread a power of two, and a fill may read past the last spill.
        scratch_bytes: match buffer_bytes("scratch") {
            0 => 0,
            bytes => usize::next_power_of_two(bytes).max(1024),
        },
    })
}

fn field(argument: &Yaml) -> Result<Field> {
    if let Some(mode @ ("stateful" | "bindless")) = argument["addrmode"].as_str() {
        return lacks(format!("{mode} arguments"));
    }
    let content = match argument["arg_type"].as_str().unwrap_or_default() {
        "arg_bypointer" | "arg_byvalue" => Content::Argument {
            index: number(&argument["arg_index"]),
            start: number(&argument["source_offset"]),
        },
        "local_size" | "enqueued_local_size" => Content::GroupSize,
        "group_count" => Content::GroupCount,
        "global_size" => Content::GridSize,
        "private_base_stateless" => Content::PrivateBase,
        "global_id_offset" | "buffer_offset" => Content::Zero,
        other => return lacks(format!("the argument type {other}")),
    };
    Ok(Field { content, offset: number(&argument["offset"]), bytes: number(&argument["size"]) })
}
