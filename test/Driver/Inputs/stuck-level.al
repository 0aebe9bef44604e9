% One crate is in a corner, and the other cannot fill both bays.
rules
  bay(2, 4). bay(3, 2).
initially
  crate(1, 5). crate(2, 2). y = 2. z = 1.
