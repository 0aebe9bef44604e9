% Two crates are in place but must move, since the crate beneath them is not.
% RUN: al2lp %s | FileCheck %s --check-prefix=TEXT
% RUN: %everywhere %s | FileCheck %s
% RUN: %everywhere %s --horizon 6 | FileCheck %s --check-prefix=LONGER

instances
  crate a, b, c, d.
  support any crate + {floor}.
fluents
  rests : crate -> support = floor.
events
  loaded : crate -> boolean = false.
actions
  put : crate -> support.
vars
  C : crate. S : support.
rules
  loaded(rests(C)).
  :- put(C) = S, loaded(C).
  :- loaded(put(C)).
  :- put(C) = C.
  rests'(C) = put(C).
initially
  rests(a) = b. rests(b) = c.
goals
  rests(a) = b. rests(b) = c. rests(c) = d. rests(d) = floor.

% The bound is exact here.
% TEXT: The first models are exactly the shortest plans.
% TEXT: tally(work(5),1).
% TEXT-NOT: tally(work(6),1).
% TEXT-DAG: Proved: at most one fluent of each mutex group holds.
% TEXT-DAG: Move pruning: these actions need never follow
% CHECK: does(put(a),b,5) does(put(a),floor,1) does(put(b),a,2) does(put(b),c,4) does(put(c),d,3)
% CHECK-NEXT: does(put(a),b,5) does(put(a),floor,1) does(put(b),c,4) does(put(b),floor,2) does(put(c),d,3)
% CHECK-NEXT: answers: 2

% A horizon keeps the plans with an idle step or a detour.
% LONGER: does(put(a),b,6) does(put(a),d,1) does(put(a),floor,2) does(put(b),c,5) does(put(b),floor,3) does(put(c),d,4)
