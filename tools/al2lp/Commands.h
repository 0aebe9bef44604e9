#pragma once

#include "Session.h"

namespace al2lp {

ExitCode compileCommand(Session &session);
ExitCode solveCommand(Session &session);
ExitCode decodeCommand(Session &session);
ExitCode replayCommand(Session &session);
ExitCode checkCommand(Session &session);

} // namespace al2lp
