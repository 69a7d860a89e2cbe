#include "ui/report/typesetter.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "ui/common/text.h"
#include "ui/report/text_box.h"

namespace greenline {
namespace {

constexpr QRgb kAccent = 0x14705a;
constexpr QRgb kAccentTint = 0xeaf4f0;
constexpr QRgb kQuiet = 0x555d59;
constexpr QRgb kRule = 0xd5dad8;
constexpr QRgb kCaution = 0xb97800;
constexpr QRgb kCautionTint = 0xfdf5e3;
constexpr double kCellPadding = 5;
constexpr double kRowPadding = 3;
constexpr double kFactNameWidth = 130;
constexpr int kTableText = 11;
constexpr int kWideTableText = 10;
constexpr std::size_t kMostColumnsAtFullSize = 6;
// A table this short moves to the next page whole.
constexpr std::size_t kMostRowsKeptTogether = 8;

// A longer paragraph is set in pieces, so that none is cut short to fit a page.
constexpr qsizetype kLongestPiece = 1500;

QString printedText(const ReportTable& table, const std::string& cell) {
  const auto found = table.printedAs.find(cell);
  return toQt(found == table.printedAs.end() ? cell : found->second);
}

bool listsFacts(const ReportTable& table) {
  return table.columns.back().heading.empty();
}

double widestWord(const QString& text, const TextStyle& style) {
  double widest = 0;
  for (const QString& word : text.split(' ')) widest = std::max(widest, style.widthOf(word));
  return widest;
}

// Narrow columns get all they want, and the wide ones share the rest and wrap.
std::vector<double> columnWidths(const ReportTable& table, int pixels, double width) {
  if (listsFacts(table)) return {kFactNameWidth, width - kFactNameWidth};
  const std::size_t count = table.columns.size();
  if (table.hasEvenColumns) {
    std::vector<double> even(count, (width - kFactNameWidth) / static_cast<double>(count - 1));
    even.front() = kFactNameWidth;
    return even;
  }
  std::vector<double> widths(count);
  for (std::size_t column = 0; column < count; ++column) {
    double widest = widestWord(toQt(table.columns[column].heading), {pixels, true});
    for (const auto& row : table.rows)
      widest = std::max(widest, TextStyle{pixels}.widthOf(printedText(table, row[column])));
    widths[column] = std::ceil(widest) + 1 + 2 * kCellPadding;
  }
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t column) { return widths[column]; });
  double left = width;
  for (std::size_t done = 0; done < count; ++done) {
    double& column = widths[order[done]];
    column = std::min(column, left / static_cast<double>(count - done));
    left -= column;
  }
  for (double& column : widths) column += left / static_cast<double>(count);
  return widths;
}

class Typesetter {
 public:
  Typesetter(const std::vector<Drawing>& drawings, double width) : nextDrawing_(drawings.begin()), width_(width) {}

  std::vector<PageSlice> set(const Report& report) {
    addText(toQt(report.title), {24, true}, 0);
    addText(toQt(report.byline), {11, false, kQuiet}, 0);
    for (const ReportItem& item : report.items) {
      std::visit([this](const auto& each) { add(each); }, item);
      followsHeading_ = std::holds_alternative<ReportHeading>(item);
    }
    return std::move(slices_);
  }

 private:
  PageSlice& addText(const QString& text, const TextStyle& style, double spaceAbove) {
    const TextBox box(text, style, width_);
    return slices_.emplace_back(
        PageSlice{box.height(), [box](QPainter& painter) { box.paint(painter, {}); }, spaceAbove});
  }

  void addPanel(const std::string& text, const TextStyle& style, QRgb edge, QRgb fill, double padding) {
    const TextBox box(toQt(text), style, width_ - 28);
    const QRectF panel(0, 0, width_, box.height() + 2 * padding);
    slices_.push_back({panel.height(),
                       [=](QPainter& painter) {
                         painter.fillRect(panel, QColor(fill));
                         painter.fillRect(QRectF(0, 0, 4, panel.height()), QColor(edge));
                         box.paint(painter, {16, padding});
                       },
                       10});
  }

  void add(const ReportHeading& heading) {
    const bool major = heading.level == 1;
    // A section of one paragraph introduces nothing, and need not stay with the next section.
    if (!followsHeading_) slices_.back().keepWithNext = false;
    PageSlice& slice =
        addText(toQt(heading.text), major ? TextStyle{19, true, kAccent} : TextStyle{14, true}, major ? 22 : 14);
    slice.keepWithNext = true;
    slice.startsPage = major;
  }

  void add(const ReportParagraph& paragraph) {
    using Tone = ReportParagraph::Tone;
    if (paragraph.tone == Tone::Lead) return addPanel(paragraph.text, {14, true}, kAccent, kAccentTint, 10);
    if (paragraph.tone == Tone::Warning) return addPanel(paragraph.text, {}, kCaution, kCautionTint, 5);
    const bool isNote = paragraph.tone == Tone::Note;
    // A note stays with what it is about, and a section's opening words with what they introduce.
    const bool opensSection = !isNote && slices_.back().keepWithNext;
    if (isNote) slices_.back().keepWithNext = true;
    for (QString rest = toQt(paragraph.text); !rest.isEmpty();) {
      const qsizetype space = rest.size() > kLongestPiece ? rest.lastIndexOf(u' ', kLongestPiece) : -1;
      const qsizetype length = space > 0 ? space : kLongestPiece;
      addText(rest.left(length), isNote ? TextStyle{10, false, kQuiet} : TextStyle{}, 6);
      rest = rest.mid(length);
    }
    slices_.back().keepWithNext = opensSection;
  }

