package cgame

import (
	"io"
	"log"
	"slices"
	"testing"
	"time"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/assets/cputime"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// reportGrowth gives the processor time of a job at its usual size, and at ten times that.
func reportGrowth(b *testing.B, prepare func(times int) (job func())) {
	jobs := [...]func(){prepare(1), prepare(10)}
	var took [len(jobs)]time.Duration
	for _, job := range jobs {
		job() // fills the caches
	}
	for b.Loop() {
		for i, job := range jobs {
			began := cputime.Used()
			job()
			took[i] += cputime.Used() - began
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*took[0].Seconds()/float64(b.N), "cpu-ms")
	b.ReportMetric(1000*took[1].Seconds()/float64(b.N), "tenfold-cpu-ms")
}

// BenchmarkLoadingGrowth makes the looks of terminal, with each face, brush and entity so many times over.
func BenchmarkLoadingGrowth(b *testing.B) {
	library := assettest.Files{}.Library(b, assettest.Corpus(b, "aqtion"))
	usual, err := library.Level("terminal")
	if err != nil {
		b.Fatal(err)
	}
	reportGrowth(b, func(times int) func() {
		level, m := *usual, *usual.Map
		faces := slices.Repeat(bsp.Slice(m.Faces, m.Models[0].Faces), times)
		m.Models = slices.Clone(m.Models)
		m.Models[0].Faces = bsp.Span{First: uint32(len(m.Faces)), Count: uint32(len(faces))}
		m.Faces, m.Brushes, m.Entities = slices.Concat(m.Faces, faces), slices.Repeat(m.Brushes, times), slices.Repeat(m.Entities, times)
		level.Map = &m
		return func() { New(&level, protocol.NewStream(), library, log.New(io.Discard, "", 0)).LoadLooks(true) }
	})
}

// BenchmarkSceneGrowth builds the scene of a frame with so many times 20 figures that hold a gun, 100 guns and 50 lights.
func BenchmarkSceneGrowth(b *testing.B) {
	reportGrowth(b, func(times int) func() {
		g, frame := newGame(b, []string{rangerModel, shotgunModel}, assettest.BuiltIn(b)), new(scene.Frame)
		entities := make([]state, 170*times)
		for i := range entities {
			switch e := &entities[i]; {
			case i%17 < 2:
				*e = armedPlayer(0)
				e.Type = sharedgame.EntityMonster
			case i%17 < 12:
				e.Type, e.Model = sharedgame.EntityItem, 2
			default:
				e.Type, e.Light = sharedgame.EntityLight, sharedgame.NewLight(200, vec{1, 1, 1})
			}
			entities[i].Number = sharedgame.EntityNumber(i + 2)
		}
		g.snapshot(1, entities...)
		g.snapshot(2, entities...)
		g.LoadLooks(true)
		return func() {
			frame.Reset()
			g.Draw(frame, View{}, 90, 40*ms)
		}
	})
}
