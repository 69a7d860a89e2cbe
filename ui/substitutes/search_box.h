#pragma once

#include <QCompleter>
#include <QLineEdit>
#include <QStandardItemModel>
#include <functional>
#include <vector>

namespace greenline {

// Shows the current criterion's name, and offers others while the user types.
class SearchBox : public QLineEdit {
  Q_OBJECT

 public:
  struct Choice {
    QString name;
    QString label;
    bool sure = true;
  };
  // A search returns whatever unfinished text may mean, or what finished text stands for. Enter takes a lone choice
  // that is sure.
  using Search = std::function<std::vector<Choice>(const QString& text, bool finished)>;

  explicit SearchBox(Search search, QWidget* parent = nullptr);

  void setCurrent(const QString& name);
  void offerAll();
  QAbstractItemView* popup() const { return completer_->popup(); }

 signals:
  void chosen(const QString& name);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;

 private:
  void offer(const std::vector<Choice>& choices);
  void finish();
  void choose(const QString& name);
  void showCurrent();

  Search search_;
  QString current_;
  QStandardItemModel* choices_;
  QCompleter* completer_;
};

}  // namespace greenline
