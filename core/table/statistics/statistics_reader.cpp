#include "core/table/statistics/statistics_reader.h"

#include <fmt/format.h>
#include <readstat.h>

#include <algorithm>
#include <unordered_map>

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/cells/date_formats.h"
#include "core/table/option_names.h"
#include "core/table/rows/callback_guard.h"
#include "core/table/rows/row_feeder.h"
#include "core/table/text/encoding.h"

namespace greenline {
namespace {

using ParseFunction = readstat_error_t (*)(readstat_parser_t*, const char*, void*);

std::pair<FileKind, ParseFunction> parserFor(Signature signature) {
  if (signature == Signature::Dta) return {FileKind::Stata, readstat_parse_dta};
  if (signature == Signature::Sav) return {FileKind::Spss, readstat_parse_sav};
  if (signature == Signature::Por) return {FileKind::Spss, readstat_parse_por};
  return {FileKind::Sas, signature == Signature::Xport ? readstat_parse_xport : readstat_parse_sas7bdat};
}

class StatisticsReader {
 public:
  StatisticsReader(const DataSource& source, FileKind kind, std::string name, const Monitor& monitor)
      : builder_(std::move(name), source.options, {.kind = kind}),
        feeder_(builder_, RowFeeder::Names::AlreadySet, monitor),
        monitor_(monitor) {}

  // ReadStat then hands over the file's own bytes, because it knows fewer encodings than ICU.
  void decodeAs(Encoding encoding) {
    // These formats end a string at a zero byte, so they never hold UTF-16.
    const bool wide = encoding == Encoding::Utf16LittleEndian || encoding == Encoding::Utf16BigEndian;
    decoder_.emplace(wide ? Encoding::Utf8 : encoding);
  }

  void parse(ParseFunction function, const std::string& path) {
    const std::unique_ptr<readstat_parser_t, decltype(&readstat_parser_free)> parser(readstat_parser_init(),
                                                                                     readstat_parser_free);
    readstat_set_variable_handler(parser.get(), [](int, readstat_variable_t* variable, const char* labels, void* self) {
      return call(self, [&](StatisticsReader& reader) { reader.addVariable(variable, labels); });
    });
    readstat_set_value_handler(parser.get(),
                               [](int, readstat_variable_t* variable, readstat_value_t value, void* self) {
                                 return call(self, [&](StatisticsReader& reader) { reader.addValue(variable, value); });
                               });
    readstat_set_value_label_handler(
        parser.get(), [](const char* set, readstat_value_t value, const char* label, void* self) {
          return call(self, [&](StatisticsReader& reader) { reader.addLabel(set, value, label); });
        });
    readstat_set_progress_handler(parser.get(), [](double fraction, void* self) {
      return call(self, [&](StatisticsReader& reader) {
        reader.monitor_.throwIfCancelled();
        reader.monitor_.report(fraction);
      });
    });
    const Table::Contents& contents = builder_.contents();
    if (decoder_) readstat_set_handler_character_encoding(parser.get(), nullptr);
    const readstat_error_t error = function(parser.get(), path.c_str(), this);
    guard_.rethrow();
    if (error == READSTAT_OK) return;
    throw DataError(fmt::format("{} cannot be read as a file from {}: {}. Save it again, or export it as CSV.",
                                textOf(pathOf(path).filename()), fileKindName(contents.format.kind),
                                readstat_error_message(error)));
  }

  Table finish() {
    if (names_.empty()) throw DataError(builder_.contents().name + " is empty: it has no variables.");
    if (rows_ == 0) builder_.setNames(names_);
    feeder_.flush();
    for (std::size_t index = 0; index < variables_.size(); ++index) {
      if (const auto labels = labelSets_.find(variables_[index].labelSet); labels != labelSets_.end()) {
        builder_.column(index).labelOfCode = labels->second;
      }
    }
    if (declaredMissing_ > 0) {
      builder_.contents().notices.push_back(
          fmt::format("Values that the file declares missing were read as blank: {} in all.",
                      formatCount(static_cast<double>(declaredMissing_))));
    }
    return builder_.finish();
  }

 private:
  struct Variable {
    std::string labelSet;
    DateFormat date;
  };

  static int call(void* self, const auto& work) {
    auto& reader = *static_cast<StatisticsReader*>(self);
    return reader.guard_.run([&] { work(reader); }) ? READSTAT_HANDLER_OK : READSTAT_HANDLER_ABORT;
  }

