% Crates on a floor, pushed by a walker. A level gives the floor, the crates and the bays.
instances
  row 1..4.
  column 1..5.
  way north, south, west, east.
static
  floor, bay : row x column -> boolean = false.
  down, across : way -> {-1..1} = 0.
fluents
  crate : row x column -> boolean = false.
  y : row.
  z : column.
actions
  go : way.
vars
  R : row.
  C : column.
rules
  down(north) = -1. down(south) = 1. across(west) = -1. across(east) = 1.
  y' = y + down(go).
  z' = z + across(go).
  :- not floor(y, z).
  :- crate(R, C), not floor(R, C).
  not crate'(y', z').
  crate'(y' + down(go), z' + across(go)) :- crate(y', z').
  :- crate(y', z'), unknown(crate(y' + down(go), z' + across(go))).
  :- crate(y', z'), crate(y' + down(go), z' + across(go)).
  floor(R, C) :- R + C > 2, R + C < 9.
goals
  crate(R, C) :- bay(R, C).
