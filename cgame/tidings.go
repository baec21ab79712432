package cgame

import (
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

const (
	painFade  = 800 * time.Millisecond
	gainFade  = 350 * time.Millisecond
	hitFade   = 250 * time.Millisecond
	killFade  = 550 * time.Millisecond
	woundStay = 700 * time.Millisecond
	woundFade = 800 * time.Millisecond
	// Lost health stays on its bar for lossStay, and then drains for as long.
	lossStay   = 400 * time.Millisecond
	pickupStay = 3 * time.Second
	// Blows from directions whose cosine is above sameWay share a mark.
	sameWay = 0.94
	// A blow throws the view by flinchPerPoint degrees, at most maxFlinch, within flinchTime.
	flinchPerPoint = 0.09
	maxFlinch      = 3.5
	flinchTime     = 45 * time.Millisecond
)

// tidings are the blows, hits and pickups that snapshots have told of lately.
type tidings struct {
	begun  bool
	told   sharedgame.Tidings
	health int16
	chased sharedgame.EntityNumber

	pain, jolt, gain, hit, kill fading
	loss                        fading // of health
	blows                       [8]blow
	wounds                      [len(Status{}.Wounds)]blow
	pickups                     [len(Status{}.Pickups)]pickup
}

type blow struct {
	from mgl32.Vec3
	fading
}

type pickup struct {
	item   sharedgame.Item
	amount int
	since  time.Duration
}

// push adds the newest of a list, whose entry at an index makes room.
func push[T any](list []T, index int, newest T) {
	index = max(index, 0)
	copy(list[index:], list[index+1:])
	list[len(list)-1] = newest
}

// take ignores the first snapshot's, which a saved game or a demo has from before its start.
func (t *tidings) take(s *protocol.Snapshot) {
	// The picture sets out toward a snapshot before that one's time.
	now, p := s.Time().Duration()-spanOf(s), &s.Player
	if p.Chased != t.chased { // what is told is now another player's
		*t = tidings{chased: p.Chased}
	}
	if t.begun {
		if p.Hurt.Count != t.told.Hurt.Count {
			t.takeBlow(p, now)
		}
		if p.Hit.Count != t.told.Hit.Count {
			if t.hit = (fading{1, now}); p.Hit.Kills > 0 {
				t.kill = t.hit
			}
		}
		for back := min(p.PickupCount-t.told.PickupCount, uint8(len(p.Pickups))); back > 0; back-- {
			t.takePickup(p.Pickups[int(p.PickupCount-back)%len(p.Pickups)], now)
		}
	}
	t.begun, t.told, t.health = true, p.Tidings, p.Health
}

func (t *tidings) takeBlow(p *sharedgame.PlayerState, now time.Duration) {
	const least, fullPoints = 0.4, 50
	deepen := func(tint *fading, points uint8) {
		if points > 0 {
			*tint = fading{mgl32.Clamp(tint.at(now, painFade)+float32(points)/fullPoints, least, 1), now}
		}
	}
	if deepen(&t.pain, p.Hurt.Health); p.Hurt.Health == 0 {
		deepen(&t.jolt, p.Hurt.Armor)
	}
	if p.Health < t.health {
		t.loss = fading{t.loss.at(now, lossStay) + float32(t.health-p.Health), now + lossStay}
	}
	// What has no direction, such as lava or a fall, or comes from right above or below, is not pointed at.
	if level := p.Hurt.From.Vec2(); level.Len() > 0.1 && sharedgame.InWorld(p.Hurt.From) {
		from := level.Normalize().Vec3(0)
		push(t.blows[:], 0, blow{from, fading{flinchPerPoint * (float32(p.Hurt.Health) + float32(p.Hurt.Armor)/2), now}})
		same := slices.IndexFunc(t.wounds[:], func(w blow) bool { return w.from.Dot(from) > sameWay })
		push(t.wounds[:], same, blow{from, fading{1, now + woundStay}})
	}
}

// takePickup adds to the line of the same item, while that shows.
func (t *tidings) takePickup(p sharedgame.Pickup, now time.Duration) {
	if p.Item == sharedgame.ItemNone {
		return
	}
	taken := pickup{p.Item, int(p.Amount), now}
	same := slices.IndexFunc(t.pickups[:], func(old pickup) bool { return old.item == p.Item && now < old.since+pickupStay })
	if same >= 0 {
		taken.amount += t.pickups[same].amount
	}
	push(t.pickups[:], same, taken)
	t.gain = fading{1, now}
}

// flinch returns the angles by which blows have thrown a view away from them.
func (t *tidings) flinch(at time.Duration, yaw float32) (angles mgl32.Vec3) {
	var thrown mgl32.Vec3
	for _, b := range t.blows {
		thrown = thrown.Add(b.from.Mul(min(b.strength, maxFlinch) * swell(at-b.since, flinchTime)))
	}
	own := sharedgame.Rotation(mgl32.Vec3{0, yaw, 0}).Transpose().Mul3x1(thrown).Mul(maxFlinch / max(thrown.Len(), maxFlinch))
	angles[sharedgame.Pitch], angles[sharedgame.Roll] = -own[0]*0.6, own[1]
	return angles
}

func (t *tidings) describe(s *Status) {
	s.Pain, s.Jolt, s.Gain = t.pain.at(s.At, painFade), t.jolt.at(s.At, painFade), t.gain.at(s.At, gainFade)
	s.Hit, s.Kill = t.hit.at(s.At, hitFade), t.kill.at(s.At, killFade)
	s.HealthWas = float32(s.Health) + t.loss.at(s.At, lossStay)
	for i, w := range t.wounds {
		s.Wounds[i] = Wound{w.from, w.at(s.At, woundFade)}
	}
	for i, p := range t.pickups {
		if opacity := fadeOut(s.At-p.since-pickupStay, textFade); p.item != sharedgame.ItemNone && opacity > 0 {
			s.Pickups[i] = Pickup{p.item, p.amount, opacity, fadeOut(s.At-p.since, 2*gainFade)}
		}
	}
}
