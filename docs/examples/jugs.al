% Measure 4 litres with a tap and two unmarked jugs that hold 3 and 5.
instances
  jug small, large.
  litres 0..5.
static
  size : jug -> litres.
  other : jug -> jug.
fluents
  water : jug -> litres = 0.
actions
  fill, empty, pour : jug.
events
  room : jug -> litres.
vars
  J : jug.
rules
  size(small) = 3. size(large) = 5.
  other(small) = large. other(large) = small.
  room(J) = size(J) - water(J).

  water'(fill) = size(fill).
  water'(empty) = 0.
  water'(J) = 0 :- pour = J, water(J) <= room(other(J)).
  water'(J) = water(J) - room(other(J)) :- pour = J, water(J) > room(other(J)).
  water'(other(J)) = water(other(J)) + water(J) - water'(J) :- pour = J.
goals
  water(large) = 4.
