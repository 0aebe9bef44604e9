// Turns a game's target into goal rules, one for each role that counts. Scores are symbols, so
// those that are enough are listed:
//
//   #counted robot. #target 75.      gains      :- not goal(robot,75), not goal(robot,100).
//
// These rules define which plays win.

#include "Passes/Common/ScoreRules.h"
#include "Passes/Pass.h"

namespace al2lp {

bool requireScore(Program &program, PassContext & /*context*/) {
  if (program.stage != Stage::Lowered || !program.scoring.target)
    return false;
  addScoreRules(program);
  return true;
}

} // namespace al2lp
