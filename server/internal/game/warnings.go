package game

import (
	"fmt"
	"log"
)

type warning struct {
	about Handle
	topic string
}

// maxWarned bounds the memory of past warnings, to which a script or a spawner can add without end.
const maxWarned = 1 << 16

// Warnf logs a fault of the level that play survives. A long text, as one that quotes a huge key is, is cut.
func (w *World) Warnf(format string, args ...any) {
	w.log.Printf("warning: map %s: %.4096s", w.Level.Name, fmt.Sprintf(format, args...))
}

// WarnOnce logs a fault of an entity's, under its name, unless one of that topic has been logged for it.
func (w *World) WarnOnce(actor Actor, topic, format string, args ...any) {
	if e := actor.Core(); w.firstTime(e.Handle(), topic) {
		w.Warnf("%v: %s", e, fmt.Sprintf(format, args...))
	}
}

// WarnOfLevel logs a fault that is no one entity's, unless one of that topic has been logged.
func (w *World) WarnOfLevel(topic, format string, args ...any) {
	if w.firstTime(Handle{}, topic) {
		w.Warnf(format, args...)
	}
}

func (w *World) firstTime(about Handle, topic string) bool {
	if len(w.warned) > maxWarned {
		clear(w.warned)
	}
	first := !w.warned[warning{about, topic}]
	w.warned[warning{about, topic}] = true
	return first
}

// SwapLog sends the world's warnings to another logger, and returns the one that had them.
func (w *World) SwapLog(logger *log.Logger) *log.Logger {
	w.log, logger = logger, w.log
	return logger
}
