//! The stages that the manual lists, run one after another, do what `genx-lower` does.

use crate::support::root;
use genx_lower::driver::diagnostics::{Collector, Severity};
use genx_lower::inkwell::{context::Context, memory_buffer::MemoryBuffer};
use genx_lower::ir::Module;
use genx_lower::passes::Pass;
use pretty_assertions::assert_eq;
use std::fs;

const FOLDERS: [&str; 9] = [
    "genx/ballot",
    "common/descriptors",
    "genx/masked",
    "plugin",
    "genx/shuffle",
    "genx/simplify",
    "genx/split",
    "common/views",
    "ocloc/Inputs",
];

fn documented_stages() -> Vec<&'static str> {
    let page = include_str!("../../docs/passes.md");
    let section = page.split("\n## ").find(|section| section.starts_with("Stages")).unwrap();
    section.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next()).collect()
}

/// The definitions after `passes`, or `None` if one of them refuses.
fn definitions_after(ir: &str, passes: &[&str], options: &str) -> Option<Vec<String>> {
    let context = Context::create();
    let buffer = MemoryBuffer::create_from_memory_range_copy(ir.as_bytes(), "case");
    let module = context.create_module_from_ir(buffer).unwrap();
    let mut said = Collector::default();
    for pass in passes {
        Module::lend(&module, |module| {
            Pass::named(pass).run_with_text(options, module, None, &mut said)
        });
        if said.diagnostics.iter().any(|said| said.severity == Severity::Error) {
            return None;
        }
    }
    let defined = module.get_functions().filter(|function| function.count_basic_blocks() > 0);
    Some(defined.map(|function| function.to_string()).collect())
}

#[test]
fn the_documented_stages_in_a_row_equal_the_pipeline() {
    let (stages, mut lowered, mut refused) = (documented_stages(), 0, 0);
    for folder in FOLDERS {
        for entry in fs::read_dir(root().join("test").join(folder)).unwrap() {
            let path = entry.unwrap().path();
            if path.extension().is_none_or(|extension| extension != "ll") {
                continue;
            }
            let mut ir = fs::read_to_string(&path).unwrap();
            if ir.contains("Inputs/host.ll") {
                ir += include_str!("../emulate/Inputs/host.ll");
            }
            for options in ["cpu=Gen9", "cpu=XeHPG;optimize", "cpu=Xe2", "cpu=Xe2;optimize"] {
                let whole = definitions_after(&ir, &["genx-lower"], options);
                *if whole.is_some() { &mut lowered } else { &mut refused } += 1;
                assert_eq!(definitions_after(&ir, &stages, options), whole, "{path:?}, {options}");
            }
        }
    }
    assert!(lowered > 200 && refused > 20, "{lowered} lowered and {refused} refused");
}
