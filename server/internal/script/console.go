package script

import (
	"fmt"
	"log"
	"regexp"
	"strings"

	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// What a script may say, in bytes at once and then in bytes a tick. A line costs lineCost more than its length.
const (
	burstBytes      = 32 << 10
	consoleTickRate = 64
	playerTickRate  = 512
	lineCost        = 32

	maxSounds  = 32  // in a tick
	maxReports = 100 // different errors
)

// console keeps a script from flooding the log or the players. Nothing here can be told from inside the script.
type console struct {
	log      *log.Logger
	level    string
	reported map[string]bool

	prints   lines // the script's own
	warnings lines // the world's, which a script can cause
	players  ration
	sounds   int
}

func (c *console) open(world *game.World) {
	c.level, c.reported = world.Level.Name, map[string]bool{}
	c.prints.console, c.warnings.console = c, c
	c.log = world.SwapLog(log.New(&c.warnings, "", 0))
}

func (c *console) tick() {
	c.prints.refill(consoleTickRate)
	c.warnings.refill(consoleTickRate)
	c.players.refill(playerTickRate)
	c.sounds = 0
}

func (c *console) warnf(format string, args ...any) {
	c.log.Printf("warning: map %s: %s", c.level, printable(fmt.Sprintf(format, args...)))
}

var place = regexp.MustCompile(`^.*?\.lua:\d+: `)

// report logs a script's error, unless one at that line has been.
func (c *console) report(message string) {
	topic := place.FindString(message)
	if topic == "" {
		topic = message
	}
	if c.reported[topic] || len(c.reported) == maxReports {
		return
	}
	c.reported[topic] = true
	c.warnf("%s", message)
	if len(c.reported) == maxReports {
		c.warnf("after %d errors of its script, no more are shown", maxReports)
	}
}

// allow reports whether a ration has room for a text. The first time that it has none, the log says so.
func (c *console) allow(r *ration, text string) bool {
	if cost := len(text) + lineCost; r.used+cost <= burstBytes {
		r.used += cost
		return true
	}
	if !r.warned {
		r.warned = true
		c.warnf("its script causes too many messages, so some are dropped")
	}
	return false
}

type ration struct {
	used   int
	warned bool
}

func (r *ration) refill(bytes int) { r.used = max(r.used-bytes, 0) }

// lines passes what is written on to the log, within a ration.
type lines struct {
	ration
	console *console
}

func (l *lines) Write(line []byte) (int, error) {
	if text := printable(string(line)); l.console.allow(&l.ration, text) {
		l.console.log.Print(text)
	}
	return len(line), nil
}

// printable cuts a text to what a player can be sent, and drops what could command a terminal.
func printable(text string) string {
	return sharedgame.Printable(strings.ToValidUTF8(text[:min(len(text), protocol.MaxPrintText)], "?"))
}
