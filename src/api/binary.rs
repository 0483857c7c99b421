//! Reads the ELF file that `ocloc` writes, which has a section `.text.NAME` for each kernel.

use object::read::archive::ArchiveFile;
use object::read::elf::ElfFile64;
use object::{LittleEndian, Object, ObjectSection, ObjectSymbol};
use yaml_rust2::{Yaml, YamlLoader};

/// The driver fills in the symbols that start so.
const DRIVERS_OWN: [&str; 2] = ["__INTEL_PATCH_", "__INTEL_PER_THREAD_OFF"];
const CODE: &str = ".text.";
/// The section that describes the kernels to the driver, in YAML.
const DESCRIPTION: &str = ".ze_info";

fn parse(elf: &[u8]) -> Result<ElfFile64<'_, LittleEndian>, String> {
    ElfFile64::parse(elf).map_err(|error| format!("ocloc's result is no ELF file: {error}"))
}

/// For a family, ocloc writes an archive with an ELF file for each device, among other members.
pub fn members(built: &[u8]) -> Result<Vec<&[u8]>, String> {
    let Ok(archive) = ArchiveFile::parse(built) else { return Ok(vec![built]) };
    let all = archive.members().filter_map(|member| member.ok()?.data(built).ok());
    let has_code =
        |elf: &&[u8]| parse(elf).is_ok_and(|file| file.section_by_name(DESCRIPTION).is_some());
    let found = Vec::from_iter(all.filter(has_code));
    if found.is_empty() { Err("ocloc's archive holds no binary".into()) } else { Ok(found) }
}

/// ocloc reports success on an empty binary, and on one that calls what nothing defines.
pub fn expect_complete(elf: &[u8], kernels: &[String]) -> Result<(), String> {
    let file = parse(elf)?;
    let has_code = |kernel: &&String| {
        file.section_by_name(&format!("{CODE}{kernel}")).is_some_and(|code| code.size() > 0)
    };
    if let Some(kernel) = kernels.iter().find(|kernel| !has_code(kernel)) {
        return Err(format!("ocloc made no code for {kernel:?}"));
    }
    let undefined =
        file.symbols().filter(ObjectSymbol::is_undefined).filter_map(|symbol| symbol.name().ok());
    let unresolved: Vec<&str> = undefined
        .filter(|name| !name.is_empty() && !DRIVERS_OWN.iter().any(|own| name.starts_with(own)))
        .collect();
    if !unresolved.is_empty() {
        return Err(format!(
            "Intel's back end does not know {unresolved:?}, and left the call unresolved"
        ));
    }
    Ok(())
}

/// Each kernel that spills, with the bytes of scratch memory that one of its threads needs for that.
pub fn spilled_bytes(elf: &[u8]) -> Result<Vec<(String, i64)>, String> {
    let file = parse(elf)?;
    let text = file.section_by_name(DESCRIPTION).and_then(|section| section.data().ok());
    let documents =
        YamlLoader::load_from_str(&String::from_utf8_lossy(text.unwrap_or_default()))
            .map_err(|error| format!("ocloc's section {DESCRIPTION} is malformed: {error}"))?;
    fn items(list: &Yaml) -> &[Yaml] {
        list.as_vec().map_or(&[], Vec::as_slice)
    }
    let spill = |kernel: &Yaml| {
        let buffers = items(&kernel["per_thread_memory_buffers"]);
        let scratch = buffers.iter().find(|buffer| buffer["type"].as_str() == Some("scratch"))?;
        Some((kernel["name"].as_str()?.into(), scratch["size"].as_i64()?))
    };
    Ok(documents.iter().flat_map(|all| items(&all["kernels"])).filter_map(spill).collect())
}

/// A copy in which each kernel's section is named by its number, and those names.
pub fn with_plain_sections(
    elf: &[u8],
    kernels: &[String],
) -> Result<(Vec<u8>, Vec<String>), String> {
    let (file, mut copy, mut names) = (parse(elf)?, elf.to_vec(), Vec::new());
    for (number, kernel) in kernels.iter().enumerate() {
        let section =
            file.section_by_name(&format!("{CODE}{kernel}")).expect("the binary is complete");
        let name = section.name_bytes().expect("it was found by its name");
        let is_plain = kernel.len() < 200
            && kernel.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if is_plain {
            names.push(format!("{CODE}{kernel}"));
            continue;
        }
        // The new name must fit the place of the old one, and no plain name has a dash.
        let plain = if kernel.len() > number.to_string().len() {
            format!("{CODE}-{number}")
        } else {
            format!("{CODE}-")
        };
        let start = name.as_ptr() as usize - elf.as_ptr() as usize;
        copy[start..][..name.len()].fill(0);
        copy[start..][..plain.len()].copy_from_slice(plain.as_bytes());
        names.push(plain);
    }
    Ok((copy, names))
}

/// The disassembly of a kernel under a line that counts it, without the padding at its end.
pub fn listing(kernel: &str, device: &str, disassembly: &str) -> String {
    fn opcode(line: &str) -> Option<&str> {
        let word = line.split_whitespace().find(|word| !word.starts_with('('))?;
        (!word.ends_with(':') && !word.starts_with("//")).then_some(word)
    }
    let mut lines: Vec<&str> = disassembly.lines().map(str::trim_end).collect();
    while lines.last().is_some_and(|last| matches!(opcode(last), None | Some("nop" | "illegal"))) {
        lines.pop();
    }
    let opcodes: Vec<&str> = lines.iter().filter_map(|line| opcode(line)).collect();
    let sends = opcodes.iter().filter(|opcode| opcode.starts_with("send")).count();
    format!(
        "// Kernel {kernel:?} for {device}: {} instructions, {sends} sends\n{}\n\n",
        opcodes.len(),
        lines.join("\n")
    )
}
