% A crate at the edge of a field can never be pushed to its middle, whatever the thirty lamps do.
% RUN: %python %S/../Inputs/search.py a-star 10 shortest %s | FileCheck %s
% CHECK: a-star: no plan.
instances
  cell 0..24. lamp 1..30.
  way -5, -1, 1, 5.
static
  next : cell x way -> cell.
fluents
  porter : cell = 6.
  crate : cell = 1.
  lit : lamp -> boolean = false.
actions
  go : way.
  flip : lamp.
vars
  C : cell. W : way. L : lamp.
rules
  next(C, W) = C + W :- C + W in cell, abs((C + W) mod 5 - C mod 5) <= 1.
  go = W #requires not unknown(next(porter, W)).
  porter' = next(porter, go).
  crate' = next(crate, go) :- porter' = crate.
  :- porter = crate.
  lit'(flip).
goals
  crate = 12. lit(L).
