//! The shuffle planner: its moves are run on lane numbers.

use fastrand::Rng;
use genx_lower::plan::region::Region;
use genx_lower::plan::shuffle::{Machine, Move, Pick, Read, plan};
use genx_lower::target::cpu::Cpu;

fn any_machine(rng: &mut Rng) -> Machine {
    Machine {
        element_bytes: 1 << rng.u32(..4),
        cpu: Cpu::named(["Gen9", "XeHPC"][rng.u32(..2) as usize]).unwrap(),
    }
}

/// Plans `picks`, checks that the moves stay in bounds and give them, and returns the moves.
fn checked_plan(picks: &[Option<Pick>], lengths: &[u32], machine: Machine) -> Vec<Move> {
    let moves = plan(picks, lengths, machine);
    let mut result = vec![None; picks.len()];
    for Move { source, read, write, mask } in &moves {
        let lanes = match read {
            Read::Direct(read) => read.indices().map(|at| u32::try_from(at).unwrap()).collect(),
            Read::Indirect(lanes) => lanes.clone(),
        };
        assert_eq!(lanes.len(), write.count as usize);
        let reads_backwards = matches!(read, Read::Direct(read) if runs_backwards(read));
        assert!(
            !reads_backwards && !runs_backwards(write),
            "{read:?} to {write:?} crashes the back end"
        );
        if machine.element_bytes == 8 {
            assert_eq!(write.stride, 1, "the back end mishandles {write:?}");
        }
        for (at, (to, lane)) in write.indices().zip(lanes).enumerate() {
            assert!(lane < lengths[*source], "{read:?} leaves its source");
            if mask.as_ref().is_none_or(|mask| mask[at]) {
                result[to as usize] = Some(Pick { source: *source, lane });
            }
        }
    }
    let is_right = picks.iter().zip(&result).all(|(pick, got)| pick.is_none() || pick == got);
    assert!(is_right, "{picks:?} came out as {result:?}");
    moves
}

fn runs_backwards(region: &Region) -> bool {
    region.width > 1 && region.stride < 0 || region.width < region.count && region.vstride < 0
}

/// A region of `count` lanes, and the length of a vector that holds it.
fn any_region(rng: &mut Rng, count: u32) -> (Region, u32) {
    let width =
        rng.choice(Vec::from_iter((1..=count).filter(|&width| count.is_multiple_of(width))));
    let (vstride, stride) = (rng.i64(-3..=16), rng.i64(-2..=5));
    let mut region = Region { start: 0, vstride, width: width.unwrap(), stride, count };
    region.start = rng.i64(0..3) - region.bounds().0;
    (region, region.bounds().1 as u32 + rng.u32(1..4))
}

#[test]
fn any_picks_are_delivered() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..5000 {
        let count = [rng.u32(1..=40), 8 << rng.u32(..4)][rng.usize(..2)];
        let sources: Vec<_> = (0..rng.usize(1..=4)).map(|_| any_region(&mut rng, count)).collect();
        let (period, holes, noise) = (rng.u32(1..=count), rng.u8(..3), rng.u8(..3).pow(3));
        let pick = |to: u32| {
            let source = (to / period) as usize % sources.len();
            let (region, length) = sources[source];
            let lane =
                if rng.u8(..8) < noise { rng.u32(..length) } else { region.index(to) as u32 };
            (rng.u8(..4) >= holes).then_some(Pick { source, lane })
        };
        let picks: Vec<Option<Pick>> = (0..count).map(pick).collect();
        let lengths: Vec<u32> = sources.iter().map(|source| source.1).collect();
        checked_plan(&picks, &lengths, any_machine(&mut rng));
    }
}

#[test]
fn what_one_forward_region_can_read_takes_one_move() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..5000 {
        let count = rng.u32(1..=64);
        let (region, length) = any_region(&mut rng, count);
        if runs_backwards(&region) {
            continue;
        }
        let picks: Vec<_> =
            region.indices().map(|lane| Some(Pick { source: 0, lane: lane as u32 })).collect();
        let moves = checked_plan(&picks, &[length], any_machine(&mut rng));
        assert!(moves.len() == 1 && moves[0].write.is_whole(count), "{region:?} took {moves:?}");
    }
}

#[test]
fn joining_or_interleaving_takes_one_move_a_source() {
    let machine = Machine { element_bytes: 4, cpu: Cpu::named("Gen9").unwrap() };
    for (sources, length) in (2..=5).flat_map(|sources| (1..=33).map(move |at| (sources, at))) {
        let joined = (0..sources * length).map(|to| (to / length, to % length));
        let interleaved = (0..sources * length).map(|to| (to % sources, to / sources));
        for picks in [Vec::from_iter(joined), Vec::from_iter(interleaved)] {
            let pick = |&(source, lane): &(u32, u32)| Some(Pick { source: source as usize, lane });
            let picks: Vec<Option<Pick>> = picks.iter().map(pick).collect();
            let moves = checked_plan(&picks, &vec![length; sources as usize], machine);
            assert_eq!(moves.len(), sources as usize, "{moves:?}");
        }
    }
}
