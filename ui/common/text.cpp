#include "ui/common/text.h"

#include "core/base/flag_hints.h"
#include "core/base/format.h"

namespace greenline {

QStringList toQt(const std::vector<std::string>& texts) {
  QStringList converted;
  for (const std::string& text : texts) converted.append(toQt(text));
  return converted;
}

std::vector<std::string> toStd(const QStringList& texts) {
  std::vector<std::string> converted;
  for (const QString& text : texts) converted.push_back(toStd(text));
  return converted;
}

QString messageText(std::string_view message) {
  return toQt(withoutFlagHints(message));
}

QString countText(std::size_t count) {
  return toQt(formatCount(static_cast<double>(count)));
}

QString decimalText(std::optional<double> value, int decimals) {
  return value ? QString::number(*value, 'f', decimals) : QStringLiteral("–");
}

QString percentText(std::optional<double> fraction) {
  return fraction ? toQt(formatPercent(*fraction)) : decimalText({}, 0);
}

QString ratioText(std::optional<double> ratio, double minimum) {
  return ratio ? toQt(formatRatio(*ratio, minimum)) : decimalText({}, 0);
}

QString meanText(std::optional<double> mean) {
  return mean ? toQt(formatMean(*mean)) : decimalText({}, 0);
}

QLabel* plainLabel(const QString& text, QWidget* parent) {
  auto* label = new QLabel(parent);
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  label->setText(text);
  return label;
}

QLabel* hintLabel(const QString& text, QWidget* parent) {
  QLabel* label = plainLabel(text, parent);
  label->setForegroundRole(QPalette::PlaceholderText);
  return label;
}

QLabel* smallPrint(const QString& text) {
  QLabel* label = hintLabel(text);
  QFont font;
  font.setPointSizeF(0.9 * label->fontInfo().pointSizeF());
  label->setFont(font);
  return label;
}

QLabel* headingLabel(const QString& text) {
  QLabel* label = plainLabel(text);
  QFont font;
  font.setBold(true);
  label->setFont(font);
  return label;
}

void setTextOrHide(QLabel* label, const QString& text) {
  label->setText(text);
  label->setHidden(text.isEmpty());
}

QString plainToolTip(const QString& text) {
  if (text.isEmpty()) return {};
  return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString withoutMnemonics(QString text) {
  return text.replace('&', "&&");
}

void describe(QWidget* widget, const QString& name, const QString& explanation) {
  widget->setAccessibleName(name);
  widget->setAccessibleDescription(explanation);
  widget->setToolTip(plainToolTip(explanation));
}

}  // namespace greenline
