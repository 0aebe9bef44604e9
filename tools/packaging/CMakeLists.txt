include(CMakePackageConfigHelpers)
set(data ${CMAKE_INSTALL_DATADIR})
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/al2lp)

install(TARGETS al2lp)
install(FILES al2lp.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES al2lp.bash RENAME al2lp DESTINATION ${data}/bash-completion/completions)
install(FILES al2lp.zsh RENAME _al2lp DESTINATION ${data}/zsh/site-functions)
install(DIRECTORY ../editors DESTINATION ${data}/al2lp)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})

add_library(al2lpApi INTERFACE)
set_target_properties(al2lpApi PROPERTIES EXPORT_NAME al2lp)
target_compile_features(al2lpApi INTERFACE cxx_std_17)
target_include_directories(al2lpApi INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(al2lpApi INTERFACE $<LINK_ONLY:al2lpDriver>)
al2lp_install_library(al2lpApi)
install(FILES ${PROJECT_SOURCE_DIR}/lib/Driver/Api.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/al2lp)

write_basic_package_version_file(al2lpConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT al2lpTargets NAMESPACE al2lp:: DESTINATION ${package})
install(FILES al2lpConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/al2lpConfigVersion.cmake
              ${PROJECT_SOURCE_DIR}/grammar/AntlrRuntime.cmake
        DESTINATION ${package})

# Compiling the example project here keeps it checked and linted.
configure_file(${PROJECT_SOURCE_DIR}/lib/Driver/Api.h al2lp/Api.h COPYONLY)
add_library(al2lpConsumer OBJECT consumer/Main.cpp)
target_compile_options(al2lpConsumer PRIVATE ${AL2LP_WARNINGS})
target_include_directories(al2lpConsumer SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
