//! Branches, switches and loops. Rows take different ways through them.

use super::program::Program;
use crate::types::{BOOL, INTS, Int, Type};
use crate::writer::Value;

/// A block, and the values that it brings to a join.
type Arrival = (String, Vec<Value>);

impl Program<'_> {
    pub fn start_block(&mut self, label: &str) {
        self.writer.body.extend([label, ":\n"]);
        self.block = label.into();
    }

    pub fn some_types(&mut self) -> Vec<Type> {
        // A phi of a shared vector keeps a compiler from moving its reads.
        if self.shared > 0 && !self.one_in(3) {
            return Vec::new();
        }
        (0..self.random.usize(1..4)).map(|_| self.any_type()).collect()
    }

    fn arm(&mut self, label: &str, types: &[Type], join: &str) -> Arrival {
        self.start_block(label);
        let values = self.scope(&[], types);
        self.writer.line(format!("br label %{join}"));
        (self.block.clone(), values)
    }

    fn join(&mut self, label: &str, arrivals: &[Arrival]) -> Vec<Value> {
        self.start_block(label);
        let phi = |at: usize| {
            let ty = arrivals[0].1[at].ty;
            let edges =
                arrivals.iter().map(|(block, values)| format!("[{}, %{block}]", values[at].name));
            self.writer.value(ty, format!("phi {ty} {}", Vec::from_iter(edges).join(", ")))
        };
        (0..arrivals[0].1.len()).map(phi).collect()
    }

    pub fn branch(&mut self) -> Vec<Value> {
        let (types, condition) = (self.some_types(), self.pick(BOOL.lanes(1)));
        let [on, off, join] = ["on", "off", "join"].map(|stem| self.writer.fresh(stem));
        let other = if self.random.bool() {
            self.writer.line(format!("br {condition}, label %{on}, label %{off}"));
            self.arm(&off, &types, &join)
        } else {
            let values = types.iter().map(|&ty| self.pick(ty)).collect();
            self.writer.line(format!("br {condition}, label %{on}, label %{join}"));
            (self.block.clone(), values)
        };
        let taken = self.arm(&on, &types, &join);
        self.join(&join, &[other, taken])
    }

    /// If the cases cover all numbers, the default is unreachable, which invites a jump table.
    pub fn switch(&mut self) -> Vec<Value> {
        let (types, count, is_covered) =
            (self.some_types(), self.random.usize(2..7), self.random.bool());
        let number = self.index(1, if is_covered { count } else { count + 2 });
        let ty = self.random.choice(INTS).unwrap().lanes(1);
        let number = self.resized(number, ty);
        let arms = Vec::from_iter((0..count.min(4)).map(|_| self.writer.fresh("case")));
        let [default, join] = ["default", "join"].map(|stem| self.writer.fresh(stem));
        let cases =
            (0..count).map(|case| format!(" {ty} {case}, label %{}", arms[case % arms.len()]));
        self.writer
            .line(format!("switch {number}, label %{default} [{} ]", String::from_iter(cases)));
        let mut arrivals = Vec::from_iter(arms.iter().map(|arm| self.arm(arm, &types, &join)));
        if is_covered {
            self.start_block(&default);
            self.writer.line("unreachable");
        } else {
            arrivals.push(self.arm(&default, &types, &join));
        }
        self.join(&join, &arrivals)
    }

    /// The loop with which most real kernels end. LLVM does not know its number of rounds.
    pub fn in_last_loop(&mut self, body: impl FnOnce(&mut Self)) {
        let ty = self.random.choice([Int(32), Int(64)]).unwrap().lanes(1);
        let rounds = self.index(1, 3);
        let rounds = self.resized(rounds, ty);
        let last = self.writer.value(ty, format!("add {rounds}, 4"));
        self.writer.line("br label %last");
        self.start_block("last");
        let place = self.writer.body.len();
        self.pool.push(Value { ty, name: "%last.round".into() });
        body(self);
        let next = self.writer.value(ty, format!("add nuw nsw {ty} %last.round, 1"));
        let more = self.writer.name(format!("icmp ule {next}, {}", last.name));
        self.writer.line(format!("br i1 {more}, label %last, label %end"));
        let phi =
            format!("  %last.round = phi {ty} [4, %entry], [{}, %{}]\n", next.name, self.block);
        self.writer.body.insert_str(place, &phi);
        self.start_block("end");
    }

    /// A counted loop that carries values, and may have a second exit in its middle.
    pub fn repeat(&mut self) -> Vec<Value> {
        let (types, ty) = (self.some_types(), self.random.choice(INTS).unwrap().lanes(1));
        let last = match self.random.bool() {
            true => {
                // Long loops in each other would pass for a hang.
                let most = if self.depth == 0 { 40 } else { 7 };
                Value { ty, name: self.random.choice([1, 2, 5, most]).unwrap().to_string() }
            }
            false => {
                let rounds = self.index(1, 5);
                self.resized(rounds, ty)
            }
        };
        let starts = Vec::from_iter(types.iter().map(|&ty| self.pick(ty)));
        let [head, latch, exit] = ["head", "latch", "exit"].map(|stem| self.writer.fresh(stem));
        let before = self.block.clone();
        self.writer.line(format!("br label %{head}"));
        self.start_block(&head);
        let (place, counter) =
            (self.writer.body.len(), Value { ty, name: self.writer.fresh("%round") });
        let carried = Vec::from_iter(
            types.iter().map(|&ty| Value { ty, name: self.writer.fresh("%carried") }),
        );
        let mut locals = [std::slice::from_ref(&counter), &carried].concat();
        let mut arrivals = Vec::new();
        if self.one_in(3) {
            let mut values = self.scope(&locals, &[&types[..], &[BOOL.lanes(1)]].concat());
            self.writer
                .line(format!("br {}, label %{exit}, label %{latch}", values.pop().unwrap()));
            locals.extend(values.iter().filter(|value| value.name.starts_with('%')).cloned());
            arrivals.push((self.block.clone(), values));
            self.start_block(&latch);
        }
        let ends = self.scope(&locals, &types);
        let next = self.writer.value(ty, format!("add {counter}, 1"));
        let more = self.writer.name(format!("icmp ult {counter}, {}", last.name));
        self.writer.line(format!("br i1 {more}, label %{head}, label %{exit}"));

        let phi = |own: &Value, start: &str, end: &Value| {
            format!(
                "  {} = phi {} [{start}, %{before}], [{}, %{}]\n",
                own.name, own.ty, end.name, self.block
            )
        };
        let phis = carried
            .iter()
            .zip(&starts)
            .zip(&ends)
            .map(|((own, start), end)| phi(own, &start.name, end));
        let phis = phi(&counter, "0", &next) + &String::from_iter(phis);
        self.writer.body.insert_str(place, &phis);
        arrivals.push((self.block.clone(), ends));
        self.join(&exit, &arrivals)
    }
}
