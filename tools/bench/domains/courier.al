% A van with room for one parcel drives along roads. An instance gives `town`, `parcel` and the roads.
instances
  spot any town + {aboard}.
static
  road : town x town -> boolean = false.
fluents
  van : town.
  where : parcel -> spot.
actions
  drive : town.
  load, unload : parcel.
vars
  P, Q : parcel.
rules
  van' = drive.
  :- not road(van, drive).
  where'(load) = aboard.
  :- where(load) != van.
  :- load = P, where(Q) = aboard.
  where'(unload) = van.
  :- where(unload) != aboard.
