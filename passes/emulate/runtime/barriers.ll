; Barriers 0 to 255 are the named ones, and 256 is the group's. Outside a launch they do nothing.

; The producers and the consumers that have arrived in this round, the number of each that it takes,
; and the rounds that are complete.
%genx.emulate.barrier = type { <2 x i32>, <2 x i32>, i64 }
@genx.emulate.barriers = linkonce global [257 x %genx.emulate.barrier] zeroinitializer
; The call at which the first work-item waits for the whole group, and the round of that barrier.
@genx.emulate.meeting = linkonce global i8* null
@genx.emulate.meeting_round = linkonce global i64 -1

@elsewhere = private constant [67 x i8] c"work-items wait at different barriers; an earlier one waits at %s\0A\00"
@bad_arrival = private constant [91 x i8] c"the role or the counts do not fit this barrier, which takes %u producers and %u consumers\0A\00"
@no_arrival = private constant [49 x i8] c"it waits at a barrier that it has not signalled\0A\00"
@not_reached = private constant [119 x i8] c"the barrier is never complete: %u of %u producers and %u of %u consumers have arrived, and %llu work-items have ended\0A\00"
@not_all = private constant [65 x i8] c"only %u of %u work-items reach the barrier, and %llu have ended\0A\00"

define linkonce_odr void @genx.emulate.reset_barriers() {
  call void @genx.emulate.fill(i8* bitcast ([257 x %genx.emulate.barrier]* @genx.emulate.barriers to i8*), i8 0, i64 6168)
  store i64 -1, i64* @genx.emulate.meeting_round
  ret void
}

; Role 0 is both, 1 a producer and 2 a consumer.
define linkonce_odr void @genx.emulate.arrive(i8* %site, i32 %id, i32 %role, i32 %producers, i32 %consumers) {
  %item = load %genx.emulate.item*, %genx.emulate.item** @genx.emulate.running
  %is_alone = icmp eq %genx.emulate.item* %item, null
  br i1 %is_alone, label %end, label %count
count:
  %barrier = getelementptr [257 x %genx.emulate.barrier], [257 x %genx.emulate.barrier]* @genx.emulate.barriers, i64 0, i32 %id
  %state = load %genx.emulate.barrier, %genx.emulate.barrier* %barrier
  %before = extractvalue %genx.emulate.barrier %state, 0
  %agreed = extractvalue %genx.emulate.barrier %state, 1
  %rounds = extractvalue %genx.emulate.barrier %state, 2
  %half = insertelement <2 x i32> undef, i32 %producers, i32 0
  %stated = insertelement <2 x i32> %half, i32 %consumers, i32 1
  %before.bits = bitcast <2 x i32> %before to i64
  %is_first = icmp eq i64 %before.bits, 0
  %takes = select i1 %is_first, <2 x i32> %stated, <2 x i32> %agreed

  %one_role = insertelement <2 x i32> undef, i32 %role, i32 0
  %roles = shufflevector <2 x i32> %one_role, <2 x i32> undef, <2 x i32> zeroinitializer
  %counts_as = icmp ne <2 x i32> %roles, <i32 2, i32 1>
  %step = zext <2 x i1> %counts_as to <2 x i32>
  %arrived = add <2 x i32> %before, %step

  %is_excess = icmp ugt <2 x i32> %arrived, %takes
  %disagrees = icmp ne <2 x i32> %stated, %takes
  %is_no_role = icmp ugt <2 x i32> %roles, <i32 2, i32 2>
  %is_miscounted = or <2 x i1> %is_excess, %disagrees
  %is_bad = or <2 x i1> %is_miscounted, %is_no_role
  %bad.bits = bitcast <2 x i1> %is_bad to i2
  %is_good = icmp eq i2 %bad.bits, 0
  br i1 %is_good, label %join, label %fail
join:
  %round = add i64 %rounds, 1
  %joined = getelementptr %genx.emulate.item, %genx.emulate.item* %item, i64 0, i32 1, i32 %id
  store i64 %round, i64* %joined
  %arrived.bits = bitcast <2 x i32> %arrived to i64
  %takes.bits = bitcast <2 x i32> %takes to i64
  %is_last = icmp eq i64 %arrived.bits, %takes.bits
  %waiting = select i1 %is_last, <2 x i32> zeroinitializer, <2 x i32> %arrived
  %complete = select i1 %is_last, i64 %round, i64 %rounds
  %with_waiting = insertvalue %genx.emulate.barrier undef, <2 x i32> %waiting, 0
  %with_takes = insertvalue %genx.emulate.barrier %with_waiting, <2 x i32> %takes, 1
  %after = insertvalue %genx.emulate.barrier %with_takes, i64 %complete, 2
  store %genx.emulate.barrier %after, %genx.emulate.barrier* %barrier
  store i1 true, i1* @genx.emulate.has_moved
  br label %end
fail:
  %takes.0 = extractelement <2 x i32> %takes, i32 0
  %takes.1 = extractelement <2 x i32> %takes, i32 1
  call void @genx.emulate.blame(i8* %site)
  call i32 (i32, i8*, ...) @dprintf(i32 2, i8* bitcast ([91 x i8]* @bad_arrival to i8*), i32 %takes.0, i32 %takes.1)
  call void @abort()
  unreachable
end:
  ret void
}

