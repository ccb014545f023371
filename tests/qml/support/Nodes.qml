import QtQuick
import QtQuick3D

// An actor and a place under different parents.
Node {
    property alias actor: actor
    property alias place: place

    Node {
        position: Qt.vector3d(5, -3, 40)
        eulerRotation.x: 30
        scale: Qt.vector3d(2, 2, 2)

        Node {
            id: actor

            x: 1
        }
    }
    Node {
        position: Qt.vector3d(100, 0, 0)
        eulerRotation.y: 70
        scale: Qt.vector3d(3, 3, 3)

        Node {
            id: place

            position: Qt.vector3d(1, 2, 3)
            eulerRotation.z: 20
        }
    }
}
