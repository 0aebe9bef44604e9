#include "Session.h"

#include "OutcomeFormat.h"
#include "Support/Catalogue/Driver.h"
#include "Support/DiagnosticPrinter.h"
#include "Support/Files.h"
#include "Support/OutputFile.h"

#include <filesystem>

namespace al2lp {

std::optional<FileId> Session::read(const std::string &path) {
  std::error_code missing;
  if (arguments.output != "-" && std::filesystem::is_regular_file(arguments.output, missing) &&
      std::filesystem::equivalent(path == "-" ? "/dev/stdin" : path, arguments.output, missing)) {
    diagnostics.report(diag::outputIsInput, {}, arguments.output);
    return std::nullopt;
  }
  return readFile(path, sources, diagnostics);
}

std::optional<Lowered> Session::load() {
  for (const std::string &path : arguments.files)
    if (const std::optional<FileId> file = read(path))
      files.push_back(*file);
  checkWritable(arguments.output, diagnostics);
  if (diagnostics.hasErrors())
    return std::nullopt;
  std::optional<Lowered> lowered = lower(files, sources, arguments.source, diagnostics);
  diagnostics = applyWarningOptions(diagnostics, arguments.warnings);
  return diagnostics.hasErrors() ? std::nullopt : std::move(lowered);
}

std::optional<Problem> Session::loadProblem() {
  std::optional<Lowered> lowered = load();
  flushDiagnostics();
  if (!lowered)
    return std::nullopt;
  return Problem(std::move(*lowered), files, sources, arguments.source);
}

PassOptions Session::passOptions(const Program &program) const {
  return optionsFor(program, arguments.passes, arguments.plans);
}

ExitCode Session::write(std::string_view text) {
  return writeFile(arguments.output, text, diagnostics) ? ExitCode::Done : ExitCode::BadInput;
}

ExitCode Session::write(const Outcome &outcome, const Vocabulary &vocabulary) {
  const OutcomeFormat format(arguments, vocabulary, sources);
  printError(format.aside(outcome));
  if (format.isWritten(outcome)) {
    const std::size_t count = outcome.solutions.size();
    auto [text, after] = format.frame(outcome, count > 0 ? Entries::Known : Entries::None);
    for (std::size_t i = 0; i < count; ++i)
      text += format.entry(outcome.solutions[i], count > 1 ? std::optional(i + 1) : std::nullopt);
    if (write(text + after) != ExitCode::Done)
      return ExitCode::BadInput;
  }
  return exitCodeFor(outcome.status);
}

ExitCode Session::run(const std::function<ExitCode()> &work) {
  const ExitCode code = work();
  flushDiagnostics();
  return code;
}

void Session::flushDiagnostics() {
  printDiagnostics(diagnostics, sources);
  diagnostics = {};
}

} // namespace al2lp
