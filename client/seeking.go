package client

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"glint/cgame"
	"glint/client/internal/demo"
	"glint/client/internal/ui"
	"glint/sharedgame/console"
)

// A seek plays, unseen and unheard, what may still show at its end. The least is for texts and smoke.
// The rest is for marks on walls, which in a busy game give way to newer ones long before they fade.
const leastRunUp, runUpEffects = 12 * time.Second, 4000

var placePattern = regexp.MustCompile(`^([+-]?)(?:(\d*\.?\d+)%|((?:\d+:){0,2}\d*\.?\d+))$`)

// parsePlace returns the time in a demo of some length that a text stands for, when another is shown.
func parsePlace(text string, at, length time.Duration) (time.Duration, error) {
	parts := placePattern.FindStringSubmatch(text)
	if parts == nil {
		return 0, fmt.Errorf("%q is not a time such as 90, 1:30, +10, -10 or 50%%", text)
	}
	var seconds float64
	for part := range strings.SplitSeq(parts[2]+parts[3], ":") {
		number, _ := strconv.ParseFloat(part, 64) // the pattern has checked it
		seconds = 60*seconds + min(number, math.MaxInt32)
	}
	if parts[2] != "" {
		seconds *= length.Seconds() / 100
	}
	way := time.Duration(math.Round(min(seconds, length.Seconds()) * float64(time.Second)))
	switch parts[1] {
	case "+":
		return min(at+way, length), nil
	case "-":
		return max(at-way, 0), nil
	}
	return way, nil
}

func (c *Client) seek(call *console.Call, p *playback) error {
	at, length := p.at-p.reel.Start, p.reel.End-p.reel.Start
	if len(call.Args) == 0 {
		call.Printf("%s of %s\n", ui.Clock(at), ui.Clock(length))
		return nil
	}
	if c.photo != nil {
		return errors.New("a photo is being taken")
	}
	to, err := parsePlace(call.Args[0], at, length)
	if err != nil {
		return err
	}
	if err := p.windTo(p.reel.Start + to); err != nil {
		return err
	}
	c.sound.mixer.StopAll()
	c.frozen.view, c.frozen.at = c.ownView()
	return nil
}

// windTo leaves the game as playing up to a time would.
func (p *playback) windTo(to time.Duration) (err error) {
	if p.reel.Wind(p.at, to, demo.RunUp{Least: leastRunUp, Most: cgame.Memory, Effects: runUpEffects}) {
		p.game.Forget(p.reel.Start)
	}
	p.at = to
	p.game.Silently(func() {
		for err == nil && p.reel.Now() < to {
			update, failure := p.read()
			p.game.Take(update)
			err = failure
		}
	})
	return err
}
