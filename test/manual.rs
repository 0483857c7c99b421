//! The manual says what the tables say.

use genx_lower::passes::PASSES;
use genx_lower::target::cpu::{CPUS, Cpu};
use genx_lower::target::shapes::{Class, MAX_ROWS, Shape, widths};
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

/// One cpu for each column. Those that are left out send what the one before them does.
fn columns() -> Vec<&'static Cpu> {
    let sends = |cpu: &Cpu| {
        (
            cpu.register_bytes,
            cpu.has_legacy,
            cpu.lsc_lanes,
            cpu.has_typed_lsc,
            cpu.local_block_bytes,
        )
    };
    CPUS.chunk_by(|one, next| sends(one) == sends(next)).map(|alike| &alike[0]).collect()
}

fn device_table() -> String {
    let row = |cpu: &Cpu| {
        let column = columns().into_iter().rfind(|column| column.model <= cpu.model).unwrap();
        format!("| {} | {} | {} |\n", cpu.name, column.name, cpu.devices.join(", "))
    };
    "| Cpu | Column below | Device names |\n|---|---|---|\n".to_owned()
        + &CPUS.iter().map(row).collect::<String>()
}

fn tables_of(page: &str) -> String {
    page.lines().filter(|line| line.starts_with('|')).map(|line| format!("{line}\n")).collect()
}

fn support_table() -> String {
    let row = |label: &str, cell: &dyn Fn(&Cpu) -> String| {
        format!(
            "| {label} | {} |\n",
            columns().into_iter().map(cell).collect::<Vec<String>>().join(" | ")
        )
    };
    let mut table = row("", &|cpu| cpu.name.into()) + &"|---".repeat(columns().len() + 1) + "|\n";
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

fn register_table() -> String {
    let row = |cpu: &Cpu| {
        let cell = |&count: &u32| format!("{count} ({})", cpu.largest_group_with(count));
        let cells = Vec::from_iter(cpu.register_counts.iter().map(cell));
        format!("| {} | {} |\n", cpu.name, cells.join(", "))
    };
    let rows = String::from_iter(CPUS.iter().map(row));
    format!("| Cpu | Registers of a thread (largest group) |\n|---|---|\n{rows}")
}

#[test]
fn the_support_table_is_the_target_table() {
    let tables = device_table() + &register_table() + &support_table();
    assert_eq!(
        tables_of(include_str!("../docs/cpus.md")),
        tables,
        "the tables should be:\n{tables}"
    );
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
