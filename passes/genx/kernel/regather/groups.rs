//! Finds the scalar accesses of one block that together load or store all lanes of a vector.

use crate::decode::element_bytes;
use crate::ir::Opcode::{LLVMExtractElement, LLVMInsertElement, LLVMLoad, LLVMStore};
use crate::ir::walk::{memory_accesses, with_opcode};
use crate::ir::{Definition, Instruction, MemoryAccess, Module, Type, Value};
use crate::target::space::{CONSTANT, GLOBAL, LOCAL, PRIVATE};
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::RangeInclusive;

/// With fewer, the addresses cost what the messages save. The upper end keeps the time linear.
const LANES: RangeInclusive<u32> = 4..=256;

pub struct Group {
    /// What the loads are inserted into, or what the stores take apart.
    pub vector: Value,
    /// The access of each lane.
    pub lanes: Vec<MemoryAccess>,
    pub in_order: Vec<Instruction>,
}

impl Group {
    fn new(vector: Value, lanes: Vec<MemoryAccess>) -> Option<Group> {
        let mut in_order = Vec::from_iter(lanes.iter().map(|access| access.instruction()));
        if in_order.iter().any(|at| at.block() != in_order[0].block()) {
            return None;
        }
        in_order.sort_by(|one, other| other.comes_before(*one).cmp(&one.comes_before(*other)));
        Some(Group { vector, lanes, in_order })
    }

    pub fn is_store(&self) -> bool {
        self.in_order[0].is(LLVMStore)
    }

    /// Where the accesses come together.
    pub fn place(&self) -> Instruction {
        self.in_order[if self.is_store() { self.in_order.len() - 1 } else { 0 }]
    }
}

fn is_carried(module: Module, vector: Type) -> bool {
    vector.lanes().is_some_and(|lanes| LANES.contains(&lanes))
        && !vector.scalar().is_pointer()
        && element_bytes(module, vector).is_ok()
}

/// A generic pointer would take a message for each memory.
fn is_movable(access: MemoryAccess) -> bool {
    let space = access.pointer().ty().address_space();
    access.is_plain_access() && matches!(space, Some(PRIVATE | GLOBAL | CONSTANT | LOCAL))
}

pub fn of_loads(module: Module, kernel: Definition) -> Vec<Group> {
    let is_last = |at: &Instruction| !at.lone_user().is_some_and(|next| next.is(LLVMInsertElement));
    let ends = with_opcode(kernel, LLVMInsertElement).filter(is_last);
    let groups = ends
        .filter(|end| is_carried(module, end.ty()))
        .filter_map(|end| Group::new(end.value(), inserted_loads(end.value())?));
    let mut taken = FxHashSet::default();
    groups.filter(|group| group.in_order.iter().all(|&load| taken.insert(load))).collect()
}

/// The load of each lane, if the last insertions into `vector` give each one.
fn inserted_loads(mut vector: Value) -> Option<Vec<MemoryAccess>> {
    let mut lanes = vec![None; vector.ty().count() as usize];
    for _ in 0..lanes.len() {
        if !vector.is(LLVMInsertElement) || !vector.operand(1).is(LLVMLoad) {
            return None;
        }
        let load = vector.operand(1).as_memory_access().filter(|&load| is_movable(load));
        *lanes.get_mut(vector.operand(2).as_unsigned()? as usize)? = load;
        vector = vector.operand(0);
    }
    lanes.into_iter().collect()
}

/// Only stores in the order of their lanes, since in a scatter the highest lane wins.
pub fn of_stores(module: Module, kernel: Definition) -> Vec<Group> {
    let mut begun: FxHashMap<Value, Vec<MemoryAccess>> = FxHashMap::default();
    let mut groups = Vec::new();
    for store in memory_accesses(kernel).filter(|&at| at.is(LLVMStore) && is_movable(at)) {
        let data = store.operand(0);
        if !data.is(LLVMExtractElement) || !is_carried(module, data.operand(0).ty()) {
            continue;
        }
        let (vector, lane) = (data.operand(0), data.operand(1).as_unsigned());
        let stores = begun.entry(vector).or_default();
        if lane == Some(0) {
            stores.clear();
        }
        if lane == Some(stores.len() as u64) {
            stores.push(store);
        }
        if stores.len() == vector.ty().count() as usize {
            groups.extend(Group::new(vector, std::mem::take(stores)));
        }
    }
    groups
}
