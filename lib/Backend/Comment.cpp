#include "Backend/Comment.h"

#include "Support/Spelling.h"

namespace al2lp {

std::string asComment(std::string_view text) {
  std::string comment;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    std::string plain = withoutControls(line);
    plain.erase(plain.find_last_not_of(' ') + 1);
    // The space matters: `%*` would open a block comment.
    if (!plain.empty())
      comment += "% " + plain + "\n";
  }
  return comment;
}

} // namespace al2lp
