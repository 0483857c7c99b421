//! Cuts every vector to pieces that SPIR-V has. One lane becomes a scalar, and the lanes of a
//! vector of pointers become integers.
//!
//! ```text
//! fadd <21 x float>  =>  fadd <16 x float>, fadd <4 x float>, fadd float
//! ```

use crate::decode::intrinsic::{LlvmIntrinsic, declared_name};
use crate::driver::Session;
use crate::ir::{
    Builder, Definition, Instruction, IntPredicate, MemoryAccess, Opcode, Type, Value,
};
use crate::passes::spirv::support::spill::Spill;
use crate::passes::spirv::support::types::is_illegal_vector;
use crate::rules::lanes::{Lane, lane, lanes_of, pick, piece_type, spread};
use crate::rules::layout::places::alignment_at;
use crate::rules::parts::{Parts, Scheme, take_apart};
use crate::target::spirv::Flavour;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::ops::Range;

pub fn run(session: &mut Session, function: Definition) {
    let (builder, flavour) = (&session.builder, session.flavour());
    // An earlier step's bitcast of a constant is an expression, whose vector must be cut too.
    function.expand_constants();
    let cutter = Cutter { builder, flavour, function, spills: RefCell::default() };
    take_apart(builder, function, &cutter);
}

struct Cutter<'a> {
    builder: &'a Builder,
    flavour: Flavour,
    function: Definition,
    spills: RefCell<FxHashMap<Value, Spill>>,
}

impl Scheme for Cutter<'_> {
    fn takes_apart(&self, ty: Type) -> bool {
        is_illegal_vector(self.flavour, ty)
    }

    fn part_types(&self, ty: Type) -> Vec<Type> {
        self.piece_types(ty)
    }

    fn split(&self, constant: Value) -> Vec<Value> {
        let lanes = constant.elements().expect("every other vector is cut where it is made");
        let lanes: Vec<Value> = lanes.into_iter().map(|lane| self.as_lane(lane)).collect();
        let piece = |range: Range<u32>| match &lanes[range.start as usize..range.end as usize] {
            &[only] => only,
            several => Value::constant_vector(several),
        };
        self.flavour.pieces(constant.ty().count()).map(piece).collect()
    }

    fn rewrite(&self, parts: &Parts, at: Instruction) -> Option<Vec<Value>> {
        use Opcode::*;
        let types = || at.operands().map(Value::ty).chain([at.ty()]);
        // An OpenCL compiler may widen an access of three lanes to four.
        let is_triple_access = self.flavour == Flavour::Kernel
            && (at.is(LLVMLoad) || at.is(LLVMStore))
            && types().any(|ty| ty.lanes() == Some(3));
        match LlvmIntrinsic::of(at) {
            Some(LlvmIntrinsic::Any) => {
                return Some(vec![self.vote(LLVMOr, "llvm.spv.any", parts.of(at.operand(0)))]);
            }
            Some(LlvmIntrinsic::All) => {
                return Some(vec![self.vote(LLVMAnd, "llvm.spv.all", parts.of(at.operand(0)))]);
            }
            _ => {}
        }
        // Compilers store the whole vector anew for each OpVectorExtractDynamic in a loop.
        let is_indexed = at.is(LLVMExtractElement) && !at.operand(1).is_constant();
        if !is_triple_access
            && !is_indexed
            && !types().any(|ty| is_illegal_vector(self.flavour, ty))
        {
            return None;
        }
        let first = || parts.of(at.operand(0));
        Some(match at.opcode()? {
            LLVMShuffleVector => self.shuffle(at, &[first(), parts.of(at.operand(1))].concat()),
            LLVMExtractElement => vec![self.extract(at, first())],
            LLVMInsertElement => self.insert(at, first()),
            LLVMBitCast => self.bitcast(first(), at.ty()),
            LLVMPtrToInt | LLVMIntToPtr => {
                let bits = self.builder.module().scalar_bits(at.ty()).expect("an integer's width");
                first().into_iter().map(|piece| self.builder.zext_or_trunc(piece, bits)).collect()
            }
            LLVMLoad => self.load(at.as_memory_access()?),
            LLVMStore => self.store(at.as_memory_access()?, first()),
            _ => self.lane_by_lane(parts, at),
        })
    }
}

