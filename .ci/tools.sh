# shellcheck shell=bash disable=SC2034
# Sourced by the other scripts: where the tools live, and what this machine's GPU can do.

cache=${XDG_CACHE_HOME:-$HOME/.cache}
tools=$cache/glint-tools
conda=$tools/conda
lavapipe_manifest=$conda/share/vulkan/icd.d/lvp_icd.$(uname -m).json
layer_manifest=$tools/layers/VkLayer_khronos_validation.json

# Go's own installer uses /usr/local/go and leaves PATH to the user.
export PATH=$tools/go/bin:$tools/bin:$conda/bin:$PATH:/usr/local/go/bin

# conda-forge's Go would otherwise look for conda-forge's C compiler.
if [[ -d $tools/go/conda-meta ]]; then
	export CC=${CC:-gcc} CXX=${CXX:-g++}
fi

have() { command -v "$1" >/dev/null; }

fail() {
	printf '%s\n' "$@" >&2
	exit 1
}

user_chose_driver() { [[ -n ${VK_ICD_FILENAMES:-}${VK_DRIVER_FILES:-} ]]; }

has_gpu_node() { compgen -G '/dev/dri/renderD*' >/dev/null || [[ -e /dev/nvidiactl || -e /dev/dxg ]]; }

# gpu_has PATTERN: whether the description of a Vulkan device other than a CPU matches.
gpu_has() {
	has_gpu_node || return
	# Without a display, vulkaninfo opens no windows to try surfaces on.
	awk -v pattern="$1" '
		/^GPU[0-9]+:/ { gpu = 0 }
		/deviceType/ { gpu = $0 !~ /_CPU/ }
		gpu && $0 ~ pattern { found = 1 }
		END { exit !found }
	' < <(env -u DISPLAY -u WAYLAND_DISPLAY vulkaninfo 2>/dev/null)
}

has_gpu() { gpu_has deviceType; }

gpu_traces_rays() { gpu_has 'VK_KHR_ray_(tracing_pipeline|query)'; }
