% Each value of `side` allows a fluent that the other rules out. A guess about either must not force
% the choice, or no run is left and induction "proves" that there is no plan.
% RUN: al2lp %s --emit ir | al2lp-opt - -O2 --prove | FileCheck %s
% CHECK: induction: goal seen
static side : {left, right}.
fluents
  seen : {left, right} -> boolean = false.
  count : {0..3} = 0.
actions look : boolean = false.
rules
  side in {left, right}.
  seen'(side) :- look.
  count' = count + 1 :- look.
goals count = 3.
