//! A sealed value is the same value, of which no pass of the back end knows anything.
//!
//!     %sealed = llvm.genx.ssshl(%value, 0)
//!
//! The last stage of the back end makes a move of that shift, and then removes most such moves. In
//! doing so it folds a negation into the users again, so a value that may be one is shifted by 32.
//! The hardware takes five bits of the amount, and that shift stays.

use crate::decode::callee::Callee;
use crate::driver::Session;
use crate::ir::predicate::without_undefined_lanes;
use crate::ir::{Builder, Effects, Instruction, Opcode, Value};
use rustc_hash::FxHashMap;

/// The amount of a shift must fit a word.
const DISTINCT_SEALS: u32 = 1000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    Result(Instruction),
    Operand(Instruction, usize),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Strength {
    /// It mostly costs nothing.
    Soft,
    /// It costs one instruction.
    Hard,
    /// The same, and no optimizer merges it with a seal of another number.
    Distinct(u32),
    /// It costs two instructions, and the back end never repeats the last at a user to save a register.
    Anchored,
}

impl Strength {
    fn amount(self) -> i64 {
        match self {
            Strength::Soft => 0,
            Strength::Hard | Strength::Anchored => 32,
            Strength::Distinct(number) => 32 * i64::from(number + 1),
        }
    }
}

/// Numbers the copies of a function, so that no optimizer merges two of them.
#[derive(Default)]
pub struct Copies(u32);

impl Copies {
    pub fn another(&mut self) -> Strength {
        // Other rules share the number 0.
        self.0 = self.0 % (DISTINCT_SEALS - 1) + 1;
        Strength::Distinct(self.0)
    }
}

/// The seals that the rules have asked for, in that order.
#[derive(Default)]
pub struct Seals {
    places: Vec<Place>,
    strengths: FxHashMap<Place, Strength>,
    pub copies: Copies,
}

impl Seals {
    fn add(&mut self, place: Place, strength: Strength) {
        let known = self.strengths.entry(place).or_insert_with(|| {
            self.places.push(place);
            strength
        });
        *known = strength.max(*known);
    }

    /// For all its users.
    pub fn result(&mut self, of: Instruction, strength: Strength) {
        self.add(Place::Result(of), strength);
    }

    /// For this user alone, which then sees another value than the others do.
    pub fn operand(&mut self, of: Instruction, position: usize, strength: Strength) {
        self.add(Place::Operand(of, position), strength);
    }

    /// A copy for this user, which no optimizer merges with another.
    pub fn copy(&mut self, of: Instruction, position: usize) {
        let strength = self.copies.another();
        self.operand(of, position, strength);
    }

    /// As `operand`, for each one that `is_chosen`.
    pub fn operands(
        &mut self,
        of: Instruction,
        is_chosen: impl Fn(Value) -> bool,
        strength: Strength,
    ) {
        for (position, operand) in of.operands().enumerate() {
            if is_chosen(operand) {
                self.operand(of, position, strength);
            }
        }
    }

    /// Whether the back end will see nothing of how `value` is computed.
    pub fn is_opaque(&self, value: Value) -> bool {
        let is_sealed = |at| self.strengths.contains_key(&Place::Result(at));
        is_unknown(value) || value.as_instruction().is_some_and(is_sealed)
    }

    pub fn build(self, session: &mut Session) {
        // A block that leads to a phi twice must bring one value.
        let mut brought = FxHashMap::default();
        for place in self.places {
            let least = if may_be_packed(place) { Strength::Hard } else { Strength::Soft };
            let strength = self.strengths[&place].max(least);
            match place {
                Place::Result(at) => {
                    session.begin(at.first_after());
                    at.pass_through(|value| seal(&session.builder, value, strength));
                }
                Place::Operand(at, position) => {
                    let builder = &session.builder;
                    let sealed = match at.as_phi().map(|phi| phi.incoming_block(position)) {
                        Some(from) => *brought.entry((at, from)).or_insert_with(|| {
                            session.begin(from.terminator());
                            seal(builder, at.operand(position), strength)
                        }),
                        None => {
                            session.begin(at);
                            let mut value = at.operand(position);
                            // It must differ from the seal that a comparison has of the same value.
                            if at.is(Opcode::LLVMSelect) {
                                value = seal(builder, value, Strength::Soft);
                            }
                            seal(builder, value, strength)
                        }
                    };
                    at.set_operand(position, sealed);
                }
            }
        }
    }
}

