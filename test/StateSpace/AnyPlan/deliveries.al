% There are over 10^14 states. Only a heuristic that sees a parcel's way through the van gets through.
% RUN: %python %S/../Inputs/search.py best-first-width,lazy-greedy,beam 20000 any %s | FileCheck %s
% CHECK: best-first-width: optimal, {{[3-5][0-9]}} steps.
% CHECK: lazy-greedy: optimal, {{[3-5][0-9]}} steps.
% CHECK: beam: optimal, {{[3-5][0-9]}} steps.

% For a shortest plan they give a bound, and claim nothing.
% RUN: %python %S/../Inputs/search.py best-first-width,lazy-greedy,beam 20000 shortest %s \
% RUN:   | FileCheck %s --check-prefix=BOUND
% BOUND-COUNT-3: : gave up, {{[3-5][0-9]}} steps.
instances
  town 1..12. parcel a, b, c, d, e, f, g, h, i, j, k, l.
  spot any town + {van}.
static
  sender : parcel -> town.
fluents
  here : town = 1.
  lies : parcel -> spot.
actions
  drive : town.
  load, unload : parcel.
vars
  P : parcel. T : town.
rules
  sender(a) = 1. sender(b) = 2. sender(c) = 3. sender(d) = 4. sender(e) = 5. sender(f) = 6.
  sender(g) = 7. sender(h) = 8. sender(i) = 9. sender(j) = 10. sender(k) = 11. sender(l) = 12.
  here' = drive.
  load = P #requires lies(P) = here.
  unload = P #requires lies(P) = van.
  lies'(load) = van.
  lies'(unload) = here.
initially
  lies(P) = sender(P).
goals
  lies(P) = 13 - sender(P).
