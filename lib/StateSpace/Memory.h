#pragma once

#include "Engine/Engine.h"

#include <new>

namespace al2lp::statespace {

/// Thrown when the supervisor refuses more memory. The search that asked is of no use afterwards.
class OutOfMemory : public std::bad_alloc {};

/// What one search holds of the supervisor's memory. It gives all of it back when it goes.
class MemoryAccount {
public:
  explicit MemoryAccount(engine::Supervisor &supervisor) : supervisor(&supervisor) {}
  ~MemoryAccount() { supervisor->reserve(-held); }
  MemoryAccount(const MemoryAccount &) = delete;
  MemoryAccount &operator=(const MemoryAccount &) = delete;

  /// Makes sure of at least so many bytes in all, before they are allocated.
  void need(std::size_t bytes) {
    const auto more = static_cast<std::int64_t>(bytes) - held;
    if (more <= 0)
      return;
    if (!supervisor->reserve(more))
      throw OutOfMemory();
    held += more;
  }

private:
  engine::Supervisor *supervisor;
  std::int64_t held = 0;
};

} // namespace al2lp::statespace
