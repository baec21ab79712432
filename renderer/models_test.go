package renderer

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
	"glint/renderer/internal/half"
	"glint/renderer/internal/images"
	"glint/renderer/scene"
)

// card is a glowing square at a distance of 160, where ten units take one pixel. It covers four by four.
func card() *scene.Model {
	m := modelOf(panel{vec{160, 0, 0}, vec{0, -20, 0}, vec{0, 0, 20}, showing(white)})
	m.OneSided = false
	return m
}

// slidingCard is 100 units further left in its second frame.
func slidingCard() *scene.Model {
	m := card()
	second := m.Geometry.Frames[0]
	second.Positions = slices.Clone(second.Positions)
	for i := range second.Positions {
		second.Positions[i][1] += 100
	}
	m.Geometry.Frames = append(m.Geometry.Frames, second)
	return m
}

// jointedCard follows its first joint by a fifth and its second by the rest.
func jointedCard() *scene.Model {
	m := card()
	m.Geometry.Joints = make([]model.Joint, 2)
	m.Geometry.Influences = slices.Repeat([]model.Influence{{Joints: [4]uint8{0, 1}, Weights: [4]uint8{51, 204}}}, 4)
	return m
}

// expectCard compares the centre of all that shines with where a card should be, in pixels from the middle.
func (r rig) expectCard(what string, frame *scene.Frame, right, down float64) {
	r.t.Helper()
	picture := r.radiance(frame, 8)
	var x, y, sum float64
	for i, pixel := range picture.Pixels {
		weight := float64(pixel[1])
		x, y, sum = x+weight*(float64(i%side)+0.5-side/2), y+weight*(float64(i/side)+0.5-side/2), sum+weight
	}
	if !(math.Hypot(x/sum-right, y/sum-down) < 0.5) {
		r.t.Errorf("%s: the card is at %.2f, %.2f; want %.0f, %.0f", what, x/sum, y/sum, right, down)
	}
}

func TestVertexFramesBlend(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		frame := ahead(worldOf())
		frame.Instances = []scene.Instance{{Model: slidingCard(), Axes: mgl32.Ident3()}}
		instance := &frame.Instances[0]
		r.expectCard("the first frame", frame, 0, 0)
		instance.To, instance.Blend = 1, 0.6
		r.expectCard("between the frames", frame, -6, 0)
		instance.From, instance.To, instance.Origin, instance.Axes = 1, 99, vec{0, 0, 20}, mgl32.Rotate3DX(math.Pi/2)
		r.expectCard("the last frame, rolled and lifted", frame, 0, -12)

		// The shadow follows the pose.
		frame = atFloor(litByBulb(floor(grey)))
		slider := modelOf(shade(black))
		slider.Geometry.Frames = append(slider.Geometry.Frames, modelOf(overhead(vec{30, 500, 40}, 10, black)).Geometry.Frames[0])
		frame.Instances = []scene.Instance{{Model: slider, Axes: mgl32.Ident3()}}
		r.expectMean("in a posed model's shadow", frame, 0)
		frame.World, frame.Instances[0].From = litByBulb(floor(grey)), 1
		r.expectMean("once it has moved aside", frame, bulbOnGrey)
	})
}

func TestJointsMoveTheirVertices(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		frame := ahead(worldOf())
		frame.Instances = []scene.Instance{{Model: jointedCard(), Axes: mgl32.Ident3(), FirstBone: 1}}
		frame.Bones = []mgl32.Mat4{{}, mgl32.Ident4(), mgl32.Ident4()}
		r.expectCard("the bind pose", frame, 0, 0)
		frame.Bones[1], frame.Bones[2] = mgl32.Translate3D(0, 0, -200), mgl32.Translate3D(0, -100, 0)
		r.expectCard("two joints moved", frame, 8, 4)
	})
}

func TestMotionLeadsBackToTheLastFrame(t *testing.T) {
	r := onOneAPI(t)
	frame := ahead(worldOf())
	frame.Instances = []scene.Instance{{ID: 7, Model: slidingCard(), Axes: mgl32.Ident3()}}
	instance := &frame.Instances[0]
	r.draw(frame, 2)
	for _, c := range []struct {
		what   string
		change func()
		want   mgl32.Vec2 // back to where the middle was
	}{
		{"at rest", func() {}, mgl32.Vec2{}},
		{"the model rises", func() { instance.Origin[2] = 10 }, mgl32.Vec2{0, 1}},
		{"its pose goes left", func() { instance.To, instance.Blend = 1, 0.1 }, mgl32.Vec2{1, 0}},
		{"it holds that pose", func() {}, mgl32.Vec2{}},
		{"the camera goes left", func() { frame.Camera.Eye[1] = 15 }, mgl32.Vec2{-1.5, 0}},
		{"another entity takes its place", func() { instance.ID, instance.Origin[2] = 8, 0 }, mgl32.Vec2{}},
	} {
		c.change()
		r.draw(frame, 1)
		halves, err := r.readImage(r.targets.images[images.Index("motion")][0], 8)
		if err != nil {
			t.Fatal(err)
		}
		var got mgl32.Vec2
		for i := range got {
			got[i] = half.Float(binary.LittleEndian.Uint16(halves[8*(16*side+16)+2*i:]))
		}
		if got.Sub(c.want).Len() > 0.01 {
			t.Errorf("%s: the motion is %v, want %v", c.what, got, c.want)
		}
	}
}

