"""Drives the module from PySide6. `./dev python` builds it for PySide's Qt, and runs this."""

import re
import unittest
from pathlib import Path
from typing import Any

import shiboken6
from PySide6.QtCore import QEvent, QMessageLogContext, QObject, QPointF, QtMsgType, QUrl, Slot, qInstallMessageHandler
from PySide6.QtGui import QColor, QGuiApplication
from PySide6.QtQml import QQmlComponent, QQmlEngine
from PySide6.QtQuick import QQuickItem

APPLICATION = QGuiApplication([])
STAGE = b"""
import QtQuick
import Pirouette

Item {
    id: root
    property bool qmlGotThePayloadItself: false

    Rectangle { id: first; objectName: "first"; color: "black" }
    Rectangle { objectName: "second" }
    TimelineDirector {
        objectName: "director"
        TransformTrack { targetKey: "actor"; TweenClip { duration: 400; toKey: "goal"; curve: "linear" } }
        TimelineMarker {
            id: hit
            time: 100; name: "hit"
            payload: ({ damage: 7, tags: ["fire", { depth: 0.5 }], victim: first, none: null, react: () => 1 })
        }
        TimelineMarker { time: 200; name: "wait"; pauses: true }
        onMarkerReached: (name, payload) => root.qmlGotThePayloadItself = payload === hit.payload
    }
}
"""


