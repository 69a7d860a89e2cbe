#include "ui/report/typesetter.h"

#include <gmock/gmock.h>

namespace greenline {
namespace {

TEST(Typesetter, FitsAnyTableOnPagesAndRepeatsItsHeadings) {
  constexpr double kHeight = 900;
  ReportTable table{"Groups", {{"Group", false}, {"Selected"}}};
  for (int row = 0; row < 200; ++row) table.rows.push_back({std::string(row == 70 ? 100'000 : 9, 'W'), "12"});
  const std::vector<PageSlice> slices = typeset({"Title", "Byline", {table}}, {}, 600);
  const std::vector<PageOfSlices> pages = paginate(slices, kHeight);
  ASSERT_GT(pages.size(), 3U);
  std::size_t placed = 0;
  for (const PageOfSlices& page : pages) {
    placed += page.size();
    EXPECT_LE(page.back().top + slices[page.back().slice].height, kHeight);
    EXPECT_EQ(page.front().slice, &page == pages.data() ? 0U : 2U);
  }
  EXPECT_EQ(placed, slices.size() + pages.size() - 1);
}

}  // namespace
}  // namespace greenline
