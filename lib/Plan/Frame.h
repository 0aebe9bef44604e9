#pragma once

#include <cstdint>
#include <string>

namespace al2lp {

/// What a format puts around the entries of an outcome's solutions.
struct Frame {
  std::string before = {};
  std::string after = {};
};

enum class Entries : std::uint8_t {
  None,
  Known,
  /// They are written before the outcome is known, so `Frame::before` cannot depend on it.
  Streamed,
};

} // namespace al2lp
