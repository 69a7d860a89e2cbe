#include "ui/occupations/pool_bar.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QToolTip>

#include "ui/common/text.h"

namespace greenline {

PoolBar::PoolBar(QWidget* parent)
    : QFrame(parent), text_(plainLabel()), copy_(new QPushButton(tr("Copy Search String"))) {
  setFrameShape(QFrame::StyledPanel);
  text_->setObjectName("pool");
  text_->setTextFormat(Qt::RichText);
  text_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
  connect(text_, &QLabel::linkActivated, this,
          [this](const QString& link) { emit additionChosen(toQt(pool_.bestAdditions.at(link.toInt()).name)); });
  copy_->setObjectName("copySearch");
  connect(copy_, &QPushButton::clicked, this, [this] {
    const QString search = toQt(pool_.booleanSearch());
    QGuiApplication::clipboard()->setText(search);
    QToolTip::showText(copy_->mapToGlobal(copy_->rect().bottomLeft()), plainToolTip(tr("Copied: %1").arg(search)),
                       copy_);
  });

  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(8, 4, 4, 4);
  layout->addWidget(text_, 1);
  layout->addWidget(copy_);
}

void PoolBar::setPool(const Substitutes& answer, SearchPool pool) {
  pool_ = std::move(pool);
  QStringList links;
  for (const PoolAddition& addition : pool_.bestAdditions) {
    links.append(
        tr("<a href=\"%1\">%2</a> (to&nbsp;%3)")
            .arg(QString::number(links.size()), toQt(addition.name).toHtmlEscaped(), percentText(addition.share)));
  }
  QString text = toQt(searchPoolSentence(answer, pool_)).toHtmlEscaped();
  if (!links.isEmpty()) text += ' ' + tr("To move it most, pin %1.").arg(links.join(tr(" or ")));
  text_->setText(text);
  copy_->setToolTip(plainToolTip(toQt(pool_.booleanSearch())));
}

}  // namespace greenline
