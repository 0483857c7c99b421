//! The planner, over every class of message, cpu, row count and width up to 256.

use genx_lower::plan::split::split;
use genx_lower::target::cpu::CPUS;
use genx_lower::target::shapes::{Class, Shape, widths};

/// Each class with its element sizes and row counts. A channel mask reaches the planner as its
/// count of set bits, so 1 to 4 rows stand for all fifteen masks.
fn shapes() -> Vec<Shape> {
    let channels = &[1, 2, 3, 4][..];
    let vectors = &[1, 2, 3, 4, 8, 16, 32, 64][..];
    let table: [(Class, &[u32], &[u32]); 11] = [
        (Class::Dword, &[4], &[1]),
        (Class::Channels, &[4], channels),
        (Class::Typed, &[4], channels),
        (Class::SvmWords, &[4, 8], &[1, 2, 4, 8]),
        (Class::SvmByte, &[1], &[4]),
        (Class::SvmBytes, &[1], &[4, 8]),
        (Class::SvmStoredBytes, &[1], &[4, 8]),
        (Class::SvmAtomic, &[4, 8], &[1]),
        (Class::Lsc, &[4, 8], vectors),
        (Class::LscQuad, &[4], channels),
        (Class::LscTyped, &[4], channels),
    ];
    let mut shapes = Vec::new();
    for (class, sizes, row_counts) in table {
        for (&element_bytes, &rows) in
            sizes.iter().flat_map(|size| row_counts.iter().map(move |rows| (size, rows)))
        {
            shapes.extend((1..=256).map(|lanes| Shape { class, lanes, rows, element_bytes }));
        }
    }
    for element_bytes in [1, 2, 4, 8] {
        for class in [Class::Block, Class::LocalBlock] {
            let rows = (1..=256).map(|owords| owords * 16 / element_bytes);
            shapes.extend(rows.map(|rows| Shape { class, lanes: 1, rows, element_bytes }));
        }
    }
    for element_bytes in [4, 8] {
        shapes.extend((1..=256).map(|rows| Shape {
            class: Class::LscBlock,
            lanes: 1,
            rows,
            element_bytes,
        }));
    }
    shapes
}

#[test]
fn legal_pieces_cover_each_element_once_and_in_lane_order() {
    for cpu in &CPUS {
        for whole in shapes() {
            let plan = split(cpu, whole);
            assert_eq!(plan.is_some(), whole.class.exists_on(cpu), "{whole:?} on {}", cpu.name);
            let Some(pieces) = plan else { continue };
            let index = |row: u32, lane: u32, rows: u32, lanes: u32| {
                i64::from(if whole.class.is_lane_major() {
                    lane * rows + row
                } else {
                    row * lanes + lane
                })
            };
            let mut next_lane = vec![0; whole.rows as usize];
            for piece in &pieces {
                let sent = Shape { lanes: piece.width, rows: piece.rows, ..whole };
                assert!(sent.is_legal(cpu), "{piece:?} of {whole:?} on {}", cpu.name);
                assert_eq!(piece.first_lane % piece.width, 0);
                let mut expected = Vec::new();
                for row in 0..piece.rows {
                    let next = &mut next_lane[(piece.first_row + row) as usize];
                    assert_eq!(*next, piece.first_lane, "{piece:?} of {whole:?}");
                    *next += piece.lanes;
                    expected.extend((0..piece.lanes).map(|lane| {
                        let outer = index(
                            piece.first_row + row,
                            piece.first_lane + lane,
                            whole.rows,
                            whole.lanes,
                        );
                        (outer, index(row, lane, piece.rows, piece.width))
                    }));
                }
                expected.sort_unstable();
                let moved = piece.in_whole(whole).indices().zip(piece.in_piece(whole).indices());
                assert!(moved.eq(expected), "{piece:?} of {whole:?}");
            }
            assert!(next_lane.iter().all(|&next| next == whole.lanes), "{whole:?}");
        }
    }
}

#[test]
fn a_legal_message_stays_whole_and_a_wide_one_takes_the_fewest_pieces() {
    for cpu in &CPUS {
        for whole in shapes() {
            let Some(legal) = widths(cpu, whole) else { continue };
            let pieces = split(cpu, whole).unwrap();
            assert_eq!(pieces.len() as u32, whole.lanes.div_ceil(legal.widest), "{whole:?}");
            assert_eq!(
                whole.is_legal(cpu),
                pieces.len() == 1 && !pieces[0].is_padded(),
                "{whole:?}"
            );
        }
    }
}
