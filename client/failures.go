package client

import (
	"errors"
	"fmt"
	"strings"
	"syscall"

	"glint/sharedgame/netchan/udp"
)

func (c *Client) fail(err error) {
	c.failed = true
	c.log.Printf("error: %v", err)
	c.noteFailure(err)
}

// warn tells of something that the game goes on without.
func (c *Client) warn(err error) {
	c.log.Printf("warning: %v", err)
	c.keepFailure(err)
}

// showFailure has an error shown in a dialog, even during a game, once it is reported.
func (c *Client) showFailure(err error) error {
	c.menus.urgent = c.menus.urgent || err != nil
	return err
}

// keepFailure keeps an error for a dialog. Those of the start are urgent, since the command line may lead straight into a game.
func (c *Client) keepFailure(err error) {
	c.menus.failures, c.menus.urgent = append(c.menus.failures, err), c.menus.urgent || !c.desktop.started
}

// noteFailure is keepFailure, and gives up the screen's order that the error comes of.
// What the system refuses, as for a full disk, is urgent: the player would otherwise count on the file.
func (c *Client) noteFailure(err error) {
	m := &c.menus
	c.keepFailure(err)
	m.urgent = m.urgent || errors.As(err, new(syscall.Errno))
	if m.running != nil {
		m.running.failed, m.urgent = true, true
		m.running.Clear()
	}
}

// reportFailures shows what the console does not. A key that merely does nothing just now must not stop a game.
func (c *Client) reportFailures() {
	const mostLines = 5
	m := &c.menus
	if c.entering() || !c.desktop.begun { // a dialog would be closed unseen, with the menu
		return
	}
	failures, urgent := m.failures, m.urgent
	if m.failures, m.urgent = nil, false; len(failures) == 0 || c.dropDown.Open || !urgent && !m.IsOpen() && c.session != nil {
		return
	}
	c.releaseKeys()
	var lines []string
	for _, err := range failures {
		if changed := (*udp.KeyChangedError)(nil); errors.As(err, &changed) {
			m.ReportChangedKey(changed.Address, changed.Known, changed.Offered.String())
		} else if !errors.Is(err, errSuperseded) {
			lines = append(lines, strings.Replace(err.Error(), ": set the cvar password", "", 1))
		}
	}
	if more := len(lines) - mostLines; more > 0 {
		lines = append(lines[:mostLines], fmt.Sprintf("The console lists %d more.", more))
	}
	if len(lines) > 0 {
		m.Report("Something went wrong", strings.Join(lines, "\n"))
	}
}
