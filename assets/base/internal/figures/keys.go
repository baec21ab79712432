package main

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/rig"
)

// key changes the stance of the key before it.
type key struct {
	t      float32
	abrupt bool // it is reached at full speed, as in an impact, and left so too
	change func(s *stance)
}

func at(t float32, change func(s *stance)) key { return key{t, false, change} }

func hit(t float32, change func(s *stance)) key { return key{t, true, change} }

// settle returns to the ready stance, wherever the root has got to.
func (b *biped) settle(t float32) key {
	return at(t, func(s *stance) {
		travel := s.travel
		*s = b.ready
		s.travel = travel
		for i := range s.feet {
			s.feet[i] = b.readyFoot(i, travel)
		}
	})
}

// readyFoot returns where a foot stands in the ready stance, once the root has travelled.
func (b *biped) readyFoot(i int, travel xyz) foot {
	f := b.ready.feet[i]
	f.at, f.yaw = yawed(travel[2]).Rotate(f.at).Add(xyz{travel[0], travel[1], 0}), f.yaw+travel[2]
	return f
}

func (s *stance) channels() []*float32 {
	all := []*float32{&s.limp, &s.dead, &s.works[0], &s.works[1]}
	for _, v := range []*xyz{&s.travel, &s.hips, &s.body, &s.pelvis, &s.chest, &s.head, &s.gun, &s.gunAngles, &s.feet[0].at, &s.feet[1].at} {
		all = append(all, &v[0], &v[1], &v[2])
	}
	for i := range 2 {
		f, a := &s.feet[i], &s.arms[i]
		all = append(all, &f.pitch, &f.yaw, &a.raise, &a.spread, &a.inward, &a.elbow, &a.hold)
	}
	return all
}

// timeline is stances at the times of keys, the first of which is at 0.
type timeline struct {
	keys    []key
	stances []stance
}

// keyed returns the act that goes once from the ready stance through some keys.
func (b *biped) keyed(name string, cues []cue, keys ...key) act {
	const rate, headLag = 40, 0.04
	line := timeline{keys: append([]key{{}}, keys...), stances: []stance{b.ready}}
	for i, k := range keys {
		next := line.stances[i]
		k.change(&next)
		line.stances = append(line.stances, next)
	}
	seconds := keys[len(keys)-1].t
	return act{name: name, seconds: seconds, rate: rate, once: true, cues: cues, pose: func(p *rig.Pose, t float32) {
		s := line.at(t)
		s.head = line.at(t - min(headLag, (seconds-t)/2)).head // it follows through
		b.take(p, s)
	}}
}

// at goes through the keys by monotone cubics (Fritsch and Butland 1984), which flow on where a value
// keeps its direction, and never move what two keys agree on. A foot that moves is lifted on its way.
func (l *timeline) at(t float32) stance {
	next := slices.IndexFunc(l.keys, func(k key) bool { return k.t > t })
	switch next {
	case 0:
		return l.stances[0]
	case -1:
		return l.stances[len(l.stances)-1]
	}
	around := [4]int{max(next-2, 0), next - 1, next, min(next+1, len(l.keys)-1)}
	var values [4][]*float32
	for k, index := range around {
		values[k] = l.stances[index].channels()
	}
	from, to := l.keys[next-1], l.keys[next]
	span := to.t - from.t
	u := (t - from.t) / span
	var s stance
	for c, channel := range s.channels() {
		var secants [3]float32
		for k := range secants {
			if around[k] != around[k+1] {
				secants[k] = (*values[k+1][c] - *values[k][c]) / (l.keys[around[k+1]].t - l.keys[around[k]].t)
			}
		}
		leaving, arriving := slope(secants[0], secants[1]), slope(secants[1], secants[2])
		if from.abrupt {
			leaving = secants[1]
		}
		if to.abrupt {
			arriving = 2 * secants[1]
		}
		*channel = hermite(*values[1][c], leaving*span, *values[2][c], arriving*span, u)
	}
	for i := range s.feet {
		if a, b := l.stances[next-1].feet[i], l.stances[next].feet[i]; a.at[2] == 0 && b.at[2] == 0 {
			way := b.at.Sub(a.at).Len() + mgl32.Abs(b.yaw-a.yaw)/8
			s.feet[i].at = mix(a.at, b.at, rig.Smooth(unit(1.3*u-0.15)))
			s.feet[i].yaw = a.yaw + (b.yaw-a.yaw)*rig.Smooth(unit(1.3*u-0.15))
			s.feet[i].at[2] = min(way/3, 3.5) * arch(u) * (1 - s.limp)
		}
	}
	return s
}

func slope(before, after float32) float32 {
	if before*after <= 0 {
		return 0
	}
	return 2 * before * after / (before + after)
}

func hermite(from, leaving, to, arriving, u float32) float32 {
	return from + (to-from)*rig.Smooth(u) + u*(1-u)*((1-u)*leaving-u*arriving)
}

// arch is half a sine, from 0 over 1 to 0.
func arch(u float32) float32 { return float32(math.Sin(math.Pi * float64(unit(u)))) }
