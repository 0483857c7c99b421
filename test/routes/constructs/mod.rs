//! Sends a sample of each construct down every route, and prints the table of docs/support.md.

mod samples;

use crate::host;
use crate::route::{Launch, Route};
use samples::SAMPLES;
use std::panic::catch_unwind;

const TARGETS: [&str; 3] = ["genx", "opencl", "vulkan"];
const X: [i32; 8] = [7, -3, 100, 0, -128, 41, 5, 9];
const Y: [i32; 8] = [2, 5, -7, 1, 3, 40, 6, 4];

/// What the code of each sample may use. It gives `%r`.
const PRELUDE: &str = "%x = load V, ptr %in, align 4
  %second = getelementptr i32, ptr %in, i32 8
  %y = load V, ptr %second, align 4
  %m = icmp sgt V %x, %y
  %s = extractelement V %y, i32 0
  %fx = sitofp V %x to F
  %fy = sitofp V %y to F";

pub struct Sample {
    construct: &'static str,
    /// Stands outside the kernel. `V` is `<8 x i32>`, `F` is `<8 x float>` and `M` is `<8 x i1>`.
    outside: &'static str,
    code: &'static str,
    /// For what the host cannot run.
    stated: Option<[i32; 8]>,
    /// The targets that refuse it.
    lacked_by: &'static [&'static str],
    reason: &'static str,
}

impl Sample {
    fn source(&self) -> String {
        let text = format!(
            "{}\ndefine void @f(ptr %in, ptr %out) {{\n{PRELUDE}\n{}\nstore V %r, ptr %out, align 4\nret void\n}}\n",
            self.outside, self.code
        );
        let expand = |word: &str| {
            let (name, end) =
                word.split_at(word.trim_end_matches(|letter: char| !is_in_name(letter)).len());
            match name {
                "V" => format!("<8 x i32>{end}"),
                "F" => format!("<8 x float>{end}"),
                "M" => format!("<8 x i1>{end}"),
                _ => word.to_owned(),
            }
        };
        text.split_inclusive(|letter| !is_in_name(letter)).map(expand).collect()
    }

    fn check(&self, route: Route) -> Result<(), String> {
        let bytes = |numbers: &[i32]| {
            Vec::from_iter(numbers.iter().flat_map(|number| number.to_le_bytes()))
        };
        let (source, launch) =
            (self.source(), Launch::of_rows(1, vec![bytes(&[X, Y].concat()), vec![0x5a; 32]]));
        let found =
            match (route.run(&source, &[], &launch), self.lacked_by.contains(&route.target())) {
                (Err(why), true) if why.contains("error: ") && !why.contains("internal error") => {
                    return Ok(());
                }
                (Ok(_), true) => return Err("it is not refused".into()),
                (found, _) => found?.remove(1),
            };
        let right = match self.stated {
            Some(numbers) => bytes(&numbers),
            None => host::run_source(&source, &launch)?.remove(1),
        };
        let show = |all: &[u8]| {
            Vec::from_iter(all.as_chunks().0.iter().map(|&word| i32::from_le_bytes(word)))
        };
        if found == right {
            Ok(())
        } else {
            Err(format!("{:?}, not {:?}", show(&found), show(&right)))
        }
    }
}

fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "_.%@".contains(letter)
}

/// Each sample goes to two devices of the simulator in turn.
pub fn check(route: Route) -> Vec<String> {
    let is_due =
        |turn: usize| Route::in_turn(Route::chosen().into_iter(), turn as u64).contains(&route);
    let is_able = |sample: &Sample| route.has_doubles() || !sample.code.contains("double");
    let due = SAMPLES.iter().enumerate().filter(|&(turn, sample)| is_due(turn) && is_able(sample));
    // The hosts of the drivers panic on a failure.
    let run = |sample: &Sample| {
        catch_unwind(|| sample.check(route)).unwrap_or(Err("the driver fails".into()))
    };
    due.filter_map(|(_, sample)| {
        Some(format!("{route}: {}: {}", sample.construct, run(sample).err()?))
    })
    .collect()
}

pub fn table() -> String {
    let row = |sample: &Sample| {
        let cells =
            TARGETS.map(|target| if sample.lacked_by.contains(&target) { "no" } else { "yes" });
        format!("| {} | {} | {} |\n", sample.construct, cells.join(" | "), sample.reason)
    };
    "| Construct | GenX | OpenCL | Vulkan | Why not |\n|---|---|---|---|---|\n".to_owned()
        + &String::from_iter(SAMPLES.iter().map(row))
}
