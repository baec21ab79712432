package server

import (
	"fmt"
	"testing"

	"glint/assets/assettest"
)

// BenchmarkTick times the game alone, and the whole server with a client that sees all of the crowd.
func BenchmarkTick(b *testing.B) {
	for _, part := range []string{"game", "server"} {
		for _, count := range []int{2000, 4000, 8000} {
			b.Run(fmt.Sprint(part, "/", count), func(b *testing.B) {
				c := crowd(b, count)
				moving := c.moving()
				defer assettest.ReportCPU(b)()
				b.ReportAllocs()
				for b.Loop() {
					if part == "server" {
						c.play()
					} else {
						c.world.Step(func() {})
						c.world.Outbox.Empty()
					}
				}
				b.ReportMetric(float64(moving), "moving")
			})
		}
	}
}
