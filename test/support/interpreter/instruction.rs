//! What each instruction, or constant expression, does to a frame.

use super::routine::{RoutineBuilder, Slots, Step, cut, junk, leaves};
use genx_lower::ir::{IntPredicate, Module, Opcode, Type, Value};
use smallvec::{SmallVec, smallvec};

fn signed(number: u64, bits: u32) -> i64 {
    (number as i64) << (64 - bits) >> (64 - bits)
}

fn float(number: u64, bits: u32) -> f64 {
    if bits == 32 { f32::from_bits(number as u32).into() } else { f64::from_bits(number) }
}

/// A double holds a sum of floats so nearly that rounding twice does no harm.
fn float_bits(number: f64, bits: u32) -> u64 {
    if bits == 32 { (number as f32).to_bits().into() } else { number.to_bits() }
}

fn pure(perform: impl Fn(&mut [u64]) + 'static) -> Step {
    Box::new(move |_, frame| {
        perform(frame);
        Ok(())
    })
}

fn copy(to: Slots, from: Vec<usize>) -> Step {
    pure(move |frame| to.clone().zip(&from).for_each(|(to, &from)| frame[to] = frame[from]))
}

/// The operation of an instruction that works lane by lane on two operands of the given bits.
fn lane_operation(at: Value, opcode: Opcode) -> Option<fn(u64, u64, u32) -> u64> {
    use {IntPredicate::*, Opcode::*};
    Some(match opcode {
        LLVMAdd => |a, b, _| a.wrapping_add(b),
        LLVMSub => |a, b, _| a.wrapping_sub(b),
        LLVMMul => |a, b, _| a.wrapping_mul(b),
        LLVMUDiv => |a, b, _| a / b,
        LLVMURem => |a, b, _| a % b,
        LLVMSRem => |a, b, bits| (signed(a, bits) % signed(b, bits)) as u64,
        LLVMAnd => |a, b, _| a & b,
        LLVMOr => |a, b, _| a | b,
        LLVMXor => |a, b, _| a ^ b,
        LLVMShl => |a, b, bits| if b < bits.into() { a << b } else { junk(bits) },
        LLVMLShr => |a, b, bits| if b < bits.into() { a >> b } else { junk(bits) },
        LLVMAShr => {
            |a, b, bits| if b < bits.into() { (signed(a, bits) >> b) as u64 } else { junk(bits) }
        }
        LLVMFAdd => |a, b, bits| float_bits(float(a, bits) + float(b, bits), bits),
        LLVMFSub => |a, b, bits| float_bits(float(a, bits) - float(b, bits), bits),
        LLVMFMul => |a, b, bits| float_bits(float(a, bits) * float(b, bits), bits),
        LLVMTrunc | LLVMZExt | LLVMPtrToInt | LLVMIntToPtr | LLVMAddrSpaceCast => |a, _, _| a,
        LLVMSExt => |a, _, bits| signed(a, bits) as u64,
        LLVMICmp => match at.int_predicate()? {
            LLVMIntEQ => |a, b, _| (a == b).into(),
            LLVMIntNE => |a, b, _| (a != b).into(),
            LLVMIntUGT => |a, b, _| (a > b).into(),
            LLVMIntUGE => |a, b, _| (a >= b).into(),
            LLVMIntULT => |a, b, _| (a < b).into(),
            LLVMIntULE => |a, b, _| (a <= b).into(),
            LLVMIntSGT => |a, b, bits| (signed(a, bits) > signed(b, bits)).into(),
            LLVMIntSGE => |a, b, bits| (signed(a, bits) >= signed(b, bits)).into(),
            LLVMIntSLT => |a, b, bits| (signed(a, bits) < signed(b, bits)).into(),
            LLVMIntSLE => |a, b, bits| (signed(a, bits) <= signed(b, bits)).into(),
        },
        LLVMFCmp => match at.to_string().split(' ').nth(3)? {
            "oeq" => |a, b, bits| (float(a, bits) == float(b, bits)).into(),
            "une" => |a, b, bits| (float(a, bits) != float(b, bits)).into(),
            "olt" => |a, b, bits| (float(a, bits) < float(b, bits)).into(),
            "ogt" => |a, b, bits| (float(a, bits) > float(b, bits)).into(),
            "uno" => |a, b, bits| (float(a, bits).is_nan() || float(b, bits).is_nan()).into(),
            _ => return None,
        },
        LLVMCall => match at.callee()?.name().strip_prefix("llvm.")?.split('.').next()? {
            "ctpop" => |a, _, _| a.count_ones().into(),
            "cttz" => |a, _, bits| a.trailing_zeros().min(bits).into(),
            "ctlz" => |a, _, bits| (a.leading_zeros() + bits - 64).into(),
            "bitreverse" => |a, _, bits| a.reverse_bits() >> (64 - bits),
            "smax" => |a, b, bits| signed(a, bits).max(signed(b, bits)) as u64,
            "smin" => |a, b, bits| signed(a, bits).min(signed(b, bits)) as u64,
            "umax" => |a, b, _| a.max(b),
            _ => return None,
        },
        _ => return None,
    })
}

