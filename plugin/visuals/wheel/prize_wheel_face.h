#pragma once

#include "types/wheel/damping_wheel.h"
#include "visuals/wheel/face_layout.h"
#include "visuals/wheel/painted_disc.h"

#include <QStandardItemModel>

namespace pirouette {

/// PrizeWheel's segments, labels and pegs, and what its other parts must know of them. It is no part of the public API.
class PIROUETTE_EXPORT PrizeWheelFace : public pirouette::PaintedDisc
{
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(pirouette::DampingWheel *wheel READ wheel WRITE setWheel NOTIFY styleChanged FINAL)
    Q_PROPERTY(QVariantList colors MEMBER m_colors NOTIFY styleChanged FINAL)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY styleChanged FINAL)
    Q_PROPERTY(QColor trimColor MEMBER m_trimColor NOTIFY styleChanged FINAL)
    /// These are PrizeWheel's.
    Q_PROPERTY(int labelOrientation MEMBER m_labelOrientation NOTIFY styleChanged FINAL)
    Q_PROPERTY(double labelSize MEMBER m_labelSize NOTIFY styleChanged FINAL)
    Q_PROPERTY(bool labelsVisible MEMBER m_labelsVisible NOTIFY styleChanged FINAL)
    Q_PROPERTY(bool imagesFill MEMBER m_imagesFill NOTIFY styleChanged FINAL)
    Q_PROPERTY(QUrl faceImage MEMBER m_faceImage NOTIFY styleChanged FINAL)
    /// Of a hub of the application's own, as a share of the radius; else 0.
    Q_PROPERTY(double ownHubRadius MEMBER m_ownHubRadius NOTIFY styleChanged FINAL)
    /// Leaves the labels and pictures to delegates, and fills `delegateRows` for them.
    Q_PROPERTY(bool delegated MEMBER m_delegated NOTIFY styleChanged FINAL)
    Q_PROPERTY(QAbstractItemModel *delegateRows READ delegateRows CONSTANT FINAL)
    /// The pictures, and the labels that stay upright. Each is `{ bearing, distance, upright, turn, picture,
    /// pictureBox, text, textBox, textSize, color, outlined }`, with lengths as shares of the radius.
    Q_PROPERTY(QVariantList riders MEMBER m_riders NOTIFY ridersChanged FINAL)
    Q_PROPERTY(bool crowded READ crowded NOTIFY layoutChanged FINAL)
    Q_PROPERTY(double hubRadius READ hubRadius NOTIFY layoutChanged FINAL)
    /// The wheel's pointer angle in force, and the label under it.
    Q_PROPERTY(double pointerAngle MEMBER m_pointerAngle NOTIFY pointerChanged FINAL)
    Q_PROPERTY(QString currentLabel MEMBER m_currentLabel NOTIFY pointerChanged FINAL)

public:
    explicit PrizeWheelFace(QQuickItem *parent = nullptr);

    DampingWheel *wheel() const { return m_wheel; }
    void setWheel(DampingWheel *wheel);
    QAbstractItemModel *delegateRows() { return &m_delegateRows; }
    bool crowded() const { return m_layout.crowded; }
    double hubRadius() const { return m_layout.hubRadius(); }

    /// A segment's start and span.
    Q_INVOKABLE QPointF wedge(int index) const;
    /// The room for a delegate, as shares of the radius, while its segment lies along +x.
    Q_INVOKABLE QRectF delegateBox(int index) const;
    /// From -1 to 1.
    Q_INVOKABLE double deflection(double angle, int sign) const;
    Q_INVOKABLE QColor textColorOn(const QColor &background) const;

signals:
    void styleChanged();
    void layoutChanged();
    void ridersChanged();
    void pointerChanged();

protected:
    void componentComplete() override;
    void updatePolish() override;
    void paint(QPainter &painter, double radius) override;

private:
    void invalidateLayout();
    void layOut();
    FaceStyle style();
    QVariantList riders() const;
    QUrl resolved(const QUrl &url) const;
    void fillDelegateRows(const QList<QColor> &palette);
    void followPointer();

    QPointer<DampingWheel> m_wheel;
    QVariantList m_colors;
    QFont m_font;
    QColor m_trimColor;
    int m_labelOrientation = 0;
    double m_labelSize = 0;
    bool m_labelsVisible = true;
    bool m_imagesFill = false;
    QUrl m_faceImage;
    double m_ownHubRadius = 0;
    bool m_delegated = false;

    std::shared_ptr<const WheelSnapshot> m_snapshot = std::make_shared<WheelSnapshot>();
    FaceLayout m_layout;
    bool m_layoutIsStale = true;
    QStandardItemModel m_delegateRows;
    QVariantList m_riders;
    double m_pointerAngle = 0;
    QString m_currentLabel;
    /// What the last layout has warned of.
    QStringList m_warnings;
};

} // namespace pirouette
