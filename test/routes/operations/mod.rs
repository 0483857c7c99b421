//! The lane-wise operations of generated kernels, as templates that `Writer::expand` fills in.
//!
//! `$x`, `$y` and `$z` are the operands, and `$1` and `$2` the results of earlier lines. `$T` is the
//! type of `$x`, `$R` that of the result and `$M` that of a mask.
//! `$t` and `$r` spell the first two in a name, and `$T[5]` and `$R[5]` are constants.

mod idioms;
mod palette;

pub use palette::palette;

use crate::types::{BOOL, FLOATS, INTS, Int, NUMBERS, Scalar};
use std::sync::LazyLock;

/// Which sweeps an operation is part of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rank {
    /// A cast, a negation or `abs`: each triple has one of these.
    Modifier,
    /// About one instruction of the hardware; these fill the triples.
    Plain,
    /// Only in pairs.
    Compound,
}

pub struct Operation {
    pub name: String,
    pub operands: Vec<Scalar>,
    pub result: Scalar,
    pub code: String,
    pub rank: Rank,
    /// Gives the lanes in which LangRef allows more than one result. It allows only one if all
    /// operands are 1.
    pub doubt: Option<String>,
    /// Whether the host must not run it on such lanes.
    pub traps: bool,
    pub commutes: bool,
    pub first_llvm: u32,
}

pub static OPERATIONS: LazyLock<Vec<Operation>> = LazyLock::new(|| {
    let mut table = Table(Vec::new());
    table.masks();
    INTS.into_iter().for_each(|scalar| table.integers(scalar));
    FLOATS.into_iter().for_each(|scalar| table.floats(scalar));
    INTS.into_iter().for_each(|scalar| table.integer_idioms(scalar));
    FLOATS.into_iter().for_each(|scalar| table.float_idioms(scalar));
    for from in [BOOL].into_iter().chain(NUMBERS) {
        table.add("select", &[BOOL, from, from], from, "select $M $x, $R $y, $R $z").plain();
        [BOOL].into_iter().chain(NUMBERS).for_each(|to| table.casts(from, to));
    }
    table.0
});

impl Operation {
    fn plain(&mut self) -> &mut Self {
        self.rank = Rank::Plain;
        self
    }

    fn modifier(&mut self) -> &mut Self {
        self.rank = Rank::Modifier;
        self
    }

    fn unless(&mut self, doubt: &str) -> &mut Self {
        self.doubt = Some(doubt.into());
        self
    }

    fn trapping(&mut self) -> &mut Self {
        self.traps = true;
        self
    }

    fn commutative(&mut self) -> &mut Self {
        self.commutes = true;
        self
    }

    fn since(&mut self, llvm: u32) -> &mut Self {
        self.first_llvm = llvm;
        self
    }

    /// How often a random choice takes it, beside others.
    pub fn weight(&self) -> usize {
        match self.rank {
            Rank::Modifier => 6,
            Rank::Plain => 4,
            Rank::Compound => 1,
        }
    }

    pub fn uses(&self, scalar: Scalar) -> bool {
        self.result == scalar || self.operands.contains(&scalar)
    }
}

struct Table(Vec<Operation>);

impl Table {
    fn add(
        &mut self,
        name: &str,
        operands: &[Scalar],
        result: Scalar,
        code: &str,
    ) -> &mut Operation {
        self.0.push(Operation {
            name: name.into(),
            operands: operands.into(),
            result,
            code: code.into(),
            rank: Rank::Compound,
            doubt: None,
            traps: false,
            commutes: false,
            first_llvm: 14,
        });
        self.0.last_mut().unwrap()
    }

    fn unary(&mut self, name: &str, of: Scalar, code: &str) -> &mut Operation {
        self.add(name, &[of], of, code)
    }

    fn binary(&mut self, opcode: &str, of: Scalar) -> &mut Operation {
        self.add(opcode, &[of; 2], of, &format!("{opcode} $T $x, $y"))
    }

