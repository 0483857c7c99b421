//! Kernels whose right values are written down. LLVM 14 does not read their pointers.

use crate::route::{Launch, Route};
use crate::support::{in_parallel, root};
use crate::types::{Float, Int, Scalar};
use std::f64::consts::SQRT_2;
use std::fs;
use std::sync::Mutex;

const NAN: f64 = f64::NAN;
const INFINITY: f64 = f64::INFINITY;

fn routes() -> impl Iterator<Item = Route> {
    Route::chosen().into_iter().filter(|route| route.llvm() > 14)
}

fn bytes(scalar: Scalar, numbers: &[f64]) -> Vec<u8> {
    numbers
        .iter()
        .flat_map(|&number| scalar.encode(number).to_le_bytes()[..scalar.bytes()].to_vec())
        .collect()
}

/// `code` computes `%r` from `%x` and `%y`. `IN` and `OUT` stand for their types, and `MASK` for that
/// of a comparison.
struct Formula {
    code: &'static str,
    given: (Scalar, f64, f64),
    right: (Scalar, f64),
}

#[rustfmt::skip]
const FORMULAS: &[Formula] = &[
    Formula { code: "%a = call IN @llvm.abs(IN %x, i1 false); %r = sext IN %a to OUT", given: (Int(8), -128.0, 0.0), right: (Int(32), -128.0) },
    Formula { code: "%a = call IN @llvm.abs(IN %x, i1 false); %o = or IN %a, %y; %r = zext IN %o to OUT", given: (Int(8), -5.0, 8.0), right: (Int(64), 13.0) },
    Formula { code: "%a = call IN @llvm.abs(IN %x, i1 false); %c = icmp ult IN %a, %y; %r = zext MASK %c to OUT", given: (Int(32), 1.0, -1.0), right: (Int(32), 1.0) },
    Formula { code: "%a = sext IN %x to OUT; %b = zext IN %y to OUT; %r = call OUT @llvm.umin(OUT %a, OUT %b)", given: (Int(16), -5.0, 99.0), right: (Int(32), 99.0) },
    Formula { code: "%n = sub IN zeroinitializer, %x; %r = call IN @llvm.umin(IN %n, IN %y)", given: (Int(32), 5.0, 9.0), right: (Int(32), 9.0) },
    Formula { code: "%a = sext IN %x to OUT; %b = zext IN %y to OUT; %r = sdiv OUT %a, %b", given: (Int(8), -128.0, 7.0), right: (Int(16), -18.0) },
    Formula { code: "%s = add IN %x, %y; %c = icmp eq IN %s, zeroinitializer; %r = zext MASK %c to OUT", given: (Int(32), -2147483648.0, -2147483648.0), right: (Int(32), 1.0) },
    Formula { code: "%s = shl IN %x, %y; %r = trunc IN %s to OUT", given: (Int(64), 1.0, 40.0), right: (Int(32), 0.0) },
    Formula { code: "%p = mul IN %x, %y; %c = icmp eq IN %p, zeroinitializer; %r = zext MASK %c to OUT", given: (Int(8), 16.0, 16.0), right: (Int(32), 1.0) },
    Formula { code: "%c = icmp sgt IN %x, %y; %d = icmp ne IN %x, %y; %p = mul MASK %c, %d; %r = zext MASK %p to OUT", given: (Int(32), 3.0, 2.0), right: (Int(32), 1.0) },
    Formula { code: "%c = icmp sgt IN %x, %y; %r = sitofp MASK %c to OUT", given: (Int(32), 3.0, 0.0), right: (Float(32), -1.0) },
    Formula { code: "%r = fdiv IN %x, %y", given: (Float(32), 41.0, 41.0), right: (Float(32), 1.0) },
    Formula { code: "%r = fdiv IN %x, zeroinitializer", given: (Float(32), 1.0, 0.0), right: (Float(32), INFINITY) },
    Formula { code: "%r = call IN @llvm.sqrt(IN %x)", given: (Float(32), 2.0, 0.0), right: (Float(32), SQRT_2) },
    Formula { code: "%p = fmul IN %x, %x; %r = fsub IN %p, %y", given: (Float(32), 4097.0, 16785408.0), right: (Float(32), 0.0) },
    Formula { code: "%n = fneg IN %y; %r = call IN @llvm.fma(IN %x, IN %x, IN %n)", given: (Float(32), 4097.0, 16785408.0), right: (Float(32), 1.0) },
    Formula { code: "%c = fcmp olt IN %x, zeroinitializer; %r = select MASK %c, IN zeroinitializer, IN %x", given: (Float(32), NAN, 0.0), right: (Float(32), NAN) },
    Formula { code: "%c = fcmp olt IN %x, zeroinitializer; %r = select MASK %c, IN zeroinitializer, IN %x", given: (Float(32), -0.0, 0.0), right: (Float(32), -0.0) },
    Formula { code: "%n = fneg IN %x; %r = fadd IN %n, zeroinitializer", given: (Float(32), 0.0, 0.0), right: (Float(32), 0.0) },
    Formula { code: "%s = call IN @llvm.fma(IN %x, IN %x, IN %y); %r = fptrunc IN %s to OUT", given: (Float(32), 256.0, -65527.0), right: (Float(16), 9.0) },
    Formula { code: "%d = fsub reassoc IN %x, %x; %c = fcmp uno IN %d, %d; %r = zext MASK %c to OUT", given: (Float(32), NAN, 0.0), right: (Int(32), 1.0) },
    Formula { code: "%r = fsub IN %x, %x", given: (Float(32), INFINITY, 0.0), right: (Float(32), NAN) },
    Formula { code: "%r = call IN @llvm.floor(IN %x)", given: (Float(16), -2.5, 0.0), right: (Float(16), -3.0) },
    Formula { code: "%r = fptrunc IN %x to OUT", given: (Float(32), 0.3, 0.0), right: (Float(16), 0.3) },
    Formula { code: "%r = call IN @llvm.pow(IN %x, IN %y)", given: (Float(32), -0.0, -1.0), right: (Float(32), -INFINITY) },
];

