package sample

import (
	"os"
	"testing"
	"time"
)

func BenchmarkCrash(*testing.B) { os.Exit(3) }

func BenchmarkParts(b *testing.B) {
	b.Run("timed", func(b *testing.B) {
		b.Log("a remark")
		b.ReportMetric(1234567, "ns/op")
		b.ReportMetric(0.04567, "share")
		b.ReportMetric(8191, "entities")
	})
	b.Run("untimed", func(b *testing.B) {
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(b.N), "rounds")
	})
	b.Run("absent", func(b *testing.B) { b.Skip("no corpus") })
	b.Run("wrong", func(b *testing.B) { b.Fatal("no such map") })
}

func BenchmarkEndless(*testing.B) { time.Sleep(time.Hour) }
