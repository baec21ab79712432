package assettest

import (
	"testing"

	"glint/assets/cputime"
)

// ReportCPU has a benchmark report processor time as its ns/op, from now until the result is called.
func ReportCPU(b *testing.B) (stop func()) {
	began := cputime.Used()
	return func() { b.ReportMetric(float64(cputime.Used()-began)/float64(b.N), "ns/op") }
}
