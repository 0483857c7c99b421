//! The Rust API.

use crate::{example, is_lowered, with_source_line};
use genx_lower::inkwell::{context::Context, memory_buffer::MemoryBuffer, module::Module};
use genx_lower::{Lowering, Severity};
use pretty_assertions::assert_eq;

fn parse<'a>(context: &'a Context, ir: &str) -> Module<'a> {
    let buffer = MemoryBuffer::create_from_memory_range_copy(ir.as_bytes(), "test");
    context.create_module_from_ir(buffer).unwrap()
}

fn text(module: &Module) -> String {
    module.print_to_string().to_string_lossy().into_owned()
}

#[test]
fn it_reports_what_it_did() {
    let context = Context::create();
    let module = parse(&context, &std::fs::read_to_string(example()).unwrap());
    let lowering = Lowering::genx().validate(true).remarks(true);
    assert!(lowering.verify(&module).is_err());
    assert!(lowering.explain(&module).unwrap().contains("channel G"));
    assert!(!is_lowered(&text(&module)));

    let report = lowering.run(&module).unwrap();
    assert!(report.changed && is_lowered(&text(&module)));
    assert!(
        report
            .diagnostics
            .iter()
            .any(|said| said.severity == Severity::Remark && said.message.contains("proved"))
    );
    assert_eq!(lowering.verify(&module), Ok(()));
    assert!(!lowering.run(&module).unwrap().changed);

    assert!(genx_lower::emulate(&module).unwrap().changed);
    assert!(!text(&module).contains("call <32 x i32> @llvm.genx."));
}

#[test]
fn a_refused_function_stays_whole_and_the_others_are_lowered() {
    let wide = "%wide = call <32 x i32> @llvm.genx.gather4.scaled2(i32 1, i16 0, i32 254, i32 0, <32 x i32> %a)";
    let ir = format!(
        "declare <32 x i32> @llvm.genx.gather4.scaled2(i32, i16, i32, i32, <32 x i32>)
         define <32 x i32> @bad(<32 x i32> %a) {{
           {wide}
           %none = call <32 x i32> @llvm.genx.gather4.scaled2(i32 0, i16 0, i32 254, i32 0, <32 x i32> %wide)
           ret <32 x i32> %none
         }}
         define <32 x i32> @good(<32 x i32> %a) {{
           {wide}
           ret <32 x i32> %wide
         }}"
    );
    let context = Context::create();
    let module = parse(&context, &ir);
    let function = |name: &str| module.get_function(name).unwrap().to_string();
    let (bad, good) = (function("bad"), function("good"));

    let error = Lowering::genx().run(&module).unwrap_err();
    let [only] = &error.diagnostics[..] else { panic!("{error}") };
    assert_eq!(only.severity, Severity::Error);
    assert_eq!(only.function.as_deref(), Some("bad"));
    assert_eq!(only.operation.as_deref(), Some("llvm.genx.gather4.scaled2"));
    assert!(only.message.starts_with("the channel mask is empty"));
    assert_eq!(function("bad"), bad);
    assert_ne!(function("good"), good);
}

#[test]
fn separate_contexts_lower_in_parallel() {
    let source = std::fs::read_to_string(example()).unwrap();
    let lower = |cpu: &str| {
        let context = Context::create();
        let module = parse(&context, &source);
        Lowering::genx()
            .cpu(cpu.parse().unwrap())
            .optimize(true)
            .validate(true)
            .run(&module)
            .unwrap();
        text(&module)
    };
    let cpus = ["Gen9", "XeHPG", "XeHPC", "Xe2"];
    let together: Vec<Vec<String>> = std::thread::scope(|scope| {
        let threads = cpus.map(|cpu| scope.spawn(move || (0..25).map(|_| lower(cpu)).collect()));
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    for (cpu, results) in cpus.into_iter().zip(together) {
        assert_eq!(results, vec![lower(cpu); 25]);
    }
}

#[test]
fn a_diagnostic_has_its_source_location() {
    let context = Context::create();
    let error = Lowering::genx().run(&parse(&context, &with_source_line(0))).unwrap_err();
    let location = error.diagnostics[0].location.as_ref().unwrap();
    assert_eq!((&location.file[..], location.line, location.column), ("k.c", 7, 12));
    assert!(error.to_string().starts_with("k.c:7:12: in function \"k\""), "{error}");
}
