% Arithmetic never meets a constant or a zero divisor, in whatever order a grounder takes the body.
% RUN: %everywhere %s | FileCheck %s --match-full-lines
instances
  mixed -2, 0, 3, nil.
static
  same, next, quotient, remainder, shifted, size, ordered, looked_up : mixed -> {-9..9}.
  table : {-1..4} + {nil} -> mixed.
  top : {2147483646..2147483647} -> {0..1}.
vars
  X : mixed.
rules
  table(nil) = nil. table(0) = 0. table(1) = 3. table(4) = -2. table(-1) = nil.
  same(X) = 1 :- X + 0 = X.
  next(X) = X + 1.
  quotient(X) = 7 / X.
  remainder(X) = -7 mod X.
  shifted(X) = 6 / (X - 3).
  size(X) = abs(table(X + 1)).
  ordered(X) = 1 :- X >= 0, 0 <= X.
  looked_up(X) = 9 / table(X + 1) :- table(X + 1) * 2 < 7.
  top(N) = N mod 2 vars N : {2147483646..2147483647}.
#show same, next, quotient, remainder, shifted, size, ordered, looked_up, top.

% CHECK:      value(looked_up(0),3) value(looked_up(3),-4) value(next(-2),-1) value(next(0),1) value(next(3),4) value(ordered(0),1) value(ordered(3),1) value(quotient(-2),-3) value(quotient(3),2) value(remainder(-2),-1) value(remainder(3),-1) value(same(-2),1) value(same(0),1) value(same(3),1) value(shifted(-2),-1) value(shifted(0),-2) value(size(0),3) value(size(3),2) value(top(2147483646),0) value(top(2147483647),1)
% CHECK-NEXT: answers: 1
