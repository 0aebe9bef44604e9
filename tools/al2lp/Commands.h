#pragma once

#include "Session.h"

namespace al2lp {

ExitCode compileCommand(Session &session);

} // namespace al2lp
