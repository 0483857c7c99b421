# find_package(GenXLower) picks the build for GenXLower_LLVM_MAJOR, or else for the LLVM that
# find_package(LLVM) found, or else the newest. It sets:
#
#   GenXLower_PLUGIN    the plugin, for opt -load-pass-plugin and clang -fpass-plugin
#   GenXLower_COMMAND   the genx-lower command
#   GenXLower_LLVM      the LLVM major version of both
#
# It also defines this function, which adds the rule that builds OUTPUT from the LLVM IR in SOURCE:
#
#   genx_lower_add_kernel(OUTPUT SOURCE [CPU name] [KERNELS name...] [EMIT binary|spirv|asm] [OPTIONS flag...])

get_filename_component(_genx_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(_genx_installed)
file(GLOB _genx_plugins RELATIVE "${_genx_prefix}/lib/genx-lower"
  "${_genx_prefix}/lib/genx-lower/llvm-*/libgenx_lower.so")
foreach(_genx_plugin IN LISTS _genx_plugins)
  string(REGEX MATCH "[0-9]+" GenXLower_LLVM "${_genx_plugin}")
  list(APPEND _genx_installed ${GenXLower_LLVM})
endforeach()

if(GenXLower_LLVM_MAJOR)
  set(GenXLower_LLVM ${GenXLower_LLVM_MAJOR})
elseif(LLVM_VERSION_MAJOR)
  set(GenXLower_LLVM ${LLVM_VERSION_MAJOR})
endif()

set(GenXLower_PLUGIN "${_genx_prefix}/lib/genx-lower/llvm-${GenXLower_LLVM}/libgenx_lower.so")
set(GenXLower_COMMAND "${_genx_prefix}/bin/genx-lower-${GenXLower_LLVM}")

if(NOT EXISTS "${GenXLower_PLUGIN}")
  string(REPLACE ";" ", " _genx_installed "${_genx_installed}")
  set(GenXLower_FOUND FALSE)
  set(GenXLower_NOT_FOUND_MESSAGE
    "A plugin loads only into the LLVM that it was built for. This project uses LLVM ${GenXLower_LLVM}, but ${_genx_prefix} has genx-lower for LLVM ${_genx_installed}. Add it with `make install LLVM=${GenXLower_LLVM}`.")
  unset(GenXLower_PLUGIN)
  unset(GenXLower_COMMAND)
  unset(GenXLower_LLVM)
endif()

function(genx_lower_add_kernel output source)
  cmake_parse_arguments(PARSE_ARGV 2 given "" "CPU;EMIT" "KERNELS;OPTIONS")
  if(given_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "genx_lower_add_kernel does not know: ${given_UNPARSED_ARGUMENTS}")
  endif()
  if(NOT given_EMIT)
    set(given_EMIT binary)
  endif()
  if(given_CPU)
    list(APPEND given_OPTIONS "--cpu=${given_CPU}")
  endif()
  list(TRANSFORM given_KERNELS PREPEND "--kernel=")
  get_filename_component(source "${source}" ABSOLUTE)
  get_filename_component(output "${output}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${GenXLower_COMMAND}" "${source}" --emit ${given_EMIT} ${given_KERNELS} ${given_OPTIONS} -o "${output}"
    DEPENDS "${source}" "${GenXLower_COMMAND}"
    VERBATIM)
endfunction()

unset(_genx_prefix)
unset(_genx_plugins)
unset(_genx_installed)
