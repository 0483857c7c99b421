//! The manual says what the tables say.

use genx_lower::passes::PASSES;
use genx_lower::target::cpu::{CPUS, Cpu};
use genx_lower::target::legality::{Class, MAX_ROWS, Shape, widths};
use pretty_assertions::assert_eq;

fn lanes(cpu: &Cpu, class: Class, rows: u32, element_bytes: u32) -> String {
    match widths(cpu, Shape { class, lanes: 1, rows, element_bytes }) {
        None => "-".into(),
        Some(legal) if legal.narrowest == legal.widest => legal.widest.to_string(),
        Some(legal) => format!("{}-{}", legal.narrowest, legal.widest),
    }
}

fn largest_block(cpu: &Cpu, class: Class) -> String {
    let is_legal = |&rows: &u32| Shape { class, lanes: 1, rows, element_bytes: 8 }.is_legal(cpu);
    (1..=MAX_ROWS).rfind(is_legal).map_or("-".into(), |rows| (8 * rows).to_string())
}

fn support_table() -> String {
    let row = |label: &str, cell: &dyn Fn(&Cpu) -> String| {
        format!("| {label} | {} |\n", CPUS.iter().map(cell).collect::<Vec<String>>().join(" | "))
    };
    let mut table = row("", &|cpu| cpu.name.into()) + &"|---".repeat(CPUS.len() + 1) + "|\n";
    table += &row("Device names", &|cpu| cpu.devices.join(", "));
    table += &row("Register bytes", &|cpu| cpu.register_bytes.to_string());
    for (label, class, rows, bytes) in [
        ("Scaled gather and scatter, dword atomics", Class::Dword, 1, 4),
        ("gather4 and scatter4", Class::Channels, 4, 4),
        ("Typed", Class::Typed, 4, 4),
        ("svm, one block", Class::SvmWords, 1, 4),
        ("svm, 2 or 4 dwords", Class::SvmWords, 4, 4),
        ("svm, 4 qwords", Class::SvmWords, 4, 8),
        ("svm, 8 dwords", Class::SvmWords, 8, 4),
        ("svm, 2 bytes; gather of 4", Class::SvmBytes, 4, 1),
        ("svm scatter of 4 bytes", Class::SvmStoredBytes, 4, 1),
        ("svm atomics", Class::SvmAtomic, 1, 4),
        ("LSC, one element", Class::Lsc, 1, 8),
        ("LSC, 2 to 4 dwords", Class::Lsc, 4, 4),
        ("LSC, 8 dwords or 4 qwords", Class::Lsc, 8, 4),
        ("Typed LSC", Class::LscTyped, 4, 4),
    ] {
        table += &row(label, &|cpu| lanes(cpu, class, rows, bytes));
    }
    for (label, class) in [
        ("Largest block, bytes", Class::Block),
        ("Largest local block", Class::LocalBlock),
        ("Largest transposed LSC", Class::LscBlock),
    ] {
        table += &row(label, &|cpu| largest_block(cpu, class));
    }
    table
}

#[test]
fn the_support_table_is_the_target_table() {
    let rows = include_str!("../docs/cpus.md").lines().filter(|line| line.starts_with('|'));
    let written: String = rows.map(|line| format!("{line}\n")).collect();
    assert_eq!(written, support_table(), "the table should be:\n{}", support_table());
}

#[test]
fn every_pass_and_option_is_described() {
    let page = include_str!("../docs/passes.md");
    for pass in PASSES {
        for name in [pass.name.to_str().unwrap()].iter().chain(pass.options) {
            assert!(page.contains(&format!("| `{name}` |")), "{name}");
        }
    }
}