define linkonce_odr void @genx.emulate.arrive_with_all(i8* %site, i32 %id) {
  %wide = call i64 @genx.emulate.volume(i64 2)
  %all = trunc i64 %wide to i32
  call void @genx.emulate.arrive(i8* %site, i32 %id, i32 0, i32 %all, i32 %all)
  ret void
}

; The group's whole barrier. Each call has a site of its own, and all work-items must come to the same.
define linkonce_odr void @genx.emulate.meet(i8* %site) {
  %item = load %genx.emulate.item*, %genx.emulate.item** @genx.emulate.running
  %is_launched = icmp ne %genx.emulate.item* %item, null
  %rounds = getelementptr [257 x %genx.emulate.barrier], [257 x %genx.emulate.barrier]* @genx.emulate.barriers, i64 0, i32 256, i32 2
  %round = load i64, i64* %rounds
  %agreed_round = load i64, i64* @genx.emulate.meeting_round
  %agreed = load i8*, i8** @genx.emulate.meeting
  %is_agreed = icmp eq i64 %round, %agreed_round
  %differs = icmp ne i8* %site, %agreed
  %is_apart = and i1 %is_agreed, %differs
  %is_bad = and i1 %is_apart, %is_launched
  br i1 %is_bad, label %fail, label %join
join:
  store i64 %round, i64* @genx.emulate.meeting_round
  store i8* %site, i8** @genx.emulate.meeting
  call void @genx.emulate.arrive_with_all(i8* %site, i32 256)
  call void @genx.emulate.wait(i8* %site, i32 256)
  ret void
fail:
  call void @genx.emulate.blame(i8* %site)
  call i32 (i32, i8*, ...) @dprintf(i32 2, i8* bitcast ([67 x i8]* @elsewhere to i8*), i8* %agreed)
  call void @abort()
  unreachable
}

; Waits until the round that the work-item has joined is complete.
define linkonce_odr void @genx.emulate.wait(i8* %site, i32 %id) {
  %item = load %genx.emulate.item*, %genx.emulate.item** @genx.emulate.running
  %is_alone = icmp eq %genx.emulate.item* %item, null
  br i1 %is_alone, label %end, label %start
start:
  %barrier = getelementptr [257 x %genx.emulate.barrier], [257 x %genx.emulate.barrier]* @genx.emulate.barriers, i64 0, i32 %id
  %joined = getelementptr %genx.emulate.item, %genx.emulate.item* %item, i64 0, i32 1, i32 %id
  %round = load i64, i64* %joined
  store i64 0, i64* %joined
  %has_joined = icmp ne i64 %round, 0
  br i1 %has_joined, label %look, label %unsignalled
look:
  %state = load %genx.emulate.barrier, %genx.emulate.barrier* %barrier
  %complete = extractvalue %genx.emulate.barrier %state, 2
  %is_open = icmp uge i64 %complete, %round
  br i1 %is_open, label %end, label %closed
closed:
  %is_stuck = load i1, i1* @genx.emulate.is_stuck
  br i1 %is_stuck, label %stuck, label %pause
pause:
  call void @genx.emulate.yield()
  br label %look
stuck:
  call void @genx.emulate.blame(i8* %site)
  %arrived = extractvalue %genx.emulate.barrier %state, 0
  %takes = extractvalue %genx.emulate.barrier %state, 1
  %arrived.0 = extractelement <2 x i32> %arrived, i32 0
  %arrived.1 = extractelement <2 x i32> %arrived, i32 1
  %takes.0 = extractelement <2 x i32> %takes, i32 0
  %takes.1 = extractelement <2 x i32> %takes, i32 1
  %ended = load i64, i64* @genx.emulate.ended
  %is_named = icmp ult i32 %id, 256
  br i1 %is_named, label %named, label %of_group
named:
  call i32 (i32, i8*, ...) @dprintf(i32 2, i8* bitcast ([119 x i8]* @not_reached to i8*),
      i32 %arrived.0, i32 %takes.0, i32 %arrived.1, i32 %takes.1, i64 %ended)
  br label %fail
of_group:
  call i32 (i32, i8*, ...) @dprintf(i32 2, i8* bitcast ([65 x i8]* @not_all to i8*),
      i32 %arrived.0, i32 %takes.0, i64 %ended)
  br label %fail
unsignalled:
  call void @genx.emulate.blame(i8* %site)
  call i32 (i32, i8*, ...) @dprintf(i32 2, i8* bitcast ([49 x i8]* @no_arrival to i8*))
  br label %fail
fail:
  call void @abort()
  unreachable
end:
  store i1 true, i1* @genx.emulate.has_moved
  ret void
}
