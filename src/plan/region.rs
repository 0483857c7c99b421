//! Regions: the 2-D selections that rdregion reads and wrregion writes.

use crate::target::legality::RegionForm;

/// Element `e` is at `start + (e / width) * vstride + (e % width) * stride`, all in elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    pub start: i64,
    pub vstride: i64,
    pub width: u32,
    pub stride: i64,
    pub count: u32,
}

impl Region {
    pub fn contiguous(start: u32, count: u32) -> Region {
        Region::strided(start, count, 1)
    }

    pub fn strided(start: u32, count: u32, stride: i64) -> Region {
        Region { start: start.into(), vstride: 0, width: count, stride, count }
    }

    /// `rows` runs of `width` neighbours, `pitch` apart.
    pub fn rows(start: u32, rows: u32, width: u32, pitch: u32) -> Region {
        if rows == 1 || width == pitch {
            return Region::contiguous(start, rows * width);
        }
        if width == 1 {
            return Region::strided(start, rows, pitch.into());
        }
        Region { vstride: pitch.into(), width, ..Region::contiguous(start, rows * width) }
    }

    pub fn index(&self, element: u32) -> i64 {
        let (row, column) = (element / self.width, element % self.width);
        self.start + i64::from(row) * self.vstride + i64::from(column) * self.stride
    }

    pub fn indices(self) -> impl ExactSizeIterator<Item = i64> + Clone {
        (0..self.count).map(move |element| self.index(element))
    }

    /// The lowest and the highest index.
    pub fn bounds(&self) -> (i64, i64) {
        let down = i64::from(self.count / self.width - 1) * self.vstride;
        let across = i64::from(self.width - 1) * self.stride;
        (self.start + down.min(0) + across.min(0), self.start + down.max(0) + across.max(0))
    }

    pub fn is_contiguous(&self) -> bool {
        (self.width == 1 || self.stride == 1)
            && (self.width == self.count || self.vstride == i64::from(self.width))
    }

    /// Whether it has several rows of several elements, which are not all neighbours.
    pub fn has_rows(&self) -> bool {
        (2..self.count).contains(&self.width) && !self.is_contiguous()
    }

    /// The elements of each run of neighbours.
    pub fn run_length(&self) -> u32 {
        if self.is_contiguous() {
            self.count
        } else if self.stride == 1 {
            self.width
        } else {
            1
        }
    }

    /// What the legality of an unmasked write of this region depends on.
    pub fn write_form(&self, element_bytes: u32) -> RegionForm {
        let written_run_bytes = (!self.is_contiguous()).then(|| self.run_length() * element_bytes);
        RegionForm { written_run_bytes, ..self.form(element_bytes) }
    }

    /// What the legality of a read of this region depends on.
    pub fn read_form(&self, element_bytes: u32) -> RegionForm {
        let has_rows = self.width > 1 && self.width < self.count;
        let rows_overlap = (1..i64::from(self.width) * self.stride).contains(&self.vstride);
        let repeats_in_rows =
            has_rows && ((self.stride == 0) != (self.vstride == 0) || rows_overlap);
        RegionForm { repeats_in_rows, ..self.form(element_bytes) }
    }

    fn form(&self, element_bytes: u32) -> RegionForm {
        let has_negative_stride =
            self.width > 1 && self.stride < 0 || self.width < self.count && self.vstride < 0;
        RegionForm { has_negative_stride, element_bytes, ..RegionForm::default() }
    }

    /// Whether this is all of a vector of `count` elements, in order.
    pub fn is_whole(&self, count: u32) -> bool {
        self.start == 0 && self.count == count && self.is_contiguous()
    }
}
