//! Loads a zebin file: places its data, relocates its code, and has iga64 decode all of it at once.

use crate::instruction::Instruction;
use crate::metadata::{self, Metadata};
use crate::number::from_bytes;
use crate::{Error, Platform, Result, fault, lacks, syntax};
use object::read::archive::ArchiveFile;
use object::read::elf::{ElfFile64, ElfSection64};
use object::{
    LittleEndian, Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget,
    SectionKind,
};
use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

type Elf<'a> = ElfFile64<'a, LittleEndian>;
type Section<'a, 'b> = ElfSection64<'a, 'b, LittleEndian>;

/// The contents of a data section, at its flat address.
pub(crate) type Data = (u64, Vec<u8>);

pub struct Binary {
    kernels: BTreeMap<String, Result<Kernel>>,
}

pub struct Kernel {
    pub(crate) platform: Platform,
    pub(crate) metadata: Metadata,
    pub(crate) instructions: Vec<Instruction>,
    pub(crate) data: Arc<[Data]>,
}

impl Kernel {
    /// The local memory that it has without that of its arguments.
    pub fn local_bytes(&self) -> usize {
        self.metadata.local_bytes
    }

    /// One line for each instruction, as iga64 prints it.
    pub fn listing(&self) -> impl Iterator<Item = &str> {
        self.instructions.iter().map(|instruction| &instruction.text[..])
    }

    /// The kernel with each line of its listing replaced, to run code that no compiler makes.
    pub fn edited(&self, edit: impl Fn(&str) -> String) -> Result<Kernel> {
        let offsets = Vec::from_iter(self.instructions.iter().map(|old| old.offset));
        let parse = |old: &Instruction| {
            let line = edit(&old.text);
            syntax::parse(&line, old.offset, &offsets, self.platform)
                .map_err(|error| error.at(&line))
        };
        Ok(Kernel {
            platform: self.platform,
            metadata: self.metadata.clone(),
            instructions: self.instructions.iter().map(parse).collect::<Result<_>>()?,
            data: self.data.clone(),
        })
    }
}

fn unreadable(error: impl std::fmt::Display) -> Error {
    Error::Unsupported(format!("a way to read this binary: {error}"))
}

impl Binary {
    /// `iga` is the path or the name of iga64.
    pub fn load(file: &[u8], platform: Platform, iga: &Path) -> Result<Binary> {
        let elf = Elf::parse(first_binary(file)).map_err(unreadable)?;
        let section =
            |name: &str| elf.section_by_name(name).ok_or_else(|| unreadable(format!("no {name}")));
        let mut data = Vec::new();
        for kind in ["const", "global"] {
            let [filled, zeros] =
                ["data", "bss"].map(|part| elf.section_by_name(&format!(".{part}.{kind}")));
            let mut bytes =
                filled.as_ref().map_or(Ok(Vec::new()), |filled| relocate(&elf, filled))?;
            // The driver puts the zeros right behind the other data, and symbols count on that.
            bytes.resize(bytes.len() + zeros.as_ref().map_or(0, |zeros| zeros.size() as usize), 0);
            data.extend(filled.or(zeros).map(|section| (address_of(section.index()), bytes)));
        }
        let data: Arc<[Data]> = data.into();

        let info = section(".ze_info")?.data().map_err(unreadable)?;
        let (mut code, mut found) = (Vec::new(), Vec::new());
        for (name, metadata) in metadata::read(&String::from_utf8_lossy(info))? {
            let text = relocate(&elf, &section(&format!(".text.{name}"))?);
            found.push((name, metadata, text.map(|text| append(&mut code, &text))));
        }
        let listing = disassemble(&code, platform, iga)?;
        let mut lines = listing.lines().map(str::trim).filter(|line| !line.ends_with(':'));
        let mut kernels = BTreeMap::new();
        for (name, metadata, offsets) in found {
            let kernel = offsets.and_then(|offsets| {
                let lines: Vec<&str> = lines.by_ref().take(offsets.len()).collect();
                let parse = |(line, &offset)| {
                    syntax::parse(line, offset, &offsets, platform).map_err(|error| error.at(line))
                };
                let instructions =
                    lines.into_iter().zip(&offsets).map(parse).collect::<Result<_>>()?;
                Ok(Kernel { platform, metadata: metadata?, instructions, data: data.clone() })
            });
            kernels.insert(name, kernel);
        }
        Ok(Binary { kernels })
    }

