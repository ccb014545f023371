import Pirouette

PoseItem {
    readonly property SceneText local: SceneText {}
}
