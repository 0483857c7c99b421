//! The loops of a function.

use super::{Block, Definition, Function, Phi, Value};
use inkwell::llvm_sys::prelude::{LLVMBasicBlockRef, LLVMValueRef};
use rustc_hash::FxHashMap;
use std::ffi::c_void;
use std::ops::{Deref, RangeInclusive};
use std::rc::Rc;

unsafe extern "C" {
    fn genx_visit_loop_blocks(
        function: LLVMValueRef,
        context: *mut c_void,
        found: unsafe extern "C" fn(*mut c_void, LLVMBasicBlockRef, u32, u32),
    );
}

/// One with one way in and one way back.
pub struct Loop {
    /// The only block outside that leads to the header. It may lead elsewhere too.
    pub entry: Block,
    /// The only block inside that leads to the header.
    pub latch: Block,
    any: AnyLoop,
}

impl Deref for Loop {
    type Target = AnyLoop;

    fn deref(&self) -> &AnyLoop {
        &self.any
    }
}

pub struct AnyLoop {
    pub header: Block,
    /// Those that lie in no inner loop, each after all that lead to it within a round.
    pub own_blocks: Vec<Block>,
    /// Its own number, and those of the loops inside it.
    numbers: RangeInclusive<usize>,
    innermost_loops: Rc<FxHashMap<Block, usize>>,
}

struct Membership {
    block: Block,
    number: usize,
    /// The same number for an outermost loop.
    parent: usize,
}

impl Function {
    fn loop_members(self) -> Vec<Membership> {
        unsafe extern "C" fn found(all: *mut c_void, at: LLVMBasicBlockRef, own: u32, parent: u32) {
            let one =
                Membership { block: Block(at), number: own as usize, parent: parent as usize };
            unsafe { &mut *all.cast::<Vec<Membership>>() }.push(one)
        }
        let mut members: Vec<Membership> = Vec::new();
        unsafe { genx_visit_loop_blocks(self.value().raw(), (&raw mut members).cast(), found) };
        members
    }

    /// Also of the loops with several ways in or back.
    pub fn blocks_in_loops(self) -> Vec<Block> {
        self.loop_members().into_iter().map(|member| member.block).collect()
    }
}

impl Definition {
    /// Each comes before those around it. A block that is added later lies in none of them.
    pub fn loops(self) -> Vec<Loop> {
        let with_single_ways = |any: AnyLoop| {
            let (inside, outside): (Vec<Block>, Vec<Block>) =
                any.header.predecessors().partition(|&from| any.contains(from));
            let (&[latch], &[entry]) = (&inside[..], &outside[..]) else { return None };
            entry.terminator().is_branch().then_some(Loop { entry, latch, any })
        };
        self.all_loops().into_iter().filter_map(with_single_ways).collect()
    }

    /// In the same order.
    pub fn all_loops(self) -> Vec<AnyLoop> {
        let members = self.loop_members();
        let count = members.iter().map(|member| member.number + 1).max().unwrap_or(0);
        let (mut blocks, mut parents) = (vec![Vec::new(); count], vec![0; count]);
        for member in &members {
            blocks[member.number].push(member.block);
            parents[member.number] = member.parent;
        }
        let innermost_loops: Rc<FxHashMap<Block, usize>> =
            Rc::new(members.iter().map(|member| (member.block, member.number)).collect());

        let (mut last_inside, mut loops) = (Vec::from_iter(0..count), Vec::new());
        for (number, own_blocks) in blocks.into_iter().enumerate().rev() {
            let (numbers, parent) = (number..=last_inside[number], parents[number]);
            last_inside[parent] = last_inside[parent].max(last_inside[number]);
            let innermost_loops = Rc::clone(&innermost_loops);
            loops.push(AnyLoop { header: own_blocks[0], own_blocks, numbers, innermost_loops });
        }
        loops
    }
}

impl AnyLoop {
    pub fn contains(&self, block: Block) -> bool {
        self.innermost_loops.get(&block).is_some_and(|own| self.numbers.contains(own))
    }

    pub fn defines(&self, value: Value) -> bool {
        value.as_instruction().is_some_and(|at| self.contains(at.block()))
    }

    pub fn is_innermost(&self) -> bool {
        self.numbers.start() == self.numbers.end()
    }

    /// The values that go from one round to the next.
    pub fn phis(&self) -> impl Iterator<Item = Phi> {
        self.header.instructions().map_while(|at| at.as_phi())
    }
}

impl Loop {
    /// What one of `phis` holds in the first round.
    pub fn first_value(&self, phi: Phi) -> Value {
        phi.operand(usize::from(phi.incoming_block(0) == self.latch))
    }

    /// What it holds in the round after this one.
    pub fn next_value(&self, phi: Phi) -> Value {
        phi.operand(usize::from(phi.incoming_block(0) != self.latch))
    }
}
