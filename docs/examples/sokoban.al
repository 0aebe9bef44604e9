% Sokoban: the keeper walks one square a step and pushes a crate that is in the way.
instances
  way north, south, west, east.
static
  down, right : way -> {-1..1} = 0.
  wall, store : row x column -> boolean = false.
fluents
  keeper_row : row.
  keeper_column : column.
  crate : row x column -> boolean = false.
actions
  go : way.
vars
  R : row. C : column.
rules
  down(north) = -1. down(south) = 1. right(west) = -1. right(east) = 1.

  % A value outside its range is impossible, so nobody walks off the map.
  keeper_row' = keeper_row + down(go).
  keeper_column' = keeper_column + right(go).
  :- wall(keeper_row, keeper_column).

  % A crate gives way to the keeper. The square behind it must exist and be free.
  not crate'(R, C) :- keeper_row' = R, keeper_column' = C.
  crate'(R + down(go), C + right(go)) :- keeper_row' = R, keeper_column' = C, crate(R, C).
  :- keeper_row' = R, keeper_column' = C, crate(R, C), crate(R + down(go), C + right(go)).
  :- keeper_row' = R, keeper_column' = C, crate(R, C), go = W,
     unknown(wall(R + down(W), C + right(W))) vars W : way.
  :- crate(R, C), wall(R, C).
goals
  crate(R, C) :- store(R, C).

%    1 2 3 4
% 1  @ _ # .     @ keeper   $ crate
% 2  _ $ _ _     . store    # wall
% 3  _ _ $ _
% 4  # . _ _
instances
  row 1..4. column 1..4.
rules
  wall(1, 3). wall(4, 1).
  store(1, 4). store(4, 2).
initially
  keeper_row = 1. keeper_column = 1.
  crate(2, 2). crate(3, 3).
