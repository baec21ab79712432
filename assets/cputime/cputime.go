// Package cputime measures processor time, which a busy machine changes far less than the wall clock.
package cputime

import "time"

// Used returns what all threads of the process have used, a driver's too.
func Used() time.Duration { return used() }
