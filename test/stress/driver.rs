//! What the driver does when a stage goes wrong, shown with stages that are wrong on purpose.

use genx_lower::driver::diagnostics::{Collector, Diagnostic};
use genx_lower::driver::{Session, Sites, Stage};
use genx_lower::inkwell::{context::Context, memory_buffer::MemoryBuffer};
use genx_lower::ir::Module;
use genx_lower::passes::{Pass, Work, masked, split};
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

/// The diagnostics of a pass with these stages, and the module before and after.
fn run(stages: &'static [Stage]) -> (Vec<Diagnostic>, String, String) {
    let context = Context::create();
    let buffer = MemoryBuffer::create_from_memory_range_copy(KERNEL.as_bytes(), "case");
    let module = context.create_module_from_ir(buffer).unwrap();
    let (before, mut said) = (module.to_string(), Collector::default());
    let pass = Pass { name: c"wrong", options: &["validate"], work: Work::Stages(stages) };
    Module::lend(&module, |module| pass.run_with_text("validate", module, None, &mut said));
    module.verify().unwrap();
    (said.diagnostics, before, module.to_string())
}

const fn stage(run: fn(&mut Session, &Sites)) -> Stage {
    Stage { check: |_, _| {}, run }
}

#[test]
fn a_refutation_also_undoes_the_earlier_rewrites() {
    const STAGES: &[Stage] = &[
        masked::STAGE,
        split::STAGE,
        stage(|session, sites| {
            let shuffle = sites.shuffles[0];
            session.begin(shuffle);
            session.commit_one(shuffle, shuffle.operand(0));
        }),
    ];
    let (said, before, after) = run(STAGES);
    assert!(said.len() == 1 && said[0].message.starts_with("rewrite refuted"), "{said:?}");
    assert_eq!(after, before);
}

#[test]
fn a_panic_keeps_its_message() {
    const STAGES: &[Stage] =
        &[stage(|_, sites| panic!("{} shuffle too many", sites.shuffles.len()))];
    let (said, ..) = run(STAGES);
    assert_eq!(
        said[0].message,
        "internal error: 1 shuffle too many; the module may be partly lowered"
    );
}

/// `make test` runs this test in a debug build.
#[cfg(debug_assertions)]
#[test]
fn a_debug_build_catches_the_handle_of_an_erased_instruction() {
    const STAGES: &[Stage] = &[stage(|session, sites| {
        session.erase(sites.shuffles[0]);
        sites.shuffles[0].operand(0);
    })];
    let (said, ..) = run(STAGES);
    assert!(said[0].message.contains("the handle of an erased instruction"), "{said:?}");
}
