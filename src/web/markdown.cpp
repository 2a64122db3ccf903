#include "web/markdown.hpp"

#include <cmark-gfm-core-extensions.h>

#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>

#include "core/strings.hpp"
#include "replay/packing.hpp"
#include "run/files.hpp"

namespace banrye::web {
namespace {

class TreeWriter {
 public:
  explicit TreeWriter(std::filesystem::path folder) : folder_(std::move(folder)) {}

  JsonValue children_of(cmark_node* parent, int depth) {
    constexpr int deepest = 32;
    JsonValue children = JsonValue::array();
    for (auto* node = cmark_node_first_child(parent); node != nullptr; node = cmark_node_next(node))
      children.push_back(depth < deepest ? tree_of(node, depth) : "…");
    return children;
  }

 private:
  JsonValue tree_of(cmark_node* node, int depth) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_TEXT || type == CMARK_NODE_HTML_INLINE) return cmark_node_get_literal(node);
    JsonValue tree{{"type", cmark_node_get_type_string(node)}, {"children", children_of(node, depth + 1)}};
    if (const char* literal = cmark_node_get_literal(node)) tree["text"] = literal;
    if (type == CMARK_NODE_CODE_BLOCK) tree["info"] = cmark_node_get_fence_info(node);
    if (type == CMARK_NODE_HEADING) tree["level"] = cmark_node_get_heading_level(node);
    if (cmark_node_get_list_type(node) == CMARK_ORDERED_LIST) tree["start"] = cmark_node_get_list_start(node);
    if (type == CMARK_NODE_IMAGE) tree["url"] = picture_at(cmark_node_get_url(node));
    if (type == CMARK_NODE_LINK) {
      const std::string_view url = cmark_node_get_url(node);
      tree["url"] = url.starts_with("https://") || url.starts_with("http://") ? url : "";
    }
    return tree;
  }

  std::string picture_at(std::string_view name) {
    std::error_code missing;
    const auto file = std::filesystem::canonical(folder_ / name, missing);
    const std::string extension = lowercase(file.extension().string());
    const bool is_inside = !folder_.empty() && std::ranges::mismatch(folder_, file).in1 == folder_.end();
    if (!is_inside || !is_among(extension, ".png .jpg .jpeg .gif .webp .svg") || !run::is_file(file))
      return "";
    const auto bytes = run::try_read_file(file, room_for_pictures_);
    if (!bytes) return "";
    room_for_pictures_ -= std::ssize(*bytes);
    return "data:image/" + replaced(extension.substr(1), "svg", "svg+xml") + ";base64," +
           replay::base64({reinterpret_cast<const unsigned char*>(bytes->data()), bytes->size()});
  }

  std::filesystem::path folder_;
  std::int64_t room_for_pictures_ = 16 << 20;
};

}  // namespace

JsonValue markdown_tree(std::string_view markdown, const std::filesystem::path& folder) {
  cmark_gfm_core_extensions_ensure_registered();
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
      cmark_parser_new(CMARK_OPT_VALIDATE_UTF8), cmark_parser_free);
  cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
  cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(cmark_parser_finish(parser.get()),
                                                                         cmark_node_free);
  return TreeWriter(folder).children_of(document.get(), 0);
}

}  // namespace banrye::web