  // Some files say that they are UTF-8 and are not. Detection is slow, and most strings are repeated.
  const std::string& detected(const std::string& bytes) {
    constexpr std::size_t kMostRemembered = 100'000;
    if (textOfBytes_.size() == kMostRemembered) textOfBytes_.clear();
    const auto [place, isNew] = textOfBytes_.try_emplace(bytes);
    if (isNew) place->second = decodedString(bytes);
    return place->second;
  }

  std::string utf8Of(const char* bytes) {
    if (bytes == nullptr) return {};
    std::string text = bytes;
    if (!decoder_) return findUndecoded(text) == std::string::npos ? text : detected(text);
    decoder_->decode(text, 0, true);
    const std::size_t bad = findUndecoded(text);
    if (bad == std::string::npos) return text;
    throw DataError(
        fmt::format("{}, after \"{}\": {}", builder_.contents().name, text.substr(0, bad), decoder_->complaint()));
  }

  std::string textOfValue(readstat_value_t value) {
    if (readstat_value_type_class(value) == READSTAT_TYPE_CLASS_STRING) return utf8Of(readstat_string_value(value));
    // This writes the shortest decimal at the value's own precision: 47.84, not 47.84000015.
    if (readstat_value_type(value) == READSTAT_TYPE_FLOAT) return fmt::format("{}", readstat_float_value(value) + 0.0F);
    return formatNumber(readstat_double_value(value));
  }

  void addVariable(readstat_variable_t* variable, const char* labelSet) {
    names_.emplace_back(trimmed(utf8Of(readstat_variable_get_name(variable))));
    builder_.widenTo(names_.size());
    const bool numeric = readstat_variable_get_type_class(variable) == READSTAT_TYPE_CLASS_NUMERIC;
    const std::string format = numeric ? utf8Of(readstat_variable_get_format(variable)) : "";
    variables_.push_back({utf8Of(labelSet), dateFormatOf(builder_.contents().format.kind, format)});
  }

  void addValue(readstat_variable_t* variable, readstat_value_t value) {
    const auto index = static_cast<std::size_t>(readstat_variable_get_index(variable));
    if (index == 0) {
      if (rows_ == 0) builder_.setNames(names_);
      feeder_.startRow(++rows_);
    }
    const DateFormat& date = variables_.at(index).date;
    if (readstat_value_is_missing(value, variable) != 0) {
      const bool declared =
          readstat_value_is_tagged_missing(value) != 0 || readstat_value_is_system_missing(value) == 0;
      declaredMissing_ += declared ? 1 : 0;
    } else {
      feeder_.addCell(index, date.shape == DateFormat::Shape::NoDate ? textOfValue(value)
                                                                     : date.isoText(readstat_double_value(value)));
    }
    if (index + 1 == variables_.size()) feeder_.endRow();
  }

  void addLabel(const char* set, readstat_value_t value, const char* label) {
    if (readstat_value_is_system_missing(value) != 0 || readstat_value_is_tagged_missing(value) != 0) return;
    if (const std::string code = textOfValue(value); !code.empty() && set != nullptr && *set != '\0')
      labelSets_[utf8Of(set)][code] = utf8Of(label);
  }

  TableBuilder builder_;
  RowFeeder feeder_;
  const Monitor& monitor_;
  CallbackGuard guard_;
  std::optional<Decoder> decoder_;
  std::unordered_map<std::string, std::string> textOfBytes_;
  std::vector<std::string> names_;
  std::vector<Variable> variables_;
  std::map<std::string, decltype(Column::labelOfCode)> labelSets_;
  std::size_t rows_ = 0;
  std::size_t declaredMissing_ = 0;
};

}  // namespace

std::optional<std::string> catalogueBeside(const std::string& path) {
  std::filesystem::path own = pathOf(path);
  std::error_code absent;
  for (const auto& catalogue : {own.replace_extension(".sas7bcat"), own.parent_path() / "formats.sas7bcat"}) {
    if (std::filesystem::is_regular_file(catalogue, absent)) return textOf(catalogue);
  }
  return std::nullopt;
}

Table readStatisticsFile(const DataSource& source, Signature signature, std::string name, const Monitor& monitor) {
  const auto [kind, function] = parserFor(signature);
  StatisticsReader reader(source, kind, std::move(name), monitor);
  // A portable file carries its own table of characters.
  if (source.options.encoding && signature != Signature::Por) reader.decodeAs(*source.options.encoding);
  reader.parse(function, source.path);
  if (const auto catalogue = signature == Signature::Sas7bdat ? catalogueBeside(source.path) : std::nullopt) {
    reader.parse(readstat_parse_sas7bcat, *catalogue);
  }
  return reader.finish();
}

}  // namespace greenline