/// The first slot, within an aggregate, of the part at `path`.
fn slot_of(module: Module, mut ty: Type, path: &[u32]) -> usize {
    let mut skipped = 0;
    for &index in path {
        let part = |at: u32| {
            ty.as_array().map_or_else(|| ty.fields().unwrap()[at as usize], |array| array.0)
        };
        skipped += (0..index).map(|at| leaves(module, part(at)).len()).sum::<usize>();
        ty = part(index);
    }
    skipped
}

impl RoutineBuilder<'_> {
    fn bits(&self, value: Value) -> u32 {
        self.machine.module.scalar_bits(value.ty()).expect("a number or a pointer")
    }

    pub fn step(&mut self, at: Value) -> Step {
        use Opcode::*;
        let (module, opcode, to) = (self.machine.module, at.operator().unwrap(), self.slots(at));
        let operands: SmallVec<[Slots; 3]> = at.operands().map(|value| self.slots(value)).collect();
        let [a, b, c] = [0, 1, 2].map(|index| operands.get(index).unwrap_or(&operands[0]).clone());
        if let Some(operation) = lane_operation(at, opcode) {
            let (bits, result_bits) = (self.bits(at.operand(0)), self.bits(at));
            let b = if b.len() == a.len() { b } else { a.clone() };
            return pure(move |frame| {
                for lane in 0..to.len() {
                    let result = operation(frame[a.start + lane], frame[b.start + lane], bits);
                    frame[to.start + lane] = cut(result, result_bits);
                }
            });
        }
        match opcode {
            LLVMFreeze => copy(to, a.collect()),
            LLVMBitCast if a.len() == to.len() => copy(to, a.collect()),
            LLVMBitCast => repack(to, self.bits(at), a, self.bits(at.operand(0))),
            LLVMSelect => pure(move |frame| {
                for lane in 0..to.len() {
                    let is_on = frame[a.start + lane % a.len()] != 0;
                    frame[to.start + lane] = frame[if is_on { b.start } else { c.start } + lane];
                }
            }),
            LLVMShuffleVector => {
                let undefined = self.reserve(at.ty().scalar()).start;
                let slot = |&lane: &i32| match usize::try_from(lane) {
                    Ok(lane) if lane < a.len() => a.start + lane,
                    Ok(lane) => b.start + lane - a.len(),
                    Err(_) => undefined,
                };
                copy(to, at.shuffle_mask().expect("an instruction").iter().map(slot).collect())
            }
            LLVMExtractElement => {
                let outside = junk(self.bits(at));
                pure(move |frame| {
                    frame[to.start] =
                        *frame[a.clone()].get(frame[b.start] as usize).unwrap_or(&outside)
                })
            }
            LLVMInsertElement => {
                let outside = junk(self.bits(at));
                pure(move |frame| {
                    frame.copy_within(a.clone(), to.start);
                    match frame[c.start] as usize {
                        lane if lane < to.len() => frame[to.start + lane] = frame[b.start],
                        _ => frame[to.clone()].fill(outside),
                    }
                })
            }
            LLVMExtractValue | LLVMInsertValue => {
                let first = slot_of(module, at.operand(0).ty(), &at.aggregate_indices().unwrap());
                let mut from: Vec<usize> = a.collect();
                match opcode {
                    LLVMExtractValue => drop(from.drain(..first)),
                    _ => drop(from.splice(first..first + b.len(), b)),
                }
                copy(to, from)
            }
            LLVMGetElementPtr => self.gep(at, to, a),
            LLVMAlloca => {
                let bytes = module.allocation_bytes(at.allocation().unwrap().0);
                Box::new(move |machine, frame| {
                    frame[to.start] = machine.allocate(bytes * frame[a.start]);
                    Ok(())
                })
            }
            LLVMLoad => self.load(at.ty(), to, a.start),
            LLVMStore => self.store(at.operand(0), at.operand(1)),
            LLVMCall => {
                let (callee, arguments) = operands.split_last().unwrap();
                let (callee, arguments) =
                    (callee.start, Vec::from_iter(arguments.iter().cloned().flatten()));
                Box::new(move |machine, frame| {
                    let mut result: SmallVec<[u64; 2]> = smallvec![0; to.len()];
                    machine.call(frame[callee], frame, &arguments, &mut result)?;
                    frame[to.clone()].copy_from_slice(&result);
                    Ok(())
                })
            }
            _ => panic!("the interpreter has no {at}"),
        }
    }

    fn gep(&mut self, at: Value, to: Slots, base: Slots) -> Step {
        let (module, bits) = (self.machine.module, self.bits(at));
        let (mut ty, mut fixed, mut terms) =
            (at.gep_source_type().unwrap().array(1), 0, Vec::new());
        for index in at.operands().skip(1) {
            let slots = self.slots(index);
            if let Some(fields) = ty.fields() {
                let field = self.frame[slots.start];
                (fixed, ty) =
                    (fixed + module.field_offset(ty, field as u32), fields[field as usize]);
            } else {
                ty = ty.as_array().map_or(ty.scalar(), |array| array.0);
                terms.push((slots, self.bits(index), module.allocation_bytes(ty)));
            }
        }
        pure(move |frame| {
            for lane in 0..to.len() {
                let of_lane = |slots: &Slots| frame[slots.start + lane.min(slots.len() - 1)];
                let distances = terms.iter().map(|(slots, bits, bytes)| {
                    (signed(of_lane(slots), *bits) as u64).wrapping_mul(*bytes)
                });
                let address = distances.fold(of_lane(&base).wrapping_add(fixed), u64::wrapping_add);
                frame[to.start + lane] = cut(address, bits);
            }
        })
    }

    /// The bytes that a type takes, and where each of its scalars is in them.
    fn layout(&self, ty: Type) -> (u64, Vec<std::ops::Range<usize>>) {
        assert!(
            ty.lanes().is_none() || !ty.scalar().is_int(1),
            "the interpreter keeps no {ty} in memory"
        );
        let range = |leaf: super::routine::Leaf| {
            leaf.offset as usize..leaf.offset as usize + leaf.bits.div_ceil(8) as usize
        };
        let ranges: Vec<_> = leaves(self.machine.module, ty).into_iter().map(range).collect();
        (ranges.last().map_or(0, |last| last.end as u64), ranges)
    }

    fn load(&mut self, ty: Type, to: Slots, pointer: usize) -> Step {
        let (size, ranges) = self.layout(ty);
        Box::new(move |machine, frame| {
            let bytes = machine.access(frame[pointer], size, false)?;
            for (slot, range) in to.clone().zip(&ranges) {
                frame[slot] = bytes[range.clone()]
                    .iter()
                    .rfold(0, |number, &byte| number << 8 | u64::from(byte));
            }
            Ok(())
        })
    }

    pub fn store(&mut self, value: Value, pointer: Value) -> Step {
        let ((size, ranges), from, pointer) =
            (self.layout(value.ty()), self.slots(value), self.slots(pointer).start);
        Box::new(move |machine, frame| {
            let bytes = machine.access(frame[pointer], size, true)?;
            for (slot, range) in from.clone().zip(&ranges) {
                bytes[range.clone()].copy_from_slice(&frame[slot].to_le_bytes()[..range.len()]);
            }
            Ok(())
        })
    }
}

/// A bitcast between different lane counts: the lanes are one little-endian string of bits.
fn repack(to: Slots, to_bits: u32, from: Slots, from_bits: u32) -> Step {
    pure(move |frame| {
        let (mut pending, mut held, mut next) = (0u128, 0, from.start);
        for slot in to.clone() {
            while held < to_bits {
                pending |= u128::from(frame[next]) << held;
                (held, next) = (held + from_bits, next + 1);
            }
            frame[slot] = cut(pending as u64, to_bits);
            (pending, held) = (pending >> to_bits, held - to_bits);
        }
    })
}
