rules
  bay(2, 4).
initially
  crate(2, 2). y = 2. z = 1.
