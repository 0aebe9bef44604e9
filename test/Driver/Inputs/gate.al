fluents
  open, inside : boolean = false.
  coins : {0..2} = 1.
actions
  pay, enter : boolean = false.
  tip : {1..2}.
rules
  open' :- pay.
  coins' = coins - 1 :- pay.
  coins' = coins - tip.
  inside' :- enter.
  :- enter, not open.
goals
  inside.
