package skeleton_test

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/assettest"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// BenchmarkSoldier has one fade from walking to running, under a shot on its torso, with every controller turned.
func BenchmarkSoldier(b *testing.B) {
	const name = "models/monsters/soldier/tris.iqm"
	library := assettest.Files{}.Library(b, assettest.BuiltIn(b))
	m, err := library.Model(name)
	if err != nil {
		b.Fatal(err)
	}
	a := &actor{Figure: skeleton.Load(library.Files(), name, m)}
	torso, _ := a.Bone(skeleton.Torso)
	a.play(skeleton.Walk, skeleton.How{}, 0)
	a.play(skeleton.Run, skeleton.How{}, 100)
	a.play(skeleton.Attack, skeleton.How{Once: true, Bone: torso}, 100)
	b.Run("pose", func(b *testing.B) {
		var samples []skeleton.Sample
		var skin []mgl32.Mat4
		defer assettest.ReportCPU(b)()
		for b.Loop() {
			samples = a.Samples(samples[:0], &a.layers, 170*time.Millisecond)
			a.poser.Place(a.Figure, samples, skeleton.Degrees{10, 20, 30, 40}, 0)
			skin = a.poser.Skin(m, skin[:0])
		}
	})
	b.Run("tick", func(b *testing.B) {
		var events []skeleton.Event
		defer assettest.ReportCPU(b)()
		for b.Loop() {
			a.play(skeleton.Run, skeleton.How{}, 175)
			a.Motion(&a.layers, 150, 150+sharedgame.Tick)
			events = a.Events(events[:0], &a.layers, 150, 150+sharedgame.Tick)
		}
	})
}
