//! Decodes a call of a memory intrinsic. Whether a cpu can send it is not asked here.

use super::user::User;
use super::{
    element_bytes, expect_arguments, expect_bytes_within_limit, expect_lanes_within_limit,
};
use crate::decode::Refusal;
use crate::ir::{Call, Instruction, Module, Opcode, Type, Value};
use crate::target::intrinsics::{Access, Family, Intrinsic, Role};
use crate::target::legality::MessageForm;
use crate::target::shapes::{Class, Shape};
use crate::target::{LOCAL_SURFACE, lsc};

/// A well-formed message. Operands are read from the call when asked for, so they stay current
/// while other rewrites replace them.
#[derive(Clone, Copy)]
pub struct Message {
    pub call: Call,
    pub intrinsic: &'static Intrinsic,
    pub shape: Shape,
    /// The type of the result or of the stored data; a prefetch has none.
    pub data: Option<Type>,
    spelling: Spelling,
}

/// How the type of the data relates to the shape.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    Canonical,
    /// The same bytes in other elements, or in pointers or bfloat, which no region may hold.
    Retyped,
    Longer,
}

impl Message {
    pub fn decode(
        module: Module,
        call: Call,
        intrinsic: &'static Intrinsic,
    ) -> Result<Message, Refusal> {
        expect_arguments(call, intrinsic.operands.len())?;
        let operands = Operands { call, intrinsic };
        let data = operands.data_type()?;
        let lanes = operands.check_types(data)?;
        let element_bytes = data.map(|ty| element_bytes(module, ty)).transpose()?;
        let shape = operands.shape(lanes, data, element_bytes)?;
        expect_lanes_within_limit(lanes)?;
        let mut spelling = Spelling::Canonical;
        if let Some((ty, element_bytes)) = data.zip(element_bytes) {
            let bytes = u64::from(ty.count()) * u64::from(element_bytes);
            expect_bytes_within_limit(bytes)?;
            let (rows, needed) = (shape.rows, lanes * shape.rows);
            let needed_bytes = u64::from(needed * shape.element_bytes);
            if bytes > needed_bytes {
                spelling = Spelling::Longer;
            } else if element_bytes != shape.element_bytes
                || ty.address_space().is_some()
                || ty.holds_bfloat()
            {
                spelling = Spelling::Retyped;
            }
            if bytes < needed_bytes {
                return Err(if element_bytes == shape.element_bytes {
                    format!(
                        "the data must have {needed} elements ({rows} for each of {lanes} lanes), but its type is {ty}"
                    )
                } else {
                    let (bits, found) = (8 * shape.element_bytes, ty.scalar());
                    format!(
                        "the data must have {bits}-bit elements, not {found}, or else the bytes of {needed} such elements"
                    )
                });
            }
        }
        Ok(Message { call, intrinsic, shape, data, spelling })
    }

    /// Whether the data has exactly the elements of the shape, as integers or floats. It may also
    /// have other or more ones; the message then uses its first bytes.
    pub fn has_canonical_data(&self) -> bool {
        self.spelling == Spelling::Canonical
    }

    pub fn has_spare_data(&self) -> bool {
        self.spelling == Spelling::Longer
    }

    fn has_loose_data(&self) -> bool {
        let intrinsic = self.intrinsic;
        if self.has_canonical_data() || intrinsic.family == Family::Block {
            return false;
        }
        let keeps_old =
            self.has_spare_data() && self.get(Role::Old).is_some_and(|old| !old.is_undef());
        // The back end takes 16-bit elements for two blocks of bytes, whatever the count says.
        let has_other_blocks = self.constant(Role::Log2Blocks).is_some_and(|log2| log2 != 1);
        keeps_old
            || has_other_blocks
            || intrinsic.has(Role::Channels)
            || intrinsic.family == Family::Scaled
            || !intrinsic.has(Role::Predicate)
    }

    /// The only user, if it selects the whole result under one run-time bit.
    pub fn scalar_select(&self) -> Option<Instruction> {
        let user = self.call.lone_user().filter(|user| user.is(Opcode::LLVMSelect))?;
        let (condition, has_lanes) = (user.operand(0), self.call.ty().count() > 1);
        (has_lanes && condition.ty().lanes().is_none() && !condition.is_constant()).then_some(user)
    }

