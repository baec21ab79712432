package game

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// animator is the room in which the world poses one entity at a time.
type animator struct {
	noFigure *skeleton.Figure // for entities without a model file
	poser    skeleton.Poser
	samples  []skeleton.Sample
	events   []skeleton.Event
}

func (w *World) loadFigure(name string, file *model.Model) *skeleton.Figure {
	figure := skeleton.Load(w.library.Files(), name, file)
	for _, fault := range figure.Faults {
		w.WarnOfLevel(fault.Error(), "%v", fault)
	}
	return figure
}

// Figure returns the clips, bones and attachments of an entity's model. It is never nil.
func (w *World) Figure(actor Actor) *skeleton.Figure {
	if figure := w.modelOf(actor.Core()).figure; figure != nil {
		return figure
	}
	if w.noFigure == nil {
		w.noFigure = skeleton.Load(nil, "", nil)
	}
	return w.noFigure
}

// lacks warns once of what a model does not have. Of a model that is missing whole, the client warns.
func (w *World) lacks(e *Entity, kind, name string) {
	m := w.modelOf(e)
	if m.file == nil || slices.Contains(m.lacks, [2]string{kind, name}) {
		return
	}
	m.lacks = append(m.lacks, [2]string{kind, name})
	w.WarnOfLevel(m.name+kind+name, "%s has no %s %q; using a stand-in", m.name, kind, name)
}

func (w *World) clipOf(e *Entity, name string) (*skeleton.Figure, uint16) {
	figure := w.Figure(e)
	clip, found := figure.Clip(name)
	if !found {
		w.lacks(e, "animation", name)
	}
	return figure, clip
}

// Animate fades an entity to a clip, and returns the time until that ends. Asking for the loop that plays changes nothing.
func (w *World) Animate(actor Actor, name string, how skeleton.How) sharedgame.Time {
	e := actor.Core()
	figure, clip := w.clipOf(e, name)
	figure.Play(&e.State.Layers, clip, how, w.Time())
	if how.Bone == 0 {
		e.Cruise = 0
	}
	return figure.Left(skeleton.Top(&e.State.Layers, how.Bone), w.Time())
}

// AnimateGait loops a clip that takes an entity along at a speed, or backward below 0.
// One with root motion is paced to that speed; with any other, ClipMotion goes straight ahead.
func (w *World) AnimateGait(actor Actor, name string, speed float32) {
	e := actor.Core()
	figure, clip := w.clipOf(e, name)
	pace, paced := figure.PaceFor(clip, speed, e.State.Scale)
	if e.Cruise = speed; paced {
		e.Cruise = 0
	}
	figure.Play(&e.State.Layers, clip, skeleton.How{Pace: pace}, w.Time())
}

// Bone returns a part of an entity's body, such as skeleton.Torso, or a joint, for a skeleton.How.
func (w *World) Bone(actor Actor, name string) uint16 {
	figure := w.Figure(actor)
	bone, found := figure.Bone(name)
	if !found && figure.Skeletal() {
		w.lacks(actor.Core(), "bone", name)
	}
	return bone
}

// ClipLeft returns the time until the clip of an entity's whole body ends, or 0 once it has.
func (w *World) ClipLeft(actor Actor) sharedgame.Time {
	return w.Figure(actor).Left(skeleton.Top(&actor.Core().State.Layers, 0), w.Time())
}

// ClipEvents returns the events that an entity's clips have passed in this tick. They last until the next call.
// Ask before starting another clip.
func (w *World) ClipEvents(actor Actor) []skeleton.Event {
	w.events = w.Figure(actor).Events(w.events[:0], &actor.Core().State.Layers, w.Time()-sharedgame.Tick, w.Time())
	return w.events
}

// ClipMotion returns how far an entity's clips take it in this tick, in its own axes, and by how many degrees they turn it.
func (w *World) ClipMotion(actor Actor) (stride mgl32.Vec3, yaw float32) {
	e := actor.Core()
	figure := w.Figure(e)
	stride, yaw = figure.Motion(&e.State.Layers, w.Time()-sharedgame.Tick, w.Time())
	stride = stride.Mul(figure.Scale(e.State.Scale))
	stride[0] += e.Cruise * tickSeconds
	return stride, yaw
}

// Attachment returns where an attachment or a bone of an entity is in the world, and the way that it points.
// The name "" is the front of the chest, which also stands in for what the model lacks.
func (w *World) Attachment(actor Actor, name string) (origin, forward mgl32.Vec3) {
	e, figure := actor.Core(), w.Figure(actor)
	attachment, found := figure.Attachment(name)
	if !found && figure.Skeletal() {
		w.lacks(e, "attachment", name)
	}
	s := &e.State
	w.samples = append(w.samples[:0], skeleton.Sample{From: int(s.Frame), Weight: 1})
	w.samples = figure.Samples(w.samples, &s.Layers, w.Time().Duration())
	w.poser.Place(figure, w.samples, skeleton.TwistBetween(s.Twist, s.Twist, 0), s.Scale)
	stance := figure.Stance(s, s.Pose())
	origin, axes := w.poser.Locate(attachment, stance.Origin, sharedgame.Rotation(stance.Angles))
	return origin, axes.Col(0)
}

// TwistToward turns one of an entity's bone controllers toward an angle, by at most so many degrees a second.
func (e *Entity) TwistToward(controller int, degrees, rate float32) {
	twist, most := &e.State.Twist[controller], rate*tickSeconds
	*twist = sharedgame.AngleOf(twist.Degrees() + mgl32.Clamp(degrees-twist.Degrees(), -most, most))
}
