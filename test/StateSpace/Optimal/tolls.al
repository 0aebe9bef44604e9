% The cheapest way takes nine steps. With fewer allowed, the search must keep dearer paths that are shorter.
% RUN: %python %S/../Inputs/search.py a-star 1000 cheapest %s | FileCheck %s --check-prefix FREE
% FREE: a-star: optimal, 9 steps, cost 9.
% RUN: al2lp %s --emit ir > %t
% RUN: al2lp-opt %t -O2 --search a-star --quality cheapest --max-steps 4 | FileCheck %s --check-prefix FOUR
% FOUR: "verdict":"optimal"{{.*}}"cost":21,"score":null}]}
% RUN: al2lp-opt %t -O2 --search a-star --quality cheapest --max-steps 2 | FileCheck %s --check-prefix TWO
% TWO: "verdict":"no plan within steps"
instances
  town 0..9. stride 1..3.
fluents
  coach : town = 0.
actions
  ride : stride.
vars
  S : stride.
rules
  coach' = coach + ride.
  #minimize S * S :- ride = S.
goals
  coach = 9.
