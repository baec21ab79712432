//go:build !nodevices

package platform

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

static void hush(void) { snd_lib_error_set_handler(ignore); }
*/
import "C"

// hushDriver keeps ALSA from printing a line for every device that it tries.
func hushDriver() { C.hush() }
