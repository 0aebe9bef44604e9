#include "Session.h"

namespace {

al2lp::ExitCode run(int argc, const char *const *argv) {
  auto parsed = al2lp::parseCommandLine(argc, argv);
  if (const auto *code = std::get_if<al2lp::ExitCode>(&parsed))
    return *code;
  al2lp::Session session(std::get<al2lp::Arguments>(std::move(parsed)));
  return session.run([&] { return session.arguments.command(session); });
}

} // namespace

int main(int argc, char **argv) {
  return al2lp::runTool("al2lp", [&] { return run(argc, argv); });
}
