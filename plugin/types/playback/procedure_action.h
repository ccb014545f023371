#pragma once

#include "types/playback/playable.h"

namespace pirouette {

/// A call as a step of a sequence or a director. It takes no time, and fires as a marker does.
class PIROUETTE_EXPORT ProcedureAction : public pirouette::Playable
{
    Q_OBJECT
    QML_ELEMENT

    /// Whether `complete()` fires it too. Default false.
    Q_PROPERTY(bool essential READ essential WRITE setEssential NOTIFY essentialChanged FINAL)

public:
    explicit ProcedureAction(QObject *parent = nullptr) : Playable(parent) {}

    bool essential() const { return m_essential; }
    void setEssential(bool essential);

signals:
    void triggered();
    void essentialChanged();

private:
    Nanos length() const override { return 0; }
    std::unique_ptr<Node> build(Build &build) override;

    bool m_essential = false;
};

} // namespace pirouette
