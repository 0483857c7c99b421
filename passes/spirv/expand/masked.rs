//! Lowers `llvm.masked.*` and `llvm.vp.*` accesses to plain loads and stores of the enabled lanes.

use crate::decode::portable::{Layout, Portable};
use crate::driver::Session;
use crate::ir::walk::{calls, replace_from_end};
use crate::ir::{Builder, Definition, Flow, Opcode, Otherwise, Type, Value, with_branches};
use crate::passes::spirv::analysis::accesses::{MOST_UNROLLED, may_read_whole};
use crate::passes::spirv::support::address::offset_bits;
use crate::passes::spirv::support::spill::Spill;
use crate::rules::lanes::{Lane, join, lane, pick, piece_type, slice};
use crate::rules::layout::places::alignment_at;
use crate::target::space::GENERIC;
use crate::target::spirv::Flavour;

const MOST_IN_A_WORD: u32 = 16;

pub fn run(session: &mut Session, function: Definition) {
    let (builder, flavour) = (&session.builder, session.flavour());
    let decode = |call| Some((call, Portable::decode(builder.module(), call)?.ok()?));
    replace_from_end(builder, calls(function).filter_map(decode), |_, operation| {
        MaskedLowering::new(builder, flavour, function, operation).emit()
    });
}

struct MaskedLowering<'a> {
    builder: &'a Builder,
    flavour: Flavour,
    function: Definition,
    operation: Portable,
    mask: Value,
    /// The data of a store, or the pass-through of a load. Pointers travel as integers.
    values: Value,
}

