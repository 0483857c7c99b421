//! Named barriers. Each thread of the kernel follows a script, and notes its number in a log.

use super::{Module, WIDE_DEVICES, expect_fault, kernel};
use machine::{Error, Launch, Memory, Space};

/// What to do, the barrier, the role, the producers and the consumers. Zeros end a script.
type Step = [u32; 5];

const MOST_STEPS: usize = 16;
const NOTE: Step = [1, 0, 0, 0, 0];
const PLAIN: Step = [2, 0, 0, 0, 0];
const BOTH: u32 = 0;
const PRODUCER: u32 = 1;
const CONSUMER: u32 = 2;

fn signal(barrier: u32, role: u32, producers: u32, consumers: u32) -> Step {
    [3, barrier, role, producers, consumers]
}

fn wait(barrier: u32) -> Step {
    [4, barrier, 0, 0, 0]
}

pub fn define(module: &mut Module) {
    module.declarations.insert("declare void @llvm.genx.barrier()\n".into());
    module.declarations.insert("declare <3 x i32> @llvm.genx.local.id.v3i32()\n".into());
    let arrive = "i8 %barrier, i8 %role, i8 %producers, i8 %consumers";
    let body = format!(
        "entry:
          %ids = call <3 x i32> @llvm.genx.local.id.v3i32()
          %own = extractelement <3 x i32> %ids, i32 0
          %first = mul i32 %own, {MOST_STEPS}
          br label %fetch
        fetch:
          %at = phi i32 [%first, %entry], [%after, %next]
          %place = getelementptr [5 x i32], ptr addrspace(1) %scripts, i32 %at
          %dwords = load <5 x i32>, ptr addrspace(1) %place, align 4
          %step = trunc <5 x i32> %dwords to <5 x i8>
          %kind = extractelement <5 x i8> %step, i32 0
          %barrier = extractelement <5 x i8> %step, i32 1
          %role = extractelement <5 x i8> %step, i32 2
          %producers = extractelement <5 x i8> %step, i32 3
          %consumers = extractelement <5 x i8> %step, i32 4
          switch i8 %kind, label %end [i8 1, label %note i8 2, label %plain i8 3, label %signal i8 4, label %wait]
        note:
          %digits = load volatile i32, ptr addrspace(1) %log
          %shifted = mul i32 %digits, 10
          %more = add i32 %shifted, %own
          store volatile i32 %more, ptr addrspace(1) %log
          br label %next
        plain:
          call void @llvm.genx.barrier()
          br label %next
        signal:
          {}
          br label %next
        wait:
          {}
          br label %next
        next:
          %after = add i32 %at, 1
          br label %fetch
        end:",
        module.call("void", "nbarrier.arrive", arrive),
        module.call("void", "nbarrier", "i8 0, i8 %barrier, i8 0")
    );
    let parameters = "ptr addrspace(1) %scripts, ptr addrspace(1) %log";
    module.kernel("scripted", parameters, r#""VCNamedBarrierCount"="15""#, &body);
    module.kernel("uncounted", parameters, "", &body);
}

/// The threads in the order of their notes, a digit each.
fn run(device: &str, name: &str, scripts: &[&[Step]]) -> Result<String, Error> {
    let mut steps = Vec::new();
    for script in scripts {
        steps.extend(script.iter().copied().chain([[0; 5]; MOST_STEPS]).take(MOST_STEPS));
    }
    let mut memory = Memory::default();
    let steps =
        memory.buffer(Vec::from_iter(steps.concat().into_iter().flat_map(u32::to_le_bytes)));
    let log = memory.buffer(1u32.to_le_bytes());
    let launch = Launch { group_size: [scripts.len() as u32, 1, 1], ..Launch::new(&[steps, log]) };
    kernel(device, name).run(&mut memory, &launch)?;
    let digits = u32::from_le_bytes(memory.contents(Space::Flat, log).unwrap().try_into().unwrap());
    Ok(digits.to_string()[1..].into())
}

#[test]
fn consumers_wait_for_their_producers() {
    let [give, take] = [PRODUCER, CONSUMER].map(|role| move |barrier| signal(barrier, role, 1, 1));
    let pair = signal(5, BOTH, 2, 2);
    let [one_of_two, of_two] = [PRODUCER, CONSUMER].map(|role| signal(7, role, 2, 1));
    let cases: [(&[&[Step]], &str); 4] = [
        // A chain runs against the order in which the threads start.
        (
            &[&[take(15), wait(15), NOTE], &[take(1), wait(1), NOTE, give(15)], &[NOTE, give(1)]],
            "210",
        ),
        // The second producer is itself held back.
        (
            &[
                &[of_two, wait(7), NOTE],
                &[take(2), wait(2), NOTE, one_of_two],
                &[one_of_two, NOTE, give(2)],
            ],
            "210",
        ),
        // Two threads take turns at one barrier, while a third waits at the plain one.
        (
            &[
                &[PLAIN, NOTE],
                &[pair, wait(5), NOTE, pair, wait(5), pair, wait(5), NOTE, PLAIN],
                &[NOTE, pair, wait(5), pair, wait(5), NOTE, pair, wait(5), PLAIN],
            ],
            "21210",
        ),
        // A barrier that has opened stays open for a consumer that waits only later.
        (&[&[take(3), take(4), wait(4), wait(3), NOTE], &[give(3), NOTE, give(4)]], "10"),
    ];
    for device in WIDE_DEVICES {
        for (scripts, order) in cases {
            assert_eq!(run(device, "scripted", scripts).unwrap(), order, "{device}: {scripts:?}");
        }
    }
}

#[test]
fn a_kernel_gets_the_barriers_that_it_may_name() {
    let scripts: [&[Step]; 2] =
        [&[signal(31, CONSUMER, 1, 1), wait(31), NOTE], &[NOTE, signal(31, PRODUCER, 1, 1)]];
    for device in WIDE_DEVICES {
        assert_eq!(run(device, "uncounted", &scripts).unwrap(), "10", "{device}");
    }
}

#[test]
fn each_broken_precondition_is_a_fault() {
    let [give, take] = [PRODUCER, CONSUMER].map(|role| signal(1, role, 1, 1));
    let pair = signal(1, BOTH, 2, 2);
    let broken: [([&[Step]; 2], &str); 13] = [
        ([&[signal(16, BOTH, 1, 1)], &[]], "barrier 16 is not among the 16"),
        ([&[signal(1, 3, 1, 1)], &[]], "must be 0, 1 or 2, not 3"),
        ([&[signal(1, BOTH, 0, 1)], &[]], "1 to 2 producers and consumers, not 0 and 1"),
        ([&[signal(1, BOTH, 1, 3)], &[]], "1 to 2 producers and consumers, not 1 and 3"),
        ([&[pair], &[take]], "but another gave it 2 and 2"),
        ([&[give], &[give]], "more than its 1 producers"),
        ([&[take], &[take]], "more than its 1 consumers"),
        ([&[pair, pair], &[]], "signals barrier 1 again before it opens"),
        ([&[give], &[take, take]], "signals barrier 1 again before it waits"),
        ([&[wait(1)], &[]], "has not signalled as a consumer"),
        ([&[give, wait(1)], &[take]], "has not signalled as a consumer"),
        ([&[take, wait(1)], &[]], "never opens: 0 of 1 producers and 1 of 1 consumers"),
        ([&[PLAIN], &[pair, wait(1)]], "thread 1 misses a barrier"),
    ];
    for device in WIDE_DEVICES {
        for (scripts, words) in broken {
            expect_fault(run(device, "scripted", &scripts), words);
        }
    }
}
