#include "controls/file_dialogs.h"

// No public API tells whether the desktop has a file dialog.
#include <private/qguiapplication_p.h>
#include <qpa/qplatformtheme.h>

namespace pirouette::designer {

bool FileDialogs::qtDialogWorks()
{
    const QPlatformTheme *theme = QGuiApplicationPrivate::platformTheme();
    if (theme && theme->usePlatformNativeDialog(QPlatformTheme::FileDialog))
        return true;
    // Otherwise Qt draws a dialog itself. The one in 6.4 loses a name that is typed into it. The one in 6.12 does not,
    // but is a window of its own, which needs a window system.
    return QT_VERSION >= QT_VERSION_CHECK(6, 12, 0) && QGuiApplication::platformName() != u"offscreen";
}

} // namespace pirouette::designer
