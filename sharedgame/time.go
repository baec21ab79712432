// Package sharedgame holds what the server and the client must agree on: time, commands and states.
package sharedgame

import (
	"math"
	"time"
)

// Time is a moment of the game, or a length of it, in whole milliseconds.
type Time int64

// The game's units of time.
const (
	Millisecond Time = 1
	Second      Time = 1000

	// Tick is the step of the server's game: 40 a second.
	Tick Time = 25
	// CommandLength is the time that one Command covers. It divides Tick.
	CommandLength Time = 5
	// MaxStall is the most that a clock makes up for at once. The rest of a longer stall is not played.
	MaxStall Time = 250
)

// Seconds returns the Time nearest to s seconds.
func Seconds(s float64) Time { return Time(math.Round(s * float64(Second))) }

// Seconds returns t in seconds.
func (t Time) Seconds() float64 { return float64(t) / float64(Second) }

// TimeOf returns the whole milliseconds of d.
func TimeOf(d time.Duration) Time { return Time(d.Milliseconds()) }

// Duration returns t as the standard library counts time.
func (t Time) Duration() time.Duration { return time.Duration(t) * time.Millisecond }
