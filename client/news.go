package client

import (
	"io"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// notice passes on what a message has for the player.
func (c *Client) notice(update protocol.Update) {
	if game := c.session.level().game; game != nil {
		game.Take(update)
	}
	if update.Kind == protocol.UpdatePrint {
		c.logPrint(update.Print)
	}
	c.noticeRefusedChat()
	if live, ok := c.session.(*connection); ok && update.Kind == protocol.UpdateSnapshot && update.Snapshot.Time()%sharedgame.Second == 0 {
		c.hud.ping.Set(int(live.channel.RoundTrip()))
	}
}

func (c *Client) logPrint(p sharedgame.Print) {
	if p.Kind == sharedgame.PrintTeamChat {
		p.Text = "[team] " + p.Text
	}
	c.log.Print(p.Text)
}

// announce tells of something that has worked.
func (c *Client) announce(news string) {
	c.log.Print(news)
	c.showNews(news)
}

// showNews puts a line on the HUD, or in a dialog while the menu is seen.
func (c *Client) showNews(news string) {
	if c.menuShown() && !c.dropDown.Open {
		c.menus.Report("Done", news)
	} else {
		c.showOnHUD(news)
	}
}

func (c *Client) showOnHUD(news string) {
	if c.inWorld() {
		c.session.level().game.Take(protocol.Update{Kind: protocol.UpdatePrint, Print: sharedgame.Print{Kind: sharedgame.PrintMedium, Text: news + "\n"}})
	}
}

// printable guards a log, whose warnings quote the names in a server's map, models and configstrings.
type printable struct{ to io.Writer }

func (p printable) Write(line []byte) (int, error) {
	_, err := io.WriteString(p.to, sharedgame.Printable(string(line)))
	return len(line), err
}
