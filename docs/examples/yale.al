% The Yale shooting as a story: the gun is loaded, a moment passes, and it is fired.
% What follows for the turkey?
fluents
  loaded : boolean = false.
  turkey : {alive, dead} = alive.
actions
  act : {load, wait, fire}.
rules
  loaded' :- act = load.
  not loaded' :- act = fire.
  turkey' = dead :- act = fire, loaded.

  @1 act = load.
  @2 act = wait.
  @3 act = fire.
#show turkey.
