package game

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// Body is what physics needs besides the entity's State, which has its box and its velocity.
type Body struct {
	Spin         mgl32.Vec3   // in degrees a second, for what physics moves
	Mass         int          `key:"mass" help:"the more it has, the less a hit throws it"`
	GravityScale float32      // 0 at spawn becomes 1
	ClipMask     bsp.Contents // what stops it; 0 picks that by its MoveType
	Cruise       float32      // with MoveRootMotion, its speed ahead while it plays a clip that is made on the spot
	WaterLevel   sharedgame.WaterLevel
	Liquid       bsp.Contents
}

// MoveType says how an entity moves.
type MoveType uint8

// The move types. Physics moves those from MoveNoclip on, by State.Velocity and Spin.
const (
	MoveNone MoveType = iota
	MovePush          // by trajectories, shoving what is in its way
	MoveStop          // by trajectories, held by what is in its way
	MoveWalk          // by a player's commands
	MoveNoclip
	MoveStep       // falls, slides with friction, and climbs stairs through World.Walk
	MoveRootMotion // as MoveStep, and goes as its clips do, or as its RootMover says
	MoveFly
	MoveFlyMissile
	MoveToss // falls, and rests where it lands
	MoveBounce
	MoveWallBounce // rebounds without loss or gravity
)

func (t MoveType) loose() bool { return t >= MoveNoclip }

// RootMover is an entity that has a say in how its animation moves it. World.ClipMotion gives that of its clips.
type RootMover interface {
	// RootMotion returns how far it goes in this tick, in its own axes, and by how many degrees it turns.
	RootMotion(w *World) (stride mgl32.Vec3, yaw float32)
}

const (
	tickSeconds = float32(sharedgame.Tick) / float32(sharedgame.Second)
	maxVelocity = 16384 // on each axis
	minFloorZ   = 0.7
	groundReach = 0.25
	restSpeed   = 60    // a bounce slower than this is the last
	maxBumps    = 4     // in a tick
	overclip    = 0.001 // turns a way that runs along a surface just clear of it
)

func (e *Entity) clipMask() bsp.Contents {
	switch {
	case e.ClipMask != 0:
		return e.ClipMask
	case e.MoveType == MoveStep || e.MoveType == MoveRootMotion:
		return sharedgame.MaskMonsterSolid
	case e.MoveType == MoveWalk:
		return sharedgame.MaskPlayerSolid
	case e.isProjectile():
		return sharedgame.MaskShot | bsp.ContentsProjectileClip
	}
	return sharedgame.MaskSolid
}

func (e *Entity) isProjectile() bool {
	return e.MoveType == MoveFlyMissile || e.Flags.Has(FlagProjectile)
}

// asleep reports whether e lies on the map's own floor, where nothing changes for it until it is given a velocity.
func (e *Entity) asleep() bool {
	return e.Ground.Slot == sharedgame.WorldEntity && e.Ground != Handle{} && e.State.Velocity == mgl32.Vec3{} &&
		e.MoveType != MoveRootMotion && !e.IsMonster()
}

func (w *World) simulate(e *Entity) {
	s, was := &e.State, e.State.Origin
	if e.asleep() || s.Motion.Exists() {
		return
	}
	for i := range s.Velocity {
		s.Velocity[i] = mgl32.Clamp(s.Velocity[i], -maxVelocity, maxVelocity)
		if e.Spin[i] != 0 {
			s.Angles[i] = wrapDegrees(s.Angles[i] + e.Spin[i]*tickSeconds)
		}
	}
	switch e.MoveType {
	case MoveNoclip:
		s.Origin = s.Origin.Add(s.Velocity.Mul(tickSeconds))
	case MoveStep, MoveRootMotion:
		w.step(e)
	default:
		w.toss(e)
	}
	if w.rideBelt(e); !sharedgame.InWorld(s.Origin) {
		w.Remove(e)
	}
	if w.Link(e); !w.Exists(e) || e.MoveType == MoveNoclip {
		return
	}
	if s.Origin != was || e.IsMonster() {
		w.sampleWater(e)
	}
	w.TouchTriggers(e)
}

func wrapDegrees(angle float32) float32 { return float32(math.Mod(float64(angle), 360)) }

