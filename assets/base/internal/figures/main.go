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
	"glint/assets/skc"
)

func main() { foundry.Main("materials/figures.mat", catalogue()) }

func catalogue() []foundry.Entry {
	return []foundry.Entry{
		entry("models/monsters/soldier", 896, soldierIn(0xc8b078, 0x40e0ff), variant{"skin1", soldierIn(0x6f8a3c, 0xff2408)}, variant{"skin2", soldierIn(0x38363a, 0xffa426)}),
		entry("models/monsters/tank", 896, tankIn(0xd9a520), variant{"skin1", tankIn(0xd8d8d4)}),
		entry("models/monsters/charger", 896, charger),
		entry("models/monsters/flyer", 768, flyer),
		entry("models/monsters/swimmer", 736, swimmer),
		entry("models/monsters/dummy", 768, dummy),
		entry("models/players/ranger", 896, rangerIn(0xdcdcd6, 0x3569b4, 0x58d8ff), rangerSkins()...),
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

// variant is a further skin of a figure, from a design that differs only in its colours.
type variant struct {
	skin   string
	design func() figure
}

func entry(folder string, skinSize int, design func() figure, variants ...variant) foundry.Entry {
	return foundry.Entry{Name: path.Base(folder), SkinSize: skinSize, Cast: func(out *foundry.Output, skinSize int) error {
		f := design()
		s, err := f.rig.Skeletal(skinSize, f.clips()...)
		if err != nil {
			return err
		}
		rig.Resize(s.Model, f.scale)
		foundry.Dress(s.Model, folder+"/skin")
		out.Files[folder+"/tris.skc"], err = json.MarshalIndent(f.describe(), "", " ")
		err = errors.Join(err, out.AddModel(folder+"/tris.iqm", s.Model, skinSize), out.AddSkin(folder+"/skin", s.Skin))
		for _, v := range variants {
			if err != nil {
				break
			}
			if s, err = v.design().rig.Skeletal(skinSize); err == nil {
				err = out.AddSkin(folder+"/"+v.skin, s.Skin)
			}
		}
		return err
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

func place(bone string, origin xyz) skc.Attachment {
	return skc.Attachment{Bone: bone, Origin: &origin}
}
