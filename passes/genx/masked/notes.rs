//! The remarks of a rewrite: the form that it took, and what makes that slow.

use crate::driver::Session;
use crate::ir::Value;
use crate::target::intrinsics::Memory;

/// Text is made only if someone listens.
#[derive(Clone, Copy)]
pub enum Note {
    Lanes(Memory),
    Blocks(usize),
    Dwords,
    RunByLane { messages: u32 },
    Uniform,
    Merged(usize),
    Dropped,
    MisalignedBlock { has: u64, needs: u64 },
    Parts { align: u64, messages: usize },
    Collisions,
    Generic,
}

impl Note {
    pub fn report(self, session: &mut Session, at: Value) {
        let text = || self.text();
        match self {
            Note::Lanes(_) | Note::Dwords => session.remark(at, c"Lowered", text),
            Note::Blocks(_) => session.remark(at, c"Block", text),
            Note::Uniform => session.remark(at, c"Uniform", text),
            Note::Merged(_) => session.remark(at, c"Merged", text),
            Note::Dropped => session.remark(at, c"Dropped", text),
            Note::MisalignedBlock { .. } => session.missed(at, c"NoBlock", text),
            Note::Parts { .. } | Note::RunByLane { .. } | Note::Collisions | Note::Generic => {
                session.missed(at, c"Slow", text)
            }
        }
    }

    fn text(self) -> String {
        match self {
            Note::Lanes(Memory::Flat) => "lowered to messages with 64-bit addresses".into(),
            Note::Lanes(Memory::Surface) => "lowered to messages with 32-bit addresses".into(),
            Note::Lanes(Memory::Local) => "lowered to messages to local memory".into(),
            Note::Blocks(1) => "consecutive lanes became 1 block message".into(),
            Note::Blocks(count) => format!("consecutive lanes became {count} block messages"),
            Note::Dwords => "consecutive narrow lanes go out as whole dwords".into(),
            Note::RunByLane { messages } => format!(
                "slow: consecutive lanes get an address each, in {messages} messages; under \
                 optimize, blocks need a full or constant mask, and an aligned address"
            ),
            Note::Uniform => "a uniform address became one load and a broadcast".into(),
            Note::Merged(count) => format!("merged {count} accesses of neighbouring fields"),
            Note::Dropped => "dropped, since every lane is disabled".into(),
            Note::MisalignedBlock { has, needs } => {
                format!("not a block message: the alignment is {has}, and a block needs {needs}")
            }
            Note::Parts { align, messages } => {
                format!("slow: an alignment of {align} takes {messages} messages for each element")
            }
            Note::Collisions => "slow: lanes may collide, so their addresses are compared at run \
                                 time; the option distinct-addresses promises that they do not"
                .into(),
            Note::Generic => "slow: the generic pointer cannot be traced to one address space, so \
                              both local and global messages are sent"
                .into(),
        }
    }
}
