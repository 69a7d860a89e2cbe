#include "core/table/statistics/statistics_reader.h"

#include <fmt/format.h>
#include <readstat.h>

#include <algorithm>
#include <unordered_map>

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/cells/date_formats.h"
#include "core/table/limits.h"
#include "core/table/option_names.h"
#include "core/table/rows/callback_guard.h"
#include "core/table/rows/row_feeder.h"
#include "core/table/statistics/sas_deleted_rows.h"
#include "core/table/statistics/transport_records.h"
#include "core/table/stored_numbers.h"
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
  StatisticsReader(const BinaryFile& file, FileKind kind, const ReadOptions& options, const Monitor& monitor)
      : signature_(file.signature),
        builder_(file.name, options, {.kind = kind}),
        feeder_(builder_, RowFeeder::Names::AlreadySet, monitor),
        monitor_(monitor) {}

  // The rows count from 0 and are in rising order.
  void leaveOut(std::vector<std::size_t> deletedRows) { deletedRows_ = std::move(deletedRows); }
  std::size_t bytesPerRow() const { return bytesPerRow_; }

  // ReadStat then hands over the file's own bytes, because it knows fewer encodings than ICU.
  void decodeAs(Encoding encoding) {
    // These formats end a string at a zero byte, so they never hold UTF-16.
    const bool wide = encoding == Encoding::Utf16LittleEndian || encoding == Encoding::Utf16BigEndian;
    decoder_.emplace(wide ? Encoding::Utf8 : encoding);
  }

  void readData(ParseFunction function, const std::string& path) {
    const readstat_error_t error = parse(function, path);
    if (error == READSTAT_OK) return;
    const Table::Contents& contents = builder_.contents();
    throw DataError(fmt::format("{} cannot be read as a file from {}: {}. Save it again, or export it as CSV.",
                                contents.name, fileKindName(contents.format.kind), readstat_error_message(error)));
  }

  // A folder's catalogue may belong to other data, so a fault in it costs only the labels.
  void readCatalogue(const Catalogue& catalogue) {
    try {
      if (parse(readstat_parse_sas7bcat, catalogue.path) == READSTAT_OK) return;
    } catch (const DataError&) {
      // A label is not in the encoding that was chosen for the data.
    }
    labelSets_.clear();
    addNotice(fmt::format(
        "The catalogue {} cannot be read, so values are shown as their codes. If the data needs its labels, export it "
        "from SAS as CSV.",
        catalogue.name));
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
    reportAssumptions();
    return builder_.finish();
  }

 private:
  struct Variable {
    std::string labelSet;
    DateFormat date;
    std::size_t storedBytes = 0;
  };

  readstat_error_t parse(ParseFunction function, const std::string& path) {
    const std::unique_ptr<readstat_parser_t, decltype(&readstat_parser_free)> parser(readstat_parser_init(),
                                                                                     readstat_parser_free);
    readstat_set_metadata_handler(parser.get(), [](readstat_metadata_t* metadata, void* self) {
      return call(self, [&](StatisticsReader& reader) { reader.takeMetadata(metadata); });
    });
    readstat_set_fweight_handler(parser.get(), [](readstat_variable_t* variable, void* self) {
      return call(self, [&](StatisticsReader& reader) { reader.takeWeight(variable); });
    });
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
    // Without a limit, ReadStat reads none of the rows of an SPSS file that does not count them.
    if (signature_ == Signature::Sav) readstat_set_row_limit(parser.get(), kMaxRows + 1);
    if (decoder_) readstat_set_handler_character_encoding(parser.get(), nullptr);
    const readstat_error_t error = function(parser.get(), path.c_str(), this);
    guard_.rethrow();
    return error;
  }

  static int call(void* self, const auto& work) {
    auto& reader = *static_cast<StatisticsReader*>(self);
    return reader.guard_.run([&] { work(reader); }) ? READSTAT_HANDLER_OK : READSTAT_HANDLER_ABORT;
  }

  void addNotice(std::string notice) { builder_.contents().notices.push_back(std::move(notice)); }

  void reportAssumptions() {
    const auto count = [](std::size_t number) { return formatCount(static_cast<double>(number)); };
    if (declaredMissing_ > 0) {
      addNotice(
          fmt::format("Values that the file declares missing were read as blank: {} in all.", count(declaredMissing_)));
    }
    if (!deletedRows_.empty())
      addNotice(fmt::format("Rows that were deleted in SAS were left out: {} in all.", count(deletedRows_.size())));
    if (rowCountUnknown_) {
      addNotice(
          fmt::format("The file does not say how many rows it has, so it cannot show whether it was cut short. Check "
                      "that {} is right.",
                      count(rows_)));
    }
    if (const std::string& weight = builder_.contents().format.weightColumn; !weight.empty()) {
      addNotice(
          fmt::format("SPSS weights this file's rows by \"{}\". Greenline does so only when that column is chosen as "
                      "the weight (--weight).",
                      weight));
    }
  }

  void takeMetadata(readstat_metadata_t* metadata) {
    rowCountUnknown_ = signature_ == Signature::Sav && readstat_get_row_count(metadata) < 0;
    isStata119_ = signature_ == Signature::Dta && readstat_get_file_format_version(metadata) == 119;
  }

  void takeWeight(readstat_variable_t* variable) {
    builder_.contents().format.weightColumn = trimmed(utf8Of(readstat_variable_get_name(variable)));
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

  std::string textOfValue(readstat_value_t value, std::size_t storedBytes = sizeof(double)) {
    if (readstat_value_type_class(value) == READSTAT_TYPE_CLASS_STRING) return utf8Of(readstat_string_value(value));
    // This writes the shortest decimal at the value's own precision: 47.84, not 47.84000015.
    if (readstat_value_type(value) == READSTAT_TYPE_FLOAT) return fmt::format("{}", readstat_float_value(value) + 0.0F);
    const double number = readstat_double_value(value);
    if (signature_ == Signature::Por) return fifteenDigitText(number);
    if (signature_ == Signature::Xport) return truncatedNumberText(number, FloatLayout::Ibm, storedBytes);
    if (signature_ == Signature::Sas7bdat) return truncatedNumberText(number, FloatLayout::Ieee, storedBytes);
    return formatNumber(number);
  }

  std::string labelSetKey(const char* name) {
    return builder_.contents().format.kind == FileKind::Sas ? sasFormatName(utf8Of(name)) : utf8Of(name);
  }

  void addVariable(readstat_variable_t* variable, const char* labelSet) {
    names_.emplace_back(trimmed(utf8Of(readstat_variable_get_name(variable))));
    builder_.widenTo(names_.size());
    const bool numeric = readstat_variable_get_type_class(variable) == READSTAT_TYPE_CLASS_NUMERIC;
    const std::size_t storedBytes = readstat_variable_get_storage_width(variable);
    // ReadStat looks up this format's long strings as if it were the one before, and so finds none or the wrong ones.
    if (isStata119_ && !numeric && storedBytes == 0) {
      throw DataError(fmt::format(
          "{}, column \"{}\": long strings (strL) cannot be read from Stata's format 119. In Stata, drop the column or "
          "recast it as str2045 and save the file again, or export it as CSV.",
          builder_.contents().name, names_.back()));
    }
    const std::string format = numeric ? utf8Of(readstat_variable_get_format(variable)) : "";
    variables_.push_back({labelSetKey(labelSet), dateFormatOf(builder_.contents().format.kind, format), storedBytes});
    bytesPerRow_ += storedBytes;
  }

  void addValue(readstat_variable_t* variable, readstat_value_t value) {
    const auto index = static_cast<std::size_t>(readstat_variable_get_index(variable));
    if (index == 0) {
      if (rows_ == 0) builder_.setNames(names_);
      inDeletedRow_ = std::ranges::binary_search(deletedRows_, rows_++);
      if (!inDeletedRow_) feeder_.startRow(rows_);
    }
    if (inDeletedRow_) return;
    const Variable& column = variables_.at(index);
    if (readstat_value_is_missing(value, variable) != 0) {
      const bool declared =
          readstat_value_is_tagged_missing(value) != 0 || readstat_value_is_system_missing(value) == 0;
      declaredMissing_ += declared ? 1 : 0;
    } else if (column.date.shape == DateFormat::Shape::NoDate) {
      feeder_.addCell(index, textOfValue(value, column.storedBytes));
    } else {
      feeder_.addCell(index, column.date.isoText(readstat_double_value(value)));
    }
    if (index + 1 == variables_.size()) feeder_.endRow();
  }

  void addLabel(const char* set, readstat_value_t value, const char* label) {
    if (readstat_value_is_system_missing(value) != 0 || readstat_value_is_tagged_missing(value) != 0) return;
    if (const std::string code = textOfValue(value); !code.empty() && set != nullptr && *set != '\0')
      labelSets_[labelSetKey(set)][code] = utf8Of(label);
  }

  const Signature signature_;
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
  std::size_t bytesPerRow_ = 0;
  std::vector<std::size_t> deletedRows_;
  bool inDeletedRow_ = false;
  bool rowCountUnknown_ = false;
  bool isStata119_ = false;
};

}  // namespace

