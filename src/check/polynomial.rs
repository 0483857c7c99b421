//! The integers and addresses of a loop as polynomials modulo 2^64, in the number of the round and in
//! the values that are not computed by sums and products. Equal polynomials are equal in every round.

use crate::ir::Opcode::*;
use crate::ir::{GepStep, Loop, Module, Phi, Value};
use crate::plan::polynomial::Polynomial;
use rustc_hash::FxHashMap;

const DEEPEST: u32 = 128;
const ROUND: usize = 0;

pub struct Reader<'a> {
    module: Module,
    /// Only the counters of this loop are followed.
    within: Option<&'a Loop>,
    /// Symbol `n` is element `n - 1`.
    symbols: Vec<Value>,
    known: FxHashMap<Value, Polynomial>,
    extensions: FxHashMap<Value, usize>,
}

impl<'a> Reader<'a> {
    pub fn new(module: Module, within: Option<&'a Loop>) -> Reader<'a> {
        let (symbols, known, extensions) = Default::default();
        Reader { module, within, symbols, known, extensions }
    }

    pub fn read(&mut self, value: Value) -> Polynomial {
        self.read_within(value, DEEPEST)
    }

    /// What it is in the first round and what each round adds, if that never changes.
    pub fn start_and_step(&self, of: &Polynomial) -> Option<(Polynomial, Polynomial)> {
        let within = self.within?;
        let (mut start, mut step) = (Vec::new(), Vec::new());
        for (symbols, coefficient) in of.terms() {
            let (terms, rest) = match symbols.split_first() {
                Some((&ROUND, rest)) => (&mut step, rest),
                _ => (&mut start, symbols),
            };
            if rest.iter().any(|&own| own == ROUND || within.defines(self.symbols[own - 1])) {
                return None;
            }
            terms.push((rest.to_vec(), coefficient));
        }
        Some((Polynomial::from_terms(start), Polynomial::from_terms(step)))
    }

    fn read_within(&mut self, value: Value, depth: u32) -> Polynomial {
        if let Some(number) = value.as_signed() {
            return Polynomial::constant(number);
        }
        if let Some(known) = self.known.get(&value) {
            return known.clone();
        }
        let expanded = depth.checked_sub(1).and_then(|depth| self.expand(value, depth));
        let polynomial = expanded.filter(Polynomial::is_small).unwrap_or_else(|| {
            self.symbols.push(value);
            Polynomial::symbol(self.symbols.len())
        });
        self.known.insert(value, polynomial.clone());
        polynomial
    }

    fn expand(&mut self, value: Value, depth: u32) -> Option<Polynomial> {
        if let Some(phi) = value.as_phi() {
            return self.counter(phi, depth);
        }
        let module = self.module;
        let mut operand = |position: usize| self.read_within(value.operand(position), depth);
        Some(match value.operator()? {
            LLVMAdd => operand(0).plus(&operand(1)),
            LLVMSub => operand(0).minus(&operand(1)),
            LLVMMul => operand(0).times(&operand(1)),
            LLVMShl => {
                let amount = value.operand(1).as_unsigned().filter(|&amount| amount < 64)?;
                operand(0).times(&Polynomial::constant(1 << amount))
            }
            LLVMTrunc | LLVMFreeze | LLVMPtrToInt => operand(0),
            LLVMBitCast if value.ty().is_pointer() => operand(0),
            LLVMGetElementPtr => {
                let (mut sum, bits) = (operand(0), module.index_width(value.ty().address_space()?));
                for step in value.gep_steps(module)? {
                    sum = sum.plus(&match step {
                        GepStep::Field(bytes) => Polynomial::constant(bytes as i64),
                        GepStep::Index { index, stride } => {
                            let index =
                                match index.ty().int_bits() >= Some(bits) || index.is_constant() {
                                    true => self.read_within(index, depth),
                                    false => self.extended(index),
                                };
                            index.times(&Polynomial::constant(stride as i64))
                        }
                    });
                }
                sum
            }
            _ => return None,
        })
    }

    /// A narrow index, with its sign extended, is a symbol of its own.
    fn extended(&mut self, index: Value) -> Polynomial {
        let number = *self.extensions.entry(index).or_insert_with(|| {
            self.symbols.push(index);
            self.symbols.len()
        });
        Polynomial::symbol(number)
    }

    fn counter(&mut self, phi: Phi, depth: u32) -> Option<Polynomial> {
        let within = self.within.filter(|within| within.header == phi.block())?;
        let next = within.next_value(phi);
        if !next.is(LLVMAdd) {
            return None;
        }
        let added = next.operand(1 - next.operands().position(|own| own == phi)?);
        if within.defines(added) {
            return None;
        }
        let walked = self.read_within(added, depth).times(&Polynomial::symbol(ROUND));
        Some(self.read_within(within.first_value(phi), depth).plus(&walked))
    }
}
