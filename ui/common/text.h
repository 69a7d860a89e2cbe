#pragma once

#include <QLabel>
#include <QString>
#include <QStringList>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace greenline {

inline QString toQt(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
inline std::string toStd(const QString& text) {
  return text.toStdString();
}
QStringList toQt(const std::vector<std::string>& texts);
std::vector<std::string> toStd(const QStringList& texts);

// Converts one of the engine's messages, leaving out its hints on flags.
QString messageText(std::string_view message);

QString countText(std::size_t count);
// Each returns a dash when there is no value.
QString decimalText(std::optional<double> value, int decimals);
QString percentText(std::optional<double> fraction);
QString ratioText(std::optional<double> ratio, double minimum = 0.8);
QString meanText(std::optional<double> mean);

// Qt guesses whether text is markup. With the functions below, a user's "<=50K" or "R&D" stays as it is.

// Makes a label that wraps and never reads markup.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
// Makes a plain label in a quieter colour, for explanations and empty states.
QLabel* hintLabel(const QString& text = {}, QWidget* parent = nullptr);
// Makes a hint label in smaller type, for footnotes.
QLabel* smallPrint(const QString& text = {});
QLabel* headingLabel(const QString& text = {});
// Hides a label that has nothing to say.
void setTextOrHide(QLabel* label, const QString& text);
// Escapes text for setToolTip and Qt::ToolTipRole, and makes it wrap.
QString plainToolTip(const QString& text);
// Escapes the ampersands in the text of a button, check box, tab or menu item.
QString withoutMnemonics(QString text);

// Names a control for screen readers and explains it in a tooltip.
void describe(QWidget* widget, const QString& name, const QString& explanation);

}  // namespace greenline
