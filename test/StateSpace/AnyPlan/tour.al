% Every path of a knight has the same goal count, so it is the beam's taste for few moves that finds
% a tour.
% RUN: %python %S/../Inputs/search.py beam 50000 any %s | FileCheck %s
% CHECK: beam: optimal, 63 steps.
instances
  square 0..63.
static
  leap : square x square -> boolean = false.
fluents
  knight : square = 0.
  seen : square -> boolean = false.
actions
  jump : square.
vars
  A, B : square.
rules
  leap(A, B) :- (A / 8 - B / 8) * (A / 8 - B / 8) + (A mod 8 - B mod 8) * (A mod 8 - B mod 8) = 5.
  jump = B #requires leap(knight, B), not seen(B).
  knight' = jump.
  seen(knight).
goals
  seen(A).
