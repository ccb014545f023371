# FetchContent, from a repository made of the sources as they are now.
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

set(work ${WORK_DIR}/fetched-${KIND})
file(REMOVE_RECURSE ${work})
foreach(part IN ITEMS CMakeLists.txt LICENSE cmake designer plugin qml tests)
    file(COPY ${SOURCE_DIR}/${part} DESTINATION ${work}/repository)
endforeach()
set(git ${GIT} -C ${work}/repository -c user.name=Test -c user.email=test@example.invalid -c commit.gpgSign=false)
run(${git} init --quiet --initial-branch=main)
run(${git} add --all)
run(${git} commit --quiet --no-verify --message=Snapshot)

string(COMPARE EQUAL ${KIND} shared shared)
try_application(${work}/build -DPIROUETTE_URL=file://${work}/repository -DBUILD_SHARED_LIBS=${shared}
                -DPIROUETTE_INSTALL=ON)
