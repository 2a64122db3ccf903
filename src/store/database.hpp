// The one SQLite file that holds the history and the practice room's state. docs/json.md gives its format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;

namespace banrye::store {

// For a `?` in a statement.
using SqlValue = std::variant<std::nullptr_t, std::int64_t, std::string_view>;

// One row of a result. NULL reads as 0 and as the empty string.
class Row {
 public:
  std::int64_t integer(std::size_t column) const;
  const std::string& text(std::size_t column) const { return columns_.at(column); }

 private:
  friend class Database;
  std::vector<std::string> columns_;
};

std::filesystem::path database_path();

// A connection for one thread. Opening one is cheap, and it waits for other threads and processes. A
// statement is on the disk when it returns. All trouble is a Failure, which leaves the file as it was:
// "newer-history" for a file of a later banrye, and otherwise "history".
class Database {
 public:
  // Makes the file and its tables if need be.
  explicit Database(const std::filesystem::path& file = database_path());

  // One statement.
  std::vector<Row> run(std::string_view sql, std::initializer_list<SqlValue> values = {});
  // All of `work` or, if it throws, none. No other writer comes in between.
  void transaction(const std::function<void()>& work);
  std::int64_t last_row_id() const;

 private:
  void upgrade();
  void check(int status) const;

  std::filesystem::path file_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace banrye::store
