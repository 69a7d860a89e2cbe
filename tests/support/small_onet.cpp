#include "tests/support/small_onet.h"

#include <filesystem>

namespace greenline {

ZipParts smallOnet() {
  const std::string ratingHeadings = "O*NET-SOC Code\tElement Name\tScale ID\tData Value\tRecommend Suppress\r\n";
  return {
      {"Read Me.txt", "O*NET 99.1 Database\r\n"},
      {"Alternate Titles.txt",
       "O*NET-SOC Code\tAlternate Title\tShort Title\r\n"
       "15-1252.00\tBit Wrangler, Deep Stack\tn/a\r\n"},
      {"Related Occupations.txt",
       "O*NET-SOC Code\tRelated O*NET-SOC Code\tRelatedness Tier\tIndex\r\n"
       "15-1252.00\t13-1082.00\tPrimary-Short\t2\r\n"
       "15-1252.00\t15-1211.01\tPrimary-Short\t3\r\n"
       "15-1252.00\t15-1211.00\tPrimary-Long\t7\r\n"
       "15-1252.00\t15-1243.00\tSupplemental\t14\r\n"
       "15-1242.00\t15-1243.00\tPrimary-Short\t1\r\n"
       "15-1242.00\t15-1252.00\tPrimary-Long\t9\r\n"
       "15-1243.00\t15-1252.00\tPrimary-Short\t4\r\n"},
      {"Job Zones.txt",
       "O*NET-SOC Code\tJob Zone\r\n"
       "15-1252.00\t4\r\n15-1211.00\t4\r\n15-1211.01\t5\r\n15-1253.00\t5\r\n15-1254.00\t3\r\n"},
      {"Skills.txt", ratingHeadings + "15-1252.00\tProgramming\tLV\t5\tN\r\n15-1252.00\tProgramming\tIM\t4\tN\r\n"
                                      "15-1211.00\tProgramming\tLV\t3\tN\r\n15-1211.00\tProgramming\tIM\t2\tN\r\n"
                                      "15-1252.00\tSpeaking\tLV\t3\tN\r\n15-1211.00\tSpeaking\tLV\t4\tN\r\n"
                                      "15-1252.00\tWriting\tLV\t4\tN\r\n15-1211.00\tWriting\tLV\t4.2\tN\r\n"
                                      "15-1252.00\tRepairing\tLV\t0\tN\r\n15-1211.00\tRepairing\tLV\t2\tN\r\n"
                                      "15-1211.00\tRepairing\tIM\t1.5\tN\r\n"
                                      "15-1252.00\tScience\tLV\t1\tY\r\n15-1211.00\tScience\tLV\t6\tN\r\n"},
      {"Knowledge.txt", ratingHeadings + "15-1252.00\tMathematics\tLV\t5\tN\r\n15-1211.00\tMathematics\tLV\t4\tN\r\n"}};
}

std::string writeFolder(const Scratch& scratch, const std::string& folder, const ZipParts& files) {
  std::filesystem::create_directories(scratch.path(folder));
  for (const auto& [name, content] : files) scratch.write((std::filesystem::path(folder) / name).string(), content);
  return scratch.path(folder);
}

}  // namespace greenline
