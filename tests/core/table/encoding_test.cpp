#include "core/table/text/encoding.h"

#include <gmock/gmock.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include "core/table/load.h"
#include "core/table/option_names.h"
#include "core/table/text/text_reader.h"
#include "tests/support/scratch.h"
#include "tests/support/table_cells.h"

namespace greenline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string savedAs(const std::string& text, const char* encoding) {
  std::string bytes(4 * text.size(), '\0');
  const auto wide = icu::UnicodeString::fromUTF8(text);
  bytes.resize(wide.extract(0, wide.length(), bytes.data(), static_cast<std::uint32_t>(bytes.size()), encoding));
  return bytes;
}

std::string tableOf(const std::string& name, int rows) {
  std::string text = "name,score\n";
  for (int row = 0; row < rows; ++row) text.append(name).append(",1\n");
  return text;
}

TEST(Encodings, UnicodeIsDetectedWithOrWithoutAMark) {
  const Scratch scratch;
  for (const char* name : {"utf-8", "utf-16le", "utf-16be", "utf-32le", "utf-32be"}) {
    for (const std::string mark : {"", "\uFEFF", "\uFEFF\uFEFF"}) {
      const Table table = loadTable({.path = scratch.write("t.csv", savedAs(mark + "a,é\n1,€😀\n", name))});
      EXPECT_EQ(cellsOf(table), (Cells{{"a", "é"}, {"1", "€😀"}})) << name;
      EXPECT_EQ(encodingName(table.format().encoding), name);
      EXPECT_THAT(table.notices(), ElementsAre());
    }
  }
  EXPECT_EQ(parseTable("a,b\n1,x\n").format().encoding, Encoding::Utf8);
}

TEST(Encodings, Utf16NeedsNeitherAMarkNorALatinHeader) {
  for (const char* name : {"utf-16le", "utf-16be"}) {
    const Table table = parseTable(savedAs("Идентификаторзаявителя,результатэкзамена\n1,650\n2,700\n", name));
    EXPECT_EQ(table.numbers(table.column("результатэкзамена"))[1], 700);
    EXPECT_EQ(encodingName(table.format().encoding), name);
  }
}

