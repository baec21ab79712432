// Package skeleton animates models, the same way on the server and the client. See docs/animation.md.
//
// A Figure is a model with what its .skc says. All that changes is in an entity's sharedgame.Layers and Twist,
// from which a figure gives the pose, the root's motion and the events of any time.
package skeleton

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"glint/assets"
	"glint/assets/model"
	"glint/assets/skc"
	"glint/sharedgame"
)

// Figure is a model that is ready to be animated. It never changes, and so can be shared.
type Figure struct {
	// Clips begins with the model's own, in their order. Those of the .skc and the stand-ins follow.
	Clips []Clip
	// Faults says what is wrong with the .skc. Each has a stand-in. Load sums them up in one.
	Faults []error

	model       *model.Model // its poses have the root's motion taken out
	grounded    bool
	tracked     int // of maxTracked
	named       map[string]uint16
	parts       map[string]int // the joints of Hips, Torso and Head
	attachments map[string]Attachment
	shares      []Degrees // by joint, of each controller's angle, its parents' included; nil without controllers
}

// Load returns the figure of a model that has been read under a name, with the .skc beside it if there is one.
// Without a model, the figure has only stand-ins.
func Load(files assets.FileReader, name string, m *model.Model) *Figure {
	if m == nil {
		return New(new(model.Model), skc.File{})
	}
	var setup skc.File
	data, err := files.ReadFile(skc.Beside(name))
	if err == nil {
		setup, err = skc.Decode(data)
	}
	f := New(m, setup)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		f.faultf("%w; going on without it", err)
	}
	if len(f.Faults) > 0 {
		f.Faults = []error{fmt.Errorf("%s: %w", skc.Beside(name), summary(f.Faults))}
	}
	return f
}

// summary makes one error of some, since a file that was made for another model has dozens.
func summary(faults []error) error {
	const named = 3
	all := faults[0]
	for _, fault := range faults[1:min(len(faults), named)] {
		all = fmt.Errorf("%w; %w", all, fault)
	}
	if len(faults) > named {
		return fmt.Errorf("%w; and %d more", all, len(faults)-named)
	}
	return all
}

// New returns the figure of a model and an .skc.
func New(m *model.Model, setup skc.File) *Figure {
	own := *m
	f := &Figure{model: &own, grounded: setup.Grounded, named: map[string]uint16{}, parts: map[string]int{}, attachments: map[string]Attachment{}}
	f.readParts(setup)
	f.readControllers(setup.Controllers)
	f.readAttachments(setup.Attachments)
	for _, clip := range m.Clips[:min(len(m.Clips), maxClips)] {
		f.addClip(Clip{Clip: clip})
	}
	f.takeRootMotion(setup)
	first := len(f.Clips)
	if !f.addPlayerClips() {
		first = 0
	}
	f.readClips(setup.Clips)
	f.addStandIns(first)
	return f
}

// Skeletal reports whether the figure has joints. If not, it is animated by whole frames.
func (f *Figure) Skeletal() bool { return f.model.Skeletal() }

// Scale returns the size at which the figure is shown for an entity's Scale. Only joints can scale a model.
func (f *Figure) Scale(scale float32) float32 {
	const most = 16
	if !(scale > 0) || !f.Skeletal() {
		return 1
	}
	return min(max(scale, 1.0/most), most)
}

func (f *Figure) faultf(format string, args ...any) {
	f.Faults = append(f.Faults, fmt.Errorf(format, args...))
}

// joint returns the joint of a name, or -1. A name in another letter case will do if none fits exactly.
func (f *Figure) joint(name string) int {
	if i := slices.IndexFunc(f.model.Joints, func(j model.Joint) bool { return j.Name == name }); i >= 0 {
		return i
	}
	return slices.IndexFunc(f.model.Joints, func(j model.Joint) bool { return strings.EqualFold(j.Name, name) })
}

// needJoint is joint for a name that a key of the .skc gives, or leaves empty.
func (f *Figure) needJoint(key, name string) int {
	if name == "" {
		return -1
	}
	joint := f.joint(name)
	if joint < 0 {
		f.faultf("%s: the model has no bone %q", key, name)
	}
	return joint
}

// inOrder returns the keys of a JSON object in the same order on every machine.
func inOrder[T any](object map[string]T) []string { return slices.Sorted(maps.Keys(object)) }

// Stance returns how the figure is placed for an entity that is at a place.
// A grounded figure stands on the bottom of its entity's box. So does a player's, and it stays upright whatever the view does.
func (f *Figure) Stance(s *sharedgame.EntityState, place sharedgame.Pose) sharedgame.Pose {
	const quakeFeet = -24 // where Quake II's players have them
	isPlayer := s.Type == sharedgame.EntityPlayer || s.Type == sharedgame.EntityPlayerCorpse
	if isPlayer {
		place.Angles[sharedgame.Pitch] = 0
	}
	switch {
	case f.grounded:
		place.Origin[2] += s.Box.Mins[2]
	case isPlayer && !f.Skeletal() && s.Box.Mins[2] < 0:
		place.Origin[2] += s.Box.Mins[2] - quakeFeet
	}
	return place
}
