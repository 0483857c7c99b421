//! The choices that make one nest of loops.

use fastrand::Rng;

/// Where a loop tests its counter, and how.
#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    TopSigned,
    TopUnsigned,
    TopInverted,
    Bottom,
    /// The counter runs until it equals the size, rounded up.
    Equal,
}

/// How the lanes that lie within a size are computed.
#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    SelectedMinimum,
    CalledMinimum,
    Truncated,
    Wide,
    Positions,
    PositionsUpToLast,
}

/// How a row that lies outside the view is kept from memory.
#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Select,
    And,
    Branch,
    /// The mask is put together from the lanes of a mask of rows for each column.
    Gathered,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Consecutive,
    Scattered,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Address {
    /// `(i + r) * pitch + j`
    OfEachRow,
    /// `i * pitch + j`, and from there `r * pitch`.
    FromFirstRow,
}

pub struct Shape {
    pub bits: u32,
    pub index_bits: u32,
    pub rows: u32,
    pub columns: u32,
    /// The vector of a row may be longer than the tile.
    pub lanes: u32,
    pub has_rows_inside: bool,
    pub transposes: bool,
    /// Whether the first row of each result is replaced by the sums of its columns.
    pub sums_columns: bool,
    /// Whether the masks of the outer loop's dimension are computed before the inner loop.
    pub is_hoisted: bool,
    /// Whether each row is stored before the next one is loaded.
    pub alternates: bool,
    pub exits: [Exit; 2],
    pub cuts: [Cut; 2],
    pub row: Row,
    pub access: Access,
    pub address: Address,
}

impl Shape {
    pub fn random(random: &mut Rng) -> Shape {
        use {Cut::*, Exit::*};
        let exits = [TopSigned, TopSigned, TopUnsigned, TopInverted, Bottom, Equal];
        let cuts = [SelectedMinimum, CalledMinimum, Truncated, Wide, Positions, PositionsUpToLast];
        let mut cuts = [(); 2].map(|()| random.choice(cuts).unwrap());
        let transposes = random.u8(..4) == 0;
        let widths: &[u32] =
            if transposes { &[4, 6, 8, 12] } else { &[2, 3, 6, 8, 12, 16, 24, 32] };
        let lanes = *random.choice(widths).unwrap();
        let mut columns = lanes;
        if !transposes && random.u8(..6) == 0 {
            (columns, cuts[1]) = (random.u32(1..lanes), SelectedMinimum);
        }
        let sums_columns = random.u8(..4) == 0;
        Shape {
            bits: random.choice([8, 16, 32, 32, 32, 64]).unwrap(),
            index_bits: random.choice([32, 64, 64, 64]).unwrap(),
            rows: if transposes {
                random.u32(4..=6)
            } else {
                random.choice([2, 3, 4, 4, 9]).unwrap()
            },
            columns,
            lanes,
            has_rows_inside: random.u8(..3) == 0,
            transposes,
            sums_columns,
            alternates: !transposes && !sums_columns && random.bool(),
            is_hoisted: random.u8(..3) == 0,
            exits: [(); 2].map(|()| random.choice(exits).unwrap()),
            cuts,
            row: random
                .choice([Row::Select, Row::Select, Row::And, Row::Branch, Row::Gathered])
                .unwrap(),
            access: if random.u8(..4) == 0 { Access::Scattered } else { Access::Consecutive },
            address: if random.bool() { Address::OfEachRow } else { Address::FromFirstRow },
        }
    }
}
