package pmove_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/pmove"
)

func starts(t testing.TB, m *bsp.Map) (origins []vec) {
	t.Helper()
	for _, e := range m.Entities {
		if strings.HasPrefix(e.Get("classname"), "info_player_") && e.Get("classname") != "info_player_intermission" {
			origin, err := e.Vector("origin", vec{})
			if err != nil {
				t.Fatal(err)
			}
			origins = append(origins, origin)
		}
	}
	return origins
}

func randomCommand(r *rand.Rand) command {
	cmd := command{Forward: []int8{full, full, full, 0, -full}[r.IntN(5)], Right: []int8{0, 0, full, -full, 40}[r.IntN(5)]}
	cmd.Buttons = []sharedgame.Buttons{0, 0, 0, sharedgame.ButtonJump, sharedgame.ButtonJump, sharedgame.ButtonCrouch}[r.IntN(6)]
	return looking(cmd, r.Float32()*120-70, r.Float32()*360)
}

// canMove reports whether some key gets the player a unit away.
func (p *player) canMove() bool {
	for yaw := float32(0); yaw < 360; yaw += 45 {
		for _, cmd := range []command{crouching(forward), jumping(forward)} {
			trial := *p
			if trial.run(idle, 5).run(looking(cmd, 0, yaw), 300).Origin.Sub(p.Origin).Len() > 1 {
				return true
			}
		}
	}
	return false
}

func TestRandomPlayOnRealMaps(t *testing.T) {
	far := vec{120000, -100000, 70000}
	for _, c := range []struct {
		name  string
		shift vec
	}{{name: "city"}, {name: "newrok"}, {name: "storm"}, {name: "terminal"}, {name: "wizs"}, {"newrok", far}, {"storm", far}} {
		t.Run(c.name, func(t *testing.T) {
			source := assettest.CorpusMap(t, "aqtion/maps/"+c.name+".bsp")
			for i, plane := range source.Planes {
				source.Planes[i].Dist += plane.Normal.Dot(c.shift)
			}
			m, r, origins := collide.New(source), rand.New(rand.NewPCG(1, 2)), starts(t, source)
			for life := range 16 {
				p := spawn(m, sharedgame.Dialect(life%2), origins[r.IntN(len(origins))].Sub(vec{0, 0, 23}).Add(c.shift))
				if p.run(crouching(idle), 50).embedded() {
					t.Fatalf("stuck at the start %v", p.Origin)
				}
				for range 60 {
					if r.IntN(8) == 0 { // a blast, to get to roofs, cliffs and water
						p.Velocity = vec{r.Float32() - 0.5, r.Float32() - 0.5, r.Float32() * 0.7}.Mul(1500)
					}
					p.playSafely(t, randomCommand(r), 10+r.IntN(200))
				}
			}
		})
	}
}

func TestRandomPlayAmongTurnedBodies(t *testing.T) {
	crate := []brush{{Mins: vec{-60, -40, -20}, Maxs: vec{60, 40, 20}}}
	m := collide.New(assettest.BoxMap(nil, assettest.Room(vec{-200, -200, 0}, vec{200, 200, 400}), crate))
	r := rand.New(rand.NewPCG(5, 6))
	for life := range 16 {
		p := spawn(m, sharedgame.Dialect(life%2), vec{0, 0, 200})
		for i := range 10 {
			p.Bodies = append(p.Bodies, collide.Body{
				Entity: sharedgame.EntityNumber(i + 2), Model: 1,
				Origin: vec{r.Float32()*400 - 200, r.Float32()*400 - 200, 10},
				Angles: vec{float32(r.IntN(5) * 22), float32(r.IntN(24) * 15), float32(r.IntN(3) * 45)},
			})
		}
		for range 30 {
			p.playSafely(t, randomCommand(r), 10+r.IntN(200))
		}
	}
}

func (p *player) playSafely(t *testing.T, cmd command, commands int) {
	t.Helper()
	began, hanging := p.Origin, 0
	for range commands {
		before := p.MoveState
		p.run(cmd, p.length)
		reach := (max(before.Velocity.Len(), p.Velocity.Len())+400)*0.005 + 0.1
		moved := p.Origin.Sub(before.Origin)
		if hanging++; moved.Len() > 0.005 || p.is(sharedgame.MoveOnGround|sharedgame.MoveOnLadder) || p.WaterLevel >= sharedgame.WaterWaist {
			hanging = 0
		}
		if p.embedded() || moved.Vec2().Len() > reach || max(moved[2], -moved[2]) > reach+2*18.25 || hanging > 10 {
			t.Fatalf("%+v takes\n%+v to\n%+v", cmd, before, p.MoveState)
		}
	}
	if p.Origin.Sub(began).Len() < 0.1 && !p.canMove() {
		t.Fatalf("stuck as %+v", p.MoveState)
	}
}

func TestMoveDoesNotAllocate(t *testing.T) {
	p := spawn(hall(ramp(50, 500, 16, 2), block(200, 300, 200), pool(8, 0)), q2, vec{0, 0, -1})
	if n := testing.AllocsPerRun(1, func() {
		predicted := p.MoveState
		for range 400 {
			pmove.Move(&predicted, forward, sharedgame.CommandLength, &p.Scene)
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// BenchmarkMove plays one command of a player who roams terminal at random.
func BenchmarkMove(b *testing.B) {
	source := assettest.CorpusMap(b, "aqtion/maps/terminal.bsp")
	m, r, origins := collide.New(source), rand.New(rand.NewPCG(3, 4)), starts(b, source)
	p := spawn(m, q2, vec{})
	var cmd command
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if i%4000 == 0 {
			p.Origin, p.Velocity = origins[r.IntN(len(origins))], vec{}
		}
		if i%100 == 0 {
			cmd = randomCommand(r)
		}
		pmove.Move(&p.MoveState, cmd, sharedgame.CommandLength, p)
	}
	b.ReportMetric(float64(p.traces)/float64(b.N), "traces/op")
}