    fn by_constant(&mut self, opcode: &str, of: Scalar, constant: impl ToString) -> &mut Operation {
        let constant = constant.to_string();
        self.unary(&format!("{opcode}({constant})"), of, &format!("{opcode} $T $x, $T[{constant}]"))
    }

    fn intrinsic(&mut self, name: &str, of: Scalar, count: usize) -> &mut Operation {
        let arguments = ["$T $x", "$T $y", "$T $z"][..count].join(", ");
        self.add(name, &vec![of; count], of, &format!("call $T @llvm.{name}.$t({arguments})"))
    }

    fn comparison(&mut self, test: &str, of: Scalar) -> &mut Operation {
        self.add(test, &[of; 2], BOOL, &format!("{test} $T $x, $y"))
    }

    fn test(&mut self, test: &str, of: Scalar, with: impl ToString) -> &mut Operation {
        let with = with.to_string();
        self.add(&format!("{test}({with})"), &[of], BOOL, &format!("{test} $T $x, $T[{with}]"))
    }

    /// A select that looks like a minimum or a maximum.
    fn pick(&mut self, test: &str, of: Scalar) -> &mut Operation {
        let code = format!("{test} $T $x, $y; select $M $1, $T $x, $T $y");
        self.add(&format!("pick({test})"), &[of; 2], of, &code)
    }

    fn masks(&mut self) {
        for opcode in ["and", "or", "xor"] {
            self.binary(opcode, BOOL).commutative().plain();
        }
        for opcode in ["add", "sub", "mul"] {
            self.binary(opcode, BOOL);
        }
        self.by_constant("xor", BOOL, 1).modifier();
        for test in ["eq", "ne", "slt", "ule"] {
            self.comparison(&format!("icmp {test}"), BOOL);
        }
        for name in ["smin", "umax"] {
            self.intrinsic(name, BOOL, 2).commutative();
        }
    }

