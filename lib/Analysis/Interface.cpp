#include "Analysis/Interface.h"

#include "IR/Builtins.h"

namespace al2lp {

Interface::Interface(const Program &program) : listed(program.shown.begin(), program.shown.end()) {
  listed.insert(program.minimized.begin(), program.minimized.end());
  if (program.scoring.isOpen())
    listed.insert({builtin::goal, 2});
}

bool Interface::contains(Predicate predicate) const {
  const Name name = predicate.name;
  return (name.isBuiltin() && name != builtin::holds && name != builtin::goal) ||
         listed.contains(predicate);
}

} // namespace al2lp
