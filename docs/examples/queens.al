% N queens, none of which attacks another; try -c n=6.
#const n = 8.
instances
  line 1..n.
  diagonal 1 - n..n - 1.
static
  column : line -> line.
vars
  Row, Column : line.
  D : diagonal.
rules
  column(Row) in line.
  % A variable that stands only inside braces is counted over, so the others stand outside too.
  :- Column in line, #count{Row : column(Row) = Column} != 1.
  :- D in diagonal, #count{Row : column(Row) = Row + D} > 1.
  :- D in diagonal, #count{Row : column(Row) = n + 1 - Row + D} > 1.
