//! Cases of memref.*. The generator follows the descriptor in numbers, so the reference is a plain
//! gather or scatter at offsets that it knows.

use crate::memory::WINDOW_BYTES;
use crate::pointers::{PointerSource, point_to, space_of};
use crate::portable::{Addressing, MaskedAccess, allowed, choose_data, choose_element};
use crate::program::{Program, Side};
use crate::value::{Type, Value, int};

/// The numbers in a descriptor.
#[derive(Clone)]
struct Descriptor {
    offset: i64,
    sizes: Vec<i64>,
    strides: Vec<i64>,
}

/// The operands of a subview.
struct Cut {
    ranges: [Vec<i64>; 3],
    dropped: u32,
}

impl Descriptor {
    fn choose(program: &mut Program, offset: i64) -> Descriptor {
        let (mut fields, mut stride) = (Descriptor { offset, sizes: vec![], strides: vec![] }, 1);
        for _ in 0..program.choose.pick(&[1, 2, 2, 2, 3, 0]) {
            let size = program.choose.within(1..=if stride == 1 { 40 } else { 6 }).into();
            fields.sizes.insert(0, size);
            fields.strides.insert(0, stride);
            stride = stride * size + i64::from(program.choose.below(3));
        }
        fields
    }

    fn cut(&mut self, program: &mut Program) -> Cut {
        let mut cut = Cut { ranges: Default::default(), dropped: 0 };
        let (sizes, strides) = (std::mem::take(&mut self.sizes), std::mem::take(&mut self.strides));
        for (dimension, (extent, stride)) in sizes.into_iter().zip(strides).enumerate() {
            let (drops, step) = (program.choose.one_in(4), program.choose.pick(&[1, 1, 2, -1, -3]));
            let margin = i64::from(program.choose.below(4)).min(extent - 1);
            let first = if step > 0 { margin } else { extent - 1 - margin };
            let size = if drops { 1 } else { (extent - 1 - margin) / i64::abs(step) + 1 };
            cut.ranges.iter_mut().zip([first, size, step]).for_each(|(all, one)| all.push(one));
            cut.dropped |= u32::from(drops) << dimension;
            self.offset += first * stride;
            self.sizes.extend((!drops).then_some(size));
            self.strides.extend((!drops).then_some(stride * step));
        }
        cut
    }

    /// Each number with its path in the descriptor.
    fn paths(&self) -> Vec<(i64, String)> {
        let array = |field: u32, numbers: &[i64]| -> Vec<(i64, String)> {
            numbers.iter().enumerate().map(|(at, &one)| (one, format!("{field}, {at}"))).collect()
        };
        [vec![(self.offset, "2".into())], array(3, &self.sizes), array(4, &self.strides)].concat()
    }
}

fn aggregate(text: String) -> Type {
    let mut ty = int(0);
    ty.element = text;
    ty
}

fn insert(program: &mut Program, whole: Value, part: &Value, path: &str) -> Value {
    program.emit(&whole.ty, format!("insertvalue {whole}, {part}, {path}"))
}

fn array(program: &mut Program, element: &Type, rows: &[Vec<i64>]) -> Value {
    let ty = aggregate(format!("[{} x {element}]", rows.len()));
    rows.iter().enumerate().fold(ty.spelled("undef"), |whole, (at, row)| {
        let part = number(program, element, row);
        insert(program, whole, &part, &at.to_string())
    })
}

fn number(program: &mut Program, ty: &Type, lanes: &[i64]) -> Value {
    if program.choose.one_in(2) { program.input(ty, lanes) } else { ty.constants(lanes) }
}

/// What all descriptors of a case share.
struct Views {
    pointer: Value,
    index: Type,
}

impl Views {
    fn ty(&self, rank: usize) -> Type {
        let Views { pointer: Value { ty: pointer, .. }, index } = self;
        let arrays = format!(", [{rank} x {index}]").repeat(if rank > 0 { 2 } else { 0 });
        aggregate(format!("{{{pointer}, {pointer}, {index}{arrays}}}"))
    }

    fn build(&self, program: &mut Program, fields: &Descriptor) -> Value {
        let view = self.ty(fields.sizes.len()).spelled("zeroinitializer");
        let view = insert(program, view, &self.pointer, "1");
        fields.paths().into_iter().fold(view, |view, (field, path)| {
            let field = number(program, &self.index, &[field]);
            insert(program, view, &field, &path)
        })
    }

    /// `view`, now and then chosen over another one by a select or a phi.
    fn disguise(&self, program: &mut Program, view: Value, fields: &Descriptor) -> Value {
        let kind = program.choose.below(5);
        if kind < 3 {
            return view;
        }
        let strides = fields.strides.iter().map(|stride| stride + stride / 2).collect();
        let decoy = self.build(program, &Descriptor { offset: 7, strides, ..fields.clone() });
        let is_decoy = program.flag(false);
        if kind == 3 {
            return program.select(&is_decoy, &decoy, &view);
        }
        let label = program.fresh(&view.ty).text;
        let name = &label[1..];
        program.line(format!("br {is_decoy}, label {label}.decoy, label {label}.view"));
        program.line(format!(
            "{name}.decoy: br label {label}\n{name}.view: br label {label}\n{name}:"
        ));
        let incoming = format!("[{}, {label}.decoy], [{}, {label}.view]", decoy.text, view.text);
        program.emit(&view.ty, format!("phi {} {incoming}", view.ty))
    }

