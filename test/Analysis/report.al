% RUN: al2lp %s --emit domains | FileCheck %s --check-prefix=DOMAINS
% DOMAINS: predicate at/1, argument 1: {1..3}
% DOMAINS: predicate go/1, argument 1: {1..3}
% DOMAINS: predicate home/1, argument 1: {2}
% RUN: al2lp %s --emit graph | FileCheck %s --check-prefix=GRAPH
% GRAPH-DAG: "home/1";
% GRAPH-DAG: "at/1" [style=filled];
% GRAPH-DAG: "go/1" -> "at/1" [label=next];
instances floor 1..3.
static home : floor.
fluents at : floor = 1.
actions go : floor.
rules
  home = 2.
  at' = go.
goals at = home.