    /// The sources of an `lsc.xatomic` that its operation does not read.
    pub fn spare_sources(&self) -> &'static [Role] {
        match self.constant(Role::SubOpcode) {
            Some(code) if self.intrinsic.access == Access::Atomic => {
                &[Role::Source0, Role::Source1][lsc::atomic_sources(code)..]
            }
            _ => &[],
        }
    }

    /// What its legality depends on.
    pub fn form(&self, user: Option<User>) -> MessageForm {
        let adds_constant =
            || self.get(Role::Address).is_some_and(|all| all.without_addend().0 != all);
        MessageForm {
            channels: self.constant(Role::Channels),
            has_scale: self.constant(Role::Scale).is_some_and(|scale| scale != 1),
            has_base: self.get(Role::Base).is_some_and(|base| !base.is_zero()),
            has_address_constant: !self.address_constants().is_empty(),
            has_constant_coordinate: !self.inner_constant_coordinates().is_empty(),
            has_offset: self
                .get(Role::Offset)
                .is_some_and(|offset| !offset.is_zero() || adds_constant()),
            is_predicated: self.get(Role::Predicate).is_some_and(|lanes| !lanes.is_all_true()),
            is_selected: user.is_some_and(|user| user.selects()),
            has_spare_source: self
                .spare_sources()
                .iter()
                .any(|&role| self.get(role).is_some_and(|source| !source.is_undef())),
            is_high_half: self.constant(Role::DataSize) == Some(lsc::HIGH_HALF),
            has_loose_data: self.has_loose_data(),
            has_scalar_select: self.scalar_select().is_some(),
            ..MessageForm::plain(self.intrinsic, self.shape)
        }
    }

    pub fn get(&self, role: Role) -> Option<Value> {
        self.intrinsic.position(role).map(|at| self.call.operand(at))
    }

    /// The value of an operand that is there and constant.
    pub fn constant(&self, role: Role) -> Option<u64> {
        self.get(role)?.as_unsigned()
    }
}

struct Operands {
    call: Call,
    intrinsic: &'static Intrinsic,
}

fn describe(role: Role) -> &'static str {
    match role {
        Role::Result => "result",
        Role::Predicate => "predicate",
        Role::Address => "address vector",
        Role::U => "U coordinate",
        Role::V => "V coordinate",
        Role::R => "R coordinate",
        Role::Lod => "level of detail",
        Role::Data => "data",
        Role::Source0 => "first source",
        Role::Source1 => "second source",
        Role::Old => "old value",
        Role::Surface => "surface",
        Role::Base => "base address",
        Role::Channels | Role::NoChannels => "channel mask",
        Role::Log2Bytes => "log2 byte count",
        Role::Log2Blocks => "log2 block count",
        Role::Scale => "scale",
        Role::Modified => "modified flag",
        Role::SubOpcode => "sub-opcode",
        Role::L1Hint => "L1 hint",
        Role::L3Hint => "L3 hint",
        Role::Offset => "immediate offset",
        Role::DataSize => "data size",
        Role::VectorSize => "vector size",
        Role::Order => "order",
    }
}

impl Operands {
    fn get(&self, role: Role) -> Option<Value> {
        self.intrinsic.position(role).map(|at| self.call.operand(at))
    }

    /// After `check_types`, the value of a constant role.
    fn constant(&self, role: Role) -> u64 {
        self.get(role).and_then(Value::as_unsigned).expect("a checked constant")
    }

    fn constant_in(&self, role: Role, low: u64, high: u64) -> Result<u32, Refusal> {
        match self.constant(role) {
            value if (low..=high).contains(&value) => Ok(value as u32),
            value if low == high => {
                Err(format!("the {} must be {low}, not {value}", describe(role)))
            }
            value => {
                Err(format!("the {} must be from {low} to {high}, not {value}", describe(role)))
            }
        }
    }

    fn data_type(&self) -> Result<Option<Type>, Refusal> {
        let result = self.call.ty();
        match (self.intrinsic.access, result.is_void()) {
            (Access::Load | Access::Atomic, false) => Ok(Some(result)),
            (Access::Load | Access::Atomic, true) => {
                Err("the result must be the data, not void".into())
            }
            (_, true) => Ok(self.get(Role::Data).map(Value::ty)),
            (_, false) => Err(format!("the result must be void, not {result}")),
        }
    }

    /// Checks each operand against its role, and gives the lane count.
    fn check_types(&self, data: Option<Type>) -> Result<u32, Refusal> {
        use Role::*;
        let lanes = self.get(Address).or_else(|| self.get(U)).map_or(1, |value| value.ty().count());
        for (&role, value) in self.intrinsic.operands.iter().zip(self.call.arguments()) {
            let (ty, name) = (value.ty(), describe(role));
            let Some(bits) = self.intrinsic.bits(role) else {
                match data {
                    Some(data) if data != ty => {
                        return Err(format!(
                            "the {name} must have the result's type {data}, not {ty}"
                        ));
                    }
                    _ => continue,
                }
            };
            match role {
                Predicate | Address | U | V | R | Lod
                    if ty.count() != lanes || !ty.scalar().is_int(bits) =>
                {
                    return Err(format!("the {name} must be <{lanes} x i{bits}>, not {ty}"));
                }
                Predicate | Address | U | V | R | Lod => {}
                // A 32-bit front end passes its own pointer width.
                Base if self.intrinsic.family == Family::Block && ty.is_int(32) => {}
                _ if !ty.is_int(bits) => {
                    return Err(format!("the {name} must be i{bits}, not {ty}"));
                }
                Surface | Base => {}
                _ if value.as_unsigned().is_none() => {
                    return Err(format!("the {name} must be a constant"));
                }
                _ => {}
            }
        }
        Ok(lanes)
    }

