package fx

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

var up = vec{0, 0, 1}

// span is a range from which a number is drawn.
type span [2]float32

func (s *System) unit() float32 { return float32(s.random.Uint64()>>40) / (1 << 24) }

func (s *System) within(r span) float32 { return r[0] + (r[1]-r[0])*s.unit() }

// some rounds a count up or down by chance, so that its mean is kept.
func (s *System) some(count float32) int { return int(count + s.unit()) }

func (s *System) anyWay() vec { return onSphere(s.unit(), s.unit()) }

// about returns a direction near an axis. A spread of 1 reaches a right angle from it, and more reaches all round.
func (s *System) about(axis vec, spread float32) vec {
	return unitOr(axis.Add(s.anyWay().Mul(spread)), axis)
}

// mix is the finaliser of SplitMix64.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// dice gives four numbers from 0 to 1 for each index of a seed. It is for what is drawn with no memory.
func dice(seed uint64, index int) (numbers [4]float32) {
	bits := mix(mix(seed+1) + uint64(index))
	for i := range numbers {
		numbers[i] = float32(bits>>(16*i)&0xffff) / (1 << 16)
	}
	return numbers
}

func onSphere(u, v float32) vec {
	z := 2*u - 1
	return onCircle(v).Mul(sqrt(1 - z*z)).Add(vec{0, 0, z})
}

func onCircle(turns float32) vec {
	sin, cos := math.Sincos(2 * math.Pi * float64(turns))
	return vec{float32(cos), float32(sin), 0}
}

func unitOr(v, otherwise vec) vec {
	if length := v.Len(); length > 1e-4 {
		return v.Mul(1 / length)
	}
	return otherwise
}

// axesAlong returns forward, left and up for a direction.
func axesAlong(direction vec) mgl32.Mat3 { return sharedgame.Rotation(sharedgame.AnglesOf(direction)) }

func lerp(a, b vec, share float32) vec { return a.Add(b.Sub(a).Mul(share)) }

func grey(v float32) vec { return vec{v, v, v} }

func sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

func saturate(v float32) float32 { return mgl32.Clamp(v, 0, 1) }
