% So many costs arise that even their lowest 15 bits pass 32 bits together.
% REQUIRES: iclingo
% RUN: al2lp %s --target iclingo | %ianswers | FileCheck %s --match-full-lines
% CHECK:      value(side,1)
% CHECK-NEXT: cost: 2 47838353
static side : {1, 2}.
rules
  side in {1, 2}.
  #minimize side.
  #minimize 32766 :- N > 0 vars N : {1..67000}.