TEST(Encodings, OneAccentDecidesHoweverLateItComes) {
  for (const std::string name : {"José", "Weiß", "Conceição", "Guðrún", "Søren", "“Bud”", "€"}) {
    for (const int rows : {0, 20'000}) {
      for (const char* encoding : {"utf-8", "windows-1252"}) {
        const Table table = parseTable(savedAs(tableOf("Smith", rows) + name + ",2", encoding));
        EXPECT_EQ(table.cell(rows, 0), name);
        EXPECT_EQ(encodingName(table.format().encoding), encoding);
      }
    }
  }
  const Table table = parseTable("score,name\n1,Jos\xE9");
  EXPECT_EQ(table.cell(0, 1), "José");
  EXPECT_THAT(table.notices(), ElementsAre(testing::AllOf(HasSubstr("Windows-1252"), HasSubstr("--encoding"))));
}

TEST(Encodings, AnyCanBeChosen) {
  for (const auto& [encoding, name] : {std::pair{"windows-1250", "Łódź"},
                                       {"cp1251", "Иван"},
                                       {"Shift_JIS", "表示"},
                                       {"ISO-2022-JP", "日本"},
                                       {"ibm037", "José"},
                                       {"utf-16", "Việt"}}) {
    const std::string bytes = savedAs(tableOf(name, 30'000), encoding);
    const Table table = readText(streamOf(bytes), "t", {.encoding = parseEncoding(encoding)}, {}, 1001);
    EXPECT_THAT(table.categories(0).names, ElementsAre(name)) << encoding;
    EXPECT_THAT(table.notices(), ElementsAre());
  }
  EXPECT_EQ(parseTable("\xEF\xBB\xBFn,\xE9\n1,2\n", "t", {.encoding = Encoding::Windows1252}).column("n"), 0);
}

TEST(Encodings, ChunksMayCutACharacter) {
  for (const char* encoding : {"utf-8", "utf-16be"}) {
    const std::string bytes = savedAs(tableOf("Lee", 25'000) + tableOf("Việt 😀 and a run of ASCII", 3000), encoding);
    for (const std::size_t chunk : {7, 61, 4096}) {
      EXPECT_THAT(readText(streamOf(bytes), "t", {}, {}, chunk).categories(0).names,
                  ElementsAre("Lee", "name", "Việt 😀 and a run of ASCII"));
    }
  }
}

TEST(Encodings, InvalidBytesAreRefusedWithTheirLine) {
  const auto expectRefusal = [](const std::string& bytes, std::optional<Encoding> chosen, const char* words) {
    for (const std::size_t chunk : {std::size_t{50}, kChunkBytes}) {
      EXPECT_THAT([&] { readText(streamOf(bytes), "t", {.encoding = chosen}, {}, chunk); },
                  refusesWith(words, "--encoding"));
    }
  };
  expectRefusal("a,b\n1,x\n2,\xE9\n", Encoding::Utf8, "line 3: this is not utf-8");
  expectRefusal("\xE9,b\n1,x\n", Encoding::Utf8, "line 1: this is not utf-8");
  expectRefusal("\uFEFFa,b\n1,x\n2,\xC3", {}, "line 3: this is not utf-8");
  expectRefusal(tableOf("José", 30'000) + "\xC9mile,2\nLee,3\n", {}, "line 30002: this is not utf-8");
  expectRefusal(savedAs(tableOf("José", 30'000), "utf-16be") + "\xDC\x01..", {}, "line 30002: this is not utf-16be");
  expectRefusal(tableOf("Lee", 5) + "\x81,2\n", parseEncoding("shift_jis"), "line 7: this is not shift_jis");
}

TEST(Encodings, EveryNameOfIcuReadsBack) {
  UErrorCode status = U_ZERO_ERROR;
  for (int index = 0; index < ucnv_countAvailable(); ++index) {
    const char* converter = ucnv_getAvailableName(index);
    for (std::uint16_t alias = 0; alias < ucnv_countAliases(converter, &status); ++alias) {
      const Encoding encoding = parseEncoding(ucnv_getAlias(converter, alias, &status));
      EXPECT_EQ(parseEncoding(encodingName(encoding)), encoding) << converter;
    }
    std::string nothing;
    Decoder(parseEncoding(converter)).decode(nothing, 0, true);
    EXPECT_EQ(nothing, "") << converter;
  }
  for (const char* name : {"Windows-1252", "CP1252", "Latin1"}) EXPECT_EQ(parseEncoding(name), Encoding::Windows1252);
  EXPECT_EQ(parseEncoding("UTF8"), Encoding::Utf8);
  EXPECT_EQ(encodingName(parseEncoding("cp1250")), "windows-1250");
  for (const char* name : {"", "klingon"}) EXPECT_THROW(parseEncoding(name), UsageError);
}

TEST(Encodings, EachLoneStringIsDetected) {
  EXPECT_EQ(decodedString("José"), "José");
  EXPECT_EQ(decodedString("Jos\xE9"), "José");
  EXPECT_EQ(decodedString("Ива\xD0"), "Ива\uFFFD");
}

TEST(UnicodeForms, SpellingsOfOneGroupAreMergedAndReported) {
  const Table table =
      parseTable("race,n\nViệt,1\nVIỆT,2\nVie\u0323\u0302t,3\nViệt,4\nViet,5\nＡ2,6\nA2,7\nA2,8\nA²,9\n");
  EXPECT_THAT(table.categories(0).names, ElementsAre("Việt", "Viet", "A2", "A²"));
  EXPECT_THAT(table.categories(0).notices,
              ElementsAre(HasSubstr("were merged with \"Việt\""), HasSubstr("was merged with \"A2\"")));
}

}  // namespace
}  // namespace greenline
