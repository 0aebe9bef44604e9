% Every order of the turns is a shortest plan, and each must be ruled out as cheaper. Stubborn sets try
% only one.
% RUN: %python %S/../Inputs/search.py a-star 5000 shortest %s | FileCheck %s
% CHECK: a-star: optimal, 78 steps, cost 650.
instances
  dial 1..12.
fluents
  mark : dial -> {0..12} = 0.
actions
  turn : dial.
vars
  D : dial.
rules
  turn = D #requires mark(D) < D.
  mark'(turn) = mark(turn) + 1.
  #minimize D :- turn = D.
goals
  mark(D) = D.
