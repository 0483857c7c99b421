//! What the source of a kernel `@k(%in, %out)` does to memory, and whether its machine code agrees.
//!
//! The reference is the source under `genx-emulate`, with LLVM's own expansion of `llvm.masked.*`.

use crate::interpreter::{self, JUNK};
use crate::support::{feed, plugin, tool};
use machine::{Binary, Launch, Memory, Space};
use std::collections::BTreeSet;

const IN: usize = 0xA_0000;
const OUT: usize = 0xC_0000;
/// A kernel loads each of its operands from a section of its own, at the start of `%in`.
const SECTION_BYTES: usize = 8192;
const SECTIONS: usize = 5;
/// Each space with its size, and its address in host.ll.
const SPACES: [(Space, usize, u64); 3] = [
    (Space::Flat, 0x10_0000, 0),
    (Space::Surface(1), 0x4_0000, 1 << 32),
    (Space::Local, 0x5_0000, 254 << 32),
];
const IMAGE: [u64; 4] = [2048, 2, 2, 2];

type Contents = Vec<(u64, Vec<u8>)>;

pub struct Reference {
    before: Contents,
    after: Contents,
    /// The host address of each byte, with `false` if it may be read and `true` if written.
    rights: BTreeSet<(u64, bool)>,
}

/// The bytes of the elements that the kernel loads from a section.
fn element_bytes(ir: &str, section: usize) -> usize {
    let start = if section == 0 {
        Some(0)
    } else {
        ir.find(&format!("%in, i64 {}\n", section * SECTION_BYTES))
    };
    let rest = &ir[start.unwrap_or(ir.len())..];
    let load = rest.lines().find(|line| line.contains("= load")).unwrap_or("");
    if load.contains("i64") { 8 } else { 4 }
}

/// All is noise, the masks in the first section too. The other sections hold numbers that serve as
/// addresses, as data and as further masks: distinct multiples of 32, and now and then a zero.
fn first_contents(ir: &str) -> Contents {
    let mut random = fastrand::Rng::with_seed(1);
    let mut noise = |(_, bytes, host): (Space, usize, u64)| {
        let mut contents = vec![0; bytes];
        random.fill(&mut contents);
        (host, contents)
    };
    let mut contents = Vec::from(SPACES.map(&mut noise));
    // Even the narrowest mask has lanes of both kinds.
    contents[0].1[IN..][..12].copy_from_slice([7i32, -7, 9].map(i32::to_le_bytes).as_flattened());
    for section in 0..SECTIONS {
        let bytes = element_bytes(ir, section);
        if section == 0 && bytes == 4 {
            continue;
        }
        let slots =
            contents[0].1[IN + section * SECTION_BYTES..][..SECTION_BYTES].chunks_mut(bytes);
        for (index, slot) in slots.enumerate() {
            let number = if (index + section) % 7 == 6 {
                0
            } else {
                32 * ((index * 389 + section * 97) % 2039 + 1)
            };
            slot.copy_from_slice(&(number as u64).to_le_bytes()[..bytes]);
        }
    }
    contents
}

impl Reference {
    pub fn of(ir: &str) -> Reference {
        let mut opt = tool(14, "opt");
        opt.arg("-load-pass-plugin").arg(plugin(14));
        opt.arg("-passes=function(scalarize-masked-mem-intrin),genx-emulate");
        let emulated = feed(&mut opt, [ir, include_str!("Inputs/reference/host.ll")].concat());
        assert!(emulated.status.success(), "{}", String::from_utf8_lossy(&emulated.stderr));
        let before = first_contents(ir);
        let mut after = before.clone();
        let accesses = interpreter::run_on(&emulated.stdout, &mut after).unwrap();
        let mut rights = BTreeSet::new();
        for access in accesses.chunks(16) {
            let access = u128::from_le_bytes(access.try_into().unwrap());
            let (host, bytes, writes) = (access as u64, (access >> 64) as u32, access >> 96 != 0);
            rights.extend(
                (host..host + u64::from(bytes)).flat_map(|byte| [(byte, false), (byte, writes)]),
            );
        }
        assert!(before != after, "the kernel changes nothing");
        Reference { before, after, rights }
    }

    /// Runs the machine code twice, with opposite junk in the registers.
    pub fn compare(&self, binary: &Binary) -> Result<(), String> {
        let kernel = binary.kernel("k").map_err(|error| error.to_string())?;
        for junk_seed in [0, 1] {
            let mut memory = Memory::default();
            for ((space, ..), (_, contents)) in SPACES.into_iter().zip(&self.before) {
                memory.map(space, 0, &contents[..]);
            }
            memory.shape(1, IMAGE);
            let launch = Launch { junk_seed, ..Launch::new(&[IN as u64, OUT as u64]) };
            kernel.run(&mut memory, &launch).map_err(|error| error.to_string())?;
            self.compare_contents(&memory)?;
            self.compare_touches(&memory)?;
        }
        Ok(())
    }

    fn compare_contents(&self, memory: &Memory) -> Result<(), String> {
        for ((space, ..), (_, wanted)) in SPACES.into_iter().zip(&self.after) {
            let found = memory.contents(space, 0).unwrap();
            if found == wanted {
                continue;
            }
            if let Some(at) =
                (0..found.len()).find(|&at| found[at] != wanted[at] && wanted[at] != JUNK)
            {
                return Err(format!(
                    "wrong: byte {at:#x} of {space:?} is {:#x}, not {:#x}",
                    found[at], wanted[at]
                ));
            }
        }
        Ok(())
    }

    fn compare_touches(&self, memory: &Memory) -> Result<(), String> {
        for touch in &memory.touches {
            let is_inside = |&&(space, bytes, _): &&(Space, usize, u64)| {
                space == touch.space && touch.address < bytes as u64
            };
            let Some((_, _, host)) = SPACES.iter().find(is_inside) else { continue };
            let mut bytes = host + touch.address..host + touch.address + touch.bytes as u64;
            if bytes.any(|byte| !self.rights.contains(&(byte, touch.writes))) {
                return Err(format!("touched more than its source: {touch:x?}"));
            }
        }
        Ok(())
    }
}
