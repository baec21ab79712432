package server

import "glint/sharedgame"

// allowance is a bucket that fills with time, and may be overdrawn. The zero allowance is full.
type allowance struct {
	spent float64
	at    sharedgame.Time
}

// left returns what there is to spend at a time, of a burst that comes back at some rate a second.
func (a *allowance) left(now sharedgame.Time, rate, burst float64) float64 {
	a.spent, a.at = max(a.spent-rate*(now-a.at).Seconds(), 0), now
	return burst - a.spent
}

func (a *allowance) spend(amount float64) { a.spent += amount }
