% Four walkers cross a bridge at night, two at most at a time and at the slower one's pace. Each
% crossing needs the one torch. `al2lp solve --max-steps 9` proves that 17 minutes is the least.
#concurrent.
instances
  walker ann, bob, cy, dot.
  bank here, there.
static
  pace : walker -> {1..10}.
fluents
  bank : walker + {torch} -> bank = here.
actions
  cross : walker -> boolean = false.
vars
  W : walker. B : bank.
rules
  pace(ann) = 1. pace(bob) = 2. pace(cy) = 5. pace(dot) = 10.

  cross(W) #requires bank(W) = bank(torch).
  :- #count{W : cross(W)} > 2.
  bank'(W) = B :- cross(W), bank(W) != B.
  bank'(torch) = B :- cross(W), bank(W) != B.
  #minimize #max{pace(W) : cross(W)}.
goals
  bank(W) = there.
