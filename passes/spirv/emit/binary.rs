//! A SPIR-V module in rspirv's form, with the look-ups that the mends share.

use crate::passes::spirv::analysis::placeholders::Placeholder;
use rspirv::dr::{self, Instruction, Operand};
use rspirv::spirv::{Capability, Decoration, Op, StorageClass, Word};
use rustc_hash::{FxHashMap, FxHashSet};

pub struct Binary {
    pub module: dr::Module,
    /// The constants that `word` has found or added, by their value.
    words: FxHashMap<u32, Word>,
}

/// The ids that an instruction refers to.
pub fn ids(of: &Instruction) -> impl Iterator<Item = Word> {
    of.result_type.into_iter().chain(of.operands.iter().filter_map(Operand::id_ref_any))
}

pub fn id_at(of: &Instruction, index: usize) -> Word {
    of.operands[index].id_ref_any().expect("an id")
}

impl Binary {
    pub fn parse(bytes: &[u8]) -> Result<Binary, String> {
        let module = dr::load_bytes(bytes)
            .map_err(|error| format!("LLVM's SPIR-V back end wrote a broken module: {error}"))?;
        Ok(Binary { module, words: FxHashMap::default() })
    }

    pub fn header(&mut self) -> &mut dr::ModuleHeader {
        self.module.header.as_mut().expect("a parsed module has a header")
    }

    pub fn version(&self) -> (u8, u8) {
        self.module.header.as_ref().expect("a parsed module has a header").version()
    }

    /// The instructions of all functions' blocks.
    pub fn code(&self) -> impl Iterator<Item = &Instruction> {
        let blocks = self.module.functions.iter().flat_map(|function| &function.blocks);
        blocks.flat_map(|block| &block.instructions)
    }

    pub fn blocks_mut(&mut self) -> impl Iterator<Item = &mut Vec<Instruction>> {
        let blocks = self.module.functions.iter_mut().flat_map(|function| &mut function.blocks);
        blocks.map(|block| &mut block.instructions)
    }

    /// The types, the constants and the global variables.
    pub fn globals(&self) -> FxHashMap<Word, &Instruction> {
        let globals = self.module.types_global_values.iter();
        globals.filter_map(|global| Some((global.result_id?, global))).collect()
    }

    /// The values of the constants of at most 32 bits.
    pub fn numbers(&self) -> FxHashMap<Word, u32> {
        let number = |of: &Instruction| match (of.class.opcode, &of.operands[..]) {
            (Op::Constant, &[Operand::LiteralBit32(number)]) => Some((of.result_id?, number)),
            (Op::ConstantNull, _) => Some((of.result_id?, 0)),
            _ => None,
        };
        self.module.types_global_values.iter().filter_map(number).collect()
    }

    fn word_type(&self) -> Option<Word> {
        let is_word = |ty: &&Instruction| {
            ty.class.opcode == Op::TypeInt && ty.operands[0] == Operand::LiteralBit32(32)
        };
        self.module.types_global_values.iter().find(is_word)?.result_id
    }

    /// A 32-bit constant, for an instruction that had one already.
    pub fn word(&mut self, number: u32) -> Word {
        if let Some(&known) = self.words.get(&number) {
            return known;
        }
        let id = self.header().bound;
        self.header().bound += 1;
        let value = vec![Operand::LiteralBit32(number)];
        let constant = Instruction::new(Op::Constant, self.word_type(), Some(id), value);
        self.module.types_global_values.push(constant);
        self.words.insert(number, id);
        id
    }

    /// llc indexes a struct with an OpConstantNull, where only an OpConstant is allowed.
    pub fn spell_out_zeros(&mut self) {
        let word = self.word_type();
        for constant in &mut self.module.types_global_values {
            if constant.class.opcode == Op::ConstantNull && constant.result_type == word {
                let zero = vec![Operand::LiteralBit32(0)];
                *constant = Instruction::new(Op::Constant, word, constant.result_id, zero);
            }
        }
    }