/// `Fault::PackedComparison`: the move that is left of a soft seal hands a constant to its user.
fn may_be_packed(place: Place) -> bool {
    let (value, is_compared) = match place {
        Place::Result(at) => (at.value(), at.users().any(|user| user.is(Opcode::LLVMICmp))),
        Place::Operand(at, position) => (at.operand(position), at.is(Opcode::LLVMICmp)),
    };
    is_compared
        && value.ty().count() > 1
        && value.ty().scalar().is_int(16)
        && value.splat_source().is_none()
        && !is_unknown(value)
}

/// Whether no optimizer can find it to be a constant.
fn is_unknown(value: Value) -> bool {
    let Some(at) = value.as_instruction() else { return value.is_argument() };
    let is_native = |callee| matches!(Callee::of(callee), Callee::Message(_) | Callee::OtherGenx);
    at.is(Opcode::LLVMLoad) || at.callee().is_some_and(is_native)
}

/// Whether it holds integers or floats, and so is no mask, pointer or aggregate.
pub fn is_sealable(value: Value) -> bool {
    let scalar = value.ty().scalar();
    scalar.int_bits().or(scalar.float_bits()) > Some(1)
}

/// Whether it is a vector of numbers that lies in registers.
pub fn is_data(value: Value) -> bool {
    !value.is_constant() && value.ty().count() > 1 && is_sealable(value)
}

pub fn seal(builder: &Builder, value: Value, strength: Strength) -> Value {
    let ty = value.ty();
    let bits = ty.scalar().int_bits().or(ty.scalar().float_bits()).expect("numbers");
    if bits == 8 {
        return seal_bytes(builder, value, strength);
    }
    // Not every cpu can shift 64 bits.
    let carrier = match bits {
        64 => builder.int_type(32).vector(2 * ty.count()),
        _ => ty.with_scalar(builder.int_type(bits)),
    };
    // No negation of 64 bits can be folded into a read of dwords.
    let amount = if strength == Strength::Hard && bits == 64 { 0 } else { strength.amount() };
    let arguments = [
        builder.bitcast_unfolded(without_undefined_lanes(value), carrier),
        carrier.constant(amount),
    ];
    let shift =
        builder.call_genx("ssshl", Effects::None, &[carrier; 2], carrier, &arguments).value();
    builder.bitcast(if strength == Strength::Anchored { anchor(builder, shift) } else { shift }, ty)
}

/// An unsigned maximum with zero. The back end repeats no instruction that has a condition.
fn anchor(builder: &Builder, integers: Value) -> Value {
    let ty = integers.ty();
    let zero = seal(builder, ty.scalar().zero(), Strength::Soft);
    let zeros = ty.lanes().map_or(zero, |lanes| builder.broadcast(zero, lanes));
    builder.call_genx("umax", Effects::None, &[ty; 2], ty, &[integers, zeros]).value()
}

/// `Fault::ByteCondition`: users read the low byte of a word, which no instruction writes as a byte.
fn seal_bytes(builder: &Builder, value: Value, strength: Strength) -> Value {
    let ty = value.ty();
    let words = ty.with_scalar(builder.int_type(16));
    let arguments = [without_undefined_lanes(value), ty.constant(0)];
    let mut word =
        builder.call_genx("ssshl", Effects::None, &[words, ty], words, &arguments).value();
    if strength > Strength::Hard {
        word = seal(builder, word, strength);
    }
    builder.cast(Opcode::LLVMTrunc, word, ty)
}
