#include "Session.h"

#include <csignal>
#include <iostream>

namespace {

al2lp::ExitCode run(int argc, const char *const *argv) {
  auto parsed = al2lp::parseCommandLine(argc, argv);
  if (const auto *code = std::get_if<al2lp::ExitCode>(&parsed))
    return *code;
  al2lp::Session session(std::get<al2lp::Arguments>(std::move(parsed)));
  const al2lp::ExitCode code = session.arguments.command(session);
  session.flushDiagnostics();
  return code;
}

} // namespace

int main(int argc, char **argv) {
  // A closed pipe or a cap on file size then fails a write, which is reported like any other.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  try {
    return static_cast<int>(run(argc, argv));
  } catch (const std::bad_alloc &) {
    std::cerr << "al2lp: error: out of memory\n";
  } catch (const std::exception &error) {
    std::cerr << "al2lp: internal error: " << error.what() << '\n';
  }
  return static_cast<int>(al2lp::ExitCode::InternalError);
}
