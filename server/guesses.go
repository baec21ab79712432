package server

import (
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"maps"
	"net/netip"

	"glint/sharedgame"
)

// A household may give guessBurst wrong passwords at once, and then guessRate a second.
const (
	guessBurst, guessRate = 5, 0.1
	maxGuessers           = 4096
)

// guesses counts the wrong passwords of each household.
type guesses map[netip.Prefix]*allowance

// household returns the addresses that one subscriber has.
func household(address netip.Addr) netip.Prefix {
	return netip.PrefixFrom(address.WithZone(""), min(address.BitLen(), 64)).Masked()
}

// check does not look at a password from where too many were wrong.
func (g guesses) check(from netip.Addr, now sharedgame.Time, given, right string) error {
	tries := g[household(from)]
	if tries == nil && len(g) >= maxGuessers {
		maps.DeleteFunc(g, func(_ netip.Prefix, a *allowance) bool { return a.left(now, guessRate, guessBurst) == guessBurst })
	}
	if tries == nil && len(g) >= maxGuessers || tries != nil && tries.left(now, guessRate, guessBurst) < 1 {
		return errors.New("too many wrong passwords: try again in ten seconds")
	}
	if a, b := sha256.Sum256([]byte(given)), sha256.Sum256([]byte(right)); subtle.ConstantTimeCompare(a[:], b[:]) == 1 {
		return nil
	}
	if tries == nil {
		tries = &allowance{at: now}
		g[household(from)] = tries
	}
	tries.spend(1)
	return errors.New("the password is wrong")
}