func TestOnlyAChangedPoseIsWorkedOut(t *testing.T) {
	r := onOneAPI(t)
	frame := ahead(worldOf())
	frame.Bones = []mgl32.Mat4{mgl32.Ident4(), mgl32.Ident4(), mgl32.Ident4()}
	frame.Instances = []scene.Instance{{ID: 1, Model: slidingCard(), Axes: mgl32.Ident3()}, {ID: 2, Model: jointedCard(), Axes: mgl32.Ident3()}}
	morphed, jointed := &frame.Instances[0], &frame.Instances[1]
	for _, c := range []struct {
		what   string
		change func()
		want   int
	}{
		{"both appear", func() {}, 2},
		{"both move as they are", func() { morphed.Origin[2], jointed.Origin[2] = 5, 5 }, 0},
		{"one blends a frame with itself", func() { morphed.Blend = 0.5 }, 0},
		{"with another frame", func() { morphed.To = 1 }, 1},
		{"equal bones lie elsewhere", func() { jointed.FirstBone = 1 }, 0},
		{"its last bone moves", func() { frame.Bones[2] = mgl32.Translate3D(0, 1, 0) }, 1},
	} {
		c.change()
		if r.draw(frame, 1); len(r.level.jobs) != c.want || c.want == 0 && len(r.level.due) > 0 {
			t.Errorf("%s: %d models are posed and %d built, want %d posed", c.what, len(r.level.jobs), len(r.level.due), c.want)
		}
	}
}

// A crowd outgrows the first buffers and top-level structure, and reuses the poses of those who leave.
func TestCrowdsComeAndGo(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		frame, sliding := ahead(worldOf()), slidingCard()
		for round, count := range []int{1, 150, 0, 90} {
			frame.Instances = frame.Instances[:0]
			for i := range count {
				frame.Instances = append(frame.Instances, scene.Instance{ID: uint32(1000*round + i), Model: sliding, Origin: vec{-1000, 0, 0}, Axes: mgl32.Ident3()})
			}
			frame.Instances = append(frame.Instances, scene.Instance{ID: 999, Model: sliding, Axes: mgl32.Ident3(), To: 1, Blend: 0.3 * float32(round)})
			r.expectCard("in front of a crowd", frame, -3*float64(round), 0)
		}
		if most := (2 + 2*152) * 4; r.level.geometry.vertices.Len() > most {
			r.t.Errorf("%d vertices are stored, and the largest crowd needs %d", r.level.geometry.vertices.Len(), most)
		}
	})
}

func TestTranslucentAndShadowlessInstances(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		for _, c := range []struct {
			what         string
			role         scene.Role
			transparency float32
			seenThrough  float32
			litThrough   float64
		}{{"translucent", scene.Ordinary, 0.6, 0.6, 0.6}, {"shadowless", scene.Shadowless, 0, 0, 1}} {
			seen, lit := facingBackdrop(), atFloor(litByBulb(floor(grey)))
			seen.Instances, lit.Instances = []scene.Instance{instanceOf(screen(100, showing(white)))}, []scene.Instance{instanceOf(shade(black))}
			for _, instance := range []*scene.Instance{&seen.Instances[0], &lit.Instances[0]} {
				instance.Role, instance.Transparency = c.role, c.transparency
			}
			want := even(1 - c.seenThrough).Add(blue.Mul(c.seenThrough))
			r.expectViews(c.what, seen, want, want)
			r.expectMean("the shadow of what is "+c.what, lit, c.litThrough*bulbOnGrey)
		}
	})
}

func TestViewWeaponShowsOnlyToTheEye(t *testing.T) {
	weaponOf := func(p panel) []scene.Instance {
		weapon := instanceOf(p)
		weapon.Role = scene.ViewWeapon
		return []scene.Instance{weapon}
	}
	onEveryAPI(t, func(r rig) {
		frame := ahead(worldOf(screen(9, black)))
		frame.Instances = weaponOf(upright(vec{60, -15, -30}, 7.5, showing(white)))
		r.expectCard("inside a wall", frame, 4, 8)
		r.expectMean("its size there", frame, 4.0*4/(side*side))

		frame.Instances, frame.Camera.FOV = weaponOf(screen(60, grey)), 2
		frame.Lights = []scene.Light{{Position: vec{-1e4, 0, 0}, Intensity: even(1e8 * math.Pi)}}
		r.expectMean("lit inside a wall", frame, greyAlbedo)

		frame = facingBackdrop()
		frame.Instances = weaponOf(screen(40, colored(green)))
		r.expectViews("a weapon", frame, green, blue)

		// At any scale about the eye, this lies between the bulb and the origin.
		frame = atFloor(litByBulb(floor(grey)))
		frame.Instances = weaponOf(panel{vec{30, 0, 20}, vec{0, 200, 0}, vec{0, 0, 200}, black})
		r.expectMean("where its shadow would be", frame, bulbOnGrey)
	})
}

func TestOwnBodyShowsToAllButTheEye(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		seen, lit := facingBackdrop(), atFloor(litByBulb(floor(grey)))
		seen.Instances, lit.Instances = []scene.Instance{instanceOf(screen(20, colored(green)))}, []scene.Instance{instanceOf(shade(black))}
		seen.Instances[0].Role, lit.Instances[0].Role = scene.OwnBody, scene.OwnBody
		r.expectViews("the body", seen, blue, green)
		r.expectMean("in its shadow", lit, 0)
		seen.Instances[0].Shell = red
		r.expectColor("its shell, to the eye", seen, blue)
	})
}
