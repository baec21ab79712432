package skeleton_test

import (
	"fmt"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// heights returns how far the clip wave has lifted the leg and the skull, as shares of its 6 units.
func (a *actor) heights(at sharedgame.Time) vec {
	leg, _ := a.find("leg", at)
	skull, _ := a.find("skull", at)
	return vec{(leg[2] - 10) / 6, (skull[2] - 30) / 6, 0}
}

func TestClipsCrossFade(t *testing.T) {
	a := newActor(t, puppetSetup)
	a.play("stand", skeleton.How{}, 0)
	a.play("wave", skeleton.How{Fade: 200}, 1000)
	before := a.layers
	if a.play("wave", skeleton.How{Fade: 200}, 1050); a.layers != before {
		t.Errorf("asking for the loop that plays changed %v to %v", before, a.layers)
	}
	for at, share := range map[sharedgame.Time]float32{900: 0, 1000: 0, 1100: 0.5, 1200: 1, 9000: 1} {
		wantNear(t, fmt.Sprint("at ", at), a.heights(at), vec{share, share, 0})
	}
	a.play("stand", skeleton.How{Fade: skeleton.Cut}, 1300)
	if wantNear(t, "after a cut", a.heights(1300), vec{}); a.layers[1].Weight != 0 {
		t.Errorf("layers that do not show are kept: %v", a.layers)
	}
}

func TestALayerMovesOnlyWhatHangsFromItsBone(t *testing.T) {
	a := newActor(t, puppetSetup)
	torso, _ := a.Bone(skeleton.Torso)
	a.play("wave", skeleton.How{Bone: torso, Weight: 0.4}, 0)
	a.play("walk", skeleton.How{}, 0)
	wantNear(t, "weighted", a.heights(500), vec{0, 0.4, 0})
	skeleton.Stop(&a.layers, 500)
	wantNear(t, "stopping", a.heights(575), vec{0, 0.2, 0})
	wantNear(t, "stopped", a.heights(650), vec{})

	a.play("wave", skeleton.How{Bone: torso, Once: true, Fade: 100}, 1000)
	for at, share := range map[sharedgame.Time]float32{1050: 0.5, 1500: 1, 1850: 0.5, 1900: 0} {
		wantNear(t, fmt.Sprint("once, at ", at), a.heights(at), vec{0, share, 0})
	}
	if stride, _ := a.Motion(&a.layers, 1400, 1500); stride.Sub(vec{2, 0, 0}).Len() > 0.001 {
		t.Errorf("under the layer the legs go by %v", stride)
	}
}

func TestNoChangeOfClipMakesThePoseJump(t *testing.T) {
	figure := newActor(t, puppetSetup).Figure
	torso, _ := figure.Bone(skeleton.Torso)
	rapid.Check(t, func(t *rapid.T) {
		a, now := &actor{Figure: figure}, sharedgame.Time(0)
		a.play("stand", skeleton.How{}, now)
		// So far apart, no more than two clips a bone are on their way, and there is room for all.
		for _, wait := range rapid.SliceOf(rapid.IntRange(160, 1200)).Draw(t, "waits") {
			now += sharedgame.Time(wait)
			before := a.heights(now)
			how := skeleton.How{Once: rapid.Bool().Draw(t, "once"), Bone: rapid.SampledFrom([]uint16{0, torso}).Draw(t, "bone")}
			if clip := rapid.SampledFrom([]string{"stand", "wave", "run", ""}).Draw(t, "clip"); clip == "" {
				skeleton.Stop(&a.layers, now)
			} else {
				a.play(clip, how, now)
			}
			if after := a.heights(now); after.Sub(before).Len() > 0.01 {
				t.Fatalf("at %d ms the pose goes from %v to %v: %+v", now, before, after, a.layers)
			}
		}
	})
}

func TestTheNewestClipsShowHoweverManyStart(t *testing.T) {
	a := newActor(t, puppetSetup)
	torso, _ := a.Bone(skeleton.Torso)
	for now := range sharedgame.Time(20) {
		a.play("stand", skeleton.How{Once: true}, now)
		a.play("run", skeleton.How{Once: true, Bone: torso}, now)
	}
	a.play("wave", skeleton.How{}, 20)
	a.play("stand", skeleton.How{Bone: torso}, 20)
	wantNear(t, "the legs wave under a torso that stands", a.heights(200), vec{1, 0, 0})
}

// travel moves an entity by its clips, tick by tick, as the server does.
func (a *actor) travel(from, to sharedgame.Time) (origin vec, yaw float32) {
	for now := from; now < to; now += sharedgame.Tick {
		stride, turn := a.Motion(&a.layers, now, now+sharedgame.Tick)
		origin, yaw = origin.Add(about(vec{0, 0, 1}, yaw).Rotate(stride)), yaw+turn
	}
	return origin, yaw
}

func TestRootMotionGoesToTheEntityAndLeavesThePose(t *testing.T) {
	for _, c := range []struct {
		clip   string
		how    skeleton.How
		origin vec
		yaw    float32
	}{
		{"stand", skeleton.How{}, vec{}, 0},
		{"walk", skeleton.How{}, vec{40, 0, 0}, 0},
		{"walk", skeleton.How{Once: true}, vec{18, 0, 0}, 0},
		{"walk", skeleton.How{Pace: -1.5}, vec{-60, 0, 0}, 0},
		{"dash", skeleton.How{}, vec{160, 0, 0}, 0},
		{"circle", skeleton.How{}, vec{0, 100, 0}, 180},
		{"circle", skeleton.How{Pace: -0.5}, vec{-50, 50, 0}, -90},
	} {
		a := newActor(t, puppetSetup)
		a.play(c.clip, c.how, 500)
		origin, yaw := a.travel(0, 2500)
		wantNear(t, fmt.Sprint(c.clip, c.how), origin.Add(vec{0, 0, yaw}), c.origin.Add(vec{0, 0, c.yaw}))
		leg, forward := a.find("leg", 1450)
		wantNear(t, c.clip+"'s leg", leg.Add(forward), vec{1, 0, 10})
	}
}

func TestWithoutAxesOnlyTheWayAheadIsTaken(t *testing.T) {
	a := newActor(t, `{"rootmotionbone": "Root"}`)
	a.play("circle", skeleton.How{}, 0)
	origin, yaw := a.travel(0, 500)
	leg, _ := a.find("leg", 500)
	wantNear(t, "the entity", origin.Add(vec{0, 0, yaw}), vec{35.355, 0, 0})
	wantNear(t, "the leg", leg, vec{0, 14.645, 10})
}

func TestGaitsShareTheirStrideAndTheirPhase(t *testing.T) {
	a := newActor(t, puppetSetup)
	a.play("walk", skeleton.How{}, 0)
	a.play("run", skeleton.How{Fade: 200}, 1300)
	origin, _ := a.travel(1300, 1500)
	wantNear(t, "a fade from 20 to 60", origin, vec{8, 0, 0})
	const week = 7 * 24 * 3600 * sharedgame.Second
	for i, pace := range []float32{2, -0.5, 20, 1} {
		now := 1500 + week*sharedgame.Time(i)
		before := a.Samples(nil, &a.layers, now.Duration())
		a.play("run", skeleton.How{Pace: pace}, now)
		was, is := before[len(before)-1], a.Samples(nil, &a.layers, now.Duration())[0]
		if is.From != 25 || is.From != was.From || mgl32.Abs(is.Blend-was.Blend) > 0.01 {
			t.Errorf("at the pace %v the run goes from %+v to %+v, not on from its sixth frame", pace, was, is)
		}
	}
}

func TestEachEventComesOnce(t *testing.T) {
	a := newActor(t, puppetSetup)
	torso, _ := a.Bone(skeleton.Torso)
	var got string
	for now := sharedgame.Time(0); now < 4000; now += sharedgame.Tick {
		for _, event := range a.Events(nil, &a.layers, now-sharedgame.Tick, now) {
			got += fmt.Sprintf("%d %s %s, ", now, event.Name, event.At)
		}
		switch now {
		case 100:
			a.play("walk", skeleton.How{}, now)
		case 700:
			a.play("wave", skeleton.How{Once: true, Bone: torso}, now)
		case 1575: // just before a step, which the walk then does not take
			a.play("wave", skeleton.How{Once: true, Pace: 2}, now)
		}
	}
	if want := "125 step leg, 625 step , 975 fire muzzle, 1125 step leg, 1725 fire muzzle, "; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if left := a.Left(skeleton.Top(&a.layers, 0), 1775); left != 250 {
		t.Errorf("nine frames at twenty a second have %d ms left after 200", left)
	}
}

func TestAnimatingDoesNotAllocate(t *testing.T) {
	a := newActor(t, puppetSetup)
	samples, events, skin, m := []skeleton.Sample(nil), make([]skeleton.Event, 8), []mgl32.Mat4(nil), puppet()
	now := sharedgame.Time(0)
	tick := func() {
		now += 100
		torso, _ := a.Bone(skeleton.Torso)
		a.play([]string{"walk", "circle", "pain3", "unknown"}[now/100%4], skeleton.How{}, now)
		a.play("wave", skeleton.How{Once: true, Bone: torso}, now)
		a.Motion(&a.layers, now, now+100)
		a.Frames(skeleton.Sample{}, &a.layers, now.Duration())
		events, samples = a.Events(events[:0], &a.layers, now, now+100), a.Samples(samples[:0], &a.layers, now.Duration())
		a.poser.Place(a.Figure, samples, skeleton.Degrees{1, 2, 3, 4}, 2)
		skin = a.poser.Skin(m, skin[:0])
		a.Attachment("muzzle")
	}
	tick()
	if allocations := testing.AllocsPerRun(20, tick); allocations > 0 {
		t.Errorf("a tick allocates %v times", allocations)
	}
}
