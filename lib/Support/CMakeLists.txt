# Whatever shares the precompiled headers needs the same flags, and threads add one.
al2lp_library(Support PUBLIC fmt::fmt Threads::Threads)
target_precompile_headers(al2lpSupport PRIVATE
  <algorithm> <chrono> <deque> <functional> <map> <memory> <optional> <ranges> <set> <span>
  <string> <unordered_map> <unordered_set> <variant> <vector> <fmt/format.h> <fmt/ranges.h>)
