#pragma once

#include "Solver/GroundProgram.h"

namespace al2lp::ground {

/// A new free atom, which must agree with an atom of the program.
struct Guess {
  GroundAtom guessed;
  GroundAtom derived;
  /// The name of that atom or, if it has none, of another on its cycle.
  Term name;
  bool ownsName;
};

/// Makes a ground program stratified, given that the atoms `free` are inputs. An atom that a rule
/// chooses, or that is negated on a cycle, is guessed:
///
///   {a} :- b.   c :- not a.      becomes      a :- b, g.   c :- not g.
///
/// The answer sets are then the least models in which each guess is right.
std::vector<Guess> stratify(GroundProgram &program, const std::vector<bool> &free);

} // namespace al2lp::ground