impl Cutter<'_> {
    fn lane_type(&self, ty: Type) -> Type {
        let bits = |space| self.builder.int_type(self.builder.module().pointer_bits(space));
        ty.address_space().map_or(ty.scalar(), bits)
    }

    fn as_lane(&self, scalar: Value) -> Value {
        if scalar.ty().is_pointer() { self.builder.to_bits(scalar) } else { scalar }
    }

    fn piece_types(&self, ty: Type) -> Vec<Type> {
        let scalar = self.lane_type(ty);
        self.flavour.pieces(ty.count()).map(|piece| piece_type(scalar, piece.len())).collect()
    }

    /// The pieces of a `ty` that has these lanes.
    fn assemble(&self, ty: Type, lanes: &[Lane]) -> Vec<Value> {
        let piece = |range: Range<u32>| {
            pick(self.builder, self.lane_type(ty), &lanes[range.start as usize..range.end as usize])
        };
        self.flavour.pieces(ty.count()).map(piece).collect()
    }

    /// Combines the pieces of each width first.
    fn vote(&self, logic: Opcode, name: &str, pieces: Vec<Value>) -> Value {
        let combine = |left, right| self.builder.binary(logic, left, right);
        let to_scalar = |piece: Value| match piece.ty().lanes() {
            Some(_) => self.builder.call_llvm(name, &[piece.ty()], &[piece]),
            None => piece,
        };
        let of_one_width = pieces.chunk_by(|one, other| one.ty() == other.ty());
        let scalars = of_one_width.filter_map(|same| same.iter().copied().reduce(combine));
        scalars.map(to_scalar).reduce(combine).expect("a vector has a lane")
    }

    fn lane_by_lane(&self, parts: &Parts, at: Instruction) -> Vec<Value> {
        let operands: Vec<Vec<Value>> = at.operands().map(|operand| parts.of(operand)).collect();
        let callee = at.as_call().and_then(|call| Some((call, declared_name(call)?)));
        let piece = |(index, ty): (usize, Type)| {
            let own = |pieces: &Vec<Value>| pieces[index.min(pieces.len() - 1)];
            let operands: Vec<Value> = operands.iter().map(own).collect();
            match &callee {
                Some((call, name)) => {
                    let arguments = &operands[..call.arguments().len()];
                    self.builder.call_llvm(name, &[ty], arguments).with_flags_of(at)
                }
                None => self.builder.clone_as(at, ty, &operands).value(),
            }
        };
        self.piece_types(at.ty()).into_iter().enumerate().map(piece).collect()
    }

    fn shuffle(&self, at: Instruction, sources: &[Value]) -> Vec<Value> {
        let sources = lanes_of(sources);
        let mask = at.shuffle_mask().expect("a shuffle of fixed vectors");
        let lanes: Vec<Lane> =
            mask.iter().map(|&from| sources[usize::try_from(from).ok()?]).collect();
        self.assemble(at.ty(), &lanes)
    }

    fn extract(&self, at: Instruction, pieces: Vec<Value>) -> Value {
        let (builder, vector, index) = (self.builder, at.operand(0), at.operand(1));
        let found = match (index.as_unsigned(), &pieces[..]) {
            (Some(number), _) => match lanes_of(&pieces).get(number as usize) {
                Some(&Some((piece, number))) => lane(builder, piece, number),
                _ => return at.ty().undef(),
            },
            (None, &[only]) if only.ty().lanes().is_none() => only,
            (None, &[only]) if only.ty().count() <= 4 => builder.extract_element(only, index),
            (None, _) => {
                let mut spills = self.spills.borrow_mut();
                let spill = *spills.entry(vector).or_insert_with(|| self.spill(vector, &pieces));
                builder.before(at);
                let (address, align) = spill.lane(builder, index);
                let stored = builder.load(self.stored_type(vector.ty()), address, align).value();
                match at.ty().is_int(1) {
                    true => builder.compare(IntPredicate::LLVMIntNE, stored, stored.ty().zero()),
                    false => stored,
                }
            }
        };
        builder.from_bits(found, at.ty())
    }

    /// Booleans have no size.
    fn stored_type(&self, vector: Type) -> Type {
        if vector.scalar().is_int(1) { self.builder.int_type(32) } else { self.lane_type(vector) }
    }

    /// Stores a vector where it is made, and so once for a loop that reads its lanes.
    fn spill(&self, vector: Value, pieces: &[Value]) -> Spill {
        let (builder, ty) = (self.builder, vector.ty());
        let stored = self.stored_type(ty);
        let spill = Spill::new(self.flavour, self.function, stored, ty.count());
        let made = vector.as_instruction().unwrap_or_else(|| self.function.first_instruction());
        let is_prologue = |at: &Instruction| at.is(Opcode::LLVMPHI) || at.is(Opcode::LLVMAlloca);
        let mut rest = std::iter::successors(made.next(), |at| at.next());
        builder.before(rest.find(|at| !is_prologue(at)).expect("a block has a terminator"));
        let lanes = lanes_of(pieces);
        spill.write(builder, |row| {
            let row: Vec<Lane> = row.map(|at| *lanes.get(at as usize)?).collect();
            let row = pick(builder, self.lane_type(ty), &row);
            if ty.scalar().is_int(1) { builder.zext_or_trunc(row, 32) } else { row }
        });
        spill
    }

    /// ```text
    /// insertelement %v, %x, %i  =>  select (<0, 1, 2, 3> == %i), splat %x, %v[0..4]; and so on
    /// ```
    fn insert(&self, at: Instruction, mut pieces: Vec<Value>) -> Vec<Value> {
        let (builder, new, index) = (self.builder, self.as_lane(at.operand(1)), at.operand(2));
        for (piece, range) in pieces.iter_mut().zip(self.flavour.pieces(at.ty().count())) {
            let (width, first) = (piece.ty().lanes(), i64::from(range.start));
            *piece = match index.as_unsigned().map(|number| number.min(u32::MAX.into()) as u32) {
                Some(number) if !range.contains(&number) => continue,
                Some(_) if width.is_none() => new,
                Some(number) => {
                    builder.insert_element(*piece, new, builder.int(32, i64::from(number) - first))
                }
                None => {
                    let numbers = match width {
                        Some(_) => builder.int_type(32).constants(range.map(i64::from)),
                        None => builder.int(32, first),
                    };
                    let wanted = spread(builder, builder.zext_or_trunc(index, 32), width);
                    let is_here = builder.compare(IntPredicate::LLVMIntEQ, numbers, wanted);
                    builder.select(is_here, spread(builder, new, width), *piece)
                }
            };
        }
        pieces
    }

    /// Casts as many lanes at a time as are legal on both sides.
    fn bitcast(&self, pieces: Vec<Value>, to: Type) -> Vec<Value> {
        let builder = self.builder;
        let (source, target) = (pieces[0].ty().scalar(), self.lane_type(to));
        let [from_bits, to_bits] =
            [source, target].map(|ty| builder.module().scalar_bits(ty).expect("a number"));
        if from_bits == to_bits {
            let cast = |piece: Value| builder.bitcast(piece, piece.ty().with_scalar(target));
            return pieces.into_iter().map(cast).collect();
        }
        let (narrow, wide) = (from_bits.min(to_bits), from_bits.max(to_bits));
        let mut lanes = &lanes_of(&pieces)[..];
        if wide / narrow > self.flavour.widest() {
            let words = builder.int_type(32).vector(lanes.len() as u32 * from_bits / 32);
            return self.bitcast(self.bitcast(pieces, words), to);
        }
        let mut cast = Vec::new();
        while !lanes.is_empty() {
            let left = lanes.len() as u32 * from_bits;
            let bits = (1 << left.ilog2()).min(narrow * self.flavour.widest());
            let taken;
            (taken, lanes) = lanes.split_at((bits / from_bits) as usize);
            let ty = piece_type(target, (bits / to_bits) as usize);
            cast.push(builder.bitcast(pick(builder, source, taken), ty));
        }
        self.assemble(to, &lanes_of(&cast))
    }

    /// The lanes, the address and the alignment of each access that stands for `at`.
    fn accesses(&self, at: MemoryAccess) -> Vec<(Range<usize>, Value, u32)> {
        let (ty, pointer) = (at.moved_type(), at.pointer());
        let (builder, scalar) = (self.builder, self.lane_type(ty));
        let no_triples = |range: Range<u32>| match range.len() {
            3 => vec![range.start..range.end - 1, range.end - 1..range.end],
            _ => vec![range],
        };
        let access = |Range { start, end }: Range<u32>| {
            let offset = u64::from(start) * builder.module().allocation_bytes(scalar);
            let address = match start {
                0 => pointer,
                _ => builder.gep(scalar, pointer, &[builder.int(32, start.into())]),
            };
            (start as usize..end as usize, address, alignment_at(at.alignment().into(), offset))
        };
        self.flavour.pieces(ty.count()).flat_map(no_triples).map(access).collect()
    }

    fn load(&self, at: MemoryAccess) -> Vec<Value> {
        let load = |(lanes, address, align): (Range<usize>, Value, u32)| {
            let ty = piece_type(self.lane_type(at.ty()), lanes.len());
            self.builder.load_like(at, ty, address, align)
        };
        let loaded: Vec<Value> = self.accesses(at).into_iter().map(load).collect();
        self.assemble(at.ty(), &lanes_of(&loaded))
    }

    fn store(&self, at: MemoryAccess, pieces: Vec<Value>) -> Vec<Value> {
        let (ty, lanes) = (at.operand(0).ty(), lanes_of(&pieces));
        for (range, address, align) in self.accesses(at) {
            let piece = pick(self.builder, self.lane_type(ty), &lanes[range]);
            self.builder.store_like(at, piece, address, align);
        }
        Vec::new()
    }
}
