% The Towers of Hanoi. Disk 1 is the smallest; try -c disks=4.
#const disks = 3.
instances
  disk 1..disks.
  peg left, middle, right.
fluents
  peg : disk -> peg = left.
actions
  move : disk -> peg.
vars
  D, Smaller : disk. P : peg.
rules
  peg'(D) = move(D).
  :- move(D) = P, Smaller <= D, peg(Smaller) = P.
  :- move(D) = P, Smaller < D, peg(Smaller) = peg(D).
goals
  peg(D) = right.
