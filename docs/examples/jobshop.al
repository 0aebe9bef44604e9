% Three pieces of furniture each pass through three stages. A machine works on one piece at a
% time. Finish everything as early as possible.
#const latest = 20.
instances
  piece chair, shelf, stool.
  stage 1..3.
  machine saw, lathe, sander.
  hour 0..latest.
static
  machine : piece x stage -> machine.
  hours : piece x stage -> {1..5}.
  start : piece x stage -> hour.
  makespan : hour.
vars
  P : piece. S : stage. M : machine. H : hour.
rules
  machine(chair, 1) = saw.   machine(chair, 2) = lathe.  machine(chair, 3) = sander.
  machine(shelf, 1) = saw.   machine(shelf, 2) = sander. machine(shelf, 3) = lathe.
  machine(stool, 1) = lathe. machine(stool, 2) = saw.    machine(stool, 3) = sander.
  hours(chair, 1) = 2. hours(chair, 2) = 4. hours(chair, 3) = 2.
  hours(shelf, 1) = 3. hours(shelf, 2) = 3. hours(shelf, 3) = 1.
  hours(stool, 1) = 3. hours(stool, 2) = 1. hours(stool, 3) = 3.

  start(P, S) in hour.
  :- start(P, S + 1) < start(P, S) + hours(P, S).
  :- M in machine, H in hour,
     #count{P : machine(P, S) = M, start(P, S) <= H, H < start(P, S) + hours(P, S)} > 1.

  makespan = #max{start(P, 3) + hours(P, 3)}.
  #minimize makespan.
