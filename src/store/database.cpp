#include "store/database.hpp"

#include <sqlite3.h>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "run/files.hpp"
#include "store/schema.hpp"

namespace banrye::store {
namespace {

constexpr Message unusable{"The history in {0} cannot be used: {1}.",
                           "기록 파일 {0:을/를} 쓸 수 없습니다: {1}."};
constexpr Message newer{
    "The history in {0} was written by a newer banrye, and is left as it is. Update banrye.",
    "기록 파일 {0:은/는} 더 새로운 banrye가 만든 것이어서 건드리지 않았습니다. banrye를 업데이트하세요."};
constexpr Message disk_full{"the disk is full", "디스크 공간이 부족합니다"};
constexpr Message damaged{"the file is damaged; move it away to start a new one",
                          "파일이 손상되었습니다. 다른 곳으로 옮기면 새로 만듭니다"};

constexpr int longest_wait_milliseconds = 30'000;

int bind_value(sqlite3_stmt* statement, int place, const SqlValue& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value))
    return sqlite3_bind_int64(statement, place, *number);
  const auto* text = std::get_if<std::string_view>(&value);
  if (text == nullptr) return sqlite3_bind_null(statement, place);
  // An empty view may point nowhere, which SQLite would take for NULL.
  return sqlite3_bind_text64(statement, place, text->empty() ? "" : text->data(), text->size(), nullptr,
                             SQLITE_UTF8);
}

}  // namespace

std::int64_t Row::integer(std::size_t column) const { return parse_integer(text(column)).value_or(0); }

std::filesystem::path database_path() { return run::state_dir() / "history.sqlite"; }

// The default rollback journal is kept: a write-ahead log cannot be read on a full disk or a network drive.
Database::Database(const std::filesystem::path& file) : file_(file), connection_(nullptr, sqlite3_close) {
  run::make_folders(file.parent_path());
  sqlite3* opened = nullptr;
  const int status = sqlite3_open(file.string().c_str(), &opened);
  connection_.reset(opened);
  check(status);
  sqlite3_busy_timeout(opened, longest_wait_milliseconds);
  run("PRAGMA foreign_keys = ON");
  upgrade();
}

void Database::upgrade() {
  constexpr std::int64_t current = std::size(schema_steps);
  const auto version = [&] {
    const std::int64_t found = run("PRAGMA user_version").front().integer(0);
    if (found > current || found < 0) throw Failure("newer-history", newer(file_.string()));
    return found;
  };
  if (version() == current) return;
  // It holds the learner's sources. A file system without permissions is no reason to stop.
  std::error_code unsupported;
  using std::filesystem::perms;
  std::filesystem::permissions(file_, perms::owner_read | perms::owner_write, unsupported);
  transaction([&] {
    // Asked again, since another process may have come first.
    for (std::int64_t step = version(); step < current; ++step)
      check(sqlite3_exec(connection_.get(), schema_steps[step], nullptr, nullptr, nullptr));
    run("PRAGMA user_version = " + std::to_string(current));
  });
}

std::vector<Row> Database::run(std::string_view sql, std::initializer_list<SqlValue> values) {
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &statement, nullptr));
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(statement, sqlite3_finalize);
  int place = 0;
  for (const SqlValue& value : values) check(bind_value(statement, ++place, value));
  std::vector<Row> rows;
  for (int status = sqlite3_step(statement); status != SQLITE_DONE; status = sqlite3_step(statement)) {
    if (status != SQLITE_ROW) check(status);
    Row& row = rows.emplace_back();
    for (int column = 0; column < sqlite3_column_count(statement); ++column) {
      const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
      row.columns_.emplace_back(bytes, bytes + sqlite3_column_bytes(statement, column));
    }
  }
  return rows;
}

void Database::transaction(const std::function<void()>& work) {
  run("BEGIN IMMEDIATE");
  try {
    work();
    run("COMMIT");
  } catch (...) {
    // It fails only where SQLite has rolled back already.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

std::int64_t Database::last_row_id() const { return sqlite3_last_insert_rowid(connection_.get()); }

void Database::check(int status) const {
  if (status == SQLITE_OK) return;
  Text why = sqlite3_errmsg(connection_.get());
  if (status == SQLITE_FULL) why = disk_full;
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) why = damaged;
  throw Failure("history", unusable(file_.string(), why));
}

}  // namespace banrye::store
