% A sudoku. Each digit stands once in each row, column and box.
instances
  n 1..9.
static
  digit : n x n -> n.
  box : n x n -> n.
vars
  R, C, B, D : n.
rules
  box(R, C) = (R - 1) / 3 * 3 + (C + 2) / 3.
  digit(R, C) in n.
  :- R in n, D in n, #count{C : digit(R, C) = D} != 1.
  :- C in n, D in n, #count{R : digit(R, C) = D} != 1.
  :- B in n, D in n, #count{R : box(R, C) = B, digit(R, C) = D} != 1.
#show digit.

rules
  digit(1, 1) = 3. digit(1, 5) = 6. digit(1, 8) = 1.
  digit(2, 5) = 9. digit(2, 9) = 2.
  digit(3, 3) = 1. digit(3, 4) = 3. digit(3, 5) = 5. digit(3, 8) = 7.
  digit(4, 2) = 1. digit(4, 6) = 7. digit(4, 8) = 3.
  digit(5, 6) = 6. digit(5, 9) = 7.
  digit(6, 1) = 7. digit(6, 2) = 3. digit(6, 3) = 4. digit(6, 4) = 5. digit(6, 6) = 2.
  digit(7, 1) = 1. digit(7, 2) = 5. digit(7, 5) = 7. digit(7, 7) = 8. digit(7, 9) = 3.
  digit(8, 1) = 4. digit(8, 2) = 8. digit(8, 9) = 1.
  digit(9, 3) = 7. digit(9, 4) = 8. digit(9, 5) = 1.
