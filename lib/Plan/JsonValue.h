#pragma once

#include <nlohmann/json.hpp>

namespace al2lp {

using Json = nlohmann::ordered_json;

/// A name need not be valid UTF-8, and must not stop the output.
inline std::string dump(const Json &json, int indent = 2) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace al2lp
