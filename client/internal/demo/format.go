// Package demo writes and reads demos: a server's messages in a file. See docs/protocol.md.
package demo

import (
	"errors"
	"fmt"

	"glint/sharedgame"
)

const (
	magic = "GLINTDEM"
	// formatVersion changes when the framing or a message's layout does. A change of fields needs none.
	formatVersion = 2
	headerSize    = len(magic) + 4
	maxRecord     = 8 << 20

	// MaxTickLeap is how many ticks may lie between two snapshots: a minute.
	// It keeps a damaged file from stalling its playback for years.
	MaxTickLeap = int64(60 * sharedgame.Second / sharedgame.Tick)
)

var (
	// ErrNotDemo says that a file does not begin as a demo does.
	ErrNotDemo = errors.New("not a Glint demo")
	// ErrNewer says that a demo's format is of a later release.
	ErrNewer = errors.New("the demo needs a newer release of Glint")
	// ErrCut says that a demo stops before its end mark.
	ErrCut = errors.New("the demo is cut short")
	// ErrDamaged says that a demo holds what no writer puts there.
	ErrDamaged = errors.New("the demo is damaged")
)

// checkLeap says why a snapshot's tick may not follow the previous one, which is 0 at the start.
func checkLeap(previous, tick int64) error {
	switch {
	case tick <= previous:
		return fmt.Errorf("tick %d does not come after tick %d", tick, previous)
	case previous > 0 && tick-previous > MaxTickLeap:
		return fmt.Errorf("tick %d leaps more than %d past tick %d", tick, MaxTickLeap, previous)
	}
	return nil
}