// fall applies a tick's gravity, and returns the mean velocity over that tick.
func (w *World) fall(e *Entity) mgl32.Vec3 {
	mean, gain := e.State.Velocity, float32(w.Gravity)*e.GravityScale*tickSeconds
	mean[2] -= gain / 2
	e.State.Velocity[2] -= gain
	return mean
}

func (w *World) toss(e *Entity) {
	s := &e.State
	velocity, falls := s.Velocity, e.MoveType == MoveToss || e.MoveType == MoveBounce
	if falls {
		if e.Ground != (Handle{}) && velocity == (mgl32.Vec3{}) {
			if w.findGround(e); e.Ground != (Handle{}) {
				return
			}
		}
		velocity = w.fall(e)
	}
	e.Ground = Handle{}
	way := velocity.Mul(tickSeconds)
	for range maxBumps {
		hit := w.sweep(e, way)
		if hit.Fraction == 1 {
			return
		}
		way, s.Velocity = deflect(way.Mul(1-hit.Fraction), hit.Normal, e.MoveType.rebound()+overclip), deflect(s.Velocity, hit.Normal, e.MoveType.rebound())
		if hit.AllSolid || falls && hit.Normal[2] > minFloorZ && (e.MoveType == MoveToss || s.Velocity[2] < restSpeed) {
			e.Ground, s.Velocity, e.Spin = w.EntityHit(&hit).Handle(), mgl32.Vec3{}, mgl32.Vec3{}
		}
		if !w.impact(e, &hit) || e.Ground != (Handle{}) {
			return
		}
	}
}

// rebound returns how many times over a hit takes out the speed into a surface.
func (t MoveType) rebound() float32 {
	switch t {
	case MoveBounce:
		return 1.5
	case MoveWallBounce:
		return 2
	default:
		return 1
	}
}

// sweep moves an entity by as much of a way as is free.
func (w *World) sweep(e *Entity, by mgl32.Vec3) collide.Hit {
	hit := w.Trace(e.State.Origin, e.State.Origin.Add(by), e.State.Box, e.clipMask(), e)
	e.State.Origin = hit.End
	return hit
}

// impact tells both sides of a hit, and reports whether they have left e to go on as it was.
func (w *World) impact(e *Entity, hit *collide.Hit) bool {
	origin, velocity, moves := e.State.Origin, e.State.Velocity, e.MoveType
	w.Link(e)
	w.Bump(e, Touch{Other: w.EntityHit(hit), Normal: hit.Normal, Sky: hit.Surface&bsp.SurfaceSky != 0})
	return w.Exists(e) && e.State.Origin == origin && e.State.Velocity == velocity && e.MoveType == moves
}

// deflect takes out a velocity's part into a plane, rebound times over.
func deflect(velocity, normal mgl32.Vec3, rebound float32) mgl32.Vec3 {
	return velocity.Sub(normal.Mul(min(velocity.Dot(normal), 0) * rebound))
}

// findGround sets an entity's Ground, and returns the friction there.
func (w *World) findGround(e *Entity) float32 {
	s := &e.State
	hit := w.Trace(s.Origin, s.Origin.Sub(mgl32.Vec3{0, 0, groundReach}), s.Box, e.clipMask(), e)
	e.Ground = Handle{}
	if hit.AllSolid || hit.Normal[2] > minFloorZ && s.Velocity.Dot(hit.Normal) < restSpeed {
		e.Ground, s.Origin = w.EntityHit(&hit).Handle(), hit.End
	}
	if hit.Surface&bsp.SurfaceSlick != 0 {
		return 0
	}
	return w.scene.Friction(hit.TexInfo)
}

func (w *World) sampleWater(e *Entity) {
	e.WaterLevel, e.Liquid = sharedgame.WaterNone, 0
	point, low, high := e.Bounds.Centre(), e.Bounds.Mins[2], e.Bounds.Maxs[2]
	for _, height := range [...]float32{low + 1, point[2], high - 1} {
		point[2] = height
		liquid := w.liquidAt(point)
		if liquid == 0 {
			break
		}
		e.WaterLevel, e.Liquid = e.WaterLevel+1, e.Liquid|liquid
	}
	e.Flags.Set(FlagInWater, e.Liquid != 0)
}
