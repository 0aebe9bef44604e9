% The one key opens either door, and then a billion states follow. The relaxation shows that the other
% door stays shut in all of them.
% RUN: %python %S/../Inputs/search.py lazy-greedy 10 any %s | FileCheck %s
% CHECK: lazy-greedy: no plan.
instances
  door left, right. lamp 1..30.
fluents
  key : boolean = true.
  open : door -> boolean = false.
  lit : lamp -> boolean = false.
actions
  unlock : door.
  light : lamp.
vars
  D : door. L : lamp.
rules
  unlock = D #requires key.
  open'(unlock).
  not key' :- unlock = D.
  light = L #requires not key.
  lit'(light).
goals
  open(D). lit(L).
