% Barrels are pushed along a yard of 4 by 4, and one that reaches the left wall stays there.
% One in a corner never moves, which leaves too few for the goal.
% RUN: al2lp %s | FileCheck %s --check-prefix=TEXT
% RUN: %everywhere %s | FileCheck %s
% RUN: al2lp %s -c start=1 | FileCheck %s --check-prefix=STUCK
% RUN: al2lp %s -c start=1 | %exit 20 clingo
% RUN: sed 's/barrel(3, 3)/barrel(4, 4)/' %s | al2lp - --lang al | FileCheck %s --check-prefix=STUCK
% RUN: al2lp %s -c start=1 -O0 --max-steps 12 | %exit 20 clingo

#const start = 2.
instances
  across 1..4. down 1..4. way north, south, east, west.
static
  dx, dy : way -> {-1..1} = 0.
fluents
  px : across = 1.
  py : down = 3.
  barrel : across x down -> boolean = false.
actions
  go : way.
rules
  dx(east) = 1. dx(west) = -1. dy(south) = 1. dy(north) = -1.
  px' = px + dx(go).
  py' = py + dy(go).
  not barrel'(px', py').
  barrel'(px' + dx(go), py' + dy(go)) :- barrel(px', py').
  :- barrel(px', py'), barrel(px' + dx(go), py' + dy(go)).
  :- barrel(px', py'), go = W, unknown(barrel(px' + dx(W), py' + dy(W))) vars W : way.
initially
  barrel(start, 2). barrel(3, 3).
goals
  barrel(4, 2). barrel(3, 4).

% TEXT-DAG: Proved by a pattern database: the goal is out of reach.
% TEXT-DAG: Proved by a pattern database: the goal is at least this far.
% CHECK: does(go,east,2) does(go,east,3) does(go,north,1) does(go,south,4)
% CHECK-NEXT: answers: 1
% STUCK: There is no plan of any length.
