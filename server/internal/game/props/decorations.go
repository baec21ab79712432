package props

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
	"glint/server/internal/game"
	"glint/sharedgame"
)

// decor describes one of Quake II's decorations.
type decor struct {
	class, help, model string
	box                sharedgame.Box // it is solid, unless this is empty
	loopsAt            int            // a frame of the clip that it loops, or still
	playsTo            uint16         // the last frame that a use plays
	vanishes           bool           // when used
	falls              bool
}

const (
	still     = -1
	frameTime = 100 * sharedgame.Millisecond
)

// standIns are the built-in models for Quake II's. Both are folders under models/.
var standIns = map[string]string{
	"objects/banner": "decor/banner", "objects/black": "decor/blackhole", "objects/satellite": "decor/satellite_dish",
	"objects/gibs/arm": "gibs/arm", "objects/gibs/leg": "gibs/leg", "objects/gibs/head": "gibs/head",
	"objects/minelite/light1": "decor/mine_light1", "objects/minelite/light2": "decor/mine_light2",
	"ships/bigviper": "decor/bigviper", "deadbods/dude": "decor/deadsoldier",
	"monsters/tank": "monsters/tank", "monsters/commandr": "monsters/tank", "monsters/boss3/rider": "monsters/tank",
	"monsters/bitch": "monsters/soldier",
}

// modelIn names Quake II's model of a folder if the player's data has it, and otherwise its stand-in.
func modelIn(w *game.World, folder string) string {
	return sharedgame.Asset{Classic: "models/" + folder + "/tris.md2", BuiltIn: standInFor(folder)}.Pick(w.HasModel)
}

func standInFor(folder string) string { return "models/" + standIns[folder] + "/tris.iqm" }

func standing(half, bottom, top float32) sharedgame.Box {
	return sharedgame.Box{Mins: mgl32.Vec3{-half, -half, bottom}, Maxs: mgl32.Vec3{half, half, top}}
}

var decors = []decor{
	{class: "misc_banner", help: "A waving banner.", model: "objects/banner"},
	{class: "viewthing", help: "A solid waving banner.", model: "objects/banner", box: standing(16, -24, 32)},
	{class: "misc_blackhole", help: "A black hole. A use removes it.", model: "objects/black", vanishes: true},
	{class: "misc_bigviper", help: "A large parked ship.", model: "ships/bigviper", loopsAt: still,
		box: sharedgame.Box{Mins: mgl32.Vec3{-176, -120, -24}, Maxs: mgl32.Vec3{176, 120, 72}}},
	{class: "misc_satellite_dish", help: "A dish that turns when used.", model: "objects/satellite", box: standing(64, 0, 128), loopsAt: still, playsTo: 38},
	{class: "misc_gib_arm", help: "An arm that tumbles to the floor, and is gone in 30 s.", model: "objects/gibs/arm", loopsAt: still, falls: true},
	{class: "misc_gib_leg", help: "A leg that tumbles to the floor, and is gone in 30 s.", model: "objects/gibs/leg", loopsAt: still, falls: true},
	{class: "misc_gib_head", help: "A head that tumbles to the floor, and is gone in 30 s.", model: "objects/gibs/head", loopsAt: still, falls: true},
	{class: "misc_eastertank", help: "A tank at leisure.", model: "monsters/tank", box: standing(32, -16, 32), loopsAt: 254},
	{class: "misc_easterchick", help: "One of the tank's companions.", model: "monsters/bitch", box: standing(32, 0, 32), loopsAt: 208},
	{class: "misc_easterchick2", help: "The other of the tank's companions.", model: "monsters/bitch", box: standing(32, 0, 32), loopsAt: 248},
	{class: "monster_commander_body", help: "A commander who sinks down when used.", model: "monsters/commandr", box: standing(32, 0, 48), loopsAt: still, playsTo: 24},
	{class: "monster_boss3_stand", help: "The last boss, who teleports away when used.", model: "monsters/boss3/rider", box: standing(32, 0, 90), loopsAt: 414, vanishes: true},
}

func init() {
	for _, d := range decors {
		game.Register(game.Class{Names: []string{d.class}, Help: d.help, Box: d.box, Model: standInFor(d.model), New: func() game.Actor { return new(decoration) }})
	}
	game.Register(game.Class{
		Names: []string{"misc_deadsoldier"}, Box: standing(16, 0, 16),
		Help: "A body on its back, which enough damage bursts. Absent in deathmatch.",
		New:  func() game.Actor { return new(deadSoldier) },
	})
	game.Register(game.Class{
		Names: []string{"light_mine1", "light_mine2"},
		Help:  "A light in a miner's lamp.",
		New:   func() game.Actor { return new(mineLight) },
		Notes: map[string]string{"target": "makes it a spot that points at this entity"},
	})
	game.Register(game.Class{
		Names: []string{"light_fitting"}, Internal: true,
		Help: "The model around a light.",
		New:  func() game.Actor { return new(fitting) },
	})
}

