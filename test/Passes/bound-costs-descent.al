% iclingo prints each better answer, so it must not try budgets that no plan costs.
% REQUIRES: iclingo
% RUN: al2lp %s -O0 --target iclingo | %exit 10 timeout 60 %iclingo 0  | FileCheck %s
% CHECK:     Optimization
% CHECK-NOT: Answer: 4
instances
  amount -1..1.
fluents
  paid : boolean = false.
actions
  pay : amount.
rules
  paid' :- not unknown(pay).
  #minimize pay.
goals
  paid.
