#pragma once

#define VK_NO_PROTOTYPES
#include <stdlib.h>
#include <vulkan/vulkan_core.h>

#include "commands.h"

// Returns NULL where no Vulkan loader is installed.
PFN_vkGetInstanceProcAddr openLoader(void);

// Makes info report to the Go function behind a cgo handle.
void reportTo(VkDebugUtilsMessengerCreateInfoEXT *info, uintptr_t handle);

static inline VkSurfaceKHR surfaceOf(uint64_t handle) { return (VkSurfaceKHR)handle; }
