package client

import (
	"errors"
	"fmt"

	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/netchan"
	"glint/sharedgame/netchan/udp"
	"glint/sharedgame/protocol"
)

const knownHostsFile = "known_hosts.txt"

// network is the settings and the commands for other people's servers.
type network struct {
	name, password, rconPassword, rconAddress, lan *console.Var[string]
	rate, maxPackets, timeout, delay, jitter       *console.Var[int]
	loss, duplicate                                *console.Var[float32]
	graph                                          *console.Var[bool]

	lastServer string
	errand     *connection // that rcon has opened for one command
}

func (c *Client) registerNetwork() {
	con := c.console
	c.network = network{
		name: con.String("name", usualName, kept("What other players call you. A server keeps up to 20 characters.")),
		// The host shares these two, and describes them.
		password: con.String("password", "", help("")), rconPassword: con.String("rcon_password", "", help("")),
		rconAddress: con.String("rcon_address", "", help("The server that rcon goes to. Empty is the one that is being played on.")),
		lan:         con.String("net_lan", udp.LANTargets, kept("The addresses, between spaces, at which the command servers asks.")),
		rate:        con.Int("rate", 0, 0, 1<<20, kept("The most bytes a second that a server should send, from 6000 up. 0 leaves it to the server.")),
		maxPackets:  con.Int("cl_maxpackets", 60, 20, 200, kept("The packets a second that go to a server over the network.")),
		timeout:     con.Int("cl_timeout", 20, 1, 600, help("The seconds of silence after which a server is given up.")),
		delay:       con.Int("net_delay", 0, 0, 2000, help("Simulates so many milliseconds more of round trip to the server.")),
		jitter:      con.Int("net_jitter", 0, 0, 1000, help("Simulates up to so many milliseconds more for each packet, which reorders them.")),
		loss:        con.Float("net_loss", 0, 0, 100, help("Simulates the loss of this percentage of packets, each way.")),
		duplicate:   con.Float("net_duplicate", 0, 0, 100, help("Has this percentage of packets arrive twice, each way.")),
		graph:       con.Bool("netgraph", false, kept("Shows the round trip, the loss and the size of the latest snapshots.")),
	}
	for _, command := range []console.Command{
		{Name: "connect", Usage: "HOST[:PORT]", MinArgs: 1, MaxArgs: 1, Run: func(call *console.Call) error { return c.connect(call, call.Args[0]) },
			Help: "Joins a server, with the cvars name and password. It downloads what is missing, and waits until the player is in the world."},
		{Name: "reconnect", Run: c.reconnect, Help: "Joins the server of the last connect again."},
		{Name: "servers", Run: c.listServers, Help: "Asks for a second who hosts on the LAN, and lists them."},
		{Name: protocol.RequestRcon, Usage: "COMMAND [ARGUMENT]...", MinArgs: 1, MaxArgs: -1, Run: c.rcon,
			Help: "Has a server run one of its commands, or show or set one of its cvars. It needs the server's rcon_password."},
		{Name: "forget_host", Usage: "HOST[:PORT]", MinArgs: 1, MaxArgs: 1, Help: "Forgets a server's key, so that connect accepts a new one.",
			Run: func(call *console.Call) error { return c.knownHosts().Forget(call.Args[0]) }},
	} {
		con.Register(command)
	}
}

func (n *network) faults() netchan.Faults {
	return netchan.Faults{
		Delay: sharedgame.Time(n.delay.Get() / 2), Jitter: sharedgame.Time(n.jitter.Get()),
		Loss: float64(n.loss.Get()) / 100, Duplicate: float64(n.duplicate.Get()) / 100,
	}
}

func (c *Client) knownHosts() udp.KnownHosts { return udp.KnownHosts(c.home.Path(knownHostsFile)) }

// call returns a connection to a server that is still being reached.
func (c *Client) call(address string) *connection {
	return c.over(dial(address, c.knownHosts().Trust(address)), address)
}

func (c *Client) over(line *line, address string) *connection {
	n := c.newConnection(line)
	n.remote = &remote{address: address, line: line, cache: c.options.Cache}
	return n
}

// connect keeps the present game if the address cannot lead to another.
func (c *Client) connect(call *console.Call, address string) error {
	switch own, err := udp.Reaches(address, c.host.Address()); {
	case err != nil:
		return err
	case own:
		return fmt.Errorf("%s is the game that you host and play in; it is for the others to connect", address)
	}
	c.disconnect()
	c.forgetContent()
	c.network.lastServer = address
	return c.join(call, c.call(address))
}

// join says hello, and holds a command's buffer until the player is in the world.
func (c *Client) join(call *console.Call, n *connection) error {
	c.enter(n)
	n.preferences.name.told = c.network.name.Get()
	call.Hold(func() (bool, error) { return c.session != n || n.shown, nil })
	return n.channel.Queue(protocol.AppendHello(nil, protocol.Hello{Name: c.network.name.Get(), Password: c.network.password.Get()}))
}

func (c *Client) reconnect(call *console.Call) error {
	if c.network.lastServer == "" {
		return errors.New("no server has been joined yet")
	}
	return c.connect(call, c.network.lastServer)
}

// isRemote reports whether the session is with another process's server.
func (c *Client) isRemote() bool {
	live, ok := c.session.(*connection)
	return ok && live.remote != nil
}

// sharesTime reports whether others play too, so that the game cannot stand still.
func (c *Client) sharesTime() bool { return c.isRemote() || c.host.HasCompany() }
