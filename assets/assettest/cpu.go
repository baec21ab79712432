package assettest

import (
	"syscall"
	"time"
)

// CPUTime returns the processor time that all threads have used. Unlike the wall clock, a busy machine hardly changes it.
func CPUTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
