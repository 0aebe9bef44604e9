% The Yale shooting without the additions: a clock fluent tells the time.
fluents
  loaded : boolean = false.
  turkey : {alive, dead} = alive.
  time : {1..4} = 1.
actions
  act : {load, wait, fire}.
rules
  loaded' :- act = load.
  not loaded' :- act = fire.
  turkey' = dead :- act = fire, loaded.

  time' = time + 1.
  act = load :- time = 1.
  act = wait :- time = 2.
  act = fire :- time = 3.
goals
  time = 4.
