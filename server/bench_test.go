//go:build unix

package server

import (
	"fmt"
	"syscall"
	"testing"
)

func cpuMilliseconds(b *testing.B) float64 {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e6
}

// BenchmarkTick times the game alone, and the whole server with a client that sees all of the crowd.
func BenchmarkTick(b *testing.B) {
	for _, part := range []string{"game", "server"} {
		for _, count := range []int{2000, 4000, 8000} {
			b.Run(fmt.Sprint(part, "/", count), func(b *testing.B) {
				c := crowd(b, count)
				moving, start := c.moving(), cpuMilliseconds(b)
				b.ReportAllocs()
				for b.Loop() {
					if part == "server" {
						c.play()
					} else {
						c.world.Step(func() {})
						c.world.Outbox.Empty()
					}
				}
				b.ReportMetric((cpuMilliseconds(b)-start)/float64(b.N), "cpu-ms/op")
				b.ReportMetric(float64(moving), "moving")
			})
		}
	}
}