impl Formula {
    fn check(&self, route: Route, lanes: usize) -> Result<(), String> {
        let ((from, x, y), (to, right)) = (self.given, self.right);
        let source = format!(
            "define void @f(ptr %xs, ptr %ys, ptr %out) {{
              %x = load IN, ptr %xs; %y = load IN, ptr %ys; {}; store OUT %r, ptr %out; ret void
            }}",
            self.code
        );
        let named = |scalar: Scalar| scalar.lanes(lanes).to_string();
        let source = source
            .replace("IN", &named(from))
            .replace("OUT", &named(to))
            .replace("MASK", &named(Int(1)));
        let buffers = [(from, x), (from, y), (to, 77.0)]
            .map(|(ty, number)| bytes(ty, &vec![number; lanes.max(4)]));
        let found =
            route.run(&source.replace("; ", "\n"), &[], &Launch::of_rows(1, buffers.into()))?;
        for lane in found[2].chunks(to.bytes()).take(lanes) {
            let bits = lane.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte));
            let is_right = if right.is_nan() {
                to.decode_float(bits).is_nan()
            } else {
                lane == bytes(to, &[right])
            };
            if !is_right {
                return Err(format!("{}, not {right}", to.show(bits)));
            }
        }
        Ok(())
    }
}

/// Runs `check` on the routes side by side, and gathers its failures.
pub fn on_each_route(check: impl Fn(Route) -> Vec<String> + Sync) -> Vec<String> {
    let routes = Vec::from_iter(routes());
    let failures = Mutex::new(Vec::new());
    in_parallel(0..routes.len() as u64, |number| {
        let found = check(routes[number as usize]);
        failures.lock().unwrap().extend(found);
    });
    failures.into_inner().unwrap()
}

pub fn check_formulas() -> Vec<String> {
    on_each_route(|route| {
        let mut failures = Vec::new();
        for formula in FORMULAS {
            for lanes in [1, 16] {
                if let Err(why) = formula.check(route, lanes) {
                    failures.push(format!("{route}, {lanes} lanes: {}: {why}", formula.code));
                }
            }
        }
        failures
    })
}

/// Each file has `void @f(ptr %in, ptr %out)`, and comments that give the `i32`s of both buffers.
pub fn check_files(route: Route) -> Vec<String> {
    let mut failures = Vec::new();
    for entry in fs::read_dir(root().join("test/routes/Stated")).unwrap() {
        let path = entry.unwrap().path();
        if let Err(why) = check_file(route, &fs::read_to_string(&path).unwrap()) {
            failures.push(format!("{route}, {}: {why}", path.display()));
        }
    }
    failures
}

/// One instruction of SPIR-V lists at most 65,532 members, and a shader has no way around that.
pub fn check_long_table(route: Route) -> Vec<String> {
    let entries = Vec::from_iter((0..70_000).map(|at| format!("i32 {}", 3 * at))).join(", ");
    let source = format!(
        "; in: 0 65531 65532 69999\n; out: 0 196593 196596 209997\n; refused by: vulkan
        @table = internal constant [70000 x i32] [{entries}]
        define void @f(ptr %in, ptr %out) {{
          %at = load <4 x i32>, ptr %in
          %places = getelementptr i32, ptr @table, <4 x i32> %at
          %found = call <4 x i32> @llvm.masked.gather(<4 x ptr> align 4 %places, <4 x i1> splat (i1 true), <4 x i32> poison)
          store <4 x i32> %found, ptr %out
          ret void
        }}"
    );
    Vec::from_iter(check_file(route, &source).err().map(|why| format!("{route}: {why}")))
}

fn check_file(route: Route, source: &str) -> Result<(), String> {
    let words = |key: &str| {
        let line = source.lines().find_map(|line| line.strip_prefix(&format!("; {key}: ")));
        Vec::from_iter(line.unwrap_or_default().split_whitespace())
    };
    let numbers =
        |key| Vec::from_iter(words(key).into_iter().map(|word| word.parse::<f64>().unwrap()));
    let [given, right] = ["in", "out"].map(|key| bytes(Int(32), &numbers(key)));
    let group_size = numbers("work-items").first().map_or(1, |&count| count as usize);
    let launch = Launch::new(1, group_size, vec![given, vec![0x5a; right.len()]]);
    let is_refused = words("refused by").contains(&route.target());
    match route.run(source, &words("options"), &launch) {
        Err(why) if is_refused && why.contains("error: ") => Ok(()),
        Ok(_) if is_refused => Err("it is not refused".into()),
        Ok(found) if found[1] == right => Ok(()),
        Ok(found) => Err(format!(
            "{:?}",
            Vec::from_iter(found[1].as_chunks().0.iter().map(|&word| i32::from_le_bytes(word)))
        )),
        Err(why) => Err(why),
    }
}
