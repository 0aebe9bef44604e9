#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace al2lp {

/// Ctrl-C, the memory limit, and the time limit, which counts from when this is made. Any thread
/// may ask it.
class StopSignal {
public:
  using Seconds = std::chrono::duration<double>;

  StopSignal(std::optional<double> limit, std::int64_t memoryLimit);

  [[nodiscard]] Seconds elapsed() const;
  /// Whether the run was told to stop at least that long ago.
  [[nodiscard]] bool hasCome(Seconds ago = {}) const;
  /// Which of them has come, as the start of a message.
  [[nodiscard]] std::string reason() const;

private:
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
  std::optional<double> limit;
  std::int64_t memoryLimit;
};

} // namespace al2lp
