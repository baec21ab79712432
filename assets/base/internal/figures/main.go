// Command figures writes the built-in game's monsters and its player, with their .skc files, into a folder.
package main

import (
	"encoding/json"
	"errors"
	"math"
	"path"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/foundry"
	"glint/assets/base/internal/rig"
	"glint/assets/model"
	"glint/assets/skc"
)

func main() { foundry.Main("materials/figures.mat", catalogue()) }

func catalogue() []foundry.Entry {
	return []foundry.Entry{
		entry("models/monsters/soldier", 1024, soldier),
		entry("models/monsters/tank", 1024, tank),
		entry("models/monsters/charger", 1024, charger),
		entry("models/monsters/flyer", 768, flyer),
		entry("models/monsters/swimmer", 768, swimmer),
		entry("models/monsters/dummy", 768, dummy),
		entry("models/players/ranger", 1024, ranger),
	}
}

// figure is all that becomes a model and its .skc.
type figure struct {
	rig   *rig.Rig
	acts  []act
	setup skc.File // without its clips
	scale float32  // from the size at which it is drawn to that in the game
}

// act is a clip, timed in seconds.
type act struct {
	name          string
	seconds, rate float32
	once          bool
	pose          func(p *rig.Pose, t float32)
	cues          []cue
}

// cue is an event of an act, perhaps at an attachment.
type cue struct {
	t        float32
	name, at string
}

func entry(folder string, skinSize int, design func() figure) foundry.Entry {
	return foundry.Entry{Name: path.Base(folder), SkinSize: skinSize, Cast: func(out *foundry.Output, skinSize int) error {
		f := design()
		s, err := f.rig.Skeletal(skinSize, f.clips()...)
		if err != nil {
			return err
		}
		resize(s.Model, f.scale)
		foundry.Dress(s.Model, folder+"/skin")
		out.Files[folder+"/tris.skc"], err = json.MarshalIndent(f.describe(), "", " ")
		return errors.Join(err, out.AddModel(folder+"/tris.iqm", s.Model, skinSize), out.AddSkin(folder+"/skin", s.Skin))
	}}
}

func (a *act) steps() int { return int(math.Round(float64(a.seconds * a.rate))) }

func (f *figure) clips() (clips []rig.Clip) {
	for _, a := range f.acts {
		clip := rig.Clip{Name: a.name, Frames: a.steps(), Rate: float32(a.steps()) / a.seconds, Once: a.once}
		if a.once {
			clip.Frames++
		}
		clip.Pose = func(p *rig.Pose, phase float32) { a.pose(p, phase*a.seconds) }
		clips = append(clips, clip)
	}
	return clips
}

func (f *figure) describe() skc.File {
	setup := f.setup
	setup.Grounded, setup.Clips = true, map[string]skc.Clip{}
	for _, a := range setup.Attachments {
		*a.Origin = a.Origin.Mul(f.scale)
	}
	for _, a := range f.acts {
		var clip skc.Clip
		for _, c := range a.cues {
			clip.Events = append(clip.Events, skc.Event{Frame: mgl32.Round(c.t/a.seconds*float32(a.steps()), 2), Name: c.name, At: c.at})
		}
		setup.Clips[a.name] = clip
	}
	return setup
}

// resize scales a model whose joints are not turned at rest.
func resize(m *model.Model, scale float32) {
	for i, p := range m.Frames[0].Positions {
		m.Frames[0].Positions[i] = p.Mul(scale)
	}
	for i := range m.Joints {
		j := &m.Joints[i]
		j.Bind.Translation = j.Bind.Translation.Mul(scale)
		j.InverseBind.SetCol(3, j.InverseBind.Col(3).Vec3().Mul(scale).Vec4(1))
	}
	for _, pose := range m.Poses {
		for i := range pose {
			pose[i].Translation = pose[i].Translation.Mul(scale)
		}
	}
	m.Mins, m.Maxs = m.Mins.Mul(scale), m.Maxs.Mul(scale)
}

func place(bone string, origin xyz) skc.Attachment {
	return skc.Attachment{Bone: bone, Origin: &origin}
}
