package client

import (
	"context"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"glint/sharedgame/console"
	"glint/sharedgame/netchan/udp"
	"glint/sharedgame/protocol"
)

func (c *Client) listServers(call *console.Call) error {
	var found []udp.Found
	var err error
	targets := strings.Fields(c.network.lan.Get())
	done := inBackground(func() {
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		found, err = udp.Discover(ctx, targets)
	})
	call.Hold(func() (bool, error) {
		if !isClosed(done) {
			return false, nil
		}
		if err != nil {
			c.log.Printf("warning: net_lan: %v", err)
		}
		c.menus.servers = found
		return true, c.printServers(found)
	})
	return nil
}

func (c *Client) printServers(found []udp.Found) error {
	if len(found) == 0 {
		_, err := fmt.Fprintln(c.out, "No server has answered.")
		return err
	}
	table := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "address\tping\tplayers\tbots\tmode\tmap\tname")
	for _, s := range found {
		if s.Password {
			s.HostName += " (password)"
		}
		if s.Protocol != protocol.Version {
			s.HostName += " (another version)"
		}
		fmt.Fprintf(table, "%v\t%d\t%d/%d\t%d\t%s\t%s\t%s\n", s.Address, s.RoundTrip.Milliseconds(), s.Players, s.MaxPlayers, s.Bots, s.Mode, s.Map, s.HostName)
	}
	return table.Flush()
}
