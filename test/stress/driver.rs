//! What the driver does when a stage goes wrong, shown with stages that are wrong on purpose.

use genx_lower::driver::diagnostics::{Collector, Diagnostic};
use genx_lower::driver::step::{Step, stage};
use genx_lower::driver::{Session, Sites, Stage};
use genx_lower::inkwell::{context::Context, memory_buffer::MemoryBuffer};
use genx_lower::ir::Module;
use genx_lower::passes::{Pass, Plan};
use genx_lower::target::Target;
use pretty_assertions::assert_eq;

const KERNEL: &str = r#"@labels = constant ptr blockaddress(@f, %later)

define <24 x i32> @f(<24 x ptr addrspace(1)> %p, <24 x i1> %m, ptr %to) {
entry:
  %r = call <24 x i32> @llvm.masked.gather.v24i32.v24p1(<24 x ptr addrspace(1)> align 4 %p, <24 x i1> %m, <24 x i32> zeroinitializer)
  store ptr blockaddress(@f, %later), ptr %to
  br label %later
later:
  %first = shufflevector <24 x i32> %r, <24 x i32> poison, <24 x i32> zeroinitializer
  ret <24 x i32> %first
}
"#;

/// The diagnostics of the stages of these passes and one more, and the module before and after.
fn run(passes: &[&str], last: fn(&mut Session, &Sites)) -> (Vec<Diagnostic>, String, String) {
    let context = Context::create();
    let buffer = MemoryBuffer::create_from_memory_range_copy(KERNEL.as_bytes(), "case");
    let module = context.create_module_from_ir(buffer).unwrap();
    let (before, mut said) = (module.to_string(), Collector::default());
    let mut steps = Vec::from_iter(passes.iter().flat_map(|name| steps_of(name)));
    steps.push(stage("wrong", Stage { check: |_, _| {}, run: last }));
    let plan = Plan::Fixed(Target::GenX, vec![&*steps.leak()].leak());
    let pass = Pass { name: c"wrong", options: &["validate"], plan };
    Module::lend(&module, |module| pass.run_with_text("validate", module, None, &mut said));
    module.verify().unwrap();
    (said.diagnostics, before, module.to_string())
}

fn steps_of(pass: &str) -> Vec<Step> {
    let Plan::Fixed(_, pipeline) = Pass::named(pass).plan else {
        panic!("{pass} has no fixed steps")
    };
    pipeline.concat()
}

#[test]
fn a_refutation_also_undoes_the_earlier_rewrites() {
    let (said, before, after) = run(&["genx-masked", "genx-split"], |session, sites| {
        let shuffle = sites.shuffles[0];
        session.begin(shuffle);
        session.commit_one(shuffle, shuffle.operand(0));
    });
    assert!(said.len() == 1 && said[0].message.starts_with("rewrite refuted"), "{said:?}");
    assert_eq!(after, before);
}

#[test]
fn a_panic_keeps_its_message() {
    let (said, ..) = run(&[], |_, sites| panic!("{} shuffle too many", sites.shuffles.len()));
    assert_eq!(
        said[0].message,
        "internal error: 1 shuffle too many; the module may be partly lowered"
    );
}

/// `make test` runs this test in a debug build.
#[cfg(debug_assertions)]
#[test]
fn a_debug_build_catches_the_handle_of_an_erased_instruction() {
    let (said, ..) = run(&[], |session, sites| {
        session.erase(sites.shuffles[0]);
        sites.shuffles[0].operand(0);
    });
    assert!(said[0].message.contains("the handle of an erased instruction"), "{said:?}");
}
