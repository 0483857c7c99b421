//! Matchers for the forms of IR that several passes look through: splats and getelementptr offsets.

use super::{Module, Opcode, Type, Value};
use smallvec::SmallVec;

/// One addend of a getelementptr's offset.
#[derive(Clone, Copy)]
pub enum GepStep {
    /// The bytes from the start of a struct to one of its fields.
    Field(u64),
    /// A signed index, or a vector of them, that counts elements of `stride` bytes.
    Index { index: Value, stride: u64 },
}

impl Value {
    /// The scalar that is in every lane of a constant vector, or of a shuffle of an insertelement.
    pub fn splat_source(self) -> Option<Value> {
        if let Some(lanes) = self.elements() {
            return lanes.iter().all(|&lane| lane == lanes[0]).then_some(lanes[0]);
        }
        if self.shuffle_mask()?.iter().any(|&lane| lane < 0) {
            return None;
        }
        self.spread_scalar()
    }

    /// The inserted scalar that a shuffle puts in each of its lanes that is defined.
    pub fn spread_scalar(self) -> Option<Value> {
        let mut lanes =
            self.shuffle_mask()?.into_iter().filter_map(|lane| u32::try_from(lane).ok());
        let lane = lanes.next()?;
        if lanes.any(|other| other != lane) {
            return None;
        }
        let length = self.operand(0).ty().count();
        self.operand((lane / length) as usize).inserted_at(lane % length)
    }

    /// A vector of integers as another one, and the constant that is added to all its lanes.
    pub fn without_addend(self) -> (Value, i64) {
        /// Unreachable code may add in a circle.
        const DEEPEST: usize = 64;
        let (mut rest, mut sum) = (self, 0i64);
        let uniform = |value: Value| {
            if value.is_constant() { value.splat_source()?.as_signed() } else { None }
        };
        for _ in 0..DEEPEST {
            let step = match rest.opcode() {
                Some(Opcode::LLVMAdd) => {
                    (0..2).find_map(|at| Some((1 - at, uniform(rest.operand(at))?)))
                }
                Some(Opcode::LLVMSub) => uniform(rest.operand(1)).map(|by| (0, by.wrapping_neg())),
                _ => None,
            };
            let Some((other, by)) = step else { break };
            (rest, sum) = (rest.operand(other), sum.wrapping_add(by));
        }
        (rest, sum)
    }

    /// The scalar of an insertelement at the constant index `lane`.
    pub fn inserted_at(self, lane: u32) -> Option<Value> {
        let is_there = self.is(Opcode::LLVMInsertElement)
            && self.operand(2).as_unsigned() == Some(lane.into());
        is_there.then(|| self.operand(1))
    }

    /// The scalars that a chain of insertelements puts into a vector, if it writes each lane once.
    pub fn inserted_lanes(self) -> Option<Vec<Value>> {
        let (mut at, mut written) = (self, Vec::new());
        while written.len() < self.ty().count() as usize {
            let lane = at.is(Opcode::LLVMInsertElement).then(|| at.operand(2).as_unsigned())??;
            written.push((lane, at.operand(1)));
            at = at.operand(0);
        }
        written.sort_by_key(|&(lane, _)| lane);
        let is_whole = written.iter().zip(0..).all(|(&(lane, _), expected)| lane == expected);
        is_whole.then(|| written.into_iter().map(|(_, scalar)| scalar).collect())
    }

    /// A pointer as an earlier one, and the constant number of bytes that casts and getelementptrs add.
    pub fn without_offset(self, module: Module) -> (Value, i64) {
        /// Unreachable code may add in a circle.
        const DEEPEST: usize = 64;
        let bytes = |step: GepStep| match step {
            GepStep::Field(bytes) => Some(bytes as i64),
            GepStep::Index { index, stride } => {
                Some(index.as_signed()?.wrapping_mul(stride as i64))
            }
        };
        let added = |pointer: Value| match pointer.operator()? {
            Opcode::LLVMBitCast | Opcode::LLVMAddrSpaceCast => Some(0),
            _ => {
                let mut steps = pointer.gep_steps(module)?.into_iter();
                steps.try_fold(0i64, |sum, step| Some(sum.wrapping_add(bytes(step)?)))
            }
        };
        let (mut base, mut offset) = (self, 0i64);
        for _ in 0..DEEPEST {
            let Some(bytes) = added(base) else { break };
            (base, offset) = (base.operand(0), offset.wrapping_add(bytes));
        }
        (base, offset)
    }

    /// What a getelementptr adds to its pointer; `None` for any other value, and over scalable types.
    pub fn gep_steps(self, module: Module) -> Option<SmallVec<[GepStep; 4]>> {
        self.gep_steps_by(module, |ty| module.fixed_bytes(ty))
    }

    /// The same with the caller's `stride` of a type, which may be zero for an empty one.
    pub fn gep_steps_by(
        self,
        module: Module,
        stride: impl Fn(Type) -> Option<u64>,
    ) -> Option<SmallVec<[GepStep; 4]>> {
        let over = |index: Value, ty: Type| Some(GepStep::Index { index, stride: stride(ty)? });
        let mut ty = self.gep_source_type()?;
        let mut indices = self.operands().skip(1);
        let mut steps = SmallVec::new();
        if let Some(first) = indices.next() {
            steps.push(over(first, ty)?);
        }
        for index in indices {
            if let Some(fields) = ty.fields() {
                let field = index.splat_source().unwrap_or(index).as_unsigned()? as u32;
                steps.push(GepStep::Field(module.field_offset(ty, field)));
                ty = fields[field as usize];
            } else {
                ty = ty.as_array().map_or_else(|| ty.scalar(), |(element, _)| element);
                steps.push(over(index, ty)?);
            }
        }
        Some(steps)
    }
}
