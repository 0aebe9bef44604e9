al2lp_library(Plan PUBLIC al2lpIR PRIVATE al2lpGdl nlohmann_json::nlohmann_json)

# The page is compiled in, as a raw string.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Page.html)
file(READ Page.html page)
file(CONFIGURE OUTPUT Page.inc CONTENT "R\"page(@page@)page\"" @ONLY)
target_include_directories(al2lpPlan PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