std::optional<Catalogue> catalogueBeside(const std::string& path) {
  std::error_code absent;
  for (const std::filesystem::path& catalogue : cataloguePathsFor(path)) {
    if (std::filesystem::is_regular_file(catalogue, absent))
      return Catalogue{textOf(catalogue), textOf(catalogue.filename())};
  }
  return std::nullopt;
}

std::array<std::filesystem::path, 2> cataloguePathsFor(const std::string& path) {
  std::filesystem::path own = pathOf(path);
  if (sameName(textOf(own.extension()), ".gz")) own.replace_extension();
  return {own.replace_extension(".sas7bcat"), own.parent_path() / "formats.sas7bcat"};
}

Table readStatisticsFile(const BinaryFile& file, const ReadOptions& options, const Monitor& monitor) {
  const auto [kind, function] = parserFor(file.signature);
  StatisticsReader reader(file, kind, options, monitor);
  // A portable file carries its own table of characters.
  if (options.encoding && file.signature != Signature::Por) reader.decodeAs(*options.encoding);
  if (file.signature == Signature::Sas7bdat) reader.leaveOut(findDeletedRows(file, monitor));
  std::optional<TransportRecords> transport;
  if (file.signature == Signature::Xport) transport.emplace(file, monitor);
  reader.readData(function, file.path);
  if (transport) transport->requireWholeRows(reader.bytesPerRow());
  if (file.signature == Signature::Sas7bdat && file.catalogue) reader.readCatalogue(*file.catalogue);
  return reader.finish();
}

}  // namespace greenline