class Recorder(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.values: list[float | str] = []

    @Slot(float)
    def show(self, value: float) -> None:
        self.values.append(value)

    @Slot()
    def done(self) -> None:
        self.values.append("done")


class PySideTest(unittest.TestCase):
    def setUp(self) -> None:
        self.warnings: list[str] = []
        qInstallMessageHandler(self.note_warning)
        self.engine = QQmlEngine()
        self.component = QQmlComponent(self.engine)
        self.component.setData(STAGE, QUrl("stage.qml"))
        self.root = self.component.create()
        self.assertIsNotNone(self.root, self.component.errorString())
        self.first: Any = self.root.findChild(QQuickItem, "first")
        self.second: Any = self.root.findChild(QQuickItem, "second")
        self.director: Any = self.root.findChild(QObject, "director")
        self.procedures: Any = self.engine.singletonInstance("Pirouette", "Procedures")
        self.clock: Any = self.engine.singletonInstance("Pirouette", "MotionEngine")
        self.clock.setProperty("mode", "Manual")

    def tearDown(self) -> None:
        for each in (self.root, self.component, self.engine):
            each.deleteLater()
        APPLICATION.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        qInstallMessageHandler(None)
        self.assertEqual(self.warnings, [])

    def note_warning(self, _type: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        self.warnings.append(message)

    def collect_garbage(self) -> None:
        self.engine.collectGarbage()
        APPLICATION.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def play(self) -> Any:
        return self.director.play({"actor": self.first, "goal": QPointF(200, 0)})

    def test_to_takes_dicts_and_gives_a_handle_that_controls_the_run(self) -> None:
        values = {"x": 100, "color": QColor("red")}
        handle = self.procedures.to(self.first, values, {"duration": 400, "curve": "inQuad"})
        heard: list[str] = []
        handle.pausedChanged.connect(lambda: heard.append("paused" if handle.property("paused") else "resumed"))
        handle.finished.connect(lambda: heard.append("finished"))
        self.clock.advance(100)
        self.assertTrue(handle.pause())
        self.clock.advance(1000)
        self.assertAlmostEqual(self.first.x(), 100 * (100 / 400) ** 2)
        self.assertTrue(handle.seek(200, False))
        self.assertAlmostEqual(self.first.x(), 100 * (200 / 400) ** 2)
        self.assertTrue(handle.resume())
        self.assertTrue(handle.property("running"))
        self.clock.advance(200)
        self.assertEqual(heard, ["paused", "resumed", "finished"])
        self.assertEqual((self.first.x(), self.first.property("color")), (100, QColor("red")))

    def test_play_takes_options_and_the_handle_has_a_position(self) -> None:
        handle = self.director.playWith({"actor": self.first, "goal": QPointF(200, 0)}, {"speed": 0.5})
        self.clock.advance(100)
        self.assertEqual((handle.property("speed"), handle.property("time")), (0.5, 50))
        self.assertTrue(handle.reverse())
        self.assertTrue(self.clock.advanceUntilIdle(1000))
        self.assertEqual(self.first.x(), 0)

    def test_keyframes_play_and_a_property_can_be_released(self) -> None:
        self.procedures.to(self.first, {"x": [0, 80, None], "y": "+=40"}, {"duration": 400})
        self.clock.advance(100)
        self.assertTrue(self.procedures.release(self.first, ["y"]))
        self.clock.advance(100)
        self.assertEqual((self.first.x(), self.first.y()), (80, 10))

    def test_from_takes_a_list_under_either_name(self) -> None:
        for name in ("from", "from_"):
            with self.subTest(name):
                start = getattr(self.procedures, name)
                handle = start([self.first, self.second], {"y": 80}, {"duration": 200, "stagger": 50})
                self.clock.advance(100)
                self.assertEqual((self.first.y(), self.second.y()), (80 * (1 - 100 / 200), 80 * (1 - 50 / 200)))
                self.assertTrue(handle.complete())

    def test_run_calls_slots(self) -> None:
        recorder = Recorder()
        slots = self.engine.toScriptValue(recorder)
        handle = self.procedures.run("inQuad", 40, slots.property("show"), slots.property("done"), "")
        self.assertTrue(handle.property("running"))
        self.clock.advance(40)
        self.assertEqual(recorder.values, [0, 0.5**2, 1, "done"])

    def test_motion_is_found_by_name_and_by_target(self) -> None:
        handle = self.procedures.to(self.first, {"x": 100}, {"name": "slide"})
        heard: list[str] = []
        handle.interrupted.connect(lambda: heard.append("interrupted"))
        self.assertTrue(self.procedures.isRunning("slide"))
        self.assertFalse(self.procedures.complete(self.second))
        self.assertTrue(self.procedures.stop(self.first))
        self.assertEqual(heard, ["interrupted"])

    def test_play_takes_references_and_gives_a_handle(self) -> None:
        handle = self.play()
        self.assertIs(handle.reference("actor"), self.first)
        self.clock.advance(1000)
        self.assertTrue(handle.property("waiting"))
        self.assertEqual(self.first.x(), 200 * 200 / 400)
        self.assertTrue(handle.proceed())
        self.clock.advance(200)
        self.assertEqual((self.first.x(), handle.property("running")), (200, False))

    def test_a_marker_brings_plain_values_and_its_run(self) -> None:
        heard: list[tuple[str, Any, QObject]] = []
        self.director.markerReached.connect(lambda name, payload, run: heard.append((name, payload, run)))
        handle = self.play()
        self.clock.advance(100)
        self.assertTrue(self.root.property("qmlGotThePayloadItself"))
        self.clock.advance(100)
        payload = {"damage": 7, "tags": ["fire", {"depth": 0.5}], "victim": self.first, "none": None, "react": None}
        self.assertEqual(heard, [("hit", payload, handle), ("wait", None, handle)])

    def test_a_handle_outlives_its_run_until_it_is_deleted(self) -> None:
        for handle in (self.play(), self.procedures.to(self.second, {"x": 100}, None)):
            self.assertTrue(handle.stop())
            self.collect_garbage()
            self.assertTrue(shiboken6.isValid(handle))
            self.assertFalse(handle.stop())
            handle.deleteLater()
            self.collect_garbage()
            self.assertFalse(shiboken6.isValid(handle))

    def test_dropping_a_handle_stops_nothing(self) -> None:
        self.procedures.to(self.first, {"x": 100}, {"duration": 200})
        self.collect_garbage()
        self.clock.advance(100)
        self.assertEqual(self.first.x(), 100 * 100 / 200)

    def test_bad_input_warns_once_and_gives_an_ended_handle(self) -> None:
        for start, words in (
            (lambda: self.procedures.to(None, {"x": 1}, {}), "the target cannot be"),
            (lambda: self.procedures.to(self.first, {"x": 1}, {"duration": -1}), "duration cannot be -1"),
            (lambda: self.procedures.run("linear", 100, print, None, ""), "the action cannot be"),
        ):
            with self.subTest(words):
                self.assertFalse(start().property("running"))
                self.assertEqual([words in warning for warning in self.warnings], [True])
                self.warnings.clear()

    def test_the_manuals_example_runs(self) -> None:
        page = (Path(__file__).resolve().parents[2] / "docs/cpp-and-python.md").read_text(encoding="utf-8")
        qml, *scripts = re.findall(r"^```(?:qml|python)\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
        self.component.setData(qml.encode(), QUrl("Fight.qml"))
        root: Any = self.component.create()
        printed: list[tuple[object, ...]] = []
        names = {"engine": self.engine, "root": root, "print": lambda *words: printed.append(words)}
        exec("".join(scripts), names)
        self.clock.advance(1000)
        self.assertEqual(printed, [("hit", 7), ("finished",)])
        self.assertEqual(root.findChild(QQuickItem, "enemy").opacity(), 0)
        root.deleteLater()
        self.collect_garbage()
        self.assertFalse(shiboken6.isValid(names["run"]))
