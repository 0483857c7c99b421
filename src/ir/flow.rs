//! Building branches and loops. They are structured, as a shader needs them.

use super::{Block, Builder, Instruction, IntPredicate, Opcode, Phi, Value};

/// Ends the block before `at`, lets `build` go on from there, and then rejoins `at`.
pub fn with_branches<T>(
    builder: &Builder,
    at: impl Into<Instruction>,
    build: impl FnOnce(&mut Flow) -> T,
) -> T {
    let at = at.into();
    let (block, rest) = (at.block(), Block::split_before(at));
    block.terminator().erase();
    builder.at_end(block);
    let built = build(&mut Flow { builder, block });
    builder.branch(rest);
    builder.before(at);
    built
}

/// Structured control flow: each construct has one entry, and a merge block of its own.
pub struct Flow<'a> {
    builder: &'a Builder,
    block: Block,
}

impl Flow<'_> {
    fn enter(&mut self, block: Block) {
        self.block = block;
        self.builder.at_end(block);
    }

    fn blocks<const N: usize>(&self) -> [Block; N] {
        [(); N].map(|()| self.block.function().append_block())
    }

    /// Runs `on` or `off`, and merges the values that both give.
    pub fn choose(
        &mut self,
        condition: Value,
        on: impl FnOnce(&mut Flow) -> Vec<Value>,
        off: Otherwise,
    ) -> Vec<Value> {
        let (builder, [taken, merge]) = (self.builder, self.blocks());
        let otherwise = match off {
            Otherwise::Keep(values) => {
                builder.branch_if(condition, taken, merge);
                values
            }
            Otherwise::Run(off) => {
                let [other] = self.blocks();
                builder.branch_if(condition, taken, other);
                self.enter(other);
                let values = off(self);
                builder.branch(merge);
                values
            }
        };
        let otherwise_from = self.block;
        self.enter(taken);
        let (values, from) = (on(self), self.block);
        builder.branch(merge);
        self.enter(merge);
        let merged = |(value, other): (Value, Value)| {
            let phi = builder.phi(value.ty());
            phi.add_incoming(value, from);
            phi.add_incoming(other, otherwise_from);
            phi.value()
        };
        values.into_iter().zip(otherwise).map(merged).collect()
    }

    /// Runs `body` for each number below `count`. It gets `initial`, or what it gave the last time.
    pub fn repeat(
        &mut self,
        count: Value,
        initial: &[Value],
        body: impl FnOnce(&mut Flow, Value, &[Value]) -> Vec<Value>,
    ) -> Vec<Value> {
        let builder = self.builder;
        let goes_on = |number| builder.compare(IntPredicate::LLVMIntULT, number, count);
        let step = |number| builder.add(number, count.ty().constant(1));
        self.for_loop(count.ty().zero(), goes_on, step, initial, body)
    }

    /// `repeat` for a body without branches that carries one value.
    pub fn fold(
        &mut self,
        count: Value,
        initial: Value,
        body: impl FnOnce(Value, Value) -> Value,
    ) -> Value {
        self.repeat(count, &[initial], |_, number, carried| vec![body(number, carried[0])])[0]
    }

    /// Runs `body` on `start`, and then on its last result, until it says that it is done.
    pub fn until<const N: usize>(
        &mut self,
        start: [Value; N],
        body: impl FnOnce([Value; N]) -> ([Value; N], Value),
    ) -> [Value; N] {
        let (builder, before, [header, latch, exit]) = (self.builder, self.block, self.blocks());
        builder.branch(header);
        self.enter(header);
        let state = start.map(|value| builder.phi(value.ty()));
        let (result, is_done) = body(state.map(|phi| phi.value()));
        for ((phi, start), result) in state.into_iter().zip(start).zip(result) {
            phi.add_incoming(start, before);
            phi.add_incoming(result, latch);
        }
        builder.branch_if(is_done, exit, latch);
        self.enter(latch);
        builder.branch(header);
        self.enter(exit);
        result
    }

    /// Like `repeat`, for the number of each set bit of `word`, lowest first.
    pub fn for_set_bits(
        &mut self,
        word: Value,
        initial: &[Value],
        body: impl FnOnce(&mut Flow, Value, &[Value]) -> Vec<Value>,
    ) -> Vec<Value> {
        let (builder, ty) = (self.builder, word.ty());
        let goes_on = |left| builder.compare(IntPredicate::LLVMIntNE, left, ty.zero());
        let step = |left| builder.binary(Opcode::LLVMAnd, left, builder.add(left, ty.constant(-1)));
        self.for_loop(word, goes_on, step, initial, |flow, left, carried| {
            body(flow, builder.call_llvm("llvm.cttz", &[ty], &[left, builder.int(1, 1)]), carried)
        })
    }

    fn for_loop(
        &mut self,
        start: Value,
        goes_on: impl FnOnce(Value) -> Value,
        step: impl FnOnce(Value) -> Value,
        initial: &[Value],
        body: impl FnOnce(&mut Flow, Value, &[Value]) -> Vec<Value>,
    ) -> Vec<Value> {
        let (builder, before, [header, first, latch, exit]) =
            (self.builder, self.block, self.blocks());
        builder.branch(header);
        self.enter(header);
        let starting_at = |&value: &Value| {
            let phi = builder.phi(value.ty());
            phi.add_incoming(value, before);
            phi
        };
        let state = starting_at(&start);
        let phis: Vec<Phi> = initial.iter().map(starting_at).collect();
        let carried: Vec<Value> = phis.iter().map(|phi| phi.value()).collect();
        builder.branch_if(goes_on(state.value()), first, exit);
        self.enter(first);
        for (phi, next) in phis.iter().zip(body(self, state.value(), &carried)) {
            phi.add_incoming(next, latch);
        }
        builder.branch(latch);
        self.enter(latch);
        state.add_incoming(step(state.value()), latch);
        builder.branch(header);
        self.enter(exit);
        carried
    }
}

/// The way not taken.
pub enum Otherwise<'a> {
    Keep(Vec<Value>),
    Run(&'a dyn Fn(&mut Flow) -> Vec<Value>),
}

/// The blocks around a stretch that runs only under a condition.
pub struct Detour {
    pub before: Block,
    pub stretch: Block,
    pub after: Block,
}

impl Detour {
    /// Cuts the instructions from `first` up to `end`, exclusive, out of their block. The time is that
    /// of the rest of the block, so cut a block from its end towards its start.
    pub fn cut(first: Instruction, end: Instruction) -> Detour {
        let before = first.block();
        let after = Block::split_before(end);
        // An alloca is static only in the entry block.
        if before.function().blocks().next() == Some(before) {
            let is_static =
                |at: &Instruction| at.is(Opcode::LLVMAlloca) && at.operand(0).is_constant();
            let start = before.instructions().next().expect("the stretch");
            Vec::from_iter(after.instructions().filter(is_static))
                .iter()
                .for_each(|at| at.move_before(start));
        }
        Detour { before, stretch: Block::split_before(first), after }
    }

    /// An empty block between `before` and the stretch.
    pub fn add_other_way(&self) -> Block {
        let way = Block::split_before(self.before.terminator());
        way.terminator().erase();
        way
    }

    /// Ends `before` with a choice.
    pub fn choose(&self, builder: &Builder, condition: Value, on: Block, off: Block) {
        let old = self.before.terminator();
        builder.before(old);
        builder.branch_if(condition, on, off);
        old.erase();
    }
}