  PageSlice& addRow(const std::vector<std::string>& cells, const ReportTable& table, const std::vector<double>& widths,
                    const TextStyle& style) {
    std::vector<TextBox> boxes;
    double height = 0;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const TextStyle cellStyle = listsFacts(table) && column == 0 ? TextStyle{style.pixels, false, kQuiet} : style;
      const bool isName = !table.columns[column].numeric && !style.bold;
      boxes.emplace_back(isName ? printedText(table, cells[column]) : toQt(cells[column]), cellStyle,
                         widths[column] - 2 * kCellPadding,
                         table.columns[column].numeric ? Qt::AlignRight : Qt::AlignLeft);
      height = std::max(height, boxes.back().height() + 2 * kRowPadding);
    }
    const auto paint = [boxes, widths, height, isHeading = style.bold, width = width_](QPainter& painter) {
      double left = kCellPadding;
      for (std::size_t column = 0; column < boxes.size(); left += widths[column++]) {
        boxes[column].paint(painter, {left, isHeading ? height - kRowPadding - boxes[column].height() : kRowPadding});
      }
      painter.setPen(isHeading ? QPen(QColor(kQuiet), 1) : QPen(QColor(kRule), 0.6));
      painter.drawLine(QLineF(0, height, width, height));
    };
    return slices_.emplace_back(PageSlice{height, paint});
  }

  void add(const ReportTable& table) {
    if (!table.isPrinted) return;
    const int pixels = table.columns.size() > kMostColumnsAtFullSize ? kWideTableText : kTableText;
    const std::vector<double> widths = columnWidths(table, pixels, width_);
    const std::size_t first = slices_.size();
    if (!listsFacts(table)) {
      std::vector<std::string> headings;
      headings.reserve(table.columns.size());
      for (const ReportTable::Column& column : table.columns) headings.push_back(column.heading);
      addRow(headings, table, widths, {pixels, true}).keepWithNext = true;
    }
    const std::size_t rows = table.rows.size();
    for (std::size_t row = 0; row < rows; ++row) {
      PageSlice& slice = addRow(table.rows[row], table, widths, {pixels});
      if (!listsFacts(table)) slice.headings = first;
      const bool nearAnEnd = row == 0 || row + 2 == rows;
      slice.keepWithNext = row + 1 < rows && (nearAnEnd || rows <= kMostRowsKeptTogether);
    }
    if (first < slices_.size()) slices_[first].spaceAbove = listsFacts(table) ? 4 : 10;
    if (!table.note.empty()) add(ReportParagraph{table.note, ReportParagraph::Tone::Note});
  }

  void add(const auto& /*figure*/) {
    const Drawing& drawing = *nextDrawing_++;
    const double zoom = width_ / drawing.size.width();
    const auto paint = [picture = drawing.picture, zoom](QPainter& painter) {
      painter.scale(zoom, zoom);
      painter.drawPicture(0, 0, picture);
    };
    slices_.push_back({zoom * drawing.size.height(), paint, 4});
  }

  std::vector<Drawing>::const_iterator nextDrawing_;
  double width_;
  bool followsHeading_ = false;
  std::vector<PageSlice> slices_;
};

// Measures from the top of this slice to the bottom of the last that must stay with it.
double heightKeptWith(const std::vector<PageSlice>& slices, std::size_t at) {
  double height = slices[at].height;
  for (; slices[at].keepWithNext && at + 1 < slices.size(); ++at) {
    height += slices[at + 1].spaceAbove + slices[at + 1].height;
  }
  return height;
}

}  // namespace

std::vector<PageSlice> typeset(const Report& report, const std::vector<Drawing>& drawings, double width) {
  return Typesetter(drawings, width).set(report);
}

std::vector<PageOfSlices> paginate(const std::vector<PageSlice>& slices, double height) {
  std::vector<PageOfSlices> pages(1);
  double bottom = 0;
  const auto place = [&](std::size_t at) {
    const double top = pages.back().empty() ? 0 : bottom + slices[at].spaceAbove;
    pages.back().push_back({at, top});
    bottom = top + slices[at].height;
  };
  for (std::size_t at = 0; at < slices.size(); ++at) {
    const PageSlice& slice = slices[at];
    const double together = heightKeptWith(slices, at);
    const bool beginsRun = at == 0 || !slices[at - 1].keepWithNext;
    const double needed = beginsRun && together <= height ? together : slice.height;
    // A part starts a page unless that would leave much of the last one empty. The first page stands alone sooner.
    const bool wantsPage = slice.startsPage && bottom > height * (pages.size() == 1 ? 0.62 : 0.75);
    if (!pages.back().empty() && (wantsPage || bottom + slice.spaceAbove + needed > height)) {
      pages.emplace_back();
      if (slice.headings) place(*slice.headings);
    }
    place(at);
  }
  return pages;
}

}  // namespace greenline
