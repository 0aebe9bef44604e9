% Only the mark of the last state leaves this sum open, and each of its values must be ground.
% RUN: for engine in asp search; do al2lp solve %s -O0 --engine $engine | FileCheck %s || exit 1; done
% CHECK: Solved in 0 steps
instances other 0..2.
fluents level : {0, 2} = 2.
vars N : other.
goals not unknown(#sum{level : level != N}).
