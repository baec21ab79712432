package vk

// #include "vk.h"
import "C"

import (
	"errors"
	"runtime/cgo"
	"slices"
	"unsafe"
)

// Instance is a connection to the Vulkan loader.
type Instance struct {
	commands  *C.Commands
	handle    C.VkInstance
	messenger C.VkDebugUtilsMessengerEXT
	validate  cgo.Handle
}

// NewInstance starts Vulkan 1.2. If validate is not nil, the validation layer is switched on
// and reports its warnings and errors to it, from any thread.
func NewInstance(extensions []string, validate func(message string)) (*Instance, error) {
	find := C.openLoader()
	if find == nil {
		return nil, errors.New("vulkan: the loader (libvulkan.so.1) is missing; install it and your GPU's driver")
	}
	var a arena
	defer a.free()
	var layers []string
	if validate != nil {
		layers = []string{"VK_LAYER_KHRONOS_validation"}
		extensions = append(slices.Clone(extensions), C.VK_EXT_DEBUG_UTILS_EXTENSION_NAME)
	}
	in := &Instance{commands: (*C.Commands)(C.malloc(C.sizeof_Commands))}
	C.loadCommands(in.commands, find, nil)
	if slices.Contains(extensions, C.VK_KHR_SURFACE_EXTENSION_NAME) && in.offers(&a, C.VK_EXT_SWAPCHAIN_COLOR_SPACE_EXTENSION_NAME) {
		extensions = append(slices.Clone(extensions), C.VK_EXT_SWAPCHAIN_COLOR_SPACE_EXTENSION_NAME)
	}
	handle := blank[C.VkInstance](&a)
	err := check("starting", C.callCreateInstance(in.commands, put(&a, C.VkInstanceCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
		pApplicationInfo: put(&a, C.VkApplicationInfo{
			sType:            C.VK_STRUCTURE_TYPE_APPLICATION_INFO,
			pApplicationName: a.text("Glint"),
			apiVersion:       C.VK_API_VERSION_1_2,
		}),
		enabledLayerCount:       C.uint32_t(len(layers)),
		ppEnabledLayerNames:     a.texts(layers),
		enabledExtensionCount:   C.uint32_t(len(extensions)),
		ppEnabledExtensionNames: a.texts(extensions),
	}), nil, handle))
	if err != nil {
		C.free(unsafe.Pointer(in.commands))
		return nil, err
	}
	in.handle = *handle
	C.loadCommands(in.commands, find, in.handle)
	if validate != nil {
		if err := in.listen(&a, validate); err != nil {
			in.Destroy()
			return nil, err
		}
	}
	return in, nil
}

func (in *Instance) offers(a *arena, extension string) bool {
	all, err := enumerate(a, "listing extensions", func(n *C.uint32_t, all *C.VkExtensionProperties) C.VkResult {
		return C.callEnumerateInstanceExtensionProperties(in.commands, nil, n, all)
	})
	for i := range all {
		if C.GoString(&all[i].extensionName[0]) == extension {
			return err == nil
		}
	}
	return false
}

func (in *Instance) listen(a *arena, validate func(string)) error {
	in.validate = cgo.NewHandle(validate)
	info := put(a, C.VkDebugUtilsMessengerCreateInfoEXT{
		sType:           C.VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
		messageSeverity: C.VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | C.VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
		messageType:     C.VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
	})
	C.reportTo(info, C.uintptr_t(in.validate))
	messenger := blank[C.VkDebugUtilsMessengerEXT](a)
	err := check("listening to validation", C.callCreateDebugUtilsMessengerEXT(in.commands, in.handle, info, nil, messenger))
	in.messenger = *messenger
	return err
}

//export glintValidationMessage
func glintValidationMessage(handle C.uintptr_t, message *C.char) {
	cgo.Handle(handle).Value().(func(string))(C.GoString(message))
}

// Handle returns the VkInstance, for the window system.
func (in *Instance) Handle() unsafe.Pointer { return unsafe.Pointer(in.handle) }

// Destroy ends the instance, after everything made from it.
func (in *Instance) Destroy() {
	if in.messenger != nil {
		C.callDestroyDebugUtilsMessengerEXT(in.commands, in.handle, in.messenger, nil)
	}
	C.callDestroyInstance(in.commands, in.handle, nil)
	if in.validate != 0 {
		in.validate.Delete()
	}
	C.free(unsafe.Pointer(in.commands))
}
