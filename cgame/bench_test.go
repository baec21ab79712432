package cgame

import (
	"testing"
	"time"

	"glint/renderer/scene"
	"glint/sharedgame"
)

// BenchmarkCrowd is a tick of a client with 1,000 movers and 1,000 boxes, 150 ms ahead of its snapshots.
// One mover starts anew in each, so that each brings a replay.
func BenchmarkCrowd(b *testing.B) {
	g := newGame(b, []string{"m"})
	crowd := make([]state, 2000)
	for i := range crowd {
		at := vec{float32(i%40) * 200, float32(i/40) * 200, 100}
		crowd[i] = state{Number: sharedgame.EntityNumber(i + 2), Model: 1, Origin: at, Solid: sharedgame.SolidBox, Box: sharedgame.Box{}.Grown(8)}
		if i%2 == 0 {
			crowd[i].Motion = sharedgame.Motion{Travel: sharedgame.Glide(at, at.Add(vec{0, 0, 100}), 0, sharedgame.Pace{Speed: 0.001}), Turn: sharedgame.Rest(vec{})}
		}
	}
	g.LoadLooks(true)
	frame := new(scene.Frame)
	b.ReportAllocs()
	for tick := int64(1); b.Loop(); tick++ {
		crowd[0].Motion.Travel.Start++
		s := g.snapshot(tick, crowd...)
		s.LastCommand, s.Player.Move = 5*tick, sharedgame.MoveState{Origin: vec{0, 0, 24.1}}
		g.Reconcile(s)
		g.Prediction.runFor(int(5*tick+30-g.Prediction.newest), sharedgame.Command{})
		frame.Reset()
		g.Draw(frame, View{Lead: 175 * time.Millisecond}, 90, s.Time().Duration())
	}
}
