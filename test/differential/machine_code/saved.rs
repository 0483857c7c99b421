//! A failing kernel as a file, which may be edited and run again. Comments of the form
//! `; key: value` say how to run it.

use super::pipeline::{Failure, Verdict, build, simulate};
use super::{chosen_device, for_device};
use crate::program::{Case, Side, list};
use crate::record::Record;
use crate::setting::Setting;
use crate::support::ocloc::{Compiler, OLD_DEVICES};
use crate::support::root;
use crate::{interpreter, variable};
use std::path::{Path, PathBuf};
use std::{fs, slice};

fn folder() -> PathBuf {
    let folder = root().join("target/machine-code");
    fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn save(setting: Setting, case: &Case, failure: &Failure) -> PathBuf {
    let (compiler, device) = (Compiler::chosen(), setting.device.expect("a device"));
    let mut text = format!("; {compiler:?} compiler, {}\n", failure.symptom);
    text.extend(failure.details.lines().take(8).map(|line| format!(";   {line}\n")));
    let arguments = list(case.arguments.iter().map(|(ty, number)| format!("{ty} = {number}")));
    text +=
        &format!("; device: {device}\n; llvm: {}\n; passes: {}\n", setting.llvm, setting.passes());
    text += &format!(
        "; kernel: {}\n; result bytes: {}\n; arguments: {arguments}\n",
        case.name, case.result_bytes
    );
    let path = folder().join(format!("{compiler:?}-{device}-{}.ll", case.name).to_lowercase());
    fs::write(&path, text + &setting.module(slice::from_ref(case), Side::Kernel)).unwrap();
    path
}

/// Each kept file is right with the compiler that is fit for its device. On a later device, Debian's
/// fails on those that state its symptom.
pub fn run_inputs() {
    for entry in fs::read_dir(root().join("test/differential/Inputs")).unwrap() {
        let path = entry.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let stated = text.lines().next().unwrap().strip_prefix("; Debian compiler, ");
        let is_old = OLD_DEVICES.iter().any(|old| text.contains(&format!("; device: {old}\n")));
        let expected = match (Compiler::chosen(), stated) {
            (Compiler::Debian, _) if is_old => Ok(()),
            (Compiler::Latest, _) if is_old => continue,
            (Compiler::Debian, None) => continue,
            (Compiler::Debian, Some(symptom)) => Err(symptom.to_owned()),
            (Compiler::Latest, _) => Ok(()),
        };
        let found = run_file(&path).map_err(|failure| failure.symptom);
        assert_eq!(found, expected, "{}", path.display());
    }
}

/// The reference is the emulation of the lowered kernel, since the file has no other.
pub fn run_file(path: &Path) -> Verdict {
    let text =
        fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let value = |key: &str| {
        let value = text.lines().find_map(|line| line.strip_prefix(&format!("; {key}:")));
        value.unwrap_or_else(|| panic!("{} has no line `; {key}:`", path.display())).trim()
    };
    let saved = for_device(value("device").to_owned().leak());
    let llvm = variable("FUZZ_LLVM").unwrap_or_else(|| value("llvm").parse().unwrap());
    let setting = Setting { llvm, ..chosen_device().map_or(saved, for_device) };
    let cpu = |setting: Setting| format!("cpu={}", setting.cpu.name);
    let passes = variable("FUZZ_PASSES")
        .unwrap_or_else(|| value("passes").replace(&cpu(saved), &cpu(setting)));
    let arguments =
        value("arguments").split(", ").filter_map(|argument| argument.split_once(" = "));
    let case = Case {
        arguments: arguments.map(|(ty, number)| (ty.into(), number.parse().unwrap())).collect(),
        result_bytes: value("result bytes").parse().unwrap(),
        ..Case::of_text(value("kernel"), &text)
    };

    let keep = |extension: &str, contents: &str| {
        let kept = folder().join(format!("last.{extension}"));
        fs::write(&kept, contents).unwrap();
        println!("Wrote {}", kept.display());
    };
    let lowered = setting.opt(&passes, &["-S"], &text).unwrap_or_else(|error| panic!("{error}"));
    let lowered = String::from_utf8(lowered).expect("IR is text");
    keep("ll", &lowered);
    let binary = build(setting, &passes, &text)?;
    let kernel = binary.kernel(&case.name).unwrap_or_else(|error| panic!("{error}"));
    keep("asm", &String::from_iter(kernel.listing().flat_map(|line| [line, "\n"])));
    let records = setting
        .emulate(slice::from_ref(&case), &lowered)
        .and_then(|bitcode| interpreter::run(&bitcode));
    let records = records.unwrap_or_else(|error| panic!("the reference failed: {error}"));
    simulate(&binary, &case, &Record::take(&mut &records[..], &case))
}
