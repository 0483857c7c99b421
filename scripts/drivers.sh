#!/bin/sh
# usage: drivers.sh DRIVER PROGRAM [ARGUMENT...]
# Unpacks the drivers of Debian unstable if they are missing, and runs a program with one of them and no GPU.
#   intel:DEVICE                    Intel's OpenCL and Level Zero drivers take the machine for that device
#   amd, nvidia, adreno, apple      Mesa compiles for that GPU
#   lavapipe                        Mesa runs shaders on the CPU
# Only lavapipe computes anything. Vulkan's validation layer watches all of Mesa's, and a finding ends the program.
set -eu
driver=$1
shift
folder=${XDG_CACHE_HOME:-$HOME/.cache}/genx-lower/drivers
"$(dirname "$0")/unstable.sh" "$folder" 'intel-opencl-icd libze-intel-gpu1 libze1 libigdgmm12 libigc2 libigdfcl2
    ocl-icd-libopencl1 libvulkan1 mesa-vulkan-drivers mesa-drm-shim vulkan-validationlayers'
libraries=$folder/root/usr/lib/x86_64-linux-gnu
shim=

# usage: mesa MANIFEST [SHIM]
mesa() {
    unset VK_ICD_FILENAMES
    export VK_DRIVER_FILES="$folder/root/usr/share/vulkan/icd.d/$1_icd.json"
    export VK_LAYER_PATH="$folder/root/usr/share/vulkan/explicit_layer.d"
    export VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation MESA_SHADER_CACHE_DISABLE=true
    export VK_LAYER_DEBUG_ACTION=VK_DBG_LAYER_ACTION_LOG_MSG,VK_DBG_LAYER_ACTION_BREAK
    export VK_LAYER_LOG_FILENAME=/dev/stderr VK_LAYER_CHECK_SHADERS_CACHING=false
    shim=${2:+$libraries/lib$2_noop_drm_shim.so}
}

case $driver in
intel:*)
    export OCL_ICD_VENDORS="$libraries/intel-opencl/libigdrcl.so" NEO_CACHE_PERSISTENT=0
    export NEOReadDebugKeys=1 SetCommandStreamReceiver=1 UseAubStream=0 UseExternalAllocatorForSshAndDsh=0
    export ProductFamilyOverride="${driver#intel:}" HardwareInfoOverride=2x4x16
    case $ProductFamilyOverride in tgllp | rkl | adl* | rpl* | dg1) HardwareInfoOverride=1x6x16 ;; esac
    ;;
amd) export AMDGPU_GPU_ID=navi31 && mesa radeon amdgpu ;;
nvidia) export NOUVEAU_CHIPSET=172 && mesa nouveau nouveau ;;
adreno) export FD_GPU_ID=740 && mesa freedreno freedreno ;;
apple) mesa asahi asahi ;;
lavapipe) mesa lvp ;;
*)
    echo "drivers.sh: there is no driver named $driver" >&2
    exit 2
    ;;
esac
exec "$folder/bin/loader" --library-path "$libraries" ${shim:+--preload "$shim"} "$@"
