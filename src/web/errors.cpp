#include "web/errors.hpp"

#include "core/input_error.hpp"
#include "replay/json_parts.hpp"
#include "web/messages.hpp"

namespace banrye::web {

JsonValue error_json(std::string_view code, const Text& message) {
  return {{"code", code}, {"message", in_both_languages(message)}};
}

CaughtError current_error() {
  try {
    throw;
  } catch (const InputError& error) {
    JsonValue json = error_json(error.code(), error.text());
    json["line"] = error.detail().place.line;
    return {true, std::move(json)};
  } catch (const UsageError& error) {
    return {true, error_json(error.code(), error.text())};
  } catch (const Failure& error) {
    return {false, error_json(error.code(), error.text())};
  } catch (const JsonValue::exception& error) {
    return {true, error_json("malformed", messages::malformed(error.what()))};
  } catch (const std::invalid_argument& error) {
    return {true, error_json("malformed", messages::malformed(error.what()))};
  } catch (const std::exception& error) {
    return {false, error_json("internal", messages::internal(error.what()))};
  }
}

}  // namespace banrye::web
