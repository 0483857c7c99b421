//! Does the driver's part: starts the threads of each work-group, and takes them through barriers.

use crate::barriers::Barriers;
use crate::instruction::{File, Instruction};
use crate::memory::SPARE_SCRATCH;
use crate::metadata::Content;
use crate::thread::{Junk, Status, Thread};
use crate::{Error, Kernel, Memory, Platform, Result, Space, execute, fault};
use std::time::Instant;

/// Where a thread's arguments lie in `Space::Payload`.
const PAYLOAD: u64 = 0x1000;
/// The flat address of the private memory of thread 0; each thread has 4 GiB.
const PRIVATE: u64 = 0x7000_0000_0000;

/// A work-item is one hardware thread.
#[derive(Clone, Debug)]
pub struct Launch {
    /// The bytes of each argument. A pointer is its address.
    pub arguments: Vec<Vec<u8>>,
    pub groups: [u32; 3],
    pub group_size: [u32; 3],
    /// The local memory of a group, if its arguments need more than the kernel has by itself.
    pub local_bytes: usize,
    /// Picks the junk in registers and in fresh memory. Seeds 0 and 1 differ in every bit of it.
    pub junk_seed: u64,
    /// A run that takes more has hung.
    pub most_instructions: u64,
    /// So has one that lasts until this.
    pub deadline: Option<Instant>,
}

impl Launch {
    /// One thread. Each argument is cut to the size of its parameter.
    pub fn new(arguments: &[u64]) -> Launch {
        Launch {
            arguments: arguments.iter().map(|argument| argument.to_le_bytes().into()).collect(),
            groups: [1; 3],
            group_size: [1; 3],
            junk_seed: 0,
            most_instructions: 50_000_000,
            local_bytes: 0,
            deadline: None,
        }
    }

    fn has_hung(&self, instructions: u64) -> bool {
        let is_late = || self.deadline.is_some_and(|deadline| Instant::now() > deadline);
        instructions > self.most_instructions || instructions.is_multiple_of(1 << 16) && is_late()
    }
}

/// What all threads of a run did together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub instructions: u64,
    /// Of every kind, with those that load the arguments and end the thread.
    pub sends: u64,
    /// The 64-byte lines of global and scratch memory that each send touched, summed.
    pub cache_lines: u64,
}

fn each_point([xs, ys, zs]: [u32; 3]) -> impl Iterator<Item = [u32; 3]> {
    (0..zs).flat_map(move |z| (0..ys).flat_map(move |y| (0..xs).map(move |x| [x, y, z])))
}

fn private_base(thread: usize) -> u64 {
    PRIVATE + ((thread as u64) << 32)
}

/// Before XeHPC there is only one.
fn awaited_barrier(thread: &Thread, wait: &Instruction) -> Result<usize> {
    match wait.operands.first() {
        Some(number) if thread.platform >= Platform::XeHPC => {
            Ok(usize::from(thread.read(number, 0)? as u8))
        }
        _ => Ok(0),
    }
}

impl Kernel {
    /// Runs the work-groups in turn, and the threads of each in turn up to the next barrier.
    pub fn run(&self, memory: &mut Memory, launch: &Launch) -> Result<Counts> {
        for (address, bytes) in self.data.iter() {
            memory.map(Space::Flat, *address, &bytes[..]);
        }
        let owns_local = memory.contents(Space::Local, 0).is_none();
        let mut counts = Counts::default();
        for group in each_point(launch.groups) {
            if owns_local {
                memory.map(
                    Space::Local,
                    0,
                    Junk::new(launch.junk_seed).bytes(self.local_bytes().max(launch.local_bytes)),
                );
            }
            let items = each_point(launch.group_size).enumerate();
            let threads =
                items.map(|(number, item)| self.start(memory, launch, number, [group, item]));
            let mut threads: Vec<Thread> = threads.collect::<Result<_>>()?;
            self.run_group(&mut threads, memory, launch, &mut counts)?;
        }
        if owns_local {
            memory.unmap(Space::Local, 0);
        }
        Ok(counts)
    }

