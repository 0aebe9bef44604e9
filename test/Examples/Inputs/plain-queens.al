% Eight queens without the additions.
instances line 1..8.
static column : line -> line.
vars Row, Other : line.
rules
  column(Row) in line.
  :- Row < Other, column(Row) = column(Other).
  :- Row < Other, abs(column(Row) - column(Other)) = Other - Row.
