package main

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
	"glint/assets/skc"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// soles returns where the game puts the vertices that touch the floor at rest.
func soles(m *model.Model, clip model.Clip, at sharedgame.Time) (points []xyz) {
	layers := sharedgame.Layers{{Clip: uint16(slices.Index(m.Clips, clip)), Weight: 255}}
	matrices := new(skeleton.Poser).Pose(m, skeleton.New(m, skc.File{}).Samples(nil, &layers, at.Duration()), nil)
	for vertex, p := range m.Frames[0].Positions {
		if p[2] < 0.01 {
			points = append(points, mgl32.TransformCoordinate(p, matrices[m.Influences[vertex].Joints[0]]))
		}
	}
	return points
}

func TestWardenKeepsItsFootingBetweenFramesToo(t *testing.T) {
	const step, contact, mostSlip = sharedgame.Second / 100, 0.06, 0.12
	m := load(t, "warden")
	if len(m.Clips) != 2 {
		t.Fatalf("clips = %v", m.Clips)
	}
	for _, clip := range m.Clips {
		speed, known := map[string]float32{"idle": 0, "walk": 56}[clip.Name]
		if !known {
			t.Fatalf("unknown clip %q", clip.Name)
		}
		planted := map[int]xyz{} // where each point in contact touched down, in the world
		for tick := range int(150 * float32(clip.Count) / clip.Rate) {
			for i, p := range soles(m, clip, sharedgame.Time(tick)*step) {
				p[0] += speed * float32(tick) / 100
				first, down := planted[i]
				switch {
				case p[2] < -contact:
					t.Fatalf("%s at %d0 ms: %v is under the floor", clip.Name, tick, p)
				case p[2] > contact:
					delete(planted, i)
				case !down:
					planted[i] = p
				case p.Sub(first).Vec2().Len() > mostSlip:
					t.Fatalf("%s at %d0 ms: %v has slid from %v", clip.Name, tick, p, first)
				}
			}
			if len(planted) == 0 {
				t.Fatalf("%s at %d0 ms: no foot is on the floor", clip.Name, tick)
			}
		}
	}
}

func TestPumpLinkageStaysPinned(t *testing.T) {
	p := newPump()
	lowest, highest := crossheadPin[2], crossheadPin[2]
	for step := range 100 {
		pose := p.Rest()
		p.run(pose, float32(step)/100)
		head := pose.Where(p.crosshead, crossheadPin)
		for name, gap := range map[string]xyz{
			"crank pin": pose.Where(p.rod, crankPin).Sub(pose.Where(p.crank, crankPin)),
			"crosshead": pose.Where(p.link, crossheadPin).Sub(head),
			"guides":    head.Sub(crossheadPin).Vec2().Vec3(0),
		} {
			if !(gap.Len() < 0.02) {
				t.Fatalf("step %d: the %s is off by %v", step, name, gap)
			}
		}
		lowest, highest = min(lowest, head[2]), max(highest, head[2])
	}
	if stroke := highest - lowest; mgl32.Abs(stroke-2*crankThrow) > 1 {
		t.Errorf("stroke = %v, want about %v", stroke, 2*crankThrow)
	}
}

func TestPumpLoopsWithoutAJumpInsideItsBox(t *testing.T) {
	m := load(t, "pump")
	if want := (model.Clip{Name: "run", Count: len(m.Frames), Rate: 10}); len(m.Clips) != 1 || m.Clips[0] != want {
		t.Errorf("clips = %v, want %v", m.Clips, want)
	}
	if m.Mins != (xyz{-64, -32, 0}) || m.Maxs[0] > 64.01 || m.Maxs[1] > 32.01 || m.Maxs[2] > 96 {
		t.Errorf("the pump spans %v to %v", m.Mins, m.Maxs)
	}
	for i, frame := range m.Frames {
		var furthest float32
		for vertex, p := range m.Frames[(i+1)%len(m.Frames)].Positions {
			furthest = max(furthest, p.Sub(frame.Positions[vertex]).Len())
		}
		if furthest < 3.5 || furthest > 5.6 { // the flywheel's rim travels 4.4 a frame
			t.Errorf("after %s the fastest vertex moves %v", frame.Name, furthest)
		}
	}
}
