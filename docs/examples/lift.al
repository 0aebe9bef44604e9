% A lift with a weight limit takes everyone to the top floor. It does not move empty, so someone
% has to bring it down again.
#concurrent.
#const limit = 160.
instances
  person eve, finn, gus, hana, ivo.
  floor ground, top.
static
  weight : person -> {30..120}.
fluents
  floor : person + {lift} -> floor = ground.
actions
  ride : person -> boolean = false.
vars
  P : person. F : floor.
rules
  weight(eve) = 35. weight(finn) = 60. weight(gus) = 60. weight(hana) = 85. weight(ivo) = 110.

  ride(P) #requires floor(P) = floor(lift).
  :- #sum{weight(P) : ride(P)} > limit.
  floor'(P) = F :- ride(P), floor(P) != F.
  floor'(lift) = F :- ride(P), floor(P) != F.
goals
  floor(P) = top.
