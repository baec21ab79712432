#include <dlfcn.h>

#include "_cgo_export.h"
#include "vk.h"

PFN_vkGetInstanceProcAddr openLoader(void) {
	void *library = dlopen("libvulkan.so.1", RTLD_NOW | RTLD_LOCAL);
	return library ? (PFN_vkGetInstanceProcAddr)dlsym(library, "vkGetInstanceProcAddr") : NULL;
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
