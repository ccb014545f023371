#include "package/qt_version.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLibrary>
#include <QQmlExtensionPlugin>

#include <dlfcn.h>

namespace {

/// Any address in this plugin's file.
const char pluginAnchor = 0;

/// The plugin of the module Pirouette.Library, which lies in a folder beside this one and links the library.
QString libraryPluginPath()
{
    Dl_info self{};
    dladdr(&pluginAnchor, &self);
    return QFileInfo(QFile::decodeName(self.dli_fname)).dir().filePath(QStringLiteral(PIROUETTE_LIBRARY_PLUGIN));
}

} // namespace

/// Loads the library only on the Qt that it was built with. It does not link the library, because on another Qt the
/// dynamic linker may miss a private symbol, and would then refuse this plugin too before it could say why.
class PirouettePlugin : public QQmlExtensionPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QQmlExtensionInterface_iid)

public:
    /// Loading the library announces its types, which Qt registers straight after this call.
    void registerTypes(const char *uri) override
    {
        QLibrary library(libraryPluginPath());
        if (pirouette::runsOnItsOwnQt() && library.load())
            return;
        qmlRegisterModule(uri, 1, 0);
        pirouette::refuseImports(pirouette::runsOnItsOwnQt() ? library.errorString() : pirouette::wrongQtAdvice());
    }
};

#include "checking_plugin.moc"
