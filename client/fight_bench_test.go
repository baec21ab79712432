package client

import (
	"fmt"
	"image"
	"testing"
	"time"

	"glint/assets/assettest"
	"glint/assets/base"
	"glint/assets/cputime"
	"glint/renderer"
)

const (
	fightSoldiers, fightParticles = 30, 4000
	// volley is the frames from one use of the explosion and the splashes to the next.
	volley = 8
)

// arena is BenchmarkFrame's view, with soldiers or effects or both.
type arena struct {
	*player
	name              string
	soldiers, effects bool

	frame              int
	took               time.Duration
	figures, particles int // in all frames
}

func (a *arena) open(b *testing.B, api string) {
	a.player = newPlayer(b, func(o *Options) { o.Size = image.Pt(320, 180) }, "../assets/base/baked", assettest.Corpus(b, "aqtion"))
	b.Cleanup(a.close)
	a.do("cl_adjustfov 0; ray_tracing_api " + api + "; map terminal; god; setpos -500 -104 -168 0 0")
	if a.effects {
		for i := range 9 {
			a.do(fmt.Sprintf("ent_create target_splash %d %d -150 targetname fight angle -1 count 175 sounds %d", -280+i/3*130, -204+i%3*100, []int{1, 2, 1, 6}[i%4]))
		}
		a.do("ent_create target_explosion -60 -104 -160 targetname fight")
	} else {
		a.do("notarget")
	}
	a.play(9 * volley) // until the first smoke has cleared
	for i := 0; a.soldiers && i < fightSoldiers; i++ {
		a.do(fmt.Sprintf("ent_create monster_soldier %d %d -160 angle 180 health 9999", -250+i/5*70, -204+i%5*50))
	}
	a.play(3 * volley)
	a.do("r_norefresh 0")
	a.play(4)
	a.took, a.figures, a.particles = 0, 0, 0
}

func (a *arena) play(frames int) {
	for range frames {
		start := cputime.Used()
		if a.frame++; a.effects && a.frame%volley == 0 {
			a.do("ent_use fight")
		}
		if a.do(fmt.Sprintf("camera -448 -104 -146 0 %v; wait 1", float64(a.frame%2)-0.5)); a.video == nil {
			continue
		}
		a.took += cputime.Used() - start
		a.particles += len(a.video.Frame.Sprites) + len(a.video.Frame.Beams)
		for _, instance := range a.video.Frame.Instances {
			if instance.Model.Geometry.Skeletal() {
				a.figures++
			}
		}
	}
}

// BenchmarkFight gives the processor time of a frame with 30 soldiers, with 4,000 particles and with both, as multiples
// of the same view with neither. The four games take turns frame by frame, so that a busy machine slows them alike.
func BenchmarkFight(b *testing.B) {
	const frames = 2 * volley
	if base.Files() == nil {
		b.Skip("the built-in game is not baked")
	}
	usual := testSettings
	testSettings.MaxEntities = 2048
	defer func() { testSettings = usual }()
	for _, api := range renderer.APIs()[1:] {
		b.Run(api, func(b *testing.B) {
			arenas := []*arena{{}, {name: "figures", soldiers: true}, {name: "particles", effects: true}, {name: "fight", soldiers: true, effects: true}}
			for _, a := range arenas {
				a.open(b, api)
			}
			for b.Loop() {
				for range frames {
					for _, a := range arenas {
						a.play(1)
					}
				}
			}
			quiet, fight, drawn := arenas[0], arenas[3], b.N*frames
			if fight.figures < fightSoldiers*drawn || fight.particles < fightParticles*drawn {
				b.Errorf("a frame of the fight has %d figures and %d particles", fight.figures/drawn, fight.particles/drawn)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(milliseconds(quiet.took)/float64(drawn), "cpu-ms/quiet")
			b.ReportMetric(float64(fight.particles)/float64(drawn), "particles/frame")
			for _, a := range arenas[1:] {
				b.ReportMetric(float64(a.took)/float64(quiet.took), a.name+"/quiet")
			}
		})
	}
}
