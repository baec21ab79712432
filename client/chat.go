package client

import (
	"strings"

	"glint/client/internal/hud"
	"glint/client/internal/keys"
	"glint/client/internal/ui"
	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/protocol"
)

// chat is the line that the player types for the others. While it is open it has all the keys.
type chat struct {
	ui.ChatLine
	open, toTeam bool
	sent         *pendingReply // until it has been answered
}

func (c *Client) registerChat() {
	c.hud.chat.Limit = sharedgame.MaxChat
	c.console.Register(console.Command{Name: "messagemode", Usage: "[TEXT]", MaxArgs: -1, Run: c.openChat(false),
		Help: "Opens a line to say to all players, which may begin with a text. Enter sends it, and Escape gives it up."})
	c.console.Register(console.Command{Name: "messagemode2", Usage: "[TEXT]", MaxArgs: -1, Run: c.openChat(true),
		Help: "Is messagemode for the player's team."})
}

func (c *Client) openChat(toTeam bool) func(*console.Call) error {
	return func(call *console.Call) error {
		if _, live := c.session.(*connection); !live || !c.inWorld() {
			return errNoLevel
		}
		if c.showsChat() {
			c.hud.chat.open, c.hud.chat.toTeam, c.dropDown.Open, c.hud.inventory = true, toTeam, false, false
			c.hud.chat.Begin(strings.Join(call.Args, " "))
			c.releaseKeys()
		}
		return nil
	}
}

// inCompany reports whether a game of several players is shown.
func (c *Client) inCompany() bool {
	return c.inWorld() && c.session.level().game.Standings().Mode != sharedgame.ModeSinglePlayer
}

// showsChat reports whether the line would be seen. One that is not must not take the keys.
func (c *Client) showsChat() bool { return c.inCompany() && !c.standsStill() && c.camera == nil }

// typeChat gives an event to the line if that is open and takes it, and reports whether so.
func (c *Client) typeChat(event *keys.Event) bool {
	line := &c.hud.chat
	live, ok := c.session.(*connection)
	switch line.open = line.open && ok && (!c.inWorld() || c.showsChat()); { // it outlasts a change of level
	case !line.open || c.consoleShown():
		return false
	case event.Kind == keys.KindText:
		line.Type(event.Rune)
	case event.Kind != keys.KindKey || !event.Down || isFunctionKey(event.Key):
		return false
	case event.Key == keys.Escape:
		line.open = false
	case event.Key == keys.Enter || event.Key == keys.KeypadEnter:
		line.open = false
		c.say(live, line.Submit())
	default:
		line.Press(event.Shortcut(), event.Ctrl, c.dropDown.Clipboard)
	}
	return true
}

// say sends a text as one word, which the console never reads.
func (c *Client) say(live *connection, text string) {
	if text == "" {
		return
	}
	request := "say"
	if c.hud.chat.toTeam {
		request = "say_team"
	}
	var err error
	if c.hud.chat.sent, err = live.ask(request, text); err != nil {
		c.fail(err)
	}
}

// noticeRefusedChat shows why the server has not passed a line on, since the console is closed.
func (c *Client) noticeRefusedChat() {
	if reply := c.hud.chat.sent; reply != nil && reply.arrived {
		if c.hud.chat.sent = nil; reply.Failed {
			c.notice(protocol.Update{Kind: protocol.UpdatePrint, Print: sharedgame.Print{Kind: sharedgame.PrintChat, Text: "Not sent: " + reply.Text + "\n"}})
		}
	}
}

func (c *chat) typing() hud.Typing {
	if !c.open {
		return hud.Typing{}
	}
	before, after := c.Parts()
	return hud.Typing{Open: true, ToTeam: c.toTeam, Before: before, After: after}
}
