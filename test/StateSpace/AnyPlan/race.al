% Five like runners cross a field, and the goal count sees nothing until one arrives. It is the
% distances of lone tokens that lead them there.
% RUN: %python %S/../Inputs/search.py best-first-width,beam 5000 any %s | FileCheck %s
% CHECK-COUNT-2: : optimal, 55 steps.
instances
  lane 1..5. mark 1..12.
  way ahead, back, left, right.
static
  along, across : way -> {-1..1} = 0.
fluents
  runner : lane x mark -> boolean = false.
actions
  run : lane x mark -> way.
vars
  L : lane. M : mark. W : way.
rules
  along(ahead) = 1. along(back) = -1. across(left) = -1. across(right) = 1.
  run(L, M) = W #requires runner(L, M), not runner(L + across(W), M + along(W)).
  runner'(L, M) = false :- run(L, M) = W.
  runner'(L + across(W), M + along(W)) :- run(L, M) = W.
initially
  runner(L, 1).
goals
  runner(L, 12).
