% The job shop without the additions: it only checks the known makespan of 11.
instances
  piece chair, shelf, stool.
  stage 1..3.
  machine saw, lathe, sander.
  hour 0..11.
static
  machine : piece x stage -> machine.
  hours : piece x stage -> {1..5}.
  start : piece x stage -> hour.
vars
  P, Q : piece. S, T : stage.
rules
  machine(chair, 1) = saw.   machine(chair, 2) = lathe.  machine(chair, 3) = sander.
  machine(shelf, 1) = saw.   machine(shelf, 2) = sander. machine(shelf, 3) = lathe.
  machine(stool, 1) = lathe. machine(stool, 2) = saw.    machine(stool, 3) = sander.
  hours(chair, 1) = 2. hours(chair, 2) = 4. hours(chair, 3) = 2.
  hours(shelf, 1) = 3. hours(shelf, 2) = 3. hours(shelf, 3) = 1.
  hours(stool, 1) = 3. hours(stool, 2) = 1. hours(stool, 3) = 3.

  start(P, S) in hour.
  :- start(P, S + 1) < start(P, S) + hours(P, S).
  :- P != Q, machine(P, S) = machine(Q, T),
     start(P, S) <= start(Q, T), start(Q, T) < start(P, S) + hours(P, S).

  :- start(P, 3) + hours(P, 3) > 11.
