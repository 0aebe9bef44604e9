#pragma once

#include <cstdint>

/// What the process takes of the machine, and may take.
namespace al2lp {

/// The processor time of the calling thread.
double secondsOfThread();

/// The memory that the process holds, in bytes, or 0 if the system does not tell.
std::int64_t residentMemory();

/// The least of the machine's memory, the limits of the process's control groups, and `ulimit -v`.
std::int64_t availableMemory();

/// Hands memory that has been freed back to the system.
void returnFreeMemory();

} // namespace al2lp
