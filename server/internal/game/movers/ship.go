package movers

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"misc_viper", "misc_strogg_ship"},
		Help:  "A ship that is not solid. It appears when it is used, and follows path_corners as a func_train does.",
		New:   func() game.Actor { return &ship{Vehicle{Mover: Mover{Speed: 300}, Flies: true}} },
		Notes: map[string]string{"target": "its first path_corner", "model": "replaces the ship's own"},
	})
	game.Register(game.Class{
		Names: []string{"misc_viper_bomb"},
		Help:  "Appears when it is used, and falls with the velocity of the first misc_viper. Where it lands it fires its targets and explodes.",
		New:   func() game.Actor { return &bomb{Damage: 1000} },
		Notes: map[string]string{"model": "replaces the bomb's own"},
	})
}

type ship struct{ Vehicle }

func (s *ship) Spawn(w *game.World) error {
	model := sharedgame.Asset{Classic: "models/ships/strogg1/tris.md2", BuiltIn: "models/decor/strogg_ship/tris.iqm"}
	if s.Classname == "misc_viper" {
		model = sharedgame.Asset{Classic: "models/ships/viper/tris.md2", BuiltIn: "models/decor/viper/tris.iqm"}
	}
	// Paths are laid for a ship with a box 32 wide, whose lowest corner follows them.
	s.MoveType, s.Position, s.Offset = game.MovePush, AtBottom, mgl32.Vec3{16, 16, 0}
	w.Place(s, s.Pose())
	s.prepare(w)
	s.Flags.Set(game.FlagNoClient, !s.Running)
	_, err := w.SetModel(s, cmp.Or(s.Model, model.Pick(w.HasModel)))
	return err
}

func (s *ship) Use(w *game.World, use game.Use) {
	s.Flags &^= game.FlagNoClient
	s.Vehicle.Use(w, use)
}

func (s *ship) velocity() mgl32.Vec3 {
	way := s.State.Motion.Travel.Goal.Sub(s.State.Motion.Travel.Base)
	if s.Position != GoingUp || way.Len() == 0 {
		return mgl32.Vec3{}
	}
	return way.Normalize().Mul(s.Speed)
}

type bomb struct {
	game.Entity
	Damage int `key:"dmg" help:"at the centre of the blast, which reaches 40 further than this"`
}

func (b *bomb) Spawn(w *game.World) error {
	b.Flags |= game.FlagNoClient
	b.State.Box = sharedgame.Box{}.Grown(8)
	model := sharedgame.Asset{Classic: "models/objects/bomb/tris.md2", BuiltIn: "models/decor/bomb/tris.iqm"}
	_, err := w.SetModel(b, cmp.Or(b.Model, model.Pick(w.HasModel)))
	return err
}

func (b *bomb) Use(w *game.World, use game.Use) {
	const roll = 100 // degrees a second
	if b.MoveType != game.MoveNone {
		return
	}
	for viper := range w.Where(func(e *game.Entity) bool { return e.Classname == "misc_viper" }) {
		b.State.Velocity = viper.(*ship).velocity()
		break
	}
	b.Activator, b.MoveType, b.State.Solid, b.Spin[sharedgame.Roll] = use.Activator, game.MoveToss, sharedgame.SolidBox, roll
	b.Flags = b.Flags&^game.FlagNoClient | game.FlagProjectile
	w.Unmount(b)
}

// PostThink keeps its nose to the way that it falls.
func (b *bomb) PostThink(*game.World) {
	if v := b.State.Velocity; v != (mgl32.Vec3{}) {
		b.State.Angles[sharedgame.Pitch] = mgl32.RadToDeg(float32(math.Atan2(float64(-v[2]), float64(v.Vec2().Len()))))
		b.State.Angles[sharedgame.Yaw] = mgl32.RadToDeg(float32(math.Atan2(float64(v[1]), float64(v[0]))))
	}
}

func (b *bomb) Touch(w *game.World, _ game.Touch) {
	w.UseTargets(b, game.Toggle(b.Activator))
	w.Explode(b, b.Damage, b.Handle(), game.MeansExplosive)
	w.Remove(b)
}
