% The lift without the additions: a running total stands for the sum. It needs --concurrent.
instances
  person eve, finn, gus, hana, ivo.
  floor ground, top.
static
  weight : person -> {30..120}.
  before : person -> person + {nobody}.
events
  load : person + {nobody} -> {0..160}.
fluents
  floor : person + {lift} -> floor = ground.
actions
  ride : person -> boolean = false.
vars
  P : person. F : floor.
rules
  weight(eve) = 35. weight(finn) = 60. weight(gus) = 60. weight(hana) = 85. weight(ivo) = 110.

  :- ride(P), floor(P) != floor(lift).
  before(eve) = nobody. before(finn) = eve. before(gus) = finn. before(hana) = gus.
  before(ivo) = hana. load(nobody) = 0.
  load(P) = load(before(P)) + weight(P) :- ride(P).
  load(P) = load(before(P)) :- not ride(P).
  floor'(P) = F :- ride(P), floor(P) != F.
  floor'(lift) = F :- ride(P), floor(P) != F.
goals
  floor(P) = top.
