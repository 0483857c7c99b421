//! An access to consecutive elements that would go out as blocks if it were whole and aligned.

use super::super::access::MaskedAccess;
use crate::decode::element_bytes;
use crate::decode::portable::{Edge, Layout, Portable};
use crate::driver::Session;
use crate::ir::{Builder, Instruction, Opcode, Type, Value};
use crate::plan::blocks::{self, Saving};
use crate::plan::record::Record;
use crate::target::intrinsics::Memory;
use crate::target::{MAX_LANES, MAX_VECTOR_BYTES, space};

pub struct Run {
    pub at: Instruction,
    /// `None` for a plain load or store.
    operation: Option<Portable>,
    ty: Type,
    /// The alignment that is known, and the one that blocks need.
    pub align: u64,
    needed: u64,
    pub saved_messages: u32,
}

/// The blocks of the whole vector, beside an address for each lane.
fn saving(session: &Session, ty: Type, record: Record, memory: Memory) -> Option<Saving> {
    let run = blocks::Run { lanes: ty.count(), record, align: record.align, memory };
    blocks::saving(session.cpu, run)
}

fn known_alignment(session: &Session, pointer: Value, stated: u64) -> u64 {
    stated.max(1 << pointer.known_bits(session.module).zeros.trailing_ones().min(32))
}

impl Run {
    pub fn of_masked(session: &Session, access: &MaskedAccess) -> Option<Run> {
        let (operation, memory) = (access.operation, access.memory?);
        let is_part = |lanes: Vec<bool>| lanes.contains(&false);
        let is_never_full = access.enabled().is_some_and(is_part)
            || operation.mask().is_constant() && !operation.mask().is_all_true()
            || operation
                .length()
                .and_then(Value::as_unsigned)
                .is_some_and(|length| length < operation.lanes.into());
        if !matches!(operation.layout, Layout::Consecutive | Layout::Packed)
            || is_never_full
            || Edge::of(operation.call).is_some()
            || session.module.pointer_bits(operation.space) < memory.address_bits()
        {
            return None;
        }
        let record = Record {
            field_bytes: operation.element_bytes,
            fields: 1,
            align: operation.lane_alignment(),
            is_store: operation.is_store(),
        };
        let saving = saving(session, operation.ty, record, memory)?;
        let run = Run {
            at: operation.call.instruction(),
            operation: Some(operation),
            ty: operation.ty,
            align: known_alignment(session, operation.pointer(), operation.align),
            needed: saving.alignment,
            saved_messages: saving.messages,
        };
        (run.needs_test() && run.may_be_aligned()).then_some(run)
    }

    /// With LSC, the back end makes blocks of an aligned access itself. Without, it sends more than 128
    /// bytes of global memory lane by lane.
    pub fn of_plain(session: &Session, at: Instruction) -> Option<Run> {
        let is_store = at.is(Opcode::LLVMStore);
        let (pointer, ty) =
            if is_store { (at.operand(1), at.operand(0).ty()) } else { (at.operand(0), at.ty()) };
        let (module, space) = (session.module, pointer.ty().address_space()?);
        let memory = match space {
            space::GLOBAL | space::CONSTANT => Memory::Flat,
            space::LOCAL => Memory::Local,
            _ => return None,
        };
        let field_bytes = element_bytes(module, ty).ok()?;
        let bytes = u64::from(field_bytes) * u64::from(ty.count());
        if !at.is_plain_access()
            || ty.scalar().is_pointer()
            || ty.count() > MAX_LANES
            || bytes > MAX_VECTOR_BYTES
            || module.pointer_bits(space) < memory.address_bits()
        {
            return None;
        }
        let align = known_alignment(session, pointer, u64::from(at.alignment()));
        let record =
            Record { field_bytes, fields: 1, align: align.min(field_bytes.into()), is_store };
        let saving = saving(session, ty, record, memory)?;
        let (needed, saved_messages) = (saving.alignment, saving.messages);
        let run = Run { at, operation: None, ty, align, needed, saved_messages };
        let is_sent_by_lane = !session.cpu.has_lsc() && memory == Memory::Flat && bytes > 128;
        ((run.needs_test() || is_sent_by_lane) && run.may_be_aligned()).then_some(run)
    }

    fn is_store(&self) -> bool {
        self.at.ty().is_void()
    }

    pub fn pointer(&self) -> Value {
        match self.operation {
            Some(operation) => operation.pointer(),
            None => self.at.operand(self.is_store().into()),
        }
    }

    /// The mask, unless it is known to be full.
    pub fn mask(&self) -> Option<Value> {
        Some(self.operation?.mask()).filter(|mask| !mask.is_all_true())
    }

    /// The length of a vp access, unless it is a constant.
    pub fn length(&self) -> Option<Value> {
        self.operation?.length().filter(|length| length.as_unsigned().is_none())
    }

    pub fn lanes(&self) -> u32 {
        self.ty.count()
    }

    /// The alignment that only the running kernel can confirm.
    pub fn tested_alignment(&self) -> Option<u64> {
        (self.align < self.needed).then_some(self.needed)
    }

    /// The alignment of a constant address is all that there is to know of it.
    fn may_be_aligned(&self) -> bool {
        let pointer = self.pointer();
        let ones = pointer.known_bits(self.at.function().module()).ones;
        self.tested_alignment()
            .is_none_or(|align| !pointer.is_constant() && ones.is_multiple_of(align))
    }

    pub fn needs_test(&self) -> bool {
        self.mask().is_some() || self.length().is_some() || self.tested_alignment().is_some()
    }

    pub fn is_plain(&self) -> bool {
        self.operation.is_none()
    }

    pub fn block_alignment(&self) -> u64 {
        self.align.max(self.needed)
    }

    /// The same access to every lane, on the twins of its operands.
    pub fn build_whole(
        &self,
        builder: &Builder,
        align: u64,
        twin_of: &dyn Fn(Value) -> Value,
    ) -> Instruction {
        let (pointer, align) = (twin_of(self.pointer()), align.min(1 << 30) as u32);
        let all = builder.int_type(1).vector(self.lanes()).constant(1);
        let whole = match self.is_store() {
            true => builder.masked_write(pointer, align, all, twin_of(self.at.operand(0))),
            false => builder.masked_read(pointer, align, all, self.ty.undef()),
        };
        whole.copy_access_metadata(self.at);
        whole
    }
}
