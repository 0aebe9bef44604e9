#pragma once

#include "Support/Diagnostics.h"

#include <filesystem>
#include <functional>

namespace al2lp {

/// A file, or standard output for `-`, that is written piece by piece. A regular file is replaced
/// whole or not at all, a symbolic link is followed, and anything else is written in place. A
/// process has one at a time. Failures are thrown as `std::system_error`.
class OutputFile {
public:
  /// Thrown once the reader of a pipe or terminal has been waited for long enough.
  class Stalled : public std::exception {};

  /// `mayWait` is asked again and again while a reader takes nothing.
  explicit OutputFile(const std::string &path, std::function<bool()> mayWait = {});
  /// Unless it is finished, a regular file stays as it was.
  ~OutputFile();
  OutputFile(const OutputFile &) = delete;
  OutputFile &operator=(const OutputFile &) = delete;

  void write(std::string_view text);
  void finish();

  /// Removes the unfinished draft, if there is one, for a process that ends without unwinding. A
  /// signal handler may call it.
  static void removeDraft();

private:
  void openInPlace(const std::filesystem::path &path);
  void openDraft();
  void awaitReader() const;

  std::function<bool()> mayWait;
  int descriptor = -1;
  std::filesystem::path target;
  std::filesystem::path draft;
};

/// Writes a whole `OutputFile`, or reports why it cannot.
bool writeFile(const std::string &path, std::string_view text, Diagnostics &diagnostics);

void reportCannotWrite(const std::string &path, std::error_code reason, Diagnostics &diagnostics);

/// Reports a file that `writeFile` is sure to fail on, so that no work is done in vain.
void checkWritable(const std::string &path, Diagnostics &diagnostics);

} // namespace al2lp