    fn integers(&mut self, of: Scalar) {
        let bits = of.bits();
        let lowest = -1i64 << (bits - 1);
        self.unary("neg", of, "sub $T $T[0], $x").modifier();
        self.unary("not", of, "xor $T $x, $T[-1]").modifier();
        self.unary("abs", of, "call $T @llvm.abs.$t($T $x, i1 false)").modifier();
        for opcode in ["add", "mul", "and", "or", "xor"] {
            self.binary(opcode, of).commutative().plain();
        }
        self.binary("sub", of).plain();
        for opcode in ["shl", "lshr", "ashr"] {
            self.binary(opcode, of).unless(&format!("icmp uge $T $y, $T[{bits}]")).plain();
            let code = format!("and $T $y, $T[{}]; {opcode} $T $x, $1", bits - 1);
            self.add(&format!("masked-{opcode}"), &[of; 2], of, &code);
            for amount in [1, bits / 2, bits - 1] {
                self.by_constant(opcode, of, amount);
            }
        }
        let by_zero = "icmp eq $T $y, $T[0]";
        let overflows = format!(
            "{by_zero}; icmp eq $T $x, $T[{lowest}]; icmp eq $T $y, $T[-1]; and $M $2, $3; or $M $1, $4"
        );
        for (quotient, remainder, doubt) in
            [("udiv", "urem", by_zero), ("sdiv", "srem", &overflows)]
        {
            self.binary(quotient, of).unless(doubt).trapping().plain();
            self.binary(remainder, of).unless(doubt).trapping();
            for divisor in [4, 7, -3] {
                self.by_constant(quotient, of, divisor);
                self.by_constant(remainder, of, divisor);
            }
        }
        for (opcode, constant) in
            [("add", -1), ("add", 100), ("mul", 3), ("mul", -1), ("mul", 40_001)]
        {
            self.by_constant(opcode, of, constant);
        }
        for (opcode, constant) in [("and", 127), ("and", 0xffff), ("or", lowest), ("xor", lowest)] {
            self.by_constant(opcode, of, constant);
        }
        self.unary("from(5)", of, "sub $T $T[5], $x");
        self.unary("shifted(1)", of, "shl $T $T[1], $x")
            .unless(&format!("icmp uge $T $x, $T[{bits}]"));
        for name in ["smin", "smax", "umin", "umax"] {
            self.intrinsic(name, of, 2).commutative().plain();
            self.unary(
                &format!("{name}(99)"),
                of,
                &format!("call $T @llvm.{name}.$t($T $x, $T $T[99])"),
            );
        }
        for name in ["sadd.sat", "uadd.sat"] {
            self.intrinsic(name, of, 2).commutative();
        }
        for name in ["ssub.sat", "usub.sat"] {
            self.intrinsic(name, of, 2);
        }
        for name in ["fshl", "fshr"] {
            self.intrinsic(name, of, 3);
            let code = format!("call $T @llvm.{name}.$t($T $x, $T $x, $T $y)");
            self.add(&format!("rotate-{name}"), &[of; 2], of, &code);
        }
        for name in ["ctlz", "cttz"] {
            self.unary(name, of, &format!("call $T @llvm.{name}.$t($T $x, i1 false)"));
        }
        self.intrinsic("ctpop", of, 1).plain();
        self.intrinsic("bitreverse", of, 1);
        if bits > 8 {
            self.intrinsic("bswap", of, 1);
        }
        for name in ["sadd", "uadd", "ssub", "usub", "smul", "umul"] {
            let call = format!("call {{$T,$M}} @llvm.{name}.with.overflow.$t($T $x, $T $y)");
            let code = format!("{call}; extractvalue {{$T,$M}} $1, 1");
            self.add(&format!("{name}.overflows"), &[of; 2], BOOL, &code).commutes =
                !name.ends_with("sub");
        }
        for name in ["scmp", "ucmp"] {
            let code = format!("call $T @llvm.{name}.$t.$t($T $x, $T $y)");
            self.add(name, &[of; 2], of, &code).since(19);
        }
        self.comparison("icmp eq", of).commutative().plain();
        self.comparison("icmp ne", of).commutative();
        for test in ["icmp slt", "icmp ult"] {
            self.comparison(test, of).plain();
            self.pick(test, of);
        }
        for test in ["icmp sge", "icmp uge"] {
            self.comparison(test, of);
        }
        for (test, with) in [("icmp eq", 0), ("icmp slt", 0), ("icmp sgt", -2), ("icmp ult", 100)] {
            self.test(test, of, with);
        }
        let code = "sub $T $T[0], $x; icmp slt $T $x, $T[0]; select $M $2, $T $1, $T $x";
        self.unary("selected-abs", of, code);
    }

