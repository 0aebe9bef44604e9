% Neighbours get different colours. An instance gives `node`, `colour` and the edges.
static
  edge : node x node -> boolean = false.
  paint : node -> colour.
vars
  A, B : node.
rules
  paint(A) in colour.
  :- edge(A, B), paint(A) = paint(B).
