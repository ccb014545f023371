"""Loads a build that was made for the system's Qt into PySide's."""

import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

from PySide6.QtCore import qVersion

BUILD = Path(os.environ["PIROUETTE_OTHER_BUILD"])
# In a process of its own, since a process can load the module only once.
IMPORTER = """
from PySide6.QtCore import QCoreApplication, QUrl
from PySide6.QtQml import QQmlComponent, QQmlEngine

application = QCoreApplication([])
for _ in range(2):
    engine = QQmlEngine()
    component = QQmlComponent(engine)
    component.setData(b"import Pirouette; Procedure {}", QUrl("main.qml"))
    print(component.errorString().strip().replace("\\n", " ") if component.isError() else "imported")
print("library loaded" if "libPirouette.so" in open("/proc/self/maps").read() else "library untouched")
"""


def qt_version_of(build: Path) -> str:
    cache = (build / "CMakeCache.txt").read_text(encoding="utf-8")
    folder = Path(re.findall(r"^Qt6_DIR:\w+=(.+)", cache, re.MULTILINE)[0])
    text = (folder / "Qt6ConfigVersionImpl.cmake").read_text(encoding="utf-8")
    return str(re.findall(r'set\(PACKAGE_VERSION "([\d.]+)"', text)[0])


def import_from(imports: Path) -> list[str]:
    environment = {**os.environ, "QML_IMPORT_PATH": str(imports)}
    command = [sys.executable, "-c", IMPORTER]
    return subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()


class OtherQtTest(unittest.TestCase):
    def test_a_build_for_this_qt_is_loaded(self) -> None:
        self.assertEqual(import_from(Path(os.environ["QML_IMPORT_PATH"])), ["imported", "imported", "library loaded"])

    def test_a_build_for_an_older_qt_fails_each_import_before_its_library_is_loaded(self) -> None:
        if not (BUILD / "imports/Pirouette/libPirouetteplugin.so").exists():
            self.skipTest("there is no build for the system's Qt: run ./dev build first")
        built = qt_version_of(BUILD)
        if [int(part) for part in built.split(".")] >= [int(part) for part in qVersion().split(".")]:
            self.skipTest(f"the system's Qt, {built}, is not older than PySide's")
        first, second, library = import_from(BUILD / "imports")
        for error in (first, second):
            self.assertIn(f"built for Qt {built}, not Qt {qVersion()}: build it again", error)
        self.assertEqual(library, "library untouched")
