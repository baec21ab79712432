package cputime

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

func used() time.Duration {
	var began, ended, kernel, user windows.Filetime
	_ = windows.GetProcessTimes(windows.CurrentProcess(), &began, &ended, &kernel, &user) // it fails only for a bad handle
	return span(kernel) + span(user)
}

// usedByThread steps only with the scheduler's tick.
func usedByThread() time.Duration {
	var began, ended, kernel, user windows.Filetime
	_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetThreadTimes").Call(uintptr(windows.CurrentThread()),
		uintptr(unsafe.Pointer(&began)), uintptr(unsafe.Pointer(&ended)), uintptr(unsafe.Pointer(&kernel)), uintptr(unsafe.Pointer(&user)))
	return span(kernel) + span(user)
}

// span does not use Filetime.Nanoseconds, which takes the count for a date.
func span(t windows.Filetime) time.Duration {
	return time.Duration(int64(t.HighDateTime)<<32|int64(t.LowDateTime)) * 100 * time.Nanosecond
}