    fn channel_count(&self) -> Result<u32, Refusal> {
        if self.constant(Role::Channels) == 0 {
            return Err("the channel mask is empty; a set bit enables a channel".into());
        }
        Ok(self.constant_in(Role::Channels, 1, 15)?.count_ones())
    }

    fn is_load_code_for(&self, own: u64) -> bool {
        let code = self.constant(Role::SubOpcode);
        code == lsc::LOAD || (code == lsc::LOAD_QUAD && own == lsc::STORE_QUAD)
    }

    /// The bytes of an element, and the elements of a lane.
    fn lsc_sizes(&self) -> Result<(u32, u32), Refusal> {
        match self.intrinsic.sub_opcode {
            // The name decides, and the definitions of the intrinsics ask for the code of a load.
            Some(own) if self.is_load_code_for(own) => 0,
            Some(own) => self.constant_in(Role::SubOpcode, own, own)?,
            None => {
                self.constant_in(Role::SubOpcode, *lsc::ATOMICS.start(), *lsc::ATOMICS.end())?
            }
        };
        let code = self.constant_in(Role::DataSize, 1, 7)?;
        let (moved, held) = lsc::data_size(code.into()).expect("codes 1 to 7 have sizes");
        let is_atomic = self.intrinsic.access == Access::Atomic;
        let is_quad = self.intrinsic.family == Family::LscQuad;
        let last_order = if is_atomic || is_quad { lsc::SCATTERED } else { lsc::TRANSPOSED };
        let order = self.constant_in(Role::Order, lsc::SCATTERED, last_order)?;
        if is_quad {
            self.constant_in(Role::DataSize, 3, 3)?;
            return Ok((held, self.channel_count()?));
        }
        let code = self.constant_in(Role::VectorSize, 1, if is_atomic { 1 } else { 8 })?;
        let rows = lsc::vector_size(code.into()).expect("codes 1 to 8 have sizes");
        if moved < 4 && (rows > 1 || u64::from(order) == lsc::TRANSPOSED) {
            return Err(
                "a vector size above 1, or a transposed order, needs 32- or 64-bit data".into()
            );
        }
        Ok((held, rows))
    }

    fn shape(&self, lanes: u32, data: Option<Type>, bytes: Option<u32>) -> Result<Shape, Refusal> {
        let found = bytes.unwrap_or_default();
        let (class, rows, needed) = match self.intrinsic.family {
            Family::Scaled => {
                self.constant_in(Role::Log2Bytes, 0, 2)?;
                (Class::Dword, 1, 4)
            }
            Family::Channels => (Class::Channels, self.channel_count()?, 4),
            Family::Typed if self.intrinsic.access == Access::Atomic => (Class::Typed, 1, 4),
            Family::Typed => (Class::Typed, self.channel_count()?, 4),
            Family::LscTyped => (Class::LscTyped, self.channel_count()?, 4),
            Family::DwordAtomic => (Class::Dword, 1, 4),
            Family::SvmAtomic => (Class::SvmAtomic, 1, found.max(4)),
            Family::Svm => {
                let blocks = 1 << self.constant_in(Role::Log2Blocks, 0, 3)?;
                // Under 16-bit elements the blocks are still bytes. A lane takes at least a dword.
                match blocks {
                    _ if found >= 4 => (Class::SvmWords, blocks, found),
                    1 => (Class::SvmByte, 4, 1),
                    4.. if self.intrinsic.access == Access::Store => {
                        (Class::SvmStoredBytes, blocks, 1)
                    }
                    _ => (Class::SvmBytes, u32::max(blocks, 4), 1),
                }
            }
            Family::Block => {
                let is_local =
                    self.get(Role::Surface).and_then(Value::as_unsigned) == Some(LOCAL_SURFACE);
                let class = if is_local { Class::LocalBlock } else { Class::Block };
                (class, data.map_or(1, Type::count), found)
            }
            family @ (Family::Lsc | Family::LscQuad) => {
                let (needed, rows) = self.lsc_sizes()?;
                match (family, self.constant(Role::Order), lanes) {
                    (Family::LscQuad, ..) => (Class::LscQuad, rows, needed),
                    (_, lsc::SCATTERED, _) => (Class::Lsc, rows, needed),
                    (.., 1) => (Class::LscBlock, rows, needed),
                    _ => return Err(format!("a transposed message has one address, not {lanes}")),
                }
            }
        };
        // A legacy atomic takes its size from its elements, so those cannot be respelled.
        let is_legacy_atomic = self.intrinsic.access == Access::Atomic && !self.intrinsic.is_lsc();
        if is_legacy_atomic
            && found != needed
            && let Some(ty) = data
        {
            return Err(format!(
                "the data must have {}-bit elements, not {}",
                8 * needed,
                ty.scalar()
            ));
        }
        Ok(Shape { class, lanes, rows, element_bytes: needed })
    }
}
