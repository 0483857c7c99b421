//! The meaning of each operation that lli cannot be asked for.

use super::writer::{Typed, Writer, number, shape, typed};

/// Writes a body, and gives its result.
type Operation = fn(&mut Writer) -> Option<Typed>;

pub const OPERATIONS: [(&str, Operation); 12] = [
    ("llvm.genx.rdregion", |body| Some(body.read_region())),
    ("llvm.genx.wrregion", |body| Some(body.write_region())),
    ("llvm.genx.rdpredregion", |body| Some(body.read_predicate())),
    ("simd.ballot", |body| Some(body.ballot())),
    ("memref.subview", |body| Some(body.subview())),
    ("memref.gather", |body| Some(body.view_load())),
    ("memref.maskedload", |body| Some(body.view_load())),
    ("memref.scatter", |body| body.view_store()),
    ("memref.maskedstore", |body| body.view_store()),
    ("llvm.experimental.vp.strided.load", |body| Some(body.strided_load())),
    ("llvm.experimental.vp.strided.store", |body| body.strided_store()),
    ("llvm.experimental.vector.extract.last.active", |body| Some(body.last_active())),
];

/// Regions, ballots and searches.
impl Writer<'_> {
    /// The operands from `first` on are the row stride, the width, the stride and an offset in
    /// bytes.
    fn region_index(&mut self, first: usize, lane: usize) -> Typed {
        let [row_stride, width, stride, offset] =
            [0, 1, 2, 3].map(|at| self.parameters[first + at].clone());
        let element = shape(&self.parameters[0].ty).1;
        let bytes = match element {
            "float" => 4,
            "double" => 8,
            integer => integer[1..].parse::<usize>().unwrap() / 8,
        };
        let offset = self.emit("i32", format!("sext {offset} to i32"));
        let start = self.binary("sdiv", &offset, &number("i32", bytes));
        let [row, column] =
            ["udiv", "urem"].map(|part| self.binary(part, &number("i32", lane), &width));
        let row_start = self.add_product(&start, &row, &row_stride);
        self.add_product(&row_start, &column, &stride)
    }

    fn read_region(&mut self) -> Typed {
        let [source] = self.arguments();
        self.by_lanes(|body, lane| {
            let index = body.region_index(1, lane);
            body.extract(&source, &index)
        })
    }

    fn write_region(&mut self) -> Typed {
        let [mut vector, new, .., mask] = self.arguments::<8>();
        for lane in 0..shape(&new.ty).0 {
            let index = self.region_index(2, lane);
            let (on, element) = (self.lane(&mask, lane), self.lane(&new, lane));
            let old = self.extract(&vector, &index);
            let kept = self.select(&on, &element, &old);
            vector = self.insert(&vector, &kept, &index);
        }
        vector
    }

    fn read_predicate(&mut self) -> Typed {
        let [source, start] = self.arguments();
        self.by_lanes(|body, lane| {
            let index = body.binary("add", &start, &number("i32", lane));
            body.extract(&source, &index)
        })
    }

    /// A case runs as one invocation, so either scope gives its own lanes.
    fn ballot(&mut self) -> Typed {
        let [_, votes] = self.arguments();
        self.by_lanes(|body, word| {
            let mut bits = number("i32", 0);
            for lane in 32 * word..shape(&votes.ty).0.min(32 * word + 32) {
                let on = body.lane(&votes, lane);
                let set = body.binary("or", &bits, &number("i32", 1 << (lane % 32)));
                bits = body.select(&on, &set, &bits);
            }
            bits
        })
    }

    fn last_active(&mut self) -> Typed {
        let [vector, mask, mut found] = self.arguments();
        for lane in 0..shape(&mask.ty).0 {
            let (on, element) = (self.lane(&mask, lane), self.lane(&vector, lane));
            found = self.select(&on, &element, &found);
        }
        found
    }
}

