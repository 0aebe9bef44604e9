% The bridge without the additions: a clock checks the known 17 minutes. It needs --concurrent.
instances
  walker ann, bob, cy, dot.
  bank here, there.
static
  pace : walker -> {1..10}.
fluents
  bank : walker + {torch} -> bank = here.
  clock : {0..17} = 0.
events
  waits : walker -> boolean = false.
actions
  cross : walker -> boolean = false.
vars
  W, V, U : walker. B : bank.
rules
  pace(ann) = 1. pace(bob) = 2. pace(cy) = 5. pace(dot) = 10.

  :- cross(W), bank(W) != bank(torch).
  :- cross(W), cross(V), cross(U), W != V, V != U, W != U.
  bank'(W) = B :- cross(W), bank(W) != B.
  bank'(torch) = B :- cross(W), bank(W) != B.
  waits(W) :- cross(V), pace(V) > pace(W).
  clock' = clock + pace(W) :- cross(W), not waits(W).
goals
  bank(W) = there.
