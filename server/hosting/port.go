package hosting

import (
	"fmt"
	"net/netip"
	"path/filepath"
	"strings"
	"sync"

	"glint/server"
	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/netchan/udp"
	"glint/sharedgame/protocol"
)

// The files in the home folder.
const (
	keyFile  = "server.key"
	bansFile = "bans.txt"
)

// networkSettings are the cvars of a server that others join.
type networkSettings struct {
	ip, name, password, rconPassword     *console.Var[string]
	port, maxRate, downloadRate, timeout *console.Var[int]
}

func (h *Host) registerNetwork(con *console.Console) {
	live := func(help string) console.Spec { return console.Spec{Help: help, OnChange: h.applyNetworkSettings} }
	name := live("The server's name in lists of the LAN.")
	name.Archive = true
	h.network = networkSettings{
		ip:           con.String("net_ip", "", console.Spec{Help: "The address on which the next game of several players listens. Empty is all of IPv4 and IPv6."}),
		port:         con.Int("net_port", udp.DefaultPort, 0, 65535, console.Spec{Help: "The UDP port of the next game of several players. 0 is any free one."}),
		name:         con.String("hostname", "Glint", name),
		password:     con.String("password", "", live("What players must know to join the host's game, and what connect gives to a server.")),
		rconPassword: con.String("rcon_password", "", live("What the host's server asks of rcon, and what rcon gives. With none there is no rcon.")),
		maxRate: con.Int("sv_maxrate", 0, 0, 1<<20,
			live("The most bytes a second to each client, from 6000 up, unless the players alone need more. With 0 a match has 750 for each player and at least 12000, and co-op 40000.")),
		downloadRate: con.Int("sv_downloadrate", 1000, 0, 10000, live("The kilobytes a second that all downloads share. 0 allows none.")),
		timeout:      con.Int("sv_timeout", int(server.UsualTimeout.Seconds()), 1, 600, live("The seconds of silence after which a client is dropped.")),
	}
	h.applyNetworkSettings()
}

func (h *Host) applyNetworkSettings() {
	n := &h.network
	h.SetPolicy(server.Policy{
		Password: n.password.Get(), RconPassword: n.rconPassword.Get(), MaxRate: n.maxRate.Get(),
		DownloadRate: 1000 * n.downloadRate.Get(), Timeout: sharedgame.Time(n.timeout.Get()) * sharedgame.Second,
	})
	if h.port == nil {
		return
	}
	listener, name, locked := h.port.listener, n.name.Get(), n.password.Get() != ""
	h.Watch(func(game server.Summary) {
		listener.SetInfo(udp.Info{
			HostName: name, Map: game.Map, Mode: sharedgame.ModeNames()[game.Mode], Players: game.Players, Bots: game.Bots,
			MaxPlayers: game.MaxPlayers, Password: locked, Protocol: protocol.Version,
		})
	})
}

// port is an open socket, whose connections go to the server.
type port struct {
	listener  *udp.Listener
	ip        string // as the settings had them
	number    int
	closing   chan struct{}
	accepting sync.WaitGroup
}

// listen opens the port of the settings, unless that is open.
func (h *Host) listen() error {
	ip, number := h.network.ip.Get(), h.network.port.Get()
	if h.port != nil && h.port.ip == ip && h.port.number == number {
		return nil
	}
	h.closePort()
	if err := h.ReadBans(); err != nil {
		return err
	}
	identity, err := udp.LoadIdentity(filepath.Join(h.home, keyFile))
	if err != nil {
		return err
	}
	listener, err := udp.Listen(ip, number, identity)
	if err != nil {
		return fmt.Errorf("net_ip %q, net_port %d: %w", ip, number, err)
	}
	p := &port{listener: listener, ip: ip, number: number, closing: make(chan struct{})}
	p.accepting.Go(func() {
		for {
			select {
			case conn := <-listener.Accepted():
				h.Admit(conn, conn.RemoteAddr())
			case <-p.closing:
				return
			}
		}
	})
	h.port = p
	h.applyNetworkSettings()
	h.log.Printf("hosting on UDP port %d; others join with: connect %s", listener.Addr().Port(), strings.Join(udp.Addresses(listener.Addr()), ", or "))
	h.log.Printf("the server's key is %v", identity.Fingerprint())
	return nil
}

func (h *Host) closePort() {
	if p := h.port; p != nil {
		h.Watch(nil)
		close(p.closing)
		p.accepting.Wait()
		_ = p.listener.Close() // nothing is lost with a socket
	}
	h.port = nil
}

// PortFailure says why the last Start has opened no port, or returns nil.
func (h *Host) PortFailure() error { return h.portFailure }

// Address returns where the server listens. It is not valid while no port is open.
func (h *Host) Address() netip.AddrPort {
	if h.port == nil {
		return netip.AddrPort{}
	}
	return h.port.listener.Addr()
}
