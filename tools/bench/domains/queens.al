% A queen on each row, and none attacks another. An instance gives the sort `line`.
static
  queen : line -> line.
vars
  A, B : line.
rules
  queen(A) in line.
  :- A < B, queen(A) = queen(B).
  :- A < B, abs(queen(A) - queen(B)) = B - A.
