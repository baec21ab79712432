package cgame

import (
	"cmp"
	"errors"
	"fmt"
	"log"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/bsp"
	"glint/audio"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/pmove"
)

const (
	defaultZoneRadius = 250

	// onlyConnected is the spawnflag of a hologram that is dark without its player.
	onlyConnected = 8192
	// standInFigure shows in a hologram whose player has no model.
	standInFigure = "models/players/ranger/tris.iqm"

	// firstFixtureID lies above every sceneID.
	firstFixtureID = 1 << 24
)

// fixtures are a map's client_ entities, of which the server knows nothing.
type fixtures struct {
	models    []sharedgame.EntityState
	names     []string // of the models
	holograms []hologram
	zones     []soundZone
}

type hologram struct {
	sharedgame.Pose
	player        sharedgame.EntityNumber
	onlyConnected bool
}

// soundZone is a place with its own reverberation.
type soundZone struct {
	Origin mgl32.Vec3
	Radius float32
	Reverb int // the map's reverb_effect_id; 0 is the default
}

// readFixtures goes on with the default of a key that it cannot read.
func readFixtures(level *assets.Level, logger *log.Logger) (f fixtures) {
	for i, keys := range level.Map.Entities {
		var add func(bsp.Entity, sharedgame.Pose) error
		class := keys.Get("classname")
		switch class {
		case "client_misc_model":
			add = f.addModel
		case "client_misc_playerholo":
			add = f.addHologram
		case "client_env_sound":
			add = f.addZone
		default: // client_misc_te too, which does nothing
			continue
		}
		origin, badOrigin := keys.Vector("origin", mgl32.Vec3{})
		yaw, badYaw := keys.Float("angle", 0)
		angles, badAngles := keys.Vector("angles", mgl32.Vec3{0, yaw, 0})
		bad := errors.New("it is outside the world")
		if sharedgame.InWorld(origin) {
			bad = add(keys, sharedgame.Pose{Origin: origin, Angles: angles})
		}
		if err := errors.Join(badOrigin, badYaw, badAngles, bad); err != nil {
			logger.Printf("warning: map %s: entity %d (%s): %v", level.Name, i, class, err)
		}
	}
	return f
}

// wholeKey returns a key from 0 to a limit, or else 0.
func wholeKey(keys bsp.Entity, key string, limit int) (int, error) {
	n, err := keys.Int(key, 0)
	if n < 0 || n > limit {
		return 0, fmt.Errorf("key %q: %d is not from 0 to %d", key, n, limit)
	}
	return n, err
}

func (f *fixtures) addModel(keys bsp.Entity, pose sharedgame.Pose) error {
	if keys.Get("model") == "" {
		return errors.New("it has no model")
	}
	frame, badFrame := wholeKey(keys, "frame", math.MaxUint16)
	skin, badSkin := wholeKey(keys, "skin", math.MaxUint8)
	f.models = append(f.models, sharedgame.EntityState{Origin: pose.Origin, Angles: pose.Angles, Frame: uint16(frame), Skin: uint8(skin)})
	f.names = append(f.names, keys.Get("model"))
	return errors.Join(badFrame, badSkin)
}

func (f *fixtures) addHologram(keys bsp.Entity, pose sharedgame.Pose) error {
	client, badClient := wholeKey(keys, "clientnum", sharedgame.MaxClients-1)
	flags, badFlags := keys.Int("spawnflags", 0)
	f.holograms = append(f.holograms, hologram{pose, sharedgame.EntityNumber(client + 1), flags&onlyConnected != 0})
	return errors.Join(badClient, badFlags)
}

func (f *fixtures) addZone(keys bsp.Entity, pose sharedgame.Pose) error {
	radius, badRadius := keys.Float("radius", 0)
	if radius <= 0 {
		radius = defaultZoneRadius
	}
	reverb, badReverb := wholeKey(keys, "reverb_effect_id", audio.Rooms-1)
	f.zones = append(f.zones, soundZone{pose.Origin, radius, reverb})
	return errors.Join(badRadius, badReverb)
}

// soundZoneAt returns the nearest zone that has a listener in its range and in its sight.
func (g *Game) soundZoneAt(ear mgl32.Vec3) (zone soundZone, found bool) {
	nearest := float32(math.Inf(1))
	for _, z := range g.fixtures.zones {
		if d := z.Origin.Sub(ear).Len(); d <= z.Radius && d < nearest && g.Collision.Trace(ear, z.Origin, sharedgame.Box{}, sharedgame.MaskSolid).Fraction == 1 {
			zone, found, nearest = z, true, d
		}
	}
	return zone, found
}

func (g *Game) drawFixtures(frame *scene.Frame, m *moment) {
	for i := range g.fixtures.models {
		e := &g.fixtures.models[i]
		g.drawModel(frame, uint32(firstFixtureID+i), g.fixtures.names[i], e.Pose(), e, e, m)
	}
	for i, h := range g.fixtures.holograms {
		var absent sharedgame.EntityState
		from, to := &absent, m.to.Entity(h.player)
		switch {
		case to != nil:
			from, to = g.animated(to, m)
		case h.onlyConnected:
			continue
		default:
			to = from
			absent.Layers[0].Clip, _ = g.looks.Figure(standInFigure).Clip("fists_stand")
			absent.Layers[0].Weight, absent.Box = math.MaxUint8, pmove.Hull(&sharedgame.MoveState{Dialect: sharedgame.DialectXP})
		}
		id := uint32(firstFixtureID + len(g.fixtures.models) + i)
		first := len(frame.Instances)
		g.drawModel(frame, id, cmp.Or(g.ModelName(to.Model), standInFigure), h.Pose, from, to, m)
		for k := range frame.Instances[first:] {
			figure := &frame.Instances[first+k]
			figure.Role, figure.Transparency, figure.Shell = scene.Shadowless, 0.5, mgl32.Vec3{0.02, 0.12, 0.2}
		}
	}
}
