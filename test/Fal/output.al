% The author's names and sentences survive at -O0, and no guard or equality is left that an atom implies.
% RUN: al2lp -O0 %s | FileCheck %s --match-full-lines --check-prefixes=CHECK,CLINGO
% RUN: al2lp -O0 %s --target iclingo | FileCheck %s --match-full-lines --check-prefixes=CHECK,ICLINGO
% RUN: %everywhere %s | FileCheck %s --match-full-lines --check-prefix=PLAN
instances level 0..2. stride -1, 1.
static open : level -> boolean = false.
fluents height : level = 0.
events above : level -> boolean = false.
actions climb : stride.
vars L : level.
rules
  open(L) :- L != 0.
  height' = height + climb.
  above(L) :- height = H, L < H vars H : {0..9}.
  :- climb = 1, not open(height + 1).
goals above(1).

% CLINGO:       #include <incmode>.
% CLINGO:       #program base.
% ICLINGO:      #base.
% CHECK:        level(0..2).
% CHECK:        % open(L) :- L != 0.
% CHECK-NEXT:   set_open(L,true) :- L != 0, level(L).

% CLINGO:       #program step(t).
% ICLINGO:      #cumulative t.
% CHECK:        % height' = height + climb.
% CHECK-NEXT:   set_height(Height+Climb,t) :- height(Height,t-1), climb(Climb,t-1), level(Height+Climb).
% CHECK-NEXT:   :- height(Height,t-1), climb(Climb,t-1), not level(Height+Climb).
% CHECK:        % above(L) :- height = H, L < H vars H : {0..9}.
% CHECK-NEXT:   set_above(L,true,t) :- height(H,t), L < H, level(L).
% CHECK:        % :- climb = 1, not open(height + 1).
% CHECK-NEXT:   :- climb(1,t), height(Height,t), open(Height+1,false).

% CLINGO:       #program check(t).
% ICLINGO:      #volatile t.
% CHECK:        % above(1).
% CLINGO-NEXT:  :- query(t), not above(1,true,t).
% ICLINGO-NEXT: :- not above(1,true,t).
% ICLINGO:      #hide.
% CHECK:        #show does/3.

% PLAN:      does(climb,1,1) does(climb,1,2) value(open(1),true) value(open(2),true)
% PLAN-NEXT: answers: 1
