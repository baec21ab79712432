package server

import (
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"maps"
	"net/netip"

	"glint/sharedgame"
)

// maxHouseholds bounds the memory of a quota. When so many have used some of it, no other gets any.
const maxHouseholds = 4096

// quota is an allowance for each household.
type quota struct {
	rate, burst float64
	used        map[netip.Prefix]*allowance
}

func newQuota(rate, burst float64) quota { return quota{rate, burst, map[netip.Prefix]*allowance{}} }

// household returns the addresses that one subscriber has.
func household(address netip.Addr) netip.Prefix {
	return netip.PrefixFrom(address.WithZone(""), min(address.BitLen(), 64)).Masked()
}

func (q *quota) allows(from netip.Addr, now sharedgame.Time) bool {
	if used := q.used[household(from)]; used != nil {
		return used.left(now, q.rate, q.burst) >= 1
	}
	if len(q.used) >= maxHouseholds {
		maps.DeleteFunc(q.used, func(_ netip.Prefix, a *allowance) bool { return a.left(now, q.rate, q.burst) == q.burst })
	}
	return len(q.used) < maxHouseholds
}

func (q *quota) use(from netip.Addr, now sharedgame.Time) {
	if q.used[household(from)] == nil {
		q.used[household(from)] = &allowance{at: now}
	}
	q.used[household(from)].spend(1)
}

// checkPassword does not look at one from where too many were wrong.
func (s *Server) checkPassword(from netip.Addr, given, right string) error {
	if !s.guesses.allows(from, s.now) {
		return errors.New("too many wrong passwords: try again in ten seconds")
	}
	if a, b := sha256.Sum256([]byte(given)), sha256.Sum256([]byte(right)); subtle.ConstantTimeCompare(a[:], b[:]) != 1 {
		s.guesses.use(from, s.now)
		return errors.New("the password is wrong")
	}
	return nil
}
