rules /* goals
  */ not inside'(Box2) :- #count{1..10} != true. % vars