/// Views and strided accesses.
impl Writer<'_> {
    /// The dropped dimensions are a run-time value here, so each kept one is chosen by its rank.
    fn subview(&mut self) -> Typed {
        let [source, offsets, sizes, steps, dropped] = self.arguments();
        let mut view = self.members(&source);
        let [offsets, sizes, steps, strides] =
            [&offsets, &sizes, &steps, &view[4]].map(|array| self.members(array));
        let types = self.member_types(self.result);
        let mut kept = vec![[(); 2].map(|()| number(&view[2].ty, 0)); shape(&types[3]).0];
        let mut rank = number("i32", 0);
        for dimension in 0..offsets.len() {
            view[2] = self.add_product(&view[2], &offsets[dimension], &strides[dimension]);
            let stride = self.binary("mul", &strides[dimension], &steps[dimension]);
            let bit = self.binary("and", &dropped, &number("i32", 1 << dimension));
            let stays = self.binary("icmp eq", &bit, &number("i32", 0));
            for (place, [own_size, own_stride]) in kept.iter_mut().enumerate() {
                let is_next = self.binary("icmp eq", &rank, &number("i32", place));
                let is_here = self.binary("and", &is_next, &stays);
                *own_size = self.select(&is_here, &sizes[dimension], own_size);
                *own_stride = self.select(&is_here, &stride, own_stride);
            }
            let next = self.binary("add", &rank, &number("i32", 1));
            rank = self.select(&stays, &next, &rank);
        }
        for side in [0, 1] {
            let members = Vec::from_iter(kept.iter().map(|pair| pair[side].clone()));
            view[3 + side] = self.aggregate(&types[3 + side], &members);
        }
        self.aggregate(self.result, &view)
    }

    /// An index is a vector, or else a start from which the last dimension counts up.
    fn view_address(&mut self, lane: usize) -> Typed {
        let [view, indices, _, data] = self.arguments();
        let (view, indices) = (self.members(&view), self.members(&indices));
        let mut offset = view[2].clone();
        for (dimension, stride) in self.members(&view[4]).iter().enumerate() {
            let index = &indices[dimension];
            let index = if index.ty.starts_with('<') {
                self.lane(index, lane)
            } else if dimension + 1 == indices.len() {
                self.binary("add", index, &number(&index.ty, lane))
            } else {
                index.clone()
            };
            offset = self.add_product(&offset, &index, stride);
        }
        self.emit(
            &view[1].ty,
            format!("getelementptr {}, {}, {offset}", shape(&data.ty).1, view[1]),
        )
    }

    fn view_load(&mut self) -> Typed {
        let [_, _, mask, old] = self.arguments();
        self.by_lanes(|body, lane| {
            let (address, on, old) =
                (body.view_address(lane), body.lane(&mask, lane), body.lane(&old, lane));
            body.load_if(&on, &address, &old)
        })
    }

    fn view_store(&mut self) -> Option<Typed> {
        let [_, _, mask, data] = self.arguments();
        for lane in 0..shape(&mask.ty).0 {
            let (address, on, value) =
                (self.view_address(lane), self.lane(&mask, lane), self.lane(&data, lane));
            self.store_if(&on, &address, &value);
        }
        None
    }

    /// Whether a lane is on, and its address. The operands from `first` on are the pointer, the
    /// stride in bytes, the mask and the length.
    fn strided_lane(&mut self, first: usize, lane: usize) -> [Typed; 2] {
        let [base, stride, mask, length] =
            [0, 1, 2, 3].map(|at| self.parameters[first + at].clone());
        let (is_below, on) =
            (self.binary("icmp ugt", &length, &number("i32", lane)), self.lane(&mask, lane));
        let offset = self.binary("mul", &stride, &number(&stride.ty, lane));
        [
            self.binary("and", &is_below, &on),
            self.emit(&base.ty, format!("getelementptr i8, {base}, {offset}")),
        ]
    }

    fn strided_load(&mut self) -> Typed {
        let poison = typed(shape(self.result).1, "poison");
        self.by_lanes(|body, lane| {
            let [on, address] = body.strided_lane(0, lane);
            body.load_if(&on, &address, &poison)
        })
    }

    fn strided_store(&mut self) -> Option<Typed> {
        let [data] = self.arguments();
        for lane in 0..shape(&data.ty).0 {
            let ([on, address], value) = (self.strided_lane(1, lane), self.lane(&data, lane));
            self.store_if(&on, &address, &value);
        }
        None
    }
}
