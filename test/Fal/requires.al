% `#requires` also forbids a step where its condition has no value: door 3 has no known lock.
% RUN: %everywhere %s | FileCheck %s --match-full-lines
static
  unlocked : {1..4} -> boolean.
  width : {1..4} -> {1..2} = 2.
fluents
  inside : boolean = false.
actions
  enter : {1..4}.
rules
  unlocked(1). not unlocked(2). unlocked(4). width(4) = 1.
  enter = D #requires unlocked(D), width(D) > 1 vars D : {1..4}.
  inside' :- not unknown(enter).
goals
  inside.

% CHECK:      does(enter,1,1)
% CHECK-NEXT: answers: 1
