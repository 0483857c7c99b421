//! Lays out the operands of a kernel, and works out its result. All sums are exact in any order.

use super::{Element, Tiled, Work};
use fastrand::Rng;
use genx_run::Argument;

/// Around a view. As a float of any width it is a NaN, which spoils each sum that it reaches.
const JUNK: u8 = 0xFF;

/// In elements. Its buffer ends with its last element.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub element: Element,
    pub sizes: [usize; 2],
    pub pitch: usize,
    pub offset: usize,
}

pub struct Job {
    pub views: Vec<View>,
    pub buffers: Vec<Vec<u8>>,
    /// Of the result, by rows.
    wanted: Vec<f64>,
}

impl View {
    /// With the least pitch that 2-D blocks take.
    pub fn padded(element: Element, sizes: [usize; 2]) -> View {
        View { element, sizes, pitch: sizes[1].next_multiple_of(16 / element.bytes()), offset: 0 }
    }

    pub fn bytes(&self) -> usize {
        (self.offset + (self.sizes[0] - 1) * self.pitch + self.sizes[1]) * self.element.bytes()
    }

    fn place(&self, number: usize) -> std::ops::Range<usize> {
        let at = self.offset + number / self.sizes[1] * self.pitch + number % self.sizes[1];
        at * self.element.bytes()..(at + 1) * self.element.bytes()
    }

    fn encode(&self, number: f64) -> Vec<u8> {
        match self.element {
            Element::Half => half::f16::from_f64(number).to_le_bytes().into(),
            Element::Bfloat => half::bf16::from_f64(number).to_le_bytes().into(),
            Element::Float => (number as f32).to_le_bytes().into(),
            Element::Double => number.to_le_bytes().into(),
            _ => (number as i64).to_le_bytes()[..self.element.bytes()].into(),
        }
    }

    fn buffer(&self, numbers: &[f64]) -> Vec<u8> {
        let mut buffer = vec![JUNK; self.bytes()];
        for (at, &number) in numbers.iter().enumerate() {
            buffer[self.place(at)].copy_from_slice(&self.encode(number));
        }
        buffer
    }
}

impl Job {
    /// `lay_out` gets the element and the sizes of each operand.
    pub fn new(
        kernel: &Tiled,
        sizes: [usize; 3],
        mut lay_out: impl FnMut(Element, [usize; 2]) -> View,
    ) -> Job {
        let views =
            Vec::from_iter(kernel.operands(sizes).into_iter().map(|own| lay_out(own.0, own.1)));
        let (mut random, [m, n, k]) = (Rng::with_seed(7), sizes);
        let numbers = Vec::from_iter(views.iter().map(|view| {
            let range = match view.element {
                Element::Signed => -128..128,
                Element::Unsigned => 0..256,
                _ if kernel.operands(sizes).len() == 2 => -128..128,
                _ => -3..4,
            };
            Vec::from_iter(
                (0..view.sizes[0] * view.sizes[1]).map(|_| f64::from(random.i32(range.clone()))),
            )
        }));
        let at = |operand: usize, [row, column]: [usize; 2]| {
            numbers[operand][row * views[operand].sizes[1] + column]
        };
        let result = |number: usize| match kernel.work {
            Work::Move(order) => {
                at(0, order.of([number / views[1].sizes[1], number % views[1].sizes[1]]))
            }
            Work::Product { orders: [a, b], .. } => {
                let (i, j) = (number / n, number % n);
                (0..k).fold(at(2, [i, j]), |sum, l| sum + at(0, a.of([i, l])) * at(1, b.of([l, j])))
            }
        };
        let wanted = (0..m * n).map(result).collect();
        let buffers = views.iter().zip(&numbers).map(|(view, own)| view.buffer(own)).collect();
        Job { views, buffers, wanted }
    }

    pub fn arguments(&self) -> Vec<Argument> {
        let descriptor = |(buffer, view): (usize, &View)| {
            let numbers =
                [view.offset, view.sizes[0], view.sizes[1], view.pitch, 1].map(Argument::number);
            [Argument::Buffer(buffer), Argument::Buffer(buffer)].into_iter().chain(numbers)
        };
        self.views.iter().enumerate().flat_map(descriptor).collect()
    }

    /// Only the result's view may have changed.
    pub fn check(&self, found: &[Vec<u8>]) -> Result<(), String> {
        let (last, view) = (self.views.len() - 1, self.views[self.views.len() - 1]);
        let (mut found, mut wanted) = (found.to_vec(), self.buffers.clone());
        wanted[last] = view.buffer(&self.wanted);
        // Fast floats may give either zero.
        for place in (0..self.wanted.len()).map(|number| view.place(number)) {
            if found[last][place.clone()] == view.encode(-0.0) {
                found[last][place].fill(0);
            }
        }
        for (buffer, (found, wanted)) in found.iter().zip(&wanted).enumerate() {
            if let Some(at) = found.iter().zip(wanted).position(|(found, wanted)| found != wanted) {
                return Err(format!(
                    "byte {at} of buffer {buffer} is {}, not {}",
                    found[at], wanted[at]
                ));
            }
        }
        Ok(())
    }
}
