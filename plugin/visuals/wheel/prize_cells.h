#pragma once

#include "types/wheel/damping_wheel.h"

#include <QAbstractListModel>
#include <QFont>
#include <QSizeF>

namespace pirouette {

/// The cells of a PrizeReel or a PrizeGrid: a ring of places that show the entries round the pointer. As the wheel
/// turns, the cell farthest from the pointer takes the next entry. It is no part of the public API.
class PIROUETTE_EXPORT PirouettePrizeCells : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(pirouette::DampingWheel *wheel READ wheel WRITE setWheel NOTIFY styleChanged FINAL)
    Q_PROPERTY(QVariantList colors MEMBER m_colors NOTIFY styleChanged FINAL)
    /// If it is a multiple of the number of entries, no cell ever changes.
    Q_PROPERTY(int count READ count WRITE setCount NOTIFY countChanged FINAL)
    /// The cell under the pointer, and how far through it the pointer is, from 0 to 1.
    Q_PROPERTY(double position MEMBER m_position NOTIFY moved FINAL)
    Q_PROPERTY(QString currentLabel MEMBER m_currentLabel NOTIFY moved FINAL)
    /// The degrees that the entry under the pointer takes.
    Q_PROPERTY(double span MEMBER m_span NOTIFY moved FINAL)
    /// From 0 to 1, as entries come to pass faster than frames or eyes can follow.
    Q_PROPERTY(double blur MEMBER m_blur NOTIFY blurChanged FINAL)
    /// Each cell takes another entry at about every frame.
    Q_PROPERTY(bool fleeting READ fleeting NOTIFY blurChanged FINAL)
    /// The colours of the first entries, for what stands in for them at speed. It is never empty.
    Q_PROPERTY(QVariantList firstColors MEMBER m_firstColors NOTIFY firstColorsChanged FINAL)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY labelRoomChanged FINAL)
    Q_PROPERTY(QSizeF labelBox MEMBER m_labelBox NOTIFY labelRoomChanged FINAL)
    /// One that most labels can have in that box.
    Q_PROPERTY(double labelSize MEMBER m_labelSize NOTIFY labelSizeChanged FINAL)

public:
    explicit PirouettePrizeCells(QObject *parent = nullptr);

    DampingWheel *wheel() const { return m_wheel; }
    void setWheel(DampingWheel *wheel);
    int count() const { return static_cast<int>(m_indexes.size()); }
    void setCount(int count);
    bool fleeting() const { return m_blur == 1 && count() % std::max(1, m_snapshot->segments.count()) != 0; }

    /// The rectangle of each cell of a grid, and last that of its middle.
    Q_INVOKABLE static QVariantList ring(int cells, QSizeF area);
    Q_INVOKABLE static QColor textColorOn(const QColor &background);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : count(); }
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void styleChanged();
    void countChanged();
    void moved();
    void blurChanged();
    void firstColorsChanged();
    void labelRoomChanged();
    void labelSizeChanged();

private:
    void takeEntries();
    void followWheel();
    double measureLabels() const;

    QPointer<DampingWheel> m_wheel;
    QVariantList m_colors;
    QFont m_font;
    QSizeF m_labelBox;
    double m_labelSize = 0;

    std::shared_ptr<const WheelSnapshot> m_snapshot = std::make_shared<WheelSnapshot>();
    QList<QColor> m_entryColors;
    QVariantList m_firstColors;
    /// The entry that each cell shows, or -1.
    std::vector<int> m_indexes;
    double m_position = 0;
    QString m_currentLabel;
    double m_span = 0;
    double m_blur = 0;
};

} // namespace pirouette
