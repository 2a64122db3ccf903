#include "replay/outline.hpp"

#include "core/unicode.hpp"
#include "replay/names.hpp"

namespace banrye::replay {
namespace {

Json view_json(const View& view, const Spelling& spelling) {
  Json edges = Json::array();
  for (const auto& edge : view.edges) {
    edges.push(Json::array({spelling.cell(view, edge.from), spelling.cell(view, edge.to)}));
  }
  Json paths = Json::array();
  for (const auto& path : view.paths) {
    Json cells = Json::array();
    for (const int cell : path) cells.push(spelling.cell(view, cell));
    paths.push(std::move(cells));
  }
  return Json::object({{"shape", name_of(view.shape)},
                       {"title", spelling.text(view.title)},
                       {"rows", view.rows},
                       {"columns", view.columns},
                       {"row_labels", spelling.texts(view.row_labels)},
                       {"column_labels", spelling.texts(view.column_labels)},
                       {"edges", edges},
                       {"paths", paths}});
}

Json layer_json(const Layer& layer, const Spelling& spelling) {
  std::string arrows;
  for (const char32_t arrow : layer.arrows) append_utf8(arrows, arrow);
  return Json::object({{"name", layer.name},
                       {"title", spelling.text(layer.title)},
                       {"view", layer.view},
                       {"look", name_of(layer.look)},
                       {"blank", spelling.value(layer.blank)},
                       {"full", spelling.value(layer.full)},
                       {"legend", spelling.texts(layer.legend)},
                       {"arrows", arrows},
                       {"on_edges", layer.on_edges}});
}

}  // namespace

Json Spelling::texts(const std::vector<Text>& all) const {
  Json list = Json::array();
  for (const auto& one : all) list.push(text(one));
  return list;
}

Json outline(const Trace& trace, const Spelling& spelling) {
  Json views = Json::array();
  for (const auto& view : trace.views()) views.push(view_json(view, spelling));
  Json layers = Json::array();
  for (const auto& layer : trace.layers()) layers.push(layer_json(layer, spelling));
  return Json::object({{"counts_seconds", trace.counts_seconds},
                       {"answer", trace.answer},
                       {"views", views},
                       {"layers", layers}});
}

}  // namespace banrye::replay
