package udp

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"hash"
	"hash/maphash"
	"net/netip"
	"time"

	"golang.org/x/time/rate"
)

// cookiePeriod is how often cookies change. One is good in its own period and the next.
const cookiePeriod = 30 * time.Second

// baker makes and checks cookies without remembering any. It is for one goroutine.
type baker struct {
	mac     hash.Hash
	start   time.Time
	scratch []byte
}

func newBaker() *baker {
	return &baker{mac: hmac.New(sha256.New, []byte(rand.Text())), start: time.Now()}
}

func (b *baker) bake(now time.Time, from netip.AddrPort, n nonce) cookie {
	ip := from.Addr().As16()
	b.scratch = binary.LittleEndian.AppendUint64(b.scratch[:0], uint64(now.Add(cookiePeriod).Sub(b.start)/cookiePeriod))
	b.scratch = binary.LittleEndian.AppendUint16(append(append(b.scratch, n[:]...), ip[:]...), from.Port())
	b.mac.Reset()
	b.mac.Write(b.scratch)
	b.scratch = b.mac.Sum(b.scratch[:0])
	return cookie(b.scratch)
}

func (b *baker) baked(now time.Time, from netip.AddrPort, n nonce, c cookie) bool {
	current, previous := b.bake(now, from, n), b.bake(now.Add(-cookiePeriod), from, n)
	return hmac.Equal(c[:], current[:]) || hmac.Equal(c[:], previous[:])
}

// originOf returns what counts as one sender: an IPv4 address, or the /64 that any IPv6 host can pick addresses from.
func originOf(address netip.AddrPort) netip.Prefix {
	origin, _ := address.Addr().Prefix(min(address.Addr().BitLen(), 64))
	return origin
}

// allowance is a rate, and how many may come at once.
type allowance struct {
	perSecond rate.Limit
	burst     int
}

func (a allowance) limiter() *rate.Limiter { return rate.NewLimiter(a.perSecond, a.burst) }

// throttle limits a rate for each origin and for all, in fixed memory: origins share buckets, by a secret hash.
type throttle struct {
	seed maphash.Seed
	each [256]*rate.Limiter
	all  *rate.Limiter
}

func newThrottle(each, all allowance) *throttle {
	t := &throttle{seed: maphash.MakeSeed(), all: all.limiter()}
	for i := range t.each {
		t.each[i] = each.limiter()
	}
	return t
}

func (t *throttle) allow(now time.Time, from netip.AddrPort) bool {
	bucket := maphash.Comparable(t.seed, originOf(from).Addr().As16()) % uint64(len(t.each))
	return t.each[bucket].AllowN(now, 1) && t.all.AllowN(now, 1)
}
