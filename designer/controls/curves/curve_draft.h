#pragma once

#include "core/curves/easing.h"

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace pirouette::designer {

/// What the curve editor shows of a curve's text. No method changes the draft: each gives the text after that edit.
class CurveDraft : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    /// Text that cannot be read is shown as a line.
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY changed FINAL)
    /// `text` if it can be read, else empty.
    Q_PROPERTY(QString readableText READ readableText NOTIFY changed FINAL)
    /// The same for every way to write one curve.
    Q_PROPERTY(QString identity READ identity NOTIFY changed FINAL)
    /// Short enough for an inspector row.
    Q_PROPERTY(QString title READ title NOTIFY changed FINAL)
    /// "keys"; "bezier" for a Bézier or a curve that one can stand for; else empty.
    Q_PROPERTY(QString form READ form NOTIFY changed FINAL)
    /// Each is `{ x, y, fromX, fromY, key, isKey, shown, name }`. A handle that is not a key has a stem from
    /// (fromX, fromY). `key` is the index of the key that it belongs to, or -1.
    Q_PROPERTY(QVariantList handles READ handles NOTIFY changed FINAL)
    /// The numbers of a named curve. Each is `{ name, value, from, to, step, decimals }`.
    Q_PROPERTY(QVariantList parameters READ parameters NOTIFY changed FINAL)

public:
    using QObject::QObject;

    QString text() const { return m_text; }
    void setText(const QString &text);
    QString readableText() const { return errorIn(m_text).isEmpty() ? m_text : QString(); }
    QString identity() const;
    QString title() const;
    QString form() const;
    QVariantList handles() const;
    QVariantList parameters() const;

    /// Why a text is no curve; empty if it is one.
    Q_INVOKABLE QString errorIn(const QString &text) const;

    /// The nearest curve of a `form`.
    Q_INVOKABLE QString withForm(const QString &form) const;
    /// A key stays between its neighbours, and the first and last keep their x. A smooth key's slopes move together,
    /// unless `alone`.
    Q_INVOKABLE QString withHandleAt(int index, double x, double y, bool alone) const;
    Q_INVOKABLE QString withParameter(int index, double value) const;
    /// As keys, with one more on the curve at x.
    Q_INVOKABLE QString withKeyAt(double x) const;
    /// The first and last key stay.
    Q_INVOKABLE QString withoutKey(int key) const;

signals:
    void changed();

private:
    const curves::Keys *keys() const { return std::get_if<curves::Keys>(&m_easing.shape()->form); }
    const std::optional<curves::Bezier> &bezier() const;

    QString m_text;
    Easing m_easing;
    /// The outer one is empty until it has been worked out.
    mutable std::optional<std::optional<curves::Bezier>> m_bezier;
};

} // namespace pirouette::designer
