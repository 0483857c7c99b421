//! Runs Intel's machine code in the crate `machine`.

use super::hung;
use crate::binding::{Bound, Slot};
use crate::{Counts, Error, Host, Outcome, Program, Result};
use machine::{Binary, Launch, Memory, Platform, Space};
use std::time::Instant;

/// The driver aligns a parameter's local memory to at least this.
const LOCAL_ALIGNMENT: u64 = 16;

pub fn run(host: &Host, program: &Program, bound: &Bound) -> Result<Outcome> {
    let cpu = program.layout.cpu.as_deref().unwrap_or_default();
    let platform = Platform::of_cpu(cpu)
        .ok_or_else(|| Error::Unfit(format!("the simulator lacks the cpu {cpu}")))?;
    let failed = |error: machine::Error| Error::Failed(error.to_string());
    let binary = Binary::load(&program.bytes, platform, &host.iga).map_err(failed)?;
    let kernel = binary.kernel(&bound.kernel.name).map_err(failed)?;

    let mut memory = Memory::without_touches();
    let addresses = Vec::from_iter(bound.buffers.iter().map(|_| memory.buffer([])));
    for (buffer, &address) in addresses.iter().enumerate() {
        memory.map(Space::Flat, address, bound.contents(buffer, |of| addresses[of]));
    }
    let mut local_end = kernel.local_bytes() as u64;
    let argument = |slot: &Slot| match slot {
        Slot::Buffer(buffer) => addresses[*buffer].to_le_bytes().into(),
        Slot::Value(bytes) => bytes.clone(),
        Slot::Local(bytes) => {
            let start = local_end.next_multiple_of(LOCAL_ALIGNMENT);
            local_end = start + bytes;
            start.to_le_bytes().into()
        }
    };
    let deadline = Instant::now() + host.timeout;
    let launch = Launch {
        arguments: bound.slots.iter().map(argument).collect(),
        groups: bound.launch.groups,
        group_size: bound.workgroup,
        local_bytes: local_end as usize,
        junk_seed: host.junk_seed,
        most_instructions: u64::MAX,
        deadline: Some(deadline),
    };
    let counts = kernel.run(&mut memory, &launch).map_err(|error| match error {
        _ if Instant::now() > deadline => hung(host.timeout),
        machine::Error::Fault(_) => Error::Failed(format!("{error}{}", legend(bound, &addresses))),
        machine::Error::Unsupported(_) => failed(error),
    })?;
    let contents =
        |&address: &u64| memory.contents(Space::Flat, address).expect("it is mapped").into();
    let machine::Counts { instructions, sends, cache_lines } = counts;
    Ok(Outcome {
        buffers: addresses.iter().map(contents).collect(),
        counts: Some(Counts { instructions, sends, cache_lines }),
        ..Outcome::default()
    })
}

/// A fault has only an address.
fn legend(bound: &Bound, addresses: &[u64]) -> String {
    let places = bound.launch.buffers.iter().zip(addresses);
    places
        .map(|(array, address)| {
            format!("\n  {} has {} bytes at {address:#x}", array.name, array.bytes.len())
        })
        .collect()
}
