package cgame

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// posture is all that a figure's pose depends on.
type posture struct {
	frames skeleton.Sample // what shows where no layer plays
	layers *sharedgame.Layers
	twist  skeleton.Degrees
	scale  float32 // 0 is 1
	at     time.Duration
}

// postureOf takes the earlier snapshot's layers, which hold until a clip of the later one has started.
func postureOf(from, to *sharedgame.EntityState, m *moment) posture {
	if from.Model != to.Model {
		from = to
	}
	p := posture{
		frames: skeleton.Sample{From: int(from.Frame), To: int(to.Frame), Blend: m.share, Weight: 1},
		layers: &from.Layers, twist: skeleton.TwistBetween(from.Twist, to.Twist, m.share), scale: to.Scale, at: m.at,
	}
	for _, l := range to.Layers {
		if l.Start > m.from.Time() && l.Start.Duration() <= m.at || m.share >= 1 {
			p.layers = &to.Layers
		}
	}
	return p
}

// pose puts an instance of a figure in a posture. Until the next call, attachment reads that pose.
func (g *Game) pose(frame *scene.Frame, instance *scene.Instance, figure *skeleton.Figure, p posture) {
	if g.placeJoints(figure, p); figure.Skeletal() {
		instance.FirstBone = len(frame.Bones)
		frame.Bones = g.poser.Skin(instance.Model.Geometry, frame.Bones)
		return
	}
	shown := figure.Frames(p.frames, p.layers, p.at)
	instance.From, instance.To, instance.Blend = shown.From, shown.To, shown.Blend
}

func (g *Game) placeJoints(figure *skeleton.Figure, p posture) {
	g.samples = figure.Samples(append(g.samples[:0], p.frames), p.layers, p.at)
	g.poser.Place(figure, g.samples, p.twist, p.scale)
}

// attachment returns where an attachment or a bone of the figure that was last posed is, if that has an origin and axes.
func (g *Game) attachment(figure *skeleton.Figure, name string, origin mgl32.Vec3, axes mgl32.Mat3) (mgl32.Vec3, mgl32.Mat3) {
	a, _ := figure.Attachment(name)
	return g.poser.Locate(a, origin, axes)
}

// entityAttachment returns where an attachment of an entity is drawn at a moment. Its muzzle is that of the weapon that it holds.
func (g *Game) entityAttachment(number sharedgame.EntityNumber, name string, m *moment) (origin mgl32.Vec3, axes mgl32.Mat3, seen bool) {
	to := m.to.Entity(number)
	if to == nil {
		return origin, axes, false
	}
	from, to := g.animated(to, m)
	figure := g.looks.Figure(g.ModelName(to.Model))
	place := figure.Stance(to, g.placeOf(from, to, m))
	g.placeJoints(figure, postureOf(from, to, m))
	origin, axes = place.Origin, sharedgame.Rotation(place.Angles)
	if _, holds := figure.Attachment(skeleton.Weapon); holds && name == skeleton.Muzzle && to.Attached[0] != 0 {
		held := g.looks.Figure(g.ModelName(to.Attached[0]))
		origin, axes = g.attachment(figure, skeleton.Weapon, origin, axes)
		return origin.Add(axes.Mul3x1(held.AtRest(skeleton.Muzzle).Sub(held.AtRest(skeleton.Grip)).Mul(held.Scale(to.Scale)))), axes, true
	}
	origin, axes = g.attachment(figure, name, origin, axes)
	return origin, axes, true
}

// A flag is carried at carriedScale, and leans back by carriedLean degrees.
// It flies carriedTurn aside, so that it is no mere line from ahead or behind.
const carriedScale, carriedLean, carriedTurn = 0.8, 14, 35

func carriesFlag(s *sharedgame.EntityState) bool {
	return s.Type == sharedgame.EntityPlayer && s.Effects&(sharedgame.EffectsFlag1|sharedgame.EffectsFlag2) != 0
}

// flagHolster returns where a flag stands on the back of the figure that was last posed.
func (g *Game) flagHolster(body *scene.Instance, figure *skeleton.Figure, s *sharedgame.EntityState) (mgl32.Vec3, mgl32.Mat3) {
	chest, axes := g.attachment(figure, "chest", body.Origin, body.Axes)
	offset := mgl32.Vec3{-10, 0, 2}.Mul(figure.Scale(s.Scale))
	return chest.Add(axes.Mul3x1(offset)), axes.Mul3(sharedgame.Rotation(mgl32.Vec3{-carriedLean, carriedTurn, 0}))
}

// drawAttached adds the further models of the entity that was last posed, whose own instance is body.
// The first goes into the figure's hand. Without one they share its place and its frames, as Quake II's weapons do.
func (g *Game) drawAttached(frame *scene.Frame, body scene.Instance, figure *skeleton.Figure, s *sharedgame.EntityState, at time.Duration) {
	back, backAxes := body.Origin, body.Axes
	if carriesFlag(s) {
		back, backAxes = g.flagHolster(&body, figure, s)
	}
	for slot, index := range s.Attached {
		name := g.ModelName(index)
		if _, isBrush := sharedgame.BrushModel(name); isBrush || name == "" {
			continue
		}
		worn, own := body, g.looks.Figure(name)
		worn.ID, worn.Model = body.ID+uint32(slot+1)*sharedgame.MaxEntities, g.looks.Model(name, 0)
		if _, holds := figure.Attachment(skeleton.Weapon); holds && slot == 0 {
			worn.Origin, worn.Axes = g.attachment(figure, skeleton.Weapon, body.Origin, body.Axes)
			worn.Origin = worn.Origin.Sub(worn.Axes.Mul3x1(own.AtRest(skeleton.Grip).Mul(own.Scale(s.Scale))))
		}
		frames := skeleton.Sample{From: body.From, To: body.To, Blend: body.Blend, Weight: 1}
		p := posture{frames: frames, layers: &sharedgame.Layers{}, scale: s.Scale}
		if slot == sharedgame.CarriedFlag && carriesFlag(s) {
			worn.Origin, worn.Axes = back, backAxes
			p.frames, p.at, p.scale = skeleton.Sample{Weight: 1}, at, carriedScale*own.Scale(s.Scale)
			p.layers[0] = sharedgame.Layer{Weight: math.MaxUint8} // it waves in its first clip
		}
		g.pose(frame, &worn, own, p)
		frame.Instances = append(frame.Instances, worn)
	}
}