impl<'a> MaskedLowering<'a> {
    fn new(
        builder: &'a Builder,
        flavour: Flavour,
        function: Definition,
        operation: Portable,
    ) -> MaskedLowering<'a> {
        let values = operation.data().unwrap_or_else(|| operation.pass_through());
        let values =
            if operation.ty.scalar().is_pointer() { builder.to_bits(values) } else { values };
        MaskedLowering {
            builder,
            flavour,
            function,
            operation,
            mask: operation.enabled_lanes(builder),
            values,
        }
    }

    fn emit(&self) -> Value {
        let (builder, Portable { call, ty, lanes, .. }) = (self.builder, self.operation);
        let is_safe_to_read = may_read_whole(builder.module(), self.flavour, self.operation);
        let result = match self.mask.elements() {
            Some(mask) => self.without_branches(&mask),
            None if is_safe_to_read => builder.select(self.mask, self.whole(), self.values),
            None if lanes <= MOST_UNROLLED => {
                with_branches(builder, call, |flow| self.unrolled(flow))
            }
            None => with_branches(builder, call, |flow| self.in_loop(flow).unwrap_or(self.values)),
        };
        if self.operation.is_store() { result } else { builder.from_bits(result, ty) }
    }

    fn scalar(&self) -> Type {
        self.values.ty().scalar()
    }

    fn is_contiguous(&self) -> bool {
        matches!(self.operation.layout, Layout::Consecutive | Layout::Packed)
    }

    /// An expanding or compressing access may have a generic pointer, cast to the only space that it takes.
    fn pointer(&self) -> Value {
        let pointer = self.operation.pointer();
        let is_cast =
            self.operation.layout == Layout::Packed && pointer.is(Opcode::LLVMAddrSpaceCast);
        match is_cast && pointer.operand(0).ty().address_space() == Some(GENERIC) {
            true => pointer.operand(0),
            false => pointer,
        }
    }

    /// The address of lane `number`, which `rank` enabled lanes precede.
    fn address(&self, number: Value, rank: Value) -> Value {
        let (builder, pointer) = (self.builder, self.pointer());
        match self.operation.layout {
            Layout::Consecutive => builder.gep(self.scalar(), pointer, &[number]),
            Layout::Packed => builder.gep(self.scalar(), pointer, &[rank]),
            Layout::Strided => {
                let stride = self.operation.stride().expect("a strided access");
                let bits = offset_bits(builder.module(), self.flavour, self.operation.space);
                let [stride, number] = [stride, number].map(|n| builder.sext_or_trunc(n, bits));
                let offset = builder.binary(Opcode::LLVMMul, stride, number);
                builder.gep(builder.int_type(8), pointer, &[offset])
            }
            // Indices from one base are smaller than addresses, and keep the base in sight.
            Layout::Scattered => match pointer.gep_source_type() {
                Some(step)
                    if pointer.operand_count() == 2 && pointer.operand(0).ty().is_pointer() =>
                {
                    let index = builder.extract_element(pointer.operand(1), number);
                    builder.gep(step, pointer.operand(0), &[index])
                }
                _ => builder.extract_element(pointer, number),
            },
        }
    }

    /// Loads a `ty` from `address`, or stores what `data` builds there.
    fn touch(&self, ty: Type, address: Value, align: u32, data: impl FnOnce() -> Value) -> Value {
        match self.operation.is_store() {
            true => self.builder.store_like(self.operation.call, data(), address, align),
            false => self.builder.load_like(self.operation.call, ty, address, align),
        }
    }

    fn touch_lane(&self, number: Value, rank: Value) -> Value {
        let align = alignment_at(self.operation.lane_alignment(), 0);
        let data = || self.builder.extract_element(self.values, number);
        self.touch(self.scalar(), self.address(number, rank), align, data)
    }

    fn whole(&self) -> Value {
        let align = alignment_at(self.operation.align, 0);
        self.touch(self.values.ty(), self.operation.pointer(), align, || self.values)
    }

    /// A constant mask: one access for each run of neighbours in memory. An undefined lane is off.
    fn without_branches(&self, mask: &[Value]) -> Value {
        let builder = self.builder;
        let enabled: Vec<u32> =
            (0..).zip(mask).filter(|(_, on)| on.is_all_true()).map(|(at, _)| at).collect();
        let (mut pieces, mut rank, mut next) = (Vec::new(), 0, 0);
        for run in enabled.chunk_by(|&one, &other| self.is_contiguous() && one + 1 == other) {
            let lanes = run[0]..run[0] + run.len() as u32;
            let [number, before] = [lanes.start, rank].map(|at| builder.int(32, at.into()));
            let skipped = if self.operation.layout == Layout::Packed { rank } else { lanes.start };
            let offset = u64::from(skipped) * u64::from(self.operation.element_bytes);
            if !self.operation.is_store() && next < lanes.start {
                pieces.push(slice(builder, self.values, next..lanes.start));
            }
            pieces.push(match self.is_contiguous() {
                true => self.touch(
                    piece_type(self.scalar(), run.len()),
                    self.address(number, before),
                    alignment_at(self.operation.align, offset),
                    || slice(builder, self.values, lanes.clone()),
                ),
                false => self.touch_lane(number, before),
            });
            (rank, next) = (rank + run.len() as u32, lanes.end);
        }
        if self.operation.is_store() {
            return self.values;
        }
        if next < self.operation.lanes {
            pieces.push(slice(builder, self.values, next..self.operation.lanes));
        }
        join(builder, self.values.ty(), &pieces)
    }

    /// Counts an enabled lane, where the count matters.
    fn next_rank(&self, rank: Value, on: Value) -> Value {
        match self.operation.layout {
            Layout::Packed => self.builder.add(rank, self.builder.zext_or_trunc(on, 32)),
            _ => rank,
        }
    }

    /// ```text
    /// masked.load(%p, <2 x i1> %m, %old)  =>  %a = %m[0] ? load %p[0] : %old[0]
    ///                                         %b = %m[1] ? load %p[1] : %old[1]
    /// ```
    fn unrolled(&self, flow: &mut Flow) -> Value {
        let builder = self.builder;
        let (mut loaded, mut rank) = (Vec::new(), builder.int(32, 0));
        for at in 0..self.operation.lanes {
            let on = lane(builder, self.mask, at);
            let old = (!self.operation.is_store()).then(|| lane(builder, self.values, at));
            let touch = |_: &mut Flow| vec![self.touch_lane(builder.int(32, at.into()), rank)];
            loaded.extend(flow.choose(on, touch, Otherwise::Keep(Vec::from_iter(old))));
            rank = self.next_rank(rank, on);
        }
        join(builder, self.values.ty(), &loaded)
    }

    /// ```text
    /// masked.gather(%ps, %m, %old)  =>  result = %old                      (in private memory)
    ///                                   for l in 0..N: if %m[l]: result[l] = load %ps[l]
    /// ```
    fn in_loop(&self, flow: &mut Flow) -> Option<Value> {
        let (builder, lanes) = (self.builder, self.operation.lanes);
        let result = (!self.operation.is_store())
            .then(|| Spill::new(self.flavour, self.function, self.scalar(), lanes));
        if let Some(result) = result
            && !self.values.is_undef()
        {
            result.write(builder, |row| {
                let row: Vec<Lane> =
                    row.map(|at| (at < lanes).then_some((self.values, at))).collect();
                pick(builder, self.scalar(), &row)
            });
        }
        let touch = |number: Value, rank: Value| {
            let loaded = self.touch_lane(number, rank);
            if let Some((address, align)) = result.map(|result| result.lane(builder, number)) {
                builder.store(loaded, address, align);
            }
        };
        match self.flavour {
            Flavour::Kernel => self.walk_set_bits(flow, touch),
            Flavour::Shader => self.test_each_lane(flow, touch),
        }
        result.map(|result| join(builder, self.values.ty(), &result.read(builder)))
    }

    /// Calls `touch` with the number and the rank of each enabled lane, and has no branch that
    /// depends on a single lane.
    ///
    /// ```text
    /// for w in 0..N/32: for (left = word w of %m; left != 0; left &= left - 1): 32 * w + cttz(left)
    /// ```
    fn walk_set_bits(&self, flow: &mut Flow, touch: impl FnOnce(Value, Value)) {
        let (builder, lanes) = (self.builder, self.operation.lanes);
        let walk = |flow: &mut Flow, word: Value, first: Value, rank: &[Value]| {
            flow.for_set_bits(word, rank, |_, bit, rank| {
                touch(builder.add(first, bit), rank[0]);
                vec![self.next_rank(rank[0], builder.int(1, 1))]
            })
        };
        let (zero, count) = (builder.int(32, 0), lanes.div_ceil(32));
        let words = self.mask_words(count);
        if count == 1 {
            walk(flow, words, zero, &[zero]);
            return;
        }
        flow.repeat(builder.int(32, count.into()), &[zero], |flow, at, rank| {
            let first = builder.binary(Opcode::LLVMMul, at, builder.int(32, 32));
            walk(flow, builder.extract_element(words, at), first, rank)
        });
    }

    /// The same by a selection for each lane, so that all invocations are at the same lane.
    fn test_each_lane(&self, flow: &mut Flow, touch: impl FnOnce(Value, Value)) {
        let (builder, lanes) = (self.builder, self.operation.lanes);
        // The bits of a narrow mask are tested sooner in a register than through memory.
        let bits = (lanes <= MOST_IN_A_WORD).then(|| {
            // An integer as narrow as the mask would demand a feature of the device.
            let padded = Vec::from_iter((0..32).map(|at| at.min(lanes) as i32));
            let padded = builder.shuffle(self.mask, self.mask.ty().zero(), &padded);
            builder.bitcast(padded, builder.int_type(32))
        });
        flow.repeat(builder.int(32, lanes.into()), &[builder.int(32, 0)], |flow, number, rank| {
            let on = match bits {
                Some(bits) => {
                    builder.zext_or_trunc(builder.binary(Opcode::LLVMLShr, bits, number), 1)
                }
                None => builder.extract_element(self.mask, number),
            };
            let touch = |_: &mut Flow| {
                touch(number, rank[0]);
                Vec::new()
            };
            flow.choose(on, touch, Otherwise::Keep(Vec::new()));
            vec![self.next_rank(rank[0], on)]
        });
    }

    /// The mask as `count` words, in half the code of a bitcast: of eight lanes as bytes, one
    /// product has the eight bits in its top byte.
    fn mask_words(&self, count: u32) -> Value {
        let (builder, lanes) = (self.builder, self.operation.lanes);
        let eights = lanes.div_ceil(8);
        let take = |from: Value, picks: Vec<u32>| {
            let picks = picks.into_iter().map(|at| at.min(from.ty().count()) as i32);
            builder.shuffle(from, from.ty().zero(), &picks.collect::<Vec<i32>>())
        };
        let bytes = take(builder.zext_or_trunc(self.mask, 8), (0..8 * eights).collect());
        let groups = builder.bitcast(bytes, builder.int_type(64).vector(eights));
        let products =
            builder.binary(Opcode::LLVMMul, groups, groups.ty().constant(0x0102_0408_1020_4080));
        let tops = (0..4 * count).map(|group| 8 * group + 7).collect();
        let tops = take(builder.bitcast(products, bytes.ty()), tops);
        builder.bitcast(tops, piece_type(builder.int_type(32), count as usize))
    }
}
