% Colour the mainland states of Australia so that neighbours differ. There is no time here.
instances
  state wa, nt, sa, qld, nsw, vic.
  colour red, green, blue.
static
  borders : state x state -> boolean = false.
  colour : state -> colour.
vars
  S, T : state.
rules
  borders(wa, nt). borders(nt, qld). borders(qld, nsw). borders(nsw, vic).
  borders(sa, S) :- S != sa.

  colour(S) in colour.
  :- borders(S, T), colour(S) = colour(T).
#show colour.
