% iclingo 3.0.5 can wrongly find no plan unless `--eq=0` turns off a preprocessing step.
% RUN: al2lp %s --target iclingo > %t
% RUN: FileCheck %s --check-prefix=HEADER < %t
% RUN: %if iclingo %{ %ianswers --eq=0 < %t | FileCheck %s %}
% HEADER: Run with: iclingo --eq=0 FILE
% CHECK: answers: 3
instances
  disk 3..5.
  support 0..5.
fluents
  on : disk -> support.
events
  covered : support -> boolean = false.
actions
  put : disk -> support.
vars
  D : disk.
  S : support.
rules
  covered(on(D)).
  on'(D) = put(D).
  :- covered(put(D)).
  :- put(D) = S, covered(D).
initially
  on(3) = 0. on(4) = 3.
goals
  on(3) = 1. on(4) = 0. on(5) = 2.