    fn floats(&mut self, of: Scalar) {
        self.unary("fneg", of, "fneg $T $x").modifier();
        self.intrinsic("fabs", of, 1).modifier();
        self.unary("from(0)", of, "fsub $T $T[0], $x");
        for opcode in ["fadd", "fmul"] {
            self.binary(opcode, of).commutative().plain();
        }
        for opcode in ["fsub", "fdiv"] {
            self.binary(opcode, of).plain();
        }
        self.binary("frem", of);
        self.unary("self-sub", of, "fsub $T $x, $x");
        self.unary("square", of, "fmul $T $x, $x");
        self.unary("reciprocal", of, "fdiv $T $T[1], $x");
        for (opcode, constant) in [("fadd", 1), ("fmul", 3), ("fdiv", 41), ("fdiv", 4)] {
            self.by_constant(opcode, of, constant);
        }
        for opcode in ["fadd", "fmul", "fdiv"] {
            self.by_constant(opcode, of, 0);
        }
        for name in ["sqrt", "floor"] {
            self.intrinsic(name, of, 1).plain();
        }
        for name in ["ceil", "trunc", "round", "roundeven", "rint"] {
            self.intrinsic(name, of, 1);
        }
        self.intrinsic("fma", of, 3).plain();
        self.intrinsic("copysign", of, 2).unless("fcmp uno $T $y, $y");
        let zeros = "fcmp oeq $T $x, $T[0]; fcmp oeq $T $y, $T[0]; and $M $1, $2";
        for name in ["minnum", "maxnum"] {
            self.intrinsic(name, of, 2).unless(zeros).commutative().plain();
        }
        for name in ["minimum", "maximum"] {
            self.intrinsic(name, of, 2).commutative();
        }
        for name in ["minimumnum", "maximumnum"] {
            self.intrinsic(name, of, 2).commutative().since(20);
        }
        for test in ["olt", "uge"] {
            self.comparison(&format!("fcmp {test}"), of).plain();
        }
        self.comparison("fcmp oeq", of).commutative().plain();
        for test in ["one", "ord", "ueq", "une", "uno"] {
            self.comparison(&format!("fcmp {test}"), of).commutative();
        }
        for test in ["oge", "ult"] {
            self.comparison(&format!("fcmp {test}"), of);
        }
        for test in ["fcmp olt", "fcmp oge", "fcmp ugt"] {
            self.test(test, of, 0);
            self.pick(test, of);
        }
        self.unary("relu", of, "fcmp olt $T $x, $T[0]; select $M $1, $T $T[0], $T $x");
        let code = "fneg $T $x; fcmp olt $T $x, $T[0]; select $M $2, $T $1, $T $x";
        self.unary("selected-abs", of, code);
        let code = "fcmp ogt $T $x, $T[1]; select $M $1, $T $T[1], $T $x; \
                    fcmp olt $T $2, $T[0]; select $M $3, $T $T[0], $T $2";
        self.unary("saturate", of, code);
        let code = "call $M @llvm.is.fpclass.$t($T $x, i32 612)";
        self.add("is.fpclass", &[of], BOOL, code).since(15);
    }

    fn casts(&mut self, from: Scalar, to: Scalar) {
        let widens = from.bits() < to.bits();
        let opcodes: &[&str] = match (from.is_float(), to.is_float()) {
            _ if from == to => &[],
            (false, false) if widens => &["zext", "sext"],
            (false, false) => &["trunc"],
            (true, true) if widens => &["fpext"],
            (true, true) => &["fptrunc"],
            (false, true) => &["sitofp", "uitofp"],
            (true, false) if to == BOOL => &[],
            (true, false) => return self.casts_to_integer(from, to),
        };
        for opcode in opcodes {
            self.cast(opcode, from, to).modifier();
        }
        // The bits of a NaN are not specified.
        if to.is_float() && from == Int(to.bits()) {
            self.cast("bitcast", from, to)
                .unless("bitcast $T $x to $R; fcmp uno $R $1, $1")
                .modifier();
        }
    }

    fn cast(&mut self, opcode: &str, from: Scalar, to: Scalar) -> &mut Operation {
        self.add(opcode, &[from], to, &format!("{opcode} $T $x to $R"))
    }

    fn casts_to_integer(&mut self, from: Scalar, to: Scalar) {
        let limit = 2f64.powi(to.bits() as i32 - 1);
        let lowest = -limit.min(from.greatest_float());
        for (opcode, least, end) in [("fptosi", lowest, limit), ("fptoui", -0.5, 2.0 * limit)] {
            let doubt =
                format!("fcmp ult $T $x, $T[{least}]; fcmp oge $T $x, $T[{end}]; or $M $1, $2");
            self.cast(opcode, from, to).unless(&doubt).modifier();
            let name = format!("{opcode}.sat");
            self.add(&name, &[from], to, &format!("call $R @llvm.{name}.$r.$t($T $x)"));
        }
        if from.bits() == to.bits() {
            self.cast("bitcast", from, to).unless("fcmp uno $T $x, $x").modifier();
        }
    }
}
