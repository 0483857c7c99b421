//! Rewrites written as a diff: `-` marks an old instruction, `+` a new one, and `%x.new` takes the
//! place of `%x`. LLVM declares a function at its first call, unless that has attributes. In a test
//! of motion, `-` marks the accesses of one merge and `=` those of another.

use genx_lower::check::{Checker, Rewrite, Verdict, cases};
use genx_lower::ir::{Instruction, Module};
use inkwell::context::Context;
use inkwell::memory_buffer::MemoryBuffer;

pub fn parse<'a>(context: &'a Context, text: &str) -> inkwell::module::Module<'a> {
    let bytes = [text.as_bytes(), &[0]].concat();
    let buffer = MemoryBuffer::create_from_memory_range_copy(&bytes, "test");
    let module =
        context.create_module_from_ir(buffer).unwrap_or_else(|why| panic!("{why}\n{text}"));
    module.verify().unwrap_or_else(|why| panic!("{why}\n{text}"));
    module
}

#[derive(Clone)]
pub struct Diff {
    parameters: String,
    body: String,
    data_layout: String,
    declarations: String,
    distinct_addresses: bool,
}

/// The declaration for a line that calls a function, from the types written there.
fn declaration(line: &str) -> Option<String> {
    let (head, arguments) = line.split_once("call ")?.1.split_once('(')?;
    let (mut types, mut depth) = (vec![String::new()], 0);
    for letter in arguments.strip_suffix(')')?.chars() {
        depth += i32::from("<([{".contains(letter)) - i32::from(">)]}".contains(letter));
        match letter {
            ',' if depth == 0 => types.push(String::new()),
            ' ' if depth == 0 => types.last_mut()?.push('\t'),
            _ => types.last_mut()?.push(letter),
        }
    }
    let type_of = |argument: &String| {
        let mut words = argument.trim().split('\t');
        let first = words.next().unwrap_or_default();
        format!(
            "{first} {}",
            words.next().filter(|word| word.starts_with("addrspace")).unwrap_or("")
        )
    };
    Some(format!("declare {head}({})\n", Vec::from_iter(types.iter().map(type_of)).join(", ")))
}

impl Diff {
    pub fn new(parameters: &str, body: &str) -> Diff {
        Diff {
            parameters: parameters.into(),
            body: body.trim().into(),
            data_layout: String::new(),
            declarations: String::new(),
            distinct_addresses: false,
        }
    }

    /// The rewrite with the one place that reads `from` changed.
    #[track_caller]
    pub fn with(&self, from: &str, to: &str) -> Diff {
        assert_eq!(self.body.matches(from).count(), 1, "{from} in\n{}", self.body);
        Diff { body: self.body.replace(from, to), ..self.clone() }
    }

    /// The rewrite with two of its lines, counted from the last, in each other's place.
    pub fn swapped(&self, one: usize, other: usize) -> Diff {
        let mut lines: Vec<&str> = self.body.lines().collect();
        let count = lines.len();
        lines.swap(count - one, count - other);
        Diff { body: lines.join("\n"), ..self.clone() }
    }

    pub fn with_data_layout(&self, data_layout: &str) -> Diff {
        Diff { data_layout: data_layout.into(), ..self.clone() }
    }

    pub fn with_declarations(&self, declarations: &str) -> Diff {
        Diff { declarations: declarations.into(), ..self.clone() }
    }

    pub fn with_distinct_addresses(&self) -> Diff {
        Diff { distinct_addresses: true, ..self.clone() }
    }

    fn lines(&self) -> impl Iterator<Item = (char, &str)> {
        self.body.lines().map(str::trim).map(|line| match line.split_at(2) {
            ("- ", rest) => ('-', rest),
            ("+ ", rest) => ('+', rest),
            ("= ", rest) => ('=', rest),
            _ => (' ', line),
        })
    }

    pub fn verdict(&self) -> Verdict {
        Diff::verdicts(&[self]).remove(0)
    }

    /// The verdicts of one checker, which remembers, on each rewrite in turn.
    pub fn verdicts(diffs: &[&Diff]) -> Vec<Verdict> {
        let context = Context::create();
        let owner = parse(&context, &Diff::module_text(diffs));
        Module::lend(&owner, |module| Diff::check_each(module, diffs))
    }

    /// Whether the accesses of each merge may come together.
    pub fn motion_verdicts(&self) -> Vec<Verdict> {
        let context = Context::create();
        let owner = parse(&context, &Diff::module_text(&[self]));
        Module::lend(&owner, |module| {
            let mut merges = Vec::from(['-', '='].map(|mark| self.marked(module, 0, mark)));
            merges.retain(|merge| !merge.is_empty());
            Checker::default().check_motion(&merges)
        })
    }

    /// Whether the new instructions do what the old ones do, one by one, wherever `%condition` holds.
    pub fn version_verdict(&self) -> Verdict {
        let context = Context::create();
        let owner = parse(&context, &Diff::module_text(&[self]));
        Module::lend(&owner, |module| {
            let [shared, old, new] = [' ', '-', '+'].map(|mark| self.marked(module, 0, mark));
            let condition = shared.iter().find(|at| at.name() == "condition").unwrap();
            cases::check(condition.value(), &Vec::from_iter(old.into_iter().zip(new)))
        })
    }

    fn marked(&self, module: Module, number: usize, mark: char) -> Vec<Instruction> {
        let lines =
            module.function(&format!("f{number}")).unwrap().instructions().zip(self.lines());
        lines.filter(|(_, line)| line.0 == mark).map(|(value, _)| value).collect()
    }

    fn module_text(diffs: &[&Diff]) -> String {
        let mut text = format!("target datalayout = \"{}\"\n", diffs[0].data_layout);
        let mut declarations = std::collections::BTreeSet::new();
        for (number, diff) in diffs.iter().enumerate() {
            text += &format!("define void @f{number}({}) {{\n", diff.parameters);
            for (_, line) in diff.lines() {
                text += &format!("{line}\n");
                declarations.extend(declaration(line));
            }
            text += "ret void\n}\n";
        }
        text.extend(declarations);
        text + &diffs[0].declarations
    }

    fn check_each(module: Module, diffs: &[&Diff]) -> Vec<Verdict> {
        let mut checker = Checker::default();
        let check = |(number, diff): (usize, &&Diff)| {
            let [old, new] = ['-', '+'].map(|mark| diff.marked(module, number, mark));
            let replacement = |&old: &Instruction| {
                let name = format!("{}.new", old.name());
                new.iter().find(|new| new.name() == name).map(|new| (old, new.value()))
            };
            let replacements: Vec<_> = old.iter().filter_map(replacement).collect();
            let distinct_addresses = diff.distinct_addresses;
            checker.check(&Rewrite {
                module,
                old: &old,
                new: &new,
                replacements: &replacements,
                distinct_addresses,
            })
        };
        diffs.iter().enumerate().map(check).collect()
    }

    #[track_caller]
    pub fn is_proved(&self) {
        assert_eq!(self.verdict(), Verdict::Proved, "\n{}", self.body);
    }

    #[track_caller]
    pub fn is_refuted(&self, why: &str) {
        assert_eq!(self.verdict(), Verdict::Refuted(why.into()), "\n{}", self.body);
    }

    #[track_caller]
    pub fn is_unknown(&self, part: &str) {
        let verdict = self.verdict();
        assert!(matches!(&verdict, Verdict::Unknown(why) if why.contains(part)), "{verdict:?}");
    }
}
