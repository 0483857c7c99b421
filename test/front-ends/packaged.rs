//! Sends the kernels of the front ends that `make test-front-ends` installs down every route, beside the
//! same IR on the host.
//!
//! Each folder has a `build.sh`, which prints a line for each kernel: a file of IR, the kernel's name, and
//! the names of its arguments. If there is a `NAME.host.ll` beside `NAME.ll`, the host runs that.

#[path = "../routes/host.rs"]
#[allow(dead_code, reason = "this test uses a part")]
mod host;
#[path = "../routes/route.rs"]
#[allow(dead_code, reason = "this test uses a part")]
mod route;
#[path = "../support/spirv/mod.rs"]
mod spirv;
#[path = "../support/mod.rs"]
mod support;

mod launches;

use launches::{Convention, Prepared};
use route::Route;
use std::fs;
use std::process::Command;
use std::sync::Mutex;
use support::{in_parallel, root, succeed, variable};

#[test]
fn ispc() {
    check_front_end("ispc", Convention::Plain);
}

#[test]
fn zig() {
    check_front_end("zig", Convention::Plain);
}

#[test]
fn halide() {
    check_front_end("halide", Convention::HalideBuffers);
}

#[test]
fn jax() {
    check_front_end("jax", Convention::CallFrame);
}

#[test]
fn bufferized() {
    check_front_end("bufferized", Convention::Memrefs);
}

#[test]
fn sparse() {
    check_front_end("sparse", Convention::Memrefs);
}

fn check_front_end(name: &str, convention: Convention) {
    let folder = tempfile::tempdir().unwrap();
    let script = root().join("test/front-ends").join(name).join("build.sh");
    let list = succeed(Command::new(script).current_dir(&folder), "");
    let wanted: String = variable("KERNEL").unwrap_or_default();
    let lines = Vec::from_iter(list.lines().filter(|line| line.contains(&wanted)));
    assert!(lines.len() >= 12 || !wanted.is_empty(), "{list}");
    let (failures, runs) = (Mutex::new(Vec::new()), Mutex::new(0));
    in_parallel(0..lines.len() as u64, |number| {
        let words = Vec::from_iter(lines[number as usize].split_whitespace());
        let file = folder.path().join(words[0]);
        let ir = fs::read_to_string(&file).unwrap();
        let for_host = fs::read_to_string(file.with_extension("host.ll")).unwrap_or(ir.clone());
        let prepared = Prepared::new(convention, words[1], &words[2..]);
        let right = host::run_as_it_is(&without_alias(&for_host, words[1]), &prepared.launch)
            .expect(words[1]);
        assert!(
            prepared.compare(&prepared.launch.buffers, &right).is_err(),
            "{words:?} does nothing"
        );
        let is_able = |route: &Route| route.has_doubles() || words[1] != "doubles";
        for route in Route::chosen().into_iter().filter(is_able) {
            let found = route.run(&ir, &[], &prepared.launch);
            if let Err(why) = found.and_then(|found| prepared.compare(&found, &right)) {
                failures
                    .lock()
                    .unwrap()
                    .push(format!("{} {} on {route}: {why}", words[0], words[1]));
            }
            *runs.lock().unwrap() += 1;
        }
    });
    let (failures, runs) = (failures.into_inner().unwrap(), runs.into_inner().unwrap());
    println!("{name}: {} kernels, {runs} runs, {} failures", lines.len(), failures.len());
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// lli finds neither the aliases that Zig exports, nor its probe of the stack.
fn without_alias(ir: &str, kernel: &str) -> String {
    let start = format!("@{kernel} = alias ");
    let Some(alias) = ir.lines().find(|line| line.starts_with(&start)) else { return ir.into() };
    let function = alias.rsplit(' ').next().unwrap();
    ir.replace(alias, "")
        .replace(&format!("{function}("), &format!("@{kernel}("))
        .replace("define internal ", "define ")
        .replace(r#""probe-stack"="__zig_probe_stack""#, "")
}
