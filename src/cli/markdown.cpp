#include "cli/markdown.hpp"

#include <cmark.h>

#include <memory>

#include "core/strings.hpp"

namespace banrye::cli {
namespace {

std::string inline_text(cmark_node* node) {
  const cmark_node_type type = cmark_node_get_type(node);
  if (type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK) return " ";
  if (const char* literal = cmark_node_get_literal(node)) return literal;
  std::string text;
  for (auto* child = cmark_node_first_child(node); child != nullptr; child = cmark_node_next(child))
    text += inline_text(child);
  return text;
}

void print_block(Console& console, cmark_node* node, const std::string& lead);

void print_list(Console& console, cmark_node* list, const std::string& indent) {
  const bool ordered = cmark_node_get_list_type(list) == CMARK_ORDERED_LIST;
  int number = cmark_node_get_list_start(list);
  for (auto* item = cmark_node_first_child(list); item != nullptr; item = cmark_node_next(item)) {
    std::string lead = indent + (ordered ? std::to_string(number++) + ". " : "- ");
    for (auto* block = cmark_node_first_child(item); block != nullptr; block = cmark_node_next(block)) {
      print_block(console, block, lead);
      lead.assign(lead.size(), ' ');
    }
  }
}

void print_block(Console& console, cmark_node* node, const std::string& lead) {
  switch (cmark_node_get_type(node)) {
    case CMARK_NODE_HEADING:
      return console.say(inline_text(node), Style::bold);
    case CMARK_NODE_LIST:
      return print_list(console, node, lead);
    case CMARK_NODE_CODE_BLOCK:
      for (const auto line : lines_of(cmark_node_get_literal(node)))
        console.say(lead + "    " + std::string(line));
      return;
    default:
      return console.paragraph(inline_text(node), lead);
  }
}

}  // namespace

void print_markdown(Console& console, std::string_view markdown) {
  const std::unique_ptr<cmark_node, void (*)(cmark_node*)> document(
      cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  for (auto* block = cmark_node_first_child(document.get()); block != nullptr;
       block = cmark_node_next(block)) {
    console.say();
    print_block(console, block, "");
  }
}

}  // namespace banrye::cli
