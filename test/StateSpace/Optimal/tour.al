% A walk over a board of 7 by 7 that starts on the rarer colour must enter one square twice. Potentials
% prove that, and a probe finds the walk.
% RUN: %python %S/../Inputs/search.py a-star 20000 shortest %s | FileCheck %s
% CHECK: a-star: optimal, 49 steps.
instances
  square 0..48.
fluents
  walker : square = 17.
  seen : square -> boolean = false.
actions
  step : square.
vars
  S : square.
rules
  :- abs(step / 7 - walker / 7) + abs(step mod 7 - walker mod 7) != 1.
  walker' = step.
  seen(walker).
goals
  seen(S).