    fn subview(&self, program: &mut Program, view: Value, cut: &Cut, rank: usize) -> Value {
        let name = format!("memref.subview.{}.{rank}", cut.ranges[0].len());
        let mut arguments = vec![view];
        arguments.extend(cut.ranges.iter().map(|numbers| self.numbers(program, numbers)));
        arguments.push(int(32).constant(cut.dropped));
        program
            .call(Some(&self.ty(rank)), &name, &[&self.pointer.ty, &self.index], &arguments)
            .unwrap()
    }

    fn numbers(&self, program: &mut Program, numbers: &[i64]) -> Value {
        array(program, &self.index, &Vec::from_iter(numbers.iter().map(|&one| vec![one])))
    }
}

/// Subviews of a descriptor, and then one access through the last.
pub fn access(program: &mut Program) {
    let (element, lanes) = (choose_element(program), program.choose.lanes());
    let [is_store, is_indexed] = [2, 2].map(|odds| program.choose.one_in(odds));
    let (place, index) =
        (PointerSource::choose(program, is_store), int(program.choose.pick(&[64, 32])));
    // Offsets and indices that fit 32 bits, although their bytes or their products do not.
    let may_be_far = matches!(place, PointerSource::Space(_));
    let [far_offset, far_index] = [0; 2]
        .map(|_| program.choose.pick(&[0, 0, 1 << 29, (1 << 31) - 9000]) * i64::from(may_be_far));
    let source = Descriptor::choose(program, far_offset);
    let mut fields = source.clone();
    let cuts: Vec<(Cut, Descriptor)> =
        (0..program.choose.below(3)).map(|_| (fields.cut(program), fields.clone())).collect();
    let (rank, bytes) = (fields.sizes.len(), i64::from(element.element_bytes()));
    let is_indexed = is_indexed || rank == 0;

    let noise = &mut program.choose.noise;
    let mut column = |(dimension, &size): (usize, &i64)| -> Vec<i64> {
        let (start, walks) = (noise.i64(0..size), i64::from(dimension + 1 == rank));
        let near = |lane| if is_indexed { noise.i64(0..size) } else { start + lane * walks };
        (0..lanes.into()).map(near).map(|at| at + far_index).collect()
    };
    let columns: Vec<Vec<i64>> = fields.sizes.iter().enumerate().map(&mut column).collect();
    let distance = |lane: usize| {
        let steps = columns.iter().zip(&fields.strides).map(|(at, stride)| at[lane] * stride);
        bytes * (fields.offset + steps.sum::<i64>())
    };
    let distances: Vec<i64> = (0..lanes as usize).map(distance).collect();
    // Lane 0 lands in the middle of the window, or on its last element.
    let origin = program.choose.pick(&[WINDOW_BYTES / 2, WINDOW_BYTES - bytes]) - distances[0];
    let base = place.pointer(program, origin, false);
    let offsets: Vec<Option<i64>> = distances.iter().map(|at| Some(origin + at)).collect();
    let mask = program.mask_within(&allowed(program, &offsets, &element, is_store)).value;
    let data = choose_data(program, &element.vector(lanes), is_store);
    let views = Views { pointer: point_to(program, &base, &element), index };

    let (view, result) = program.only(Side::Kernel, |program| {
        let view = views.build(program, &source);
        let view =
            cuts.iter().fold(views.disguise(program, view, &source), |view, (cut, fields)| {
                let view = views.subview(program, view, cut, fields.sizes.len());
                views.disguise(program, view, fields)
            });
        let indices = match is_indexed {
            true => array(program, &views.index.vector(lanes), &columns),
            false => views.numbers(program, &Vec::from_iter(columns.iter().map(|at| at[0]))),
        };
        let names = if is_indexed { ["gather", "scatter"] } else { ["maskedload", "maskedstore"] };
        let name = format!("memref.{}.{rank}.{}", names[usize::from(is_store)], space_of(&base));
        let arguments = [view.clone(), indices, mask.clone(), data.clone()];
        let result = (!is_store).then_some(&data.ty);
        (view, program.call(result, &name, &[&data.ty, &views.index], &arguments))
    });
    let reference = program.only(Side::Reference, |program| {
        let pointer = program.gep(&int(8), &base, &int(64).vector(lanes).constants(&distances));
        let (addressing, length) = (Addressing::Scattered, None);
        MaskedAccess { addressing, pointer, alignment: bytes, mask, length, data, is_store }
            .reference(program)
    });
    if let Some((result, reference)) = result.zip(reference) {
        let result = program.unite(&result, &reference);
        program.observe(&result);
    }
    for (number, path) in fields.paths() {
        let extract = format!("extractvalue {view}, {path}");
        let field = program.only(Side::Kernel, |program| program.emit(&views.index, extract));
        let field = program.unite(&field, &views.index.constant(number));
        program.observe(&field);
    }
}
