#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

#include "_cgo_export.h"
#include "vk.h"

PFN_vkGetInstanceProcAddr openLoader(void) {
#ifdef _WIN32
	// Not from the current folder, which may be a downloaded map's.
	HMODULE library = LoadLibraryExA("vulkan-1.dll", NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
	return library ? (PFN_vkGetInstanceProcAddr)GetProcAddress(library, "vkGetInstanceProcAddr") : NULL;
#else
	void *library = dlopen("libvulkan.so.1", RTLD_NOW | RTLD_LOCAL);
	return library ? (PFN_vkGetInstanceProcAddr)dlsym(library, "vkGetInstanceProcAddr") : NULL;
#endif
}

static VKAPI_ATTR VkBool32 VKAPI_CALL report(VkDebugUtilsMessageSeverityFlagBitsEXT severity,
		VkDebugUtilsMessageTypeFlagsEXT types, const VkDebugUtilsMessengerCallbackDataEXT *data, void *handle) {
	glintValidationMessage((uintptr_t)handle, (char *)data->pMessage);
	return VK_FALSE;
}

void reportTo(VkDebugUtilsMessengerCreateInfoEXT *info, uintptr_t handle) {
	info->pfnUserCallback = report;
	info->pUserData = (void *)handle;
}
