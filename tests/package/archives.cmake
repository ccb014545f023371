# What CPack makes: the .tar.gz runs wherever it is unpacked, and the .deb has what a desktop needs.
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

set(work ${WORK_DIR}/archives)
file(REMOVE_RECURSE ${work})
run(${CMAKE_CPACK_COMMAND} --config ${BUILD_DIR}/CPackConfig.cmake -B ${work})

file(GLOB archive ${work}/*.tar.gz)
file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${work}/unpacked)
file(GLOB prefix ${work}/unpacked/*)
run(${prefix}/bin/pirouette --version)
expect_match("${output}" "${VERSION}")
expect_other_qt_refused(${prefix}/bin/pirouette schema)
run(ldd ${prefix}/bin/pirouette)
expect_match("${output}" "unpacked/[^\n]*libPirouette")
expect_spin(${QT_BIN}/qml -I ${prefix}/${QML_DIR} ${APPLICATION_DIR}/Main.qml)

file(STRINGS ${BUILD_DIR}/CPackConfig.cmake makes_deb REGEX "CPACK_GENERATOR .*DEB")
if(makes_deb)
    file(GLOB deb ${work}/*.deb)
    run(dpkg-deb --field ${deb} Depends)
    foreach(dependency IN ITEMS libqt6quick6 qml6-module-qtquick-shapes qml6-module-qtquick-controls
                                "libqt6qml6 \\(>= ${QT_VERSION}\\), libqt6qml6 \\(<< 6")
        expect_match("${output}" "${dependency}")
    endforeach()
    run(dpkg-deb --contents ${deb})
    foreach(file IN ITEMS bin/pirouette ${QML_DIR}/Pirouette/qmldir include/pirouette/pirouette.h
                          share/applications/pirouette.desktop
                          share/mime/packages/pirouette.xml share/icons/hicolor/scalable/apps/pirouette.svg)
        expect_match("${output}" "/usr/${file}\n")
    endforeach()
endif()