    fn run_group(
        &self,
        threads: &mut [Thread],
        memory: &mut Memory,
        launch: &Launch,
        counts: &mut Counts,
    ) -> Result {
        let mut barriers = Barriers::new(threads.len(), self.metadata.barriers);
        loop {
            for thread in threads.iter_mut() {
                self.run_thread(thread, &mut barriers, memory, launch, counts)?;
            }
            let mut shut = None;
            for thread in threads.iter_mut() {
                let Status::Waiting = thread.status else { continue };
                let wait = &self.instructions[thread.at - 1];
                let barrier = awaited_barrier(thread, wait)?;
                if barriers
                    .lets_pass(thread.number, barrier)
                    .map_err(|error| error.at(&wait.text))?
                {
                    thread.status = Status::Running;
                } else {
                    shut = shut.or(Some(barrier));
                }
            }
            if threads.iter().all(|thread| thread.status != Status::Running) {
                return shut.map_or(Ok(()), |barrier| barriers.deadlock(barrier));
            }
        }
    }

    /// Until it waits or ends.
    fn run_thread(
        &self,
        thread: &mut Thread,
        barriers: &mut Barriers,
        memory: &mut Memory,
        launch: &Launch,
        counts: &mut Counts,
    ) -> Result {
        while matches!(thread.status, Status::Running) {
            let Some(instruction) = self.instructions.get(thread.at) else {
                return fault("the thread left its kernel");
            };
            counts.instructions += 1;
            if launch.has_hung(counts.instructions) {
                return fault("the kernel hangs");
            }
            let here = |error: Error| error.at(&instruction.text);
            execute::step(thread, &self.instructions, memory, counts).map_err(here)?;
            if let Status::Signalling(signal) = thread.status {
                barriers.signal(thread.number, signal).map_err(here)?;
                thread.status = Status::Running;
            }
        }
        Ok(())
    }

    /// Every thread sees itself as the first of the machine, with a payload and private memory of
    /// its own, so nothing depends on where the hardware would put it.
    fn start(
        &self,
        memory: &mut Memory,
        launch: &Launch,
        number: usize,
        [group, item]: [[u32; 3]; 2],
    ) -> Result<Thread> {
        let (metadata, size) = (&self.metadata, self.platform.register_bytes());
        let mut thread =
            Thread::new(self.platform, metadata.registers, number, Junk::new(launch.junk_seed));
        memory.map(
            Space::Scratch(number),
            0,
            thread.junk.bytes(metadata.scratch_bytes + SPARE_SCRATCH),
        );
        memory.map(Space::Flat, private_base(number), thread.junk.bytes(metadata.private_bytes));

        let header = [PAYLOAD as u32, group[0], 0, 0, 0, 0, group[1], group[2]];
        thread.put(File::General, 0, header.map(u32::to_le_bytes).as_flattened())?;
        let mut own = Vec::new();
        if metadata.has_local_ids {
            own = thread.junk.bytes(size);
            own[..6].copy_from_slice(item.map(|id| (id as u16).to_le_bytes()).as_flattened());
        }
        let shared = self.cross_thread_data(launch, &mut thread)?;
        if self.platform.preloads_arguments() {
            thread.put(File::General, size, &[own, shared].concat())?;
        } else {
            // The prologue loads whole blocks.
            memory.map(
                Space::Payload(number),
                PAYLOAD,
                [shared, own, thread.junk.bytes(256)].concat(),
            );
        }
        Ok(thread)
    }

    fn cross_thread_data(&self, launch: &Launch, thread: &mut Thread) -> Result<Vec<u8>> {
        let fields = &self.metadata.fields;
        let end = fields.iter().map(|field| field.offset + field.bytes).max().unwrap_or(0);
        // The prologue looks for the local ids there, also where a register has 64 bytes.
        let mut data = thread.junk.bytes(end.next_multiple_of(32));
        let dwords = |numbers: [u32; 3]| numbers.map(u32::to_le_bytes).concat();
        for field in fields {
            let bytes = match field.content {
                Content::Argument { index, start } => {
                    let part = launch.arguments.get(index).and_then(|whole| whole.get(start..));
                    part.unwrap_or_default().to_vec()
                }
                Content::GroupSize => dwords(launch.group_size),
                Content::GroupCount => dwords(launch.groups),
                Content::GridSize => {
                    dwords([0, 1, 2].map(|at| launch.groups[at] * launch.group_size[at]))
                }
                Content::PrivateBase => private_base(thread.number).to_le_bytes().into(),
                Content::Zero => vec![0; field.bytes],
            };
            let Some(bytes) = bytes.get(..field.bytes) else {
                return fault(format!(
                    "an argument of {} bytes is missing or too short",
                    field.bytes
                ));
            };
            data[field.offset..][..field.bytes].copy_from_slice(bytes);
        }
        Ok(data)
    }
}
