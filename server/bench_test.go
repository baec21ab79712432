package server

import (
	"fmt"
	"testing"

	"glint/assets/assettest"
)

// BenchmarkTick times the game alone, and the whole server with a client that sees all of the crowd.
func BenchmarkTick(b *testing.B) {
	for _, part := range []string{"game", "server"} {
		for _, count := range []int{800, 8000} {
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

// BenchmarkSpawn times the start of a level with a crowd in it.
func BenchmarkSpawn(b *testing.B) {
	for _, count := range []int{800, 8000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			c := crowd(b, count)
			defer assettest.ReportCPU(b)()
			for b.Loop() {
				c.spawn(c.world.Level, c.world.Rules)
			}
		})
	}
}
