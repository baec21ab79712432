// Package cputime measures processor time, which a busy machine changes far less than the wall clock.
package cputime

import "time"

// Used returns what all threads of the process have used, a driver's too.
func Used() time.Duration { return used() }

// UsedByThread returns what the caller's thread has used. The goroutine must be locked to it.
func UsedByThread() time.Duration { return usedByThread() }
