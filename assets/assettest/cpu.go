package assettest

import (
	"syscall"
	"testing"
	"time"
)

// CPUTime returns the processor time that all threads have used. Unlike the wall clock, a busy machine hardly changes it.
func CPUTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// ReportCPU has a benchmark report processor time as its ns/op, from now until the result is called.
func ReportCPU(b *testing.B) (stop func()) {
	began := CPUTime()
	return func() { b.ReportMetric(float64(CPUTime()-began)/float64(b.N), "ns/op") }
}