// dress gives e the model of a folder under models/. If even its stand-in is missing it returns nil:
// the level is better off bare than with a striped cube for each ornament.
func dress(w *game.World, e *game.Entity, folder string) *model.Model {
	name := modelIn(w, folder)
	if !w.HasModel(name) {
		w.WarnOfLevel(name, "%s is missing, so no %s is shown", name, e.Classname)
		return nil
	}
	file, err := w.SetModel(e, name)
	if err != nil {
		w.WarnOnce(e, name, "%v", err)
	}
	return file
}

type decoration struct{ game.Entity }

func (d *decoration) decor() *decor {
	return &decors[slices.IndexFunc(decors, func(c decor) bool { return c.class == d.Classname })]
}

func (d *decoration) Spawn(w *game.World) error {
	decor := d.decor()
	if decor.falls {
		w.RemoveIn(d, 30*sharedgame.Second)
	}
	file := dress(w, &d.Entity, decor.model)
	if file == nil {
		return nil
	}
	if d.State.Box = decor.box; decor.box != (sharedgame.Box{}) {
		d.State.Solid = sharedgame.SolidBox
	}
	if decor.falls {
		const fastestSpin = 200
		d.MoveType, d.State.Effects = game.MoveToss, sharedgame.EffectsGib
		d.Spin = mgl32.Vec3{w.Random.Signed(), w.Random.Signed(), w.Random.Signed()}.Mul(fastestSpin)
	}
	clip := slices.IndexFunc(file.Clips, func(c model.Clip) bool { return c.First <= decor.loopsAt && decor.loopsAt < c.First+c.Count })
	if file.Skeletal() && len(file.Clips) > 0 && decor.loopsAt != still {
		clip = 0 // a stand-in has other frames, and idles in its first clip
	}
	if clip >= 0 {
		// A row of banners must not wave in step.
		d.State.Layers[0] = sharedgame.Layer{Clip: uint16(clip), Weight: 255, Start: w.Time() - sharedgame.Time(w.Random.IntN(2000))}
	}
	return nil
}

func (d *decoration) Use(w *game.World, _ game.Use) {
	switch decor := d.decor(); {
	case decor.vanishes:
		if w.Remove(d); d.State.Solid == sharedgame.SolidBox {
			w.Effect(sharedgame.Effect{Kind: sharedgame.EffectTeleport, Origin: d.State.Origin})
		}
	case decor.playsTo > 0 && d.State.Model != 0:
		d.State.Frame = 0
		w.ThinkIn(d, frameTime)
	}
}

func (d *decoration) Think(w *game.World) {
	if d.State.Frame++; d.State.Frame < d.decor().playsTo {
		w.ThinkIn(d, frameTime)
	}
}

type deadSoldier struct {
	game.Entity
	OnStomach   bool `flag:"2" help:"lies on its stomach"`
	Decapitated bool `flag:"4" help:"has no head"`
	Curled      bool `flag:"8" help:"is curled up"`
	Sitting     bool `flag:"16" help:"sits, and has no head"`
	Impaled     bool `flag:"32" help:"is impaled"`
}

func (s *deadSoldier) Spawn(w *game.World) error {
	if w.Rules.Mode.IsDeathmatch() {
		return game.ErrAbsent
	}
	if dress(w, &s.Entity, "deadbods/dude") != nil {
		s.State.Frame = uint16(1 + slices.Index([]bool{s.OnStomach, s.Decapitated, s.Curled, s.Sitting, s.Impaled}, true))
		s.State.Solid, s.State.Box = sharedgame.SolidBox, standing(16, 0, 16)
		s.Flags, s.TakeDamage, s.Status = game.FlagDeadMonster, game.DamageYes, game.Dead
	}
	return nil
}

func (s *deadSoldier) Die(w *game.World, _ game.Damage) {
	if s.Health <= 2*game.GibHealth {
		w.Effect(sharedgame.Effect{Kind: sharedgame.EffectGibs, Origin: s.Bounds.Centre(), Count: 4})
		w.Remove(s)
	}
}

// mineLight shines because Quake II's compilers take every class that starts with "light" for one.
type mineLight struct{ Light }

func (l *mineLight) Spawn(w *game.World) error {
	lamp := &fitting{Folder: "objects/minelite/light" + l.Classname[len("light_mine"):]}
	lamp.State.Origin, lamp.State.Angles, lamp.State.Render = l.State.Origin, l.State.Angles, sharedgame.RenderNoShadow
	if w.HasModel(modelIn(w, lamp.Folder)) {
		if err := w.Add(lamp); err != nil {
			return err
		}
	}
	return l.Light.Spawn(w)
}

type fitting struct {
	game.Entity
	Folder string
}

func (f *fitting) Spawn(w *game.World) error {
	dress(w, &f.Entity, f.Folder)
	return nil
}
