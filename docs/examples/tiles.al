% Sliding tiles on two rows of three. A tile next to the gap slides into it.
instances
  tile 1..5.
  row 1..2. column 1..3.
fluents
  row : tile + {gap} -> row.
  column : tile + {gap} -> column.
actions
  slide : tile.
rules
  :- abs(row(slide) - row(gap)) + abs(column(slide) - column(gap)) != 1.
  row'(slide) = row(gap). column'(slide) = column(gap).
  row'(gap) = row(slide). column'(gap) = column(slide).

% 4 1 2      1 2 3
% 5 . 3  to  4 5 .
initially
  row(4) = 1. column(4) = 1.  row(1) = 1.   column(1) = 2.    row(2) = 1. column(2) = 3.
  row(5) = 2. column(5) = 1.  row(gap) = 2. column(gap) = 2.  row(3) = 2. column(3) = 3.
goals
  row(T) = (T + 2) / 3 vars T : tile.
  column(T) = (T - 1) mod 3 + 1 vars T : tile.
