//! The trees of operations of which a compiler makes one instruction. No chain has their shape.

use super::{Operation, Table};
use crate::types::{INTS, Scalar};

impl Table {
    fn idiom(
        &mut self,
        name: &str,
        operands: &[Scalar],
        result: Scalar,
        code: &str,
    ) -> &mut Operation {
        self.add(&format!("idiom({name})"), operands, result, code)
    }

    pub(super) fn integer_idioms(&mut self, of: Scalar) {
        for (name, code) in [
            ("mad", "mul $T $x, $y; add $T $1, $z"),
            ("msub", "mul $T $x, $y; sub $T $z, $1"),
            ("add3", "add $T $x, $y; sub $T $1, $z"),
            ("blend", "and $T $x, $y; xor $T $x, $T[-1]; and $T $2, $z; or $T $1, $3"),
            ("csel", "icmp slt $T $x, $T[0]; select $M $1, $T $y, $T $z"),
        ] {
            self.idiom(name, &[of; 3], of, code);
        }
        if let Some(wide) = INTS.into_iter().find(|wide| wide.bits() == 2 * of.bits()) {
            self.widening_idioms(of, wide);
        }
    }

    fn widening_idioms(&mut self, of: Scalar, wide: Scalar) {
        let bits = of.bits();
        for cast in ["sext", "zext"] {
            let widened = format!("{cast} $T $x to $R; {cast} $T $y to $R");
            let code = format!("{widened}; mul $R $1, $2; add $R $3, $z");
            self.idiom(&format!("{cast}-mad"), &[of, of, wide], wide, &code);
            for (name, code) in [
                ("mulh", format!("mul $R $1, $2; lshr $R $3, $R[{bits}]")),
                ("avg", "add $R $1, $2; add $R $3, $R[1]; ashr $R $4, $R[1]".into()),
                ("absdiff", "sub $R $1, $2; call $R @llvm.abs.$r($R $3, i1 false)".into()),
            ] {
                let code = format!("{widened}; {code}");
                self.idiom(&format!("{cast}-{name}"), &[of; 2], wide, &code).commutative();
            }
        }
        let half = 1i64 << (bits - 1);
        for (name, least, most) in [("ssat", -half, half - 1), ("usat", 0, 2 * half - 1)] {
            let code = format!(
                "call $T @llvm.smax.$t($T $x, $T $T[{least}]); \
                 call $T @llvm.smin.$t($T $1, $T $T[{most}]); trunc $T $2 to $R"
            );
            self.idiom(name, &[wide], of, &code);
        }
    }

    pub(super) fn float_idioms(&mut self, of: Scalar) {
        self.idiom("mad", &[of; 3], of, "fmul $T $x, $y; fadd $T $1, $z");
        self.idiom("csel", &[of; 3], of, "fcmp ogt $T $x, $T[0]; select $M $1, $T $y, $T $z");
        self.idiom("rsqrt", &[of], of, "call $T @llvm.sqrt.$t($T $x); fdiv $T $T[1], $1");
        self.idiom("frc", &[of], of, "call $T @llvm.floor.$t($T $x); fsub $T $x, $1");
        let code =
            "call $T @llvm.minnum.$t($T $x, $T $T[1]); call $T @llvm.maxnum.$t($T $1, $T $T[0])";
        self.idiom("sat", &[of], of, code).unless("fcmp oeq $T $x, $T[0]");
    }
}
