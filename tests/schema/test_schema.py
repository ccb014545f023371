"""Holds every scene in the repository to docs/scene.schema.json."""

import json
import unittest
from pathlib import Path

from jsonschema import Draft202012Validator

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = json.loads((ROOT / "docs/scene.schema.json").read_text(encoding="utf-8"))
VALIDATOR = Draft202012Validator(SCHEMA)


class SchemaTest(unittest.TestCase):
    def test_the_schema_is_a_schema(self):
        Draft202012Validator.check_schema(SCHEMA)

    def test_the_shipped_scenes_fit(self):
        for folder in ("designer/templates", "docs", "qml", "tests/format/samples", "tests/qml/scenes"):
            scenes = sorted((ROOT / folder).rglob("*.pirouette"))
            self.assertTrue(scenes, f"no scene in {folder}")
            for path in scenes:
                with self.subTest(path.name):
                    VALIDATOR.validate(json.loads(path.read_text(encoding="utf-8")))

    def test_faulty_scenes_do_not(self):
        for fields in (
            {"version": 3},
            {"items": [{"type": "circle"}]},
            {"items": [{"type": "group", "items": [{"type": "text", "fontSize": "big"}]}]},
            {"items": [{"type": "image", "source": "https://example.invalid/a.png"}]},
            {"items": [{"type": "image", "source": "assets:/a.png"}]},
            {"timelines": [{"tracks": [{"keys": []}]}]},
            {"version": 2, "timelines": [{"tracks": [{"type": "transform", "property": "x"}]}]},
            {"timelines": [{"tracks": [{"property": "x", "clips": []}]}]},
            {"timelines": [{"tracks": [{"clips": [{"to": {"left": 1}}]}]}]},
            {"timelines": [{"tracks": [{"clips": [{"duration": -1}]}]}]},
            {"triggers": [{"event": "sceneStarted"}]},
            {"variables": [{"name": "a", "value": [1]}]},
            {"items": [{"type": "text", "bindings": {"x": {"read": "hovered"}}}]},
            {"machines": [{"transitions": [{"from": "a", "to": "b", "after": "soon"}]}]},
        ):
            with self.subTest(fields):
                self.assertFalse(VALIDATOR.is_valid({"version": 1, **fields}))


if __name__ == "__main__":
    unittest.main()
