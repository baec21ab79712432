package assettest

import (
	"testing"
	"time"

	"glint/assets/cputime"
)

// CPUTime returns the processor time that all threads have used. Unlike the wall clock, a busy machine hardly changes it.
func CPUTime() time.Duration { return cputime.Used() }

// ReportCPU has a benchmark report processor time as its ns/op, from now until the result is called.
func ReportCPU(b *testing.B) (stop func()) {
	began := CPUTime()
	return func() { b.ReportMetric(float64(CPUTime()-began)/float64(b.N), "ns/op") }
}
