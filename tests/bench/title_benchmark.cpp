// Says how often job titles are found, and types them into the real page, timing each key until its list is painted.
// Usage: title_benchmark ONET_FOLDER TITLES.csv. The table has the columns title and codes.

#include <fmt/format.h>

#include <QAbstractItemView>
#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTest>
#include <algorithm>
#include <map>

#include "core/occupations/onet/onet_codes.h"
#include "core/table/load.h"
#include "tests/support/title_rates.h"
#include "ui/occupations/occupations_page.h"

namespace greenline {
namespace {

constexpr double kFrameMilliseconds = 1000.0 / 60;

void printRates(std::string_view what, const TitleRates& rates) {
  const auto percent = [&](double count) { return 100 * count / rates.titles; };
  fmt::print("{}: {} titles. Taken: {:.1f}% right, {:.1f}% wrong. Asked: {:.1f}% right first, {:.1f}% right later.\n",
             what, rates.titles, percent(rates.takenRight), percent(rates.takenWrong), percent(rates.offeredFirst),
             percent(rates.offeredLater));
}

TitleRates ratesOfReported(const OccupationData& data, const Table& reported) {
  // O*NET reports some titles under several occupations, and any of those is right.
  std::map<std::string, std::string> codesOfTitle;
  for (std::size_t row = 0; row < reported.rowCount(); ++row) {
    codesOfTitle[std::string(reported.cell(row, reported.column("Reported Job Title")))]
        .append(reported.cell(row, reported.column(kOnetCodeHeading)).substr(0, kSocCodeLength))
        .append(" ");
  }
  TitleRates rates;
  for (const auto& [title, codes] : codesOfTitle) rates.add(data, title, codes);
  return rates;
}

void timeTyping(std::string_view what, const std::string& onet, const Table& titles) {
  Document document;
  document.edit({}, [&](Project& project) { project.occupations.onet.path = onet; });
  OccupationsPage page(document);
  page.resize(1280, 720);
  page.show();
  Job::waitUntilAllIdle();
  SearchBox& box = *page.findChild<SearchBox*>();
  std::vector<double> times;
  QElapsedTimer clock;
  for (std::size_t row = 0; row < titles.rowCount(); ++row) {
    box.selectAll();
    for (const char letter : titles.cell(row, titles.column("title"))) {
      if (letter < ' ') continue;
      clock.start();
      QTest::keyClick(&box, letter);
      QApplication::processEvents();
      times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
  }
  std::ranges::sort(times);
  const double p99 = times[times.size() * 99 / 100];
  fmt::print("{}: {} keys, median {:.1f} ms, p99 {:.1f} ms, longest {:.1f} ms. p99 / one frame = {:.2f}x\n", what,
             times.size(), times[times.size() / 2], p99, times.back(), p99 / kFrameMilliseconds);
}

void run(const std::string& onet, const Table& titles) {
  const OccupationData builtin({});
  OccupationWork work;
  work.onet.path = onet;
  const OccupationData withOnet(work);
  const Table reported = loadTable({onet + "/Sample of Reported Titles.xlsx"});
  printRates("Postings, built-in titles", ratesOfTitles(builtin, titles));
  printRates("Postings, with O*NET", ratesOfTitles(withOnet, titles));
  printRates("O*NET's reported titles, built-in titles", ratesOfReported(builtin, reported));
  printRates("O*NET's reported titles, with O*NET", ratesOfReported(withOnet, reported));
  timeTyping("Typing, built-in titles", {}, titles);
  timeTyping("Typing, with O*NET", onet, titles);
}

}  // namespace
}  // namespace greenline

int main(int argc, char** argv) try {
  if (argc < 3) throw greenline::UsageError("Usage: title_benchmark ONET_FOLDER TITLES.csv");
  const QTemporaryDir home;  // The user's remembered downloads must not be read.
  qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
  if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  greenline::run(argv[1], greenline::loadTable({argv[2]}));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