    pub fn kernel(&self, name: &str) -> Result<&Kernel> {
        match self.kernels.get(name) {
            Some(kernel) => kernel.as_ref().map_err(Error::clone),
            None => fault(format!("the binary has no kernel {name}")),
        }
    }
}

/// The file for a family is an archive, with a binary for each device.
fn first_binary(file: &[u8]) -> &[u8] {
    let members = ArchiveFile::parse(file).into_iter().flat_map(|archive| archive.members());
    let mut contents = members.filter_map(|member| member.ok()?.data(file).ok());
    contents.find(|own| Elf::parse(*own).is_ok()).unwrap_or(file)
}

fn address_of(section: object::SectionIndex) -> u64 {
    0x6000_0000_0000 + ((section.0 as u64) << 32)
}

fn relocate(elf: &Elf, section: &Section) -> Result<Vec<u8>> {
    let mut bytes = section.data().map_err(unreadable)?.to_vec();
    for (offset, relocation) in section.relocations() {
        let (RelocationTarget::Symbol(symbol), RelocationFlags::Elf { r_type }) =
            (relocation.target(), relocation.flags())
        else {
            return lacks("a relocation without a symbol");
        };
        let symbol = elf.symbol_by_index(symbol).map_err(unreadable)?;
        let address = match (symbol.section_index(), symbol.name().map_err(unreadable)?) {
            (Some(section), _) => address_of(section) + symbol.address(),
            // No implicit arguments lie before the cross-thread data.
            (None, "__INTEL_PATCH_CROSS_THREAD_OFFSET_OFF_R0") => 0,
            (None, name) if name.starts_with("__INTEL_") => {
                return lacks(format!("the symbol {name}"));
            }
            (None, name) => return fault(format!("the symbol {name} is undefined")),
        };
        // The bytes of the address that the place holds.
        let part = match r_type.0 {
            1 => 0..8,
            2 => 0..4,
            3 => 4..8,
            other => return lacks(format!("the relocation type {other}")),
        };
        let place = &mut bytes[offset as usize..][..part.len()];
        // A driver adds to what data holds, and overwrites what code holds.
        let is_code = section.kind() == SectionKind::Text;
        let held = if is_code { 0 } else { from_bytes(place) << (8 * part.start) };
        let addend = held.wrapping_add_signed(relocation.addend());
        place.copy_from_slice(&address.wrapping_add(addend).to_le_bytes()[part]);
    }
    Ok(bytes)
}

/// Appends a kernel without its padding, and gives the offset of each instruction in `code`.
fn append(code: &mut Vec<u8>, text: &[u8]) -> Vec<usize> {
    let end = text.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    let (mut offsets, mut at) = (Vec::new(), 0);
    while at < end {
        offsets.push(code.len() + at);
        let is_compact = text[at + 3] & 0x20 != 0;
        at += if is_compact { 8 } else { 16 };
    }
    code.extend(&text[..at]);
    offsets
}

fn disassemble(code: &[u8], platform: Platform, iga: &Path) -> Result<String> {
    let file = tempfile::NamedTempFile::new().map_err(unreadable)?;
    std::fs::write(&file, code).map_err(unreadable)?;
    let mut command = Command::new(iga);
    command.args(["-d", "-Xprint-hex-floats", "-Xno-print-bfnexprs"]);
    command.arg(format!("-p={}", platform.iga_name())).arg(file.path());
    let output =
        command.output().map_err(|error| unreadable(format!("{}: {error}", iga.display())))?;
    if !output.status.success() {
        return Err(unreadable(String::from_utf8_lossy(&output.stderr)));
    }
    String::from_utf8(output.stdout).map_err(unreadable)
}
