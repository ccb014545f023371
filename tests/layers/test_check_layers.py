"""Shows that scripts/check-layers finds each kind of fault. `./dev lint` runs it on the project."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parents[2] / "scripts/check-layers"
SOUND = {
    "plugin/core/curve.h": "#include <cmath>",
    "plugin/engine/run.h": '#include "core/curve.h"',
    "plugin/audio/device.h": '#include "engine/run.h"',
    "designer/editor/editor.h": '#include "engine/run.h"',
    "designer/panels/tree/tree.h": '#include "editor/editor.h"\nclass Tree : public QObject\n{\n Q_OBJECT\n QML_ELEMENT',
    "designer/panels/stage/Stage.qml": 'Item { objectName: "Tree" } // Beside the Tree.',
    "designer/app/Main.qml": "Stage { Tree {} }",
}


def check(files):
    with tempfile.TemporaryDirectory() as root:
        for name, text in files.items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(text, encoding="utf-8")
        return subprocess.run([sys.executable, CHECK, root], capture_output=True, text=True)


class CheckLayersTest(unittest.TestCase):
    def test_a_sound_tree_passes(self):
        self.assertEqual(check(SOUND).returncode, 0)

    def test_each_fault_is_named(self):
        for name, text, words in (
            ("plugin/core/a.cpp", '#include "engine/run.h"', "a.cpp:1: plugin/core may not use engine/run.h"),
            ("plugin/core/a.cpp", "#include <QString>", "may not use Qt"),
            ("plugin/core/a.cpp", '#include "../engine/run.h"', "by its path"),
            ("designer/app/a.cpp", '#include "audio/device.h"', "designer/app may not use audio/device.h"),
            ("plugin/audio/a.cpp", '#include "editor/editor.h"', "plugin/audio may not use"),
            ("designer/editor/a.cpp", '#include "panels/tree/tree.h"', "designer/editor may not use"),
            ("designer/panels/stage/a.cpp", '#include "panels/tree/tree.h"', "designer/panels/stage may not use"),
            ("designer/panels/stage/A.qml", "Item { property Tree tree }", "may not use Tree"),
            ("designer/controls/A.qml", "\nStage {}", "A.qml:2: designer/controls may not use Stage"),
            ("plugin/new/a.h", "", "plugin/new: has no place"),
        ):
            with self.subTest(text):
                result = check({**SOUND, name: text})
                self.assertEqual(result.returncode, 1)
                self.assertIn(words, result.stdout)


if __name__ == "__main__":
    unittest.main()
