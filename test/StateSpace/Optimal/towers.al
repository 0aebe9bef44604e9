% Twelve blocks stand in one tower, and only the lowest two must change places. Each of the ten above
% must leave and come back, which patterns of a few values see.
% RUN: %python %S/../Inputs/search.py a-star 50000 shortest %s | FileCheck %s
% CHECK: a-star: optimal, 22 steps.
instances
  block 1..12.
  spot 0..12.
fluents
  base : block -> spot.
events
  laden : block -> boolean = false.
actions
  put : block -> spot.
vars
  B : block. S : spot.
rules
  laden(base(B)).
  put(B) = S #requires not laden(B), S != B.
  :- laden(put(B)).
  base'(B) = put(B).
initially
  base(B) = B - 1.
goals
  base(2) = 0. base(1) = 2. base(3) = 1.
  base(B) = B - 1 :- B > 3.
