#pragma once

#include <array>
#include <cstddef>
#include <string_view>

/// How IR text spells each enumeration, in the order of its enumerators.
namespace al2lp::keywords {

template <std::size_t Size> using Table = std::array<std::string_view, Size>;

inline constexpr Table<4> stages{"lowered", "sectioned", "expanded", "stamped"};
inline constexpr Table<4> policies{"timeless", "onePerRole", "atMostOne", "concurrent"};
inline constexpr Table<4> functionKinds{"static", "fluent", "event", "action"};
inline constexpr Table<5> sections{"#static", "#initial", "#always", "#transition", "#goal"};
inline constexpr Table<6> relations{"=", "!=", "<", "<=", ">", ">="};
inline constexpr Table<7> operators{"+", "-", "*", "/", "\\", "|", ".."};

} // namespace al2lp::keywords
