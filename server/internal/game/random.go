package game

// Random is a generator whose whole state is one number: SplitMix64, of Steele, Lea and Flood.
type Random struct{ Seed uint64 }

// Uint64 returns the next number. It makes a *Random a source for math/rand/v2.
func (r *Random) Uint64() uint64 {
	r.Seed += 0x9e3779b97f4a7c15
	z := r.Seed
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Float returns a number from 0 up to 1.
func (r *Random) Float() float64 { return float64(r.Uint64()>>11) / (1 << 53) }

// Signed returns a number from -1 up to 1.
func (r *Random) Signed() float32 { return float32(r.Uint64()>>40)/(1<<23) - 1 }

// IntN returns a number from 0 up to n, which is positive.
func (r *Random) IntN(n int) int { return int(r.Uint64() % uint64(n)) }
