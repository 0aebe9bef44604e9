% The sum depends on its own effect in the step before, so iclingo needs its instances listed.
% RUN: al2lp %s --target iclingo -O0 | FileCheck %s --check-prefix=TEXT
% RUN: %if iclingo %{ al2lp %s --target iclingo -O0 | %ianswers | FileCheck %s %}
% RUN: %if iclingo %{ al2lp %s --target iclingo -O2 | %ianswers | FileCheck %s %}
% RUN: al2lp %s | %answers | FileCheck %s
% TEXT: : possible_summed(
% CHECK:      does(tick,true,1) does(tick,true,2){{$}}
% CHECK-NEXT: answers: 1
instances
  jar 1..2.
fluents
  beans : jar -> {0..4} = 1.
actions
  tick : boolean = false.
vars
  J, K : jar.
rules
  beans'(J) = #sum{beans(K) : beans(K) > 0} :- tick.
goals
  beans(1) = 4.