    /// The first operand of this decoration, for each id that has it.
    pub fn decorated(&self, decoration: Decoration) -> FxHashMap<Word, Option<&Operand>> {
        let is_wanted = |of: &&Instruction| {
            of.class.opcode == Op::Decorate && of.operands[1] == Operand::Decoration(decoration)
        };
        let wanted = self.module.annotations.iter().filter(is_wanted);
        wanted.map(|of| (id_at(of, 0), of.operands.get(2))).collect()
    }

    pub fn decorate(&mut self, id: Word, decoration: Decoration) {
        let operands = vec![Operand::IdRef(id), Operand::Decoration(decoration)];
        self.module.annotations.push(Instruction::new(Op::Decorate, None, None, operands));
    }

    pub fn capabilities(&self) -> impl Iterator<Item = Capability> {
        self.module.capabilities.iter().map(|of| of.operands[0].unwrap_capability())
    }

    pub fn require(&mut self, capability: Capability) {
        if !self.capabilities().any(|own| own == capability) {
            let operands = vec![Operand::Capability(capability)];
            self.module.capabilities.push(Instruction::new(Op::Capability, None, None, operands));
        }
    }

    pub fn require_extension(&mut self, name: &str) {
        let operands = vec![Operand::LiteralString(name.into())];
        if !self.module.extensions.iter().any(|own| own.operands == operands) {
            self.module.extensions.push(Instruction::new(Op::Extension, None, None, operands));
        }
    }

    /// For each entry point by its name, the global variables that it uses.
    pub fn variables_by_entry(&self) -> FxHashMap<String, Vec<(Word, StorageClass)>> {
        let (functions, globals) = (self.module.functions.iter(), self.globals());
        let functions = FxHashMap::from_iter(functions.map(|of| (of.def_id(), of)));
        let variable = |id: Word| {
            let global = globals.get(&id).filter(|global| global.class.opcode == Op::Variable)?;
            Some((id, global.operands[0].unwrap_storage_class()))
        };
        let of_entry = |entry: &Instruction| {
            let (mut used, mut pending) = (FxHashSet::default(), vec![id_at(entry, 1)]);
            while let Some(id) = pending.pop() {
                let code = functions.get(&Some(id)).into_iter().flat_map(|of| of.all_inst_iter());
                pending.extend(code.flat_map(ids).filter(|&id| used.insert(id)));
            }
            let mut variables = Vec::from_iter(used.into_iter().filter_map(variable));
            variables.sort_by_key(|variable| variable.0);
            (entry.operands[2].unwrap_literal_string().to_owned(), variables)
        };
        self.module.entry_points.iter().map(of_entry).collect()
    }

    /// What each function that is only declared stands for.
    pub fn placeholders(&self) -> FxHashMap<Word, Placeholder> {
        let named = |(id, name): (Word, Option<&Operand>)| {
            Some((id, Placeholder::named(name?.unwrap_literal_string())?))
        };
        self.decorated(Decoration::LinkageAttributes).into_iter().filter_map(named).collect()
    }

    pub fn undefined_function(&self) -> Option<&str> {
        let id = self.module.functions.iter().find(|of| of.blocks.is_empty())?.def_id()?;
        let name = self.decorated(Decoration::LinkageAttributes).get(&id).copied().flatten();
        Some(name.map_or("", Operand::unwrap_literal_string))
    }

    /// The set and the binding of each resource.
    pub fn bindings(&self) -> FxHashMap<Word, (u32, u32)> {
        let sets = self.decorated(Decoration::DescriptorSet);
        let place = |(id, binding): (Word, Option<&Operand>)| {
            Some((id, ((*sets.get(&id)?)?.unwrap_literal_bit32(), binding?.unwrap_literal_bit32())))
        };
        self.decorated(Decoration::Binding).into_iter().filter_map(place).collect()
    }
}
